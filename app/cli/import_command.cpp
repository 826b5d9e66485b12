#include "app/cli/invocation.h"
#include "core/art/sheet_change.h"
#include "core/base/paths.h"
#include "core/model/record_copier.h"

#include <QFileInfo>

namespace tilestride {
namespace {

Result<Outcome> runImport(const Invocation& call)
{
    const auto output = call.required("o");
    TILESTRIDE_CHECK(output);
    if (!isProjectName(*output) || endsLikeAFolder(*output))
        return misuse(fmt(Tr::tr("-o takes a project, whose name ends in .%1, not “%2”"), projectSuffix, *output));
    const auto source = call.load();
    TILESTRIDE_CHECK(source);
    const auto levels = call.levels(source->project);
    TILESTRIDE_CHECK(levels);

    const QString path = absolutePath(*output);
    const Result<Loaded> before = QFileInfo::exists(path) ? call.atLength([&] { return readProject(path); }) : Loaded();
    TILESTRIDE_CHECK(before);
    call.report(before->warnings);
    Project project = before->project;
    SheetImages images;
    call.report(followSheets(project, images));
    if (const Status added = copyLevels(project, source->project, *levels); !added)
        return fail(added.error().code,
                    added.error().message + (added.error().code == "name-taken"
                                                 ? Tr::tr("; give another with --name, or choose a level with --level")
                                                 : QString()),
                    path);
    TILESTRIDE_CHECK(call.atLength([&] { return writeProject(withTraces(project), path, before->project); }));
    return Success;
}

} // namespace

Command importCommand()
{
    return {"import",
            "INPUT... -o GAME.tilestride",
            Tr::tr("Adds a map's levels to a project, creating it if need be."),
            {{{"o", "output"}, Tr::tr("The project."), "GAME.tilestride"}},
            runImport};
}

} // namespace tilestride
