#pragma once

#include "core/formats/json/json_text.h"
#include "core/formats/json/record_writers.h"
#include "core/model/project.h"

#include <array>

namespace tilestride {

inline constexpr Tiling isometric{CellShape::Isometric};
inline constexpr Tiling staggeredRows{CellShape::Staggered};
inline constexpr Tiling hexRows{CellShape::Hexagonal, false, false, 16};
inline constexpr Tiling hexColumns{CellShape::Hexagonal, true, false, 16};

inline constexpr std::array<Tiling, 10> everyTiling{{{},
                                                     isometric,
                                                     staggeredRows,
                                                     {CellShape::Staggered, false, true},
                                                     {CellShape::Staggered, true, false},
                                                     {CellShape::Staggered, true, true},
                                                     hexRows,
                                                     {CellShape::Hexagonal, false, true, 16},
                                                     hexColumns,
                                                     {CellShape::Hexagonal, true, true, 16}}};

[[nodiscard]] inline const Tiling& tilingBy(quint32 seed)
{
    return everyTiling.at(seed % everyTiling.size());
}

inline void PrintTo(const Tiling& tiling, std::ostream* out)
{
    *out << jsonText(tilingJson(tiling)).toStdString();
}

/// With every level of that shape.
[[nodiscard]] inline Project shaped(Project project, const Tiling& tiling)
{
    for (const Level& level : Table<Level>(project.levels))
        project.levels.edit(level.id).settings.tiling = tiling;
    return project;
}

} // namespace tilestride
