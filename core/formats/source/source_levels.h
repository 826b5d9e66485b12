#pragma once

#include "core/formats/map_format.h"
#include "core/formats/source/arrangement.h"

/// A level's layout has these members, besides those of a shared file:
/// - "cells" is its CellKind, and "layered" says that some level of its text has several layers;
/// - "hasEmpty" says that the text has a -1;
/// - "@at" lists where each of its grids begins in the text, and is lacking in a level that has been added;
/// - "@readWith" is the choice that the text was read with, and "@choice" the one that it needs as it is now;
/// - "@canAdd" says that the text has a place for more levels.
namespace tilestride::source {

[[nodiscard]] Status readLevels(FileContent&& file, int layer, Draft& draft);
[[nodiscard]] Status writeLevels(Writing& writing);

/// `hasEmpty` says that the text has a -1 anywhere. Ogmo has none among its quoted numbers.
[[nodiscard]] inline bool takesMinusOne(const FoundGrid& grid, bool hasEmpty)
{
    return grid.hasPairs ||
           (grid.kind == CellKind::Numbers && hasEmpty && (grid.standsInLines || grid.quoting.quote == 0));
}

/// Above the bottom layer, 0 or a space is an empty cell, unless the text has -1 for that or a tile has that key.
[[nodiscard]] std::optional<Key> clearKeyOf(const FoundGrid& grid, int layer, bool hasEmpty, const Legend& legend);

[[nodiscard]] constexpr KeyKind keyKindOf(CellKind kind)
{
    return kind == CellKind::Characters ? KeyKind::Symbol : KeyKind::Number;
}

} // namespace tilestride::source
