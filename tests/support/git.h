#pragma once

#include "tests/support/maps.h"

namespace tilestride {

using BranchEdit = std::function<void(EditState&)>;

/// A project in a real git repository.
class GitProject : public testing::Test {
protected:
    GitProject();

    int git(const QString& arguments);
    void commit();
    void useDriver();
    /// Edits the project's files, and commits them.
    void change(const BranchEdit& edit);
    /// Whether git found no conflict.
    bool merge(const BranchEdit& ours, const BranchEdit& theirs);

    [[nodiscard]] static BranchEdit painting(Cell cell, char symbol);
    [[nodiscard]] Project merged() const { return must(readProject(path)).project; }
    [[nodiscard]] QStringList drawing() const { return drawingOf(Document(merged())); }

    TempFolder folder;
    QString path = folder.path("game.tilestride");
    QString printed;
};

} // namespace tilestride
