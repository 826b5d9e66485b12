#pragma once

#include "core/model/project.h"

namespace tilestride {

/// A tile that a layer of a map uses.
struct FoundKey {
    LevelId level;
    int layer = 0; ///< Among the tile layers.
    QString layerName;
    Tile tile;
    qint64 count = 0;
    std::vector<Cell> cells;     ///< The first few, for an unknown key.
    std::optional<Tile> nearest; ///< For an unknown key.
};

/// The unknown ones come first.
[[nodiscard]] std::vector<FoundKey> foundKeys(const Project& project);

enum class KeyRemedy { Keep, MakeTile, UseNearest };

/// Finds the tile by its keys and its level by name, so `found` may come from another reading of the same files.
void remedyKey(Project& project, const QString& level, const FoundKey& found, KeyRemedy remedy);

} // namespace tilestride
