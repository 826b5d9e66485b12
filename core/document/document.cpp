#include "core/document/document.h"

#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include <QUndoCommand>

namespace tilestride {

void settle(EditState& state)
{
    Project& project = state.project;
    if (project.levels.empty())
        project.startLevel = project.levels.add({.name = Tr::tr("Level"), .size = {25, 15}});
    if (!project.levels.find(state.level))
        state.level = project.levels.find(project.startLevel) ? project.startLevel : project.levels.at(0).id;
    if (tileLayers(project.levels[state.level].layers).empty()) {
        Level& level = project.levels.edit(state.level);
        level.layers.push_back(makeTileLayer(defaultLayerName(0), project.legends.add({}), level.size));
    }
    const Level& level = project.levels[state.level];
    if (const Layer* layer = findLayer(level.layers, state.layer); !layer || !layer->tiles())
        state.layer = tileLayers(level.layers).front()->id;
    if (const Layer* other = findLayer(level.layers, state.otherLayer); !other || other->tiles()) {
        state.layer = other ? other->id : state.layer;
        state.otherLayer = {};
    }
    state.moreLayers.removeIf([&](LayerId id) { return id == state.chosenLayer() || !findLayer(level.layers, id); });
    if (const PrefabCopy* copy = level.copies.find(state.copy); !copy || !project.prefabs.find(copy->prefab))
        state.copy = {};
    state.editsPrefab = state.editsPrefab && state.copy;
    state.selection &= findLayer(level.layers, state.layer)->tiles()->cells.bounds();
    const Layers layers = state.objects.isEmpty() ? Layers() : effectiveLayers(level.layers);
    state.objects.removeIf([&](ObjectId id) {
        return std::ranges::none_of(layers, [id](const Layer& layer) {
            return layer.objects() && layer.visible && !layer.locked && layer.objects()->objects.find(id);
        });
    });
}

/// Snapshots share all that an edit did not touch, so a step keeps only the chunks and records that differ.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, EditState before, EditState after, QString mergeKey)
        : QUndoCommand(text), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey)), m_amended(document.m_amendments.size())
    {
    }

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Step&>(*other);
        if (next.m_mergeKey != m_mergeKey || next.m_amended != m_amended)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    void restore(const EditState& state)
    {
        for (; m_amended < m_document.m_amendments.size(); ++m_amended)
            for (EditState* each : {&m_before, &m_after})
                m_document.m_amendments[m_amended](each->project);
        m_document.rollBack();
        m_document.show(state);
    }

    Document& m_document;
    EditState m_before;
    EditState m_after;
    QString m_mergeKey;
    std::size_t m_amended;
};

Document::Document(Project project, QObject* parent) : QObject(parent), m_state{std::move(project)}
{
    settle(m_state);
}

void Document::reset(Project project)
{
    rollBack();
    m_history.clear();
    m_amendments.clear();
    show({std::move(project)});
    emit wasReset();
}

void Document::showLevel(LevelId level)
{
    if (level == m_state.level || !committed().levels.find(level))
        return;
    rollBack();
    EditState next{project(), level};
    for (const Layer* each : tileLayers(project().levels[level].layers))
        next.layer = each->name == layer().name ? each->id : next.layer;
    if (const Layer* like =
            m_state.otherLayer ? layerNamed(project().levels[level].layers, chosenLayer().name) : nullptr)
        next.otherLayer = like->id;
    show(std::move(next));
}

void Document::showLayer(LayerId layer, const QList<LayerId>& moreLayers)
{
    rollBack();
    const bool same = layer == m_state.otherLayer;
    const Layer* next = findLayer(level().layers, layer);
    const bool sameCells = !next || !next->tiles() || next->tiles()->cellSize == this->layer().tiles()->cellSize;
    show({project(), m_state.level, m_state.layer, sameCells ? m_state.selection : QRegion(), layer,
          same ? m_state.objects : QList<ObjectId>(), moreLayers, m_state.copy, m_state.editsPrefab});
}

Status Document::editAtLength(const QString& text, const std::function<Status(EditState&)>& change)
{
    return edit(text, [&](EditState& state) { return resultOf(m_runner, text + u'…', [&] { return change(state); }); });
}

void Document::amendHistory(const std::function<void(Project&)>& change)
{
    rollBack();
    if (m_history.count() > 0)
        m_amendments.push_back(change);
    EditState next = m_state;
    change(next.project);
    show(std::move(next));
}

void Document::propose(EditState state)
{
    if (!m_committed)
        m_committed = m_state;
    const Project& before = m_committed->project;
    if (!std::holds_alternative<CellsChanged>(changeBetween(before, state.project))) {
        relinkExits(state.project);
        refreshGeneratedSprites(state.project);
    }
    show(std::move(state));
}

void Document::commit(const QString& text, const QString& mergeKey)
{
    if (m_committed && m_finisher && m_committed->project != project()) {
        EditState finished = m_state;
        m_finisher(*m_committed, finished);
        if (finished.project != project())
            propose(std::move(finished));
    }
    const std::optional<EditState> before = std::exchange(m_committed, std::nullopt);
    if (before && (before->project != project() || before->selection != selection()))
        m_history.push(new Step(*this, text, *before, m_state, mergeKey));
}

void Document::rollBack()
{
    if (const std::optional<EditState> before = std::exchange(m_committed, std::nullopt)) {
        show(*before);
        emit rolledBack();
    }
}

void Document::show(EditState state)
{
    settle(state);
    const EditState before = std::exchange(m_state, std::move(state));
    const auto placeOf = [](const EditState& each) {
        return std::tie(each.level, each.layer, each.otherLayer, each.moreLayers, each.copy, each.editsPrefab);
    };
    const bool moved = placeOf(before) != placeOf(m_state);
    const bool otherObjects = before.objects != m_state.objects;
    const bool reselected = before.selection != m_state.selection;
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
