#pragma once

#include "core/files/files.h"
#include "core/formats/ldtk/json.h"
#include "core/formats/patch/text_patch.h"
#include <QMap>

namespace tilestride::ldtk {

/// In each level of a tree: its position in "worlds", or -1.
inline constexpr auto worldKey = "@world";

struct JsonFile {
    KeptText kept;
    Json root;
};

/// A project's files, and one tree of what they hold.
struct ProjectTree {
    /// Its "levels" has the levels of all worlds, and those of other files are in it whole.
    Json root;
    JsonFile project;                   ///< Its text is empty if the project is of no file.
    QMap<QString, JsonFile> levelFiles; ///< By "externalRelPath".

    /// For an origin's layout.
    [[nodiscard]] QJsonObject keptTexts() const;
};

/// Reads the level files too.
[[nodiscard]] Result<ProjectTree> readTree(FileContent file);
[[nodiscard]] Result<ProjectTree> treeOfKeptTexts(const QJsonValue& texts, const QString& path);
/// The files that hold another root in the layout of the tree's. The project's own is the last.
[[nodiscard]] std::vector<FileContent> filesOf(const ProjectTree& tree, const Json& root, const QString& path);

/// The record that has a level's "worldLayout".
[[nodiscard]] const Json& worldOf(const Json& root, const Json& world);
[[nodiscard]] bool isLinear(const Json& world);
/// Gives each level that has no file the one that LDtk would, unless another level is kept there.
void giveLevelFiles(Json& root, const QString& path);
/// With its paths such that they name the same files from the project `to`. Its levels' files go with it.
[[nodiscard]] Json movedTo(Json root, const QString& from, const QString& to);

} // namespace tilestride::ldtk
