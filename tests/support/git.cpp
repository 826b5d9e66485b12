#include "tests/support/git.h"

#include "core/merge/git_setup.h"

#include <QProcess>

namespace tilestride {

GitProject::GitProject()
{
    git("init -b main");
    must(writeProject(drawnProject({"......", "......", "......", "......", "......"}), path));
    commit();
}

int GitProject::git(const QString& arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("git", QProcess::splitCommand("-c user.name=Test -c user.email=test@example.invalid " + arguments));
    process.waitForFinished();
    printed = process.readAll();
    return process.exitCode();
}

void GitProject::commit()
{
    git("add -A");
    ASSERT_EQ(git("commit -m work"), 0) << printed.toStdString();
}

void GitProject::useDriver()
{
    must(setUpGit(folder.path(), TILESTRIDE_PROGRAM));
    commit();
}

void GitProject::change(const BranchEdit& edit)
{
    const Project before = merged();
    Document document(before);
    must(document.edit("Edit", edit));
    must(writeProject(document.project(), path, before));
    commit();
}

bool GitProject::merge(const BranchEdit& ours, const BranchEdit& theirs)
{
    git("checkout -B other");
    change(theirs);
    git("checkout main");
    change(ours);
    return git("merge --no-edit other") == 0;
}

BranchEdit GitProject::painting(Cell cell, char symbol)
{
    return [=](EditState& state) { paintKey(state.project, cell, KeyKind::Symbol, symbol); };
}

} // namespace tilestride
