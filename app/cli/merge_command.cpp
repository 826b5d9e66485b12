#include "app/cli/invocation.h"
#include "core/merge/merge.h"

#include <span>

namespace tilestride {

namespace {

Result<Outcome> runMerge(const Invocation& call)
{
    const QStringList paths = call.parser.positionalArguments();
    if (paths.size() < 3 || paths.size() > 4)
        return misuse(Tr::tr("name three files: the common ancestor, ours and theirs"));
    // Git hands over copies with names of its own.
    const QString name = paths.value(3);
    const QStringList shown =
        name.isEmpty() ? paths
                       : QStringList{fmt(Tr::tr("%1 (ancestor)"), name), name, fmt(Tr::tr("%1 (theirs)"), name)};
    std::vector<FileContent> sides;
    for (int side = 0; side < 3; ++side) {
        const auto bytes = readFile(paths[side]);
        TILESTRIDE_CHECK(bytes);
        sides.push_back({shown[side], *bytes});
    }
    auto merged = call.atLength([&] { return mergeFiles(sides[0], sides[1], sides[2]); });
    TILESTRIDE_CHECK(merged);
    TILESTRIDE_CHECK(writeFiles({{paths[1], merged->text}}));
    constexpr std::size_t mostNamed = 200;
    const Conflicts& conflicts = merged->conflicts;
    for (const Conflict& conflict : std::span(conflicts).first(std::min(conflicts.size(), mostNamed)))
        call.report({{"merge-conflict", fmt("%1; %2", conflict.what, conflict.outcome), shown[1], 0, conflict.cell}});
    if (conflicts.size() > mostNamed)
        call.report({{"merge-conflict", fmt(Tr::tr("conflicts that are not listed: %1"), conflicts.size() - mostNamed),
                      shown[1]}});
    if (!conflicts.empty() && !name.isEmpty())
        call.err << Tr::tr("Open the project in Tilestride to choose a side for each place.") << Qt::endl;
    return merged->conflicts.empty() ? Success : Failure;
}

} // namespace

Command mergeCommand()
{
    return {"merge",
            "BASE OURS THEIRS [NAME]",
            Tr::tr("Merges two versions of a project or level file into OURS, as a git merge driver."),
            {},
            runMerge,
            false};
}

} // namespace tilestride
