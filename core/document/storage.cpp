#include "core/document/storage.h"

#include "core/art/sheet_change.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/load_save/saving_in_place.h"
#include "core/load_save/unread_parts.h"
#include "core/load_save/used_files.h"
#include "core/model/matching_ids.h"

#include <QDir>
#include <QFileInfo>

namespace tilestride {
namespace {

/// No file has this checksum, so one that is known by it counts as changed, or as lost.
constexpr auto notTakenIn = "not taken in";

Status checkIsCurrent(const Project& madeFrom, const Document& document)
{
    return madeFrom == document.committed() ? Status()
                                            : fail("stale", Tr::tr("the project has changed meanwhile; try again"));
}

} // namespace

Storage::Storage(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_saved(document.project()), m_intakes(document.history())
{
    connect(&document.history(), &QUndoStack::indexChanged, this, &Storage::stateChanged);
    connect(&m_watcher, &FileWatcher::changed, this, &Storage::changedOnDisk);
    connect(&m_watcher, &FileWatcher::looked, this, &Storage::lookForLostFiles);
}

QString Storage::folder() const
{
    return isUntitled() ? QDir::currentPath() : folderOf(path());
}

void Storage::startWith(Source source, Project project)
{
    m_source = std::move(source);
    m_opened.clear();
    m_intakes.clear();
    m_watcher.watch({});
    m_document.reset(std::move(project));
    markSaved(m_document.project(), {});
}

void Storage::noteUnreadParts(const Problems& warnings)
{
    for (const Problem& warning : warnings)
        if (isAboutUnreadPart(warning) && std::ranges::count(m_unreadParts, warning) == 0)
            m_unreadParts.push_back(warning);
}

void Storage::startUntitled(Project project)
{
    m_unreadParts.clear();
    startWith({}, std::move(project));
}

Result<Problems> Storage::open(const QStringList& paths, const ReadOptions& options)
{
    auto loaded = resultOf(m_document.runner(), fmt(Tr::tr("Reading %1…"), fileNameOf(paths.value(0))),
                           [&] { return readInputs(paths, options); });
    TILESTRIDE_CHECK(loaded);
    Source source{{}, options};
    for (const QString& each : paths)
        source.inputs << absolutePath(each);
    m_unreadParts.clear();
    noteUnreadParts(loaded->warnings);
    startWith(source, std::move(loaded->project));
    emit opened();
    emit tookInFiles();
    return loaded->warnings;
}

Status Storage::rememberChoice()
{
    if (m_source.options.choice.isEmpty())
        return {};
    const QString legend = legendBeside(path());
    auto plan = planSaveInPlace(m_saved, m_saved, {legend});
    TILESTRIDE_CHECK(plan);
    std::erase_if(plan->files, [&](const FileContent& file) { return file.path != legend; });
    return save(*plan);
}

KeptWork Storage::keptWork() const
{
    KeptWork kept{m_source, m_watcher.known(), m_document.committed(), isUntitled() ? Project() : m_saved};
    if (const std::vector<Intake> undone = m_intakes.undone(); !undone.empty())
        kept.base = undone.front().before;
    for (const QString& file : filesWithUndoneChanges())
        kept.files[file] = notTakenIn;
    return kept;
}

void Storage::recover(const KeptWork& kept)
{
    const bool hasBase = !kept.base.levels.empty();
    // With no base, nothing tells the work from what others have changed since, and a save would take that back.
    const bool isSafe = hasBase || m_watcher.checksumsNow(kept.files.keys()) == kept.files;
    if (kept.source.inputs.isEmpty() || !isSafe || !open(kept.source.inputs, kept.source.options)) {
        startUntitled({});
    } else if (hasBase) {
        // The pictures that an earlier save wrote for its maps are sheets only of what has just been read.
        const QStringList read = pathsInUse(m_saved, m_source);
        startWith(m_source, kept.base);
        const QStringList known = pathsInUse(kept.base, m_source);
        m_opened.unite(QSet<QString>(read.begin(), read.end()) - QSet<QString>(known.begin(), known.end()));
        m_watcher.watch(kept.files.keys());
        m_watcher.assume(kept.files);
    }
    std::ignore = m_document.edit(Tr::tr("Recover unsaved work"), [&](EditState& state) { state = {kept.project}; });
    emit tookInFiles();
}

void Storage::lookForLostFiles()
{
    const QStringList before = std::exchange(m_lost, m_watcher.lostFiles());
    if (m_lost == before)
        return;
    emit stateChanged();
    if (!m_lost.isEmpty())
        emit filesLost();
}

Result<MergedProject> Storage::mergeWithDisk(Project saved, Project edited, const Project& onDisk, Winner winner,
                                             OurDeletions deletions) const
{
    if (isInPlace())
        takeOverNumbers(onDisk, saved, edited);
    return winner == Winner::Mine ? mergeProjects(saved, edited, onDisk, deletions)
                                  : mergeProjects(saved, onDisk, edited, deletions);
}

Result<OutsideChanges> Storage::readOutsideChanges() const
{
    // Taken first, so that a change during the reading is still seen afterwards.
    OutsideChanges changes{.files = changedFiles(),
                           .madeFrom = m_document.committed(),
                           .checksums =
                               m_watcher.checksumsNow(m_watcher.known().keys() + keepingFiles(m_saved, m_source))};
    const Status read = resultOf(m_document.runner(), fmt(Tr::tr("Reading %1…"), fileNameOf(path())), [&]() -> Status {
        const auto onDisk = readAgain(m_source, m_saved, changes.files);
        TILESTRIDE_CHECK(onDisk);
        changes.onDisk = *onDisk;
        return mergeWithDisk(m_saved, changes.madeFrom, onDisk->project).map([&](const MergedProject& merged) {
            changes.merged = merged;
        });
    });
    TILESTRIDE_CHECK(read);
    for (const QString& file : m_watcher.lostFiles() + changes.onDisk.damaged)
        changes.checksums[file] = notTakenIn;
    return changes;
}

Result<std::array<MergedProject, 2>> Storage::outcomesOf(const OutsideChanges& changes) const
{
    const auto wonBy = [&](Winner winner) {
        return mergeWithDisk(m_saved, changes.madeFrom, changes.onDisk.project, winner, OurDeletions::Win);
    };
    return resultOf(m_document.runner(), Tr::tr("Merging…"), [&] {
        return wonBy(Winner::Mine).and_then([&](const MergedProject& mine) {
            return wonBy(Winner::Theirs).map([&](const MergedProject& theirs) { return std::array{mine, theirs}; });
        });
    });
}

Status Storage::takeIn(const OutsideChanges& changes, Winner winner)
{
    const Project& onDisk = changes.onDisk.project;
    const auto won = winner == Winner::Mine ? changes.merged : resultOf(m_document.runner(), Tr::tr("Merging…"), [&] {
        return mergeWithDisk(m_saved, changes.madeFrom, onDisk, Winner::Theirs);
    });
    TILESTRIDE_CHECK(won);
    TILESTRIDE_CHECK(checkIsCurrent(changes.madeFrom, m_document));
    const Project before = std::exchange(m_saved, onDisk);
    const QStringList files = keepingFiles(m_saved, m_source);
    m_opened.unite({files.begin(), files.end()});
    m_watcher.watch(files);
    m_watcher.assume(changes.checksums);
    m_lost = m_watcher.lostFiles();
    m_overruled.removeIf([&](const QString& file) { return changes.files.contains(file); });
    std::erase_if(m_unreadParts, [&](const Problem& part) { return changes.files.contains(part.file); });
    noteUnreadParts(changes.onDisk.warnings);
    addIntakeStep(changes.merged.project, {before, onDisk, changes.files});
    std::ignore = m_document.edit(Tr::tr("Take their side"), [&](EditState& state) {
        if (winner == Winner::Theirs)
            state.project = won->project;
    });
    emit tookInFiles();
    emit stateChanged();
    return {};
}

void Storage::addIntakeStep(const Project& merged, Intake intake)
{
    const int index = m_document.history().index();
    std::ignore = m_document.edit(Tr::tr("Take in changes from disk"), [&](EditState& state) {
        state.project = merged;
        state.editsPrefab = false;
    });
    if (m_document.history().index() > index)
        m_intakes.add(std::move(intake));
}

QStringList Storage::filesWithUndoneChanges() const
{
    QStringList files;
    for (const Intake& intake : m_intakes.undone())
        files << intake.files;
    files.removeDuplicates();
    return files;
}

Status Storage::takeInUndoneChanges()
{
    const std::vector<Intake> undone = m_intakes.undone();
    std::vector<Project> states{m_document.committed()};
    for (const Intake& intake : undone) {
        const auto merged = resultOf(m_document.runner(), Tr::tr("Merging…"),
                                     [&] { return mergeWithDisk(intake.before, states.back(), intake.after); });
        TILESTRIDE_CHECK(merged);
        states.push_back(merged->project);
    }
    TILESTRIDE_CHECK(checkIsCurrent(states.front(), m_document));
    m_intakes.forgetUndone();
    for (std::size_t position = 0; position < undone.size(); ++position)
        addIntakeStep(states[position + 1], undone[position]);
    return {};
}

void Storage::giveUpUndoneChanges()
{
    m_intakes.forgetUndone();
}

QStringList Storage::filesInTheWay(const QStringList& paths) const
{
    QStringList found = m_watcher.changedAmong(paths);
    // A level file's name holds the level's id, so no stranger has it.
    for (const QString& file : isInPlace() ? paths : QStringList())
        if (!m_opened.contains(file) && QFileInfo::exists(file))
            found << file;
    return found;
}

void Storage::agreeToOverwrite(const QStringList& paths)
{
    m_watcher.accept(paths);
    m_opened.unite({paths.begin(), paths.end()});
    m_overruled << paths;
    emit stateChanged();
}

Status Storage::checkFolder() const
{
    if (QFileInfo(folderOf(path())).isDir())
        return {};
    return fail("write-failed", Tr::tr("cannot be written: its folder is no longer there"), path());
}

Status Storage::checkNothingIsInTheWay(const QStringList& paths) const
{
    const QStringList files = filesInTheWay(paths) + filesWithUndoneChanges();
    if (files.isEmpty())
        return {};
    return fail("stale", Tr::tr("another program has changed this file, so it was not written over"), files.first());
}

ProjectSave Storage::planProjectSave(const Project& project, const QString& path) const
{
    const Project saved = path == this->path() ? m_saved : Project();
    return tilestride::planProjectSave(
        project, path, saved, filesToRestore() + (haveSameTraces(project, saved) ? QStringList() : QStringList{path}));
}

QStringList Storage::pathsOfProjectSave() const
{
    return planProjectSave(withTraces(m_document.committed()), path()).paths();
}

Status Storage::saveProject(const QString& path)
{
    m_document.rollBack();
    const QString absolute = absolutePath(path);
    const bool again = absolute == this->path();
    const Project project = withTraces(m_document.project());
    std::ignore = m_document.edit({}, [&](EditState& state) { state.project = project; }); // Traces make no step.
    const ProjectSave save = planProjectSave(project, absolute);
    if (again) {
        TILESTRIDE_CHECK(checkFolder().and_then([&] { return checkNothingIsInTheWay(save.paths()); }));
    }
    TILESTRIDE_CHECK(
        resultOf(m_document.runner(), fmt(Tr::tr("Saving %1…"), fileNameOf(absolute)), [&] { return save.write(); }));
    if (!again) {
        m_watcher.watch({});
        m_intakes.clear();
    }
    m_source = {{absolute}};
    markSaved(project, save.paths());
    return {};
}

Result<WritePlan> Storage::planSave() const
{
    TILESTRIDE_CHECK(checkFolder());
    const Project project = m_document.committed();
    // An imported level knows the file that it came from, but that file was not opened to be written.
    for (const Level& level : project.levels)
        if (!m_saved.levels.find(level.id) && !level.origin.path.isEmpty() && !m_opened.contains(level.origin.path))
            return fail("needs-project",
                        fmt(Tr::tr("“%1” was imported, so its file is left as it is; save all levels as a project"),
                            level.name));
    const QStringList anyway = m_watcher.lostFiles() + m_overruled;
    return resultOf(m_document.runner(), fmt(Tr::tr("Saving %1…"), fileNameOf(path())),
                    [&] { return planSaveInPlace(project, m_saved, anyway); });
}

Status Storage::save(const WritePlan& plan)
{
    TILESTRIDE_CHECK(checkNothingIsInTheWay(plan.paths()));
    TILESTRIDE_CHECK(writePlanned(plan, Tr::tr("Assign keys")));
    // From now on the legend beside the map says what the options said.
    if (plan.paths().contains(legendBeside(path())))
        m_source = {{path()}};
    markSaved(m_document.project(), plan.paths());
    return {};
}

Status Storage::write(const WritePlan& plan, const QString& stepText)
{
    TILESTRIDE_CHECK(checkOutputs(plan, m_source));
    return writePlanned(plan, stepText);
}

Status Storage::writePlanned(const WritePlan& plan, const QString& stepText)
{
    TILESTRIDE_CHECK(checkIsCurrent(plan.madeFrom, m_document));
    TILESTRIDE_CHECK(resultOf(m_document.runner(), Tr::tr("Writing…"), [&] { return writeFiles(plan.files); }));
    // What a save has only noted about the files is nothing that the user did, and no undo may forget it.
    const auto takeNotes = [before = plan.madeFrom.levels, after = plan.project.levels](Project& project) {
        for (const Level& level : after) {
            const Level* old = before.find(level.id);
            const Level* own = project.levels.find(level.id);
            if (old && own && old != &level && old->origin.layout != level.origin.layout &&
                own->origin.layout == old->origin.layout)
                project.levels.edit(level.id).origin.layout = level.origin.layout;
        }
    };
    Project noted = plan.madeFrom;
    takeNotes(noted);
    if (noted != plan.madeFrom && noted == plan.project)
        m_document.amendHistory(takeNotes);
    return m_document.edit(stepText, [&](EditState& state) { state.project = plan.project; });
}

void Storage::markSaved(const Project& project, const QStringList& written)
{
    m_saved = project;
    // A file that was not written may hold another program's change, which is still to be told of.
    const QStringList files = keepingFiles(m_saved, m_source);
    m_watcher.accept(written);
    m_watcher.watch(files);
    m_opened.unite({files.begin(), files.end()}).unite({written.begin(), written.end()});
    m_lost = m_watcher.lostFiles();
    m_overruled.clear();
    // The tiles that stand in for lacking ones are saved like any others.
    std::erase_if(m_unreadParts,
                  [&](const Problem& part) { return part.code == "tile-missing" && !written.isEmpty(); });
    emit stateChanged();
}

} // namespace tilestride
