#pragma once

#include "../world.h"
#include "level_reader.h"
#include "scene.h"

#include <functional>

namespace tilestride::library {

struct FolderLevel {
    std::string name;
    std::string file;
    std::string id; ///< The one in its project. Empty for a map that was exported from no project.
    Point corner;   ///< How far resizing has moved its top left, by which old replays find their start.
    Scene scene;
};

struct GameFolder {
    std::string atlas;
    int start = 0;
    std::vector<FolderLevel> levels;
    World::Levels compiled;
    ItemNames items;

    /// An exact match, or else one that differs in the case of the letters A to Z.
    [[nodiscard]] int levelNamed(const std::string& name) const;
};

/// `read` gives a file by its name in the folder. Messages put `prefix` before such names.
[[nodiscard]] GameFolder readGameFolder(const std::function<std::string(const std::string&)>& read,
                                        const std::string& prefix);

} // namespace tilestride::library
