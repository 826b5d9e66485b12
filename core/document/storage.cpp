#include "core/document/storage.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/project/project_file.h"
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
    m_source = {};
    m_document.reset(std::move(project));
    markSaved(m_document.project());
}

Result<Loaded> Storage::read(const QStringList& paths, const ReadOptions& options) const
{
    return resultOf(m_document.runner(), fmt(tr("Reading %1…"), fileNameOf(paths.value(0))),
                    [&] { return readInputs(paths, options); });
}

Result<Problems> Storage::open(const QStringList& paths, const ReadOptions& options)
{
    auto loaded = read(paths, options);
    TILESTRIDE_CHECK(loaded);
    m_source = {{}, options};
    for (const QString& each : paths)
        m_source.inputs << absolutePath(each);
    m_opened.clear();
    m_document.reset(std::move(loaded->project));
    markSaved(m_document.project());
    emit opened();
    return loaded->warnings;
}

Result<Problems> Storage::reload()
{
    const auto loaded = read(m_source.inputs, m_source.options);
    TILESTRIDE_CHECK(loaded);
    m_document.edit(tr("Reload from disk"), [&](EditState& state) {
        state.project = isInPlace() ? withIdsOf(state.project, loaded->project) : loaded->project;
    });
    markSaved(m_document.project());
    return loaded->warnings;
}

void Storage::recover(const KeptWork& kept)
{
    if (kept.source.inputs.isEmpty() || !open(kept.source.inputs, kept.source.options))
        startUntitled({});
    m_document.edit(tr("Recover unsaved work"), [&](EditState& state) { state = {kept.project}; });
    m_watcher.assume(kept.files);
    if (const QStringList changed = changedFiles(); !changed.isEmpty())
        emit changedOnDisk(changed);
}

QStringList Storage::changedFilesToWrite() const
{
    return isInPlace() ? changedFiles() : m_watcher.changedAmong(pathsToWrite(m_document.committed(), path(), m_saved));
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

Status Storage::checkFolder() const
{
    if (QFileInfo(folderOf(path())).isDir())
        return {};
    return fail("write-failed", tr("cannot be written: its folder is no longer there"), path());
}

Status Storage::saveProject(const QString& path)
{
    m_document.rollBack();
    const QString absolute = absolutePath(path);
    const bool again = absolute == this->path();
    if (again) {
        TILESTRIDE_CHECK(checkFolder());
    }
    const Project project = m_document.project();
    Project before = again ? m_saved : Project();
    if (const QStringList lost = again ? m_watcher.lostFiles() : QStringList(); !lost.isEmpty()) {
        // What has been deleted is written again.
        const QStringList paths = projectPaths(m_saved, absolute);
        for (int position = 0; position < m_saved.levels.size(); ++position)
            if (lost.contains(paths[position + 1]))
                before.levels.remove(m_saved.levels.at(position).id);
        if (lost.contains(absolute))
            before.startLevel = {};
    }
    TILESTRIDE_CHECK(resultOf(m_document.runner(), fmt(tr("Saving %1…"), fileNameOf(absolute)),
                              [&] { return writeProject(project, absolute, before); }));
    if (!again)
        m_watcher.watch({});
    m_source = {{absolute}};
    if (!sameProjectText(project, before))
        m_watcher.watch(projectPaths(project, absolute));
    // A file that was not written may hold another program's change, which is still to be told of.
    m_watcher.accept(pathsToWrite(project, absolute, before));
    m_saved = project;
    emit stateChanged();
    return {};
}

Result<WritePlan> Storage::planSave() const
{
    TILESTRIDE_CHECK(checkFolder());
    const Project project = m_document.committed();
    // An imported level knows the file that it came from, but that file was not opened to be written.
    for (const Level& level : project.levels)
        if (!m_saved.levels.find(level.id) && !level.origin.path.isEmpty() && !m_opened.contains(level.origin.path))
            return fail(
                "needs-project",
                fmt(tr("“%1” was imported, so its file is left as it is; save all levels as a project"), level.name));
    return resultOf(m_document.runner(), fmt(tr("Saving %1…"), fileNameOf(path())),
                    [&] { return planSaveInPlace(project, m_saved); });
}

Status Storage::save(const WritePlan& plan)
{
    TILESTRIDE_CHECK(write(plan, tr("Assign keys")));
    // From now on the legend beside the map says what the options said.
    if (std::ranges::count(plan.files, legendBeside(path()), &FileContent::path) > 0)
        m_source = {{path()}};
    markSaved(m_document.project());
    return {};
}

Status Storage::write(const WritePlan& plan, const QString& stepText)
{
    TILESTRIDE_CHECK(resultOf(m_document.runner(), tr("Writing…"), [&] { return writeFiles(plan.files); }));
    return m_document.edit(stepText, [&](EditState& state) { state.project = plan.project; });
}

void Storage::markSaved(const Project& project)
{
    m_saved = project;
    QStringList files;
    if (isInPlace())
        for (const Level& level : m_saved.levels)
            files << originFiles(level);
    else if (!isUntitled())
        files = projectPaths(m_saved, path());
    m_opened.unite({files.begin(), files.end()});
    m_watcher.watch(files);
    m_watcher.accept();
    emit stateChanged();
}

} // namespace tilestride
