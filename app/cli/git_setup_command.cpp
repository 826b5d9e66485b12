#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/merge/git_setup.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tilestride {
namespace {

Result<Outcome> runGitSetup(const Invocation& call)
{
    const QStringList paths = call.parser.positionalArguments();
    if (paths.size() > 1)
        return misuse(Tr::tr("name one folder of the repository"));
    const QString path = absolutePath(paths.value(0, "."));
    const auto setup =
        setUpGit(QFileInfo(path).isFile() ? folderOf(path) : path, QCoreApplication::applicationFilePath());
    TILESTRIDE_CHECK(setup);
    call.out << describe(*setup) << Qt::endl;
    return Success;
}

} // namespace

Command gitSetupCommand()
{
    return {"git-setup",
            "[FOLDER]",
            Tr::tr("Makes git merge and compare a repository's projects and levels with Tilestride."),
            {},
            runGitSetup,
            false};
}

} // namespace tilestride
