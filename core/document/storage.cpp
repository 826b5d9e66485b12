#include "core/document/storage.h"

#include "core/base/paths.h"
#include "core/model/exits.h"

#include <QFileInfo>

namespace tilestride {
namespace {

/// Gives levels and layers that were read afresh the ids of those they replace, so that views stay where they are.
Project withIdsOf(const Project& old, Project fresh)
{
    const Table<Level> levels = std::exchange(fresh.levels, {});
    for (Level level : levels) {
        if (const Level* same =
                old.levels.findIf([&](const Level& each) { return each.origin.path == level.origin.path; })) {
            level.id = same->id;
            level.exports = same->exports;
            level.worldPosition = same->worldPosition;
            for (std::size_t position = 0; position < std::min(level.layers.size(), same->layers.size()); ++position) {
                const LayerId was = std::exchange(level.layers[position].id, same->layers[position].id);
                if (level.origin.layerFiles.contains(was))
                    level.origin.layerFiles[level.layers[position].id] = level.origin.layerFiles.take(was);
            }
        }
        fresh.levels.add(std::move(level));
    }
    fresh.startLevel = fresh.levels.at(0).id;
    fresh.exportOnSave = old.exportOnSave;
    relinkExits(fresh);
    return fresh;
}

} // namespace

Storage::Storage(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_saved(document.project())
{
    connect(&document.history(), &QUndoStack::indexChanged, this, &Storage::stateChanged);
    connect(&m_watcher, &FileWatcher::changed, this, &Storage::changedOnDisk);
}

void Storage::startUntitled(Project project)
{
    m_inputs.clear();
    m_document.reset(std::move(project));
    markSaved();
}

Result<Problems> Storage::open(const QStringList& paths, const ReadOptions& options)
{
    auto loaded = readInputs(paths, options);
    TILESTRIDE_CHECK(loaded);
    m_inputs.clear();
    for (const QString& each : paths)
        m_inputs << absolutePath(each);
    m_options = options;
    m_opened.clear();
    m_document.reset(std::move(loaded->project));
    markSaved();
    return loaded->warnings;
}

Result<Problems> Storage::reload()
{
    const auto loaded = readInputs(m_inputs, m_options);
    TILESTRIDE_CHECK(loaded);
    m_document.edit(tr("Reload from disk"), [&](Work& work) {
        work.project = isInPlace() ? withIdsOf(work.project, loaded->project) : loaded->project;
    });
    markSaved();
    return loaded->warnings;
}

void Storage::keepOwnVersion()
{
    // A saved level of no size differs from any open one, which makes the next save write its files.
    const QStringList changed = changedFiles();
    for (const Level& level : Table<Level>(m_saved.levels))
        if (!isInPlace() ||
            std::ranges::any_of(originFiles(level), [&](const QString& file) { return changed.contains(file); }))
            m_saved.levels.edit(level.id).size = {};
    m_watcher.accept();
    emit stateChanged();
}

Status Storage::saveProject(const QString& path)
{
    m_document.rollBack();
    const QString absolute = absolutePath(path);
    TILESTRIDE_CHECK(writeProject(m_document.project(), absolute, absolute == this->path() ? m_saved : Project()));
    m_inputs = QStringList{absolute};
    markSaved();
    return {};
}

Result<WritePlan> Storage::planSave() const
{
    // An imported level knows the file that it came from, but that file was not opened to be written.
    for (const Level& level : m_document.committed().levels)
        if (!m_saved.levels.find(level.id) && !level.origin.path.isEmpty() && !m_opened.contains(level.origin.path))
            return fail(
                "needs-project",
                fmt(tr("“%1” was imported, so its file is left as it is; save all levels as a project"), level.name));
    return planSaveInPlace(m_document.committed(), m_saved);
}

Status Storage::save(const WritePlan& plan)
{
    TILESTRIDE_CHECK(write(plan, tr("Assign keys")));
    // From now on the legend beside the map says what the options said.
    const QString legend = legendBeside(path());
    if (std::ranges::find(plan.files, legend, &FileContent::path) != plan.files.end()) {
        m_options = {};
        m_inputs = QStringList{path()};
    }
    markSaved();
    return {};
}

Status Storage::write(const WritePlan& plan, const QString& stepText)
{
    TILESTRIDE_CHECK(writeFiles(plan.files));
    return m_document.edit(stepText, [&](Work& work) { work.project = plan.project; });
}

void Storage::markSaved()
{
    m_saved = m_document.project();
    QStringList files;
    if (isInPlace())
        for (const Level& level : m_saved.levels)
            files << originFiles(level);
    else if (!isUntitled())
        files = projectPaths(m_saved, path());
    m_opened.unite({files.begin(), files.end()});
    m_watcher.watch({});
    m_watcher.watch(files);
    emit stateChanged();
}

} // namespace tilestride
