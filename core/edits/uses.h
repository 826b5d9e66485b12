#pragma once

#include "core/model/project.h"

namespace tilestride {

enum class UseKind { Tile, Type, Item, Sprite };

/// The names that can be looked for, each once and in order.
[[nodiscard]] QStringList namesOfKind(const Project& project, UseKind kind);

/// A place where something is used. One with no level is in a tile, a type, a prefab or the like.
struct Use {
    QString what;
    LevelId level;
    std::optional<Cell> cell; ///< Of the level. For a tile, the first that holds it.
    LayerId layer;
    TileId tile; ///< Painted on that layer.
    ObjectId object;
};

/// Of all that have the name. Those in levels come first.
[[nodiscard]] std::vector<Use> findUses(const Project& project, UseKind kind, const QString& name);

struct ListedObject {
    Reference object;
    LayerId layer;

    bool operator==(const ListedObject&) const = default;
};

/// The objects of a level, or without one of all levels, that have each of the words in their name, type, text, items
/// or properties, or in the name of their layer or level. Upper layers come first.
[[nodiscard]] std::vector<ListedObject> findObjects(const Project& project, LevelId level, const QString& words);

} // namespace tilestride
