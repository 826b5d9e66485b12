#pragma once

#include "core/base/text.h"
#include "core/review/comparison.h"
#include <QRegion>

namespace tilestride {

/// Something of a project that can be had as one version has it, whatever becomes of the rest.
struct Part {
    /// In the order in which parts are taken.
    enum Kind {
        WholeLevel,
        LevelSetting,
        OfLayer,
        Cells,
        OfObject,
        OfDoor,
        OfCopy,
        Frame,
        OfTransition,
        OfTerrains,
        OfRules,
        OfType,
        OfEnum,
        OfPrefab,
        OfStamp,
        ProjectSetting,
        OfLegend,
        OfTile,
        OfSprite,
        OfSheet,
        Order
    };

    Kind kind = WholeLevel;
    LevelId level;
    LayerId layer;
    LegendId legend;
    quint64 id = 0;
    QString key;   ///< A setting's, a type's or an enum's name, or what is in another order.
    QRegion cells; ///< Of the layer.
    Cell corner;   ///< Displacement::corner of the version that they count in.

    /// The same for the same part, but for its cells.
    [[nodiscard]] QString name() const
    {
        return fmt("%1 %2 %3 %4 %5 %6", static_cast<int>(kind), level.value, layer.value, legend.value, id, key);
    }
    bool operator==(const Part&) const = default;
};

struct Difference {
    enum Way { Changed, Added, Removed };

    Part part;
    Way way = Changed;
    QString level; ///< The names of what it is in. Either may be empty.
    QString layer;
    QString words; ///< "the door to Inn moved from (3, 4) to (5, 4)"
    /// Cells of the later version's level: where it is now, and where it was.
    QRegion marks;
    QRegion formerMarks;
    QString subject; ///< "the door to Inn". Cells and most settings have none.

    /// "Town, terrain: 14 cells from Grass to Water near (17, 4)"
    [[nodiscard]] QString sentence() const;
    /// For JSON: "cell", "resize", "door"…
    [[nodiscard]] QString kindName() const;
    /// A marked cell near the middle of them.
    [[nodiscard]] std::optional<Cell> cell() const;
    bool operator==(const Difference&) const = default;
};
using Differences = std::vector<Difference>;

[[nodiscard]] Cell middleCellOf(const QRegion& cells);

} // namespace tilestride
