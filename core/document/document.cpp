#include "core/document/document.h"

#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include <QUndoCommand>

namespace tilestride {
namespace {

/// Makes the current level and layer ones that exist.
void settle(Work& work)
{
    Project& project = work.project;
    if (project.levels.empty())
        project.startLevel = project.levels.add({.name = tr("Level"), .size = {25, 15}});
    if (!project.levels.find(work.level))
        work.level = project.levels.find(project.startLevel) ? project.startLevel : project.levels.at(0).id;
    if (tileLayers(project.levels[work.level].layers).empty()) {
        Level& level = project.levels.edit(work.level);
        level.layers.push_back(makeTileLayer(defaultLayerName(0), project.legends.add({}), level.size));
    }
    const Level& level = project.levels[work.level];
    if (const Layer* layer = findLayer(level.layers, work.layer); !layer || !layer->tiles())
        work.layer = tileLayers(level.layers).front()->id;
    if (const Layer* other = findLayer(level.layers, work.otherLayer); !other || other->tiles()) {
        work.layer = other ? other->id : work.layer;
        work.otherLayer = {};
    }
    work.selection &= level.bounds();
    const Layers layers = work.objects.isEmpty() ? Layers() : effectiveLayers(level.layers);
    work.objects.removeIf([&](ObjectId id) {
        return std::ranges::none_of(layers, [id](const Layer& layer) {
            return layer.objects() && layer.visible && !layer.locked && layer.objects()->objects.find(id);
        });
    });
}

} // namespace

/// Snapshots share all that an edit did not touch, so a step keeps only the chunks and records that differ.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, Work before, Work after, QString mergeKey)
        : QUndoCommand(text), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Step&>(*other);
        if (next.m_mergeKey != m_mergeKey)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    void restore(const Work& work)
    {
        m_document.rollBack();
        m_document.show(work);
    }

    Document& m_document;
    Work m_before;
    Work m_after;
    QString m_mergeKey;
};

Document::Document(Project project, QObject* parent) : QObject(parent), m_work{std::move(project)}
{
    settle(m_work);
}

void Document::reset(Project project)
{
    rollBack();
    m_history.clear();
    show({std::move(project)});
    emit wasReset();
}

void Document::showLevel(LevelId level)
{
    if (level == m_work.level || !committed().levels.find(level))
        return;
    rollBack();
    Work next{project(), level};
    for (const Layer* each : tileLayers(project().levels[level].layers))
        next.layer = each->name == layer().name ? each->id : next.layer;
    show(std::move(next));
}

void Document::showLayer(LayerId layer)
{
    rollBack();
    const bool same = layer == m_work.otherLayer;
    show({project(), m_work.level, m_work.layer, m_work.selection, layer, same ? m_work.objects : QList<ObjectId>()});
}

Status Document::editAtLength(const QString& text, const std::function<Status(Work&)>& change)
{
    return edit(text, [&](Work& work) { return resultOf(m_runner, text + u'…', [&] { return change(work); }); });
}

void Document::propose(Work work)
{
    if (!m_committed)
        m_committed = m_work;
    const Project& before = m_committed->project;
    if (!std::holds_alternative<CellsChanged>(changeBetween(before, work.project))) {
        relinkExits(work.project);
        refreshGeneratedSprites(work.project);
    }
    show(std::move(work));
}

void Document::commit(const QString& text, const QString& mergeKey)
{
    const std::optional<Work> before = std::exchange(m_committed, std::nullopt);
    if (before && (before->project != project() || before->selection != selection()))
        m_history.push(new Step(*this, text, *before, m_work, mergeKey));
}

void Document::rollBack()
{
    if (const std::optional<Work> before = std::exchange(m_committed, std::nullopt)) {
        show(*before);
        emit rolledBack();
    }
}

void Document::show(Work work)
{
    settle(work);
    const Work before = std::exchange(m_work, std::move(work));
    const bool moved =
        before.level != m_work.level || before.layer != m_work.layer || before.otherLayer != m_work.otherLayer;
    const bool otherObjects = before.objects != m_work.objects;
    const bool reselected = before.selection != m_work.selection;
    if (before.project != project())
        emit changed(changeBetween(before.project, project()));
    if (moved)
        emit placeChanged();
    if (reselected)
        emit selectionChanged();
    if (otherObjects)
        emit objectsSelected();
}

} // namespace tilestride
