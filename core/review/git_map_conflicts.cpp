#include "core/base/paths.h"
#include "core/images/images.h"
#include "core/load_save/saving_in_place.h"
#include "core/merge/git.h"
#include "core/merge/project_merge.h"
#include "core/review/git_conflicts.h"

namespace tilestride {

namespace {

/// A reading of a map with the ids of another, and with that one's record of its file, which is what a save patches.
Project mergeableWith(const Project& read, const Project& other, const QString& home)
{
    Project project = comparisonOf(read, home, other, home).before;
    for (const Level& level : other.levels) {
        if (!project.levels.find(level.id))
            continue;
        Level& own = project.levels.edit(level.id);
        own.origin = level.origin;
        if (own.size != level.size && !own.displacement)
            own.displacement = Displacement();
    }
    return project;
}

} // namespace

Result<GitConflicts::Versions> GitConflicts::versionsOfMaps() const
{
    Versions versions;
    for (const QString& path : files()) {
        const auto texts = textsOf({path});
        TILESTRIDE_CHECK(texts);
        if (path != legendBeside(realPath(m_source.inputs.first())) &&
            std::ranges::any_of(*texts, &QByteArray::isEmpty))
            return fail(
                "no-ancestor",
                Tr::tr("this was added on both sides or deleted on one, so there is nothing to line them up by; "
                       "choose one of them with git"),
                path);
        for (std::size_t side = 0; side < versions.size(); ++side)
            versions.at(side).push_back({path, texts->at(side)});
    }
    return versions;
}

/// Their files with the ancestor's levels saved into them. What then differs from the ancestor is what Tilestride does
/// not edit, such as another editor's settings.
Result<std::vector<FileContent>> GitConflicts::theirsWithoutEdits(const Versions& versions) const
{
    const auto base = m_repository.read(m_source, {}, versions[0]);
    TILESTRIDE_CHECK(base);
    const auto theirs = m_repository.read(m_source, {}, versions[2]);
    TILESTRIDE_CHECK(theirs);
    std::vector<FileContent> texts = versions[2];
    const auto textOf = [&](const QString& path) {
        return std::ranges::find(texts, realPath(path), &FileContent::path);
    };
    const FileOverlay overlay(
        {[&](const QString& path) {
             return textOf(path) == texts.end() ? std::nullopt : std::optional(Result<QByteArray>(textOf(path)->bytes));
         },
         [](const QString&) { return std::nullopt; }, [](const QString&) { return QStringList(); }});
    const auto plan =
        planSaveInPlace(mergeableWith(base->project, theirs->project, m_source.inputs.first()), theirs->project);
    TILESTRIDE_CHECK(plan);
    for (const FileContent& file : plan->files)
        if (textOf(file.path) != texts.end())
            textOf(file.path)->bytes = file.bytes;
    return texts;
}

/// Our files, with their changes to what Tilestride does not edit.
Result<std::vector<FileContent>> GitConflicts::oursWithTheirLines() const
{
    const auto versions = versionsOfMaps();
    TILESTRIDE_CHECK(versions);
    const auto& [base, ours, theirs] = *versions;
    auto texts = theirsWithoutEdits(*versions);
    TILESTRIDE_CHECK(texts);
    for (std::size_t file = 0; file < texts->size(); ++file)
        (*texts)[file].bytes =
            mergedByLines(base[file].bytes, ours[file].bytes, (*texts)[file].bytes).value_or(ours[file].bytes);
    const auto plain = m_repository.read(m_source, {}, ours);
    TILESTRIDE_CHECK(plain);
    const auto mixed = m_repository.read(m_source, {}, *texts);
    const QString& home = m_source.inputs.first();
    const auto isOfTheFile = [](const Difference& difference) { return difference.part.key == "class"; };
    const bool isSound =
        mixed && mixed->warnings.size() <= plain->warnings.size() &&
        std::ranges::all_of(diffOf(comparisonOf(plain->project, home, mixed->project, home)).differences, isOfTheFile);
    return isSound ? *texts : ours;
}

Result<GitConflicts::Settling> GitConflicts::settleMaps(const Project& open) const
{
    const QString& home = m_source.inputs.first();
    const auto versions = versionsOfMaps();
    TILESTRIDE_CHECK(versions);
    // The ancestor and their side get our ids, by way of each other, so that what only the open project has lost is
    // known in all.
    std::array<Project, 3> sides;
    for (const int side : {1, 0, 2}) {
        const auto loaded = m_repository.read(m_source, {}, versions->at(side));
        TILESTRIDE_CHECK(loaded);
        sides.at(side) = mergeableWith(loaded->project, side == 1 ? open : sides.at(side == 0 ? 1 : 0), home);
    }
    const auto& [base, ours, theirs] = sides;
    const auto oursWon = mergeProjects(base, ours, theirs, OurDeletions::Win);
    TILESTRIDE_CHECK(oursWon);
    const auto theirsWon = mergeProjects(base, theirs, ours, OurDeletions::Win);
    TILESTRIDE_CHECK(theirsWon);
    const auto start = ours == open ? oursWon : mergeProjects(base, open, oursWon->project, OurDeletions::Win);
    TILESTRIDE_CHECK(start);
    Conflicts conflicts = oursWon->conflicts;
    conflicts.insert(conflicts.end(), theirsWon->conflicts.begin(), theirsWon->conflicts.end());
    Clashes clashes = Clashes::of(oursWon->project, theirsWon->project, conflicts, folderOf(home));
    const std::vector<FileContent> unedited = theirsWithoutEdits(*versions).value_or(versions->at(2));
    for (std::size_t file = 0; file < unedited.size(); ++file) {
        const auto& [path, bytes] = unedited[file];
        if (bytes != versions->at(0)[file].bytes && !isImageName(path))
            clashes.remarks << fmt(
                readFile(path) == versions->at(1)[file].bytes
                    ? Tr::tr("What Tilestride does not edit in %1 stays as ours has it")
                    : Tr::tr("What Tilestride does not edit in %1 is merged by lines, with ours where those clash"),
                fileNameOf(path));
    }
    return Settling{clashes, start->project};
}

} // namespace tilestride
