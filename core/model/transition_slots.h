#pragma once

#include "core/model/legend.h"

#include "core/runtime/tiling.h"
#include <QStringList>

namespace tilestride {

/// A place for one sprite of a transition. In a legend file that sprite is named `<transition>-<slot>`.
struct Slot {
    QString name;
    Border border; ///< The case that it shows.
};

/// The slots that an artist fills, in the order of a strip.
[[nodiscard]] std::vector<Slot> slotsOf(TransitionLayout layout, const Tiling& tiling = {});
/// Those of all tilings, since a transition keeps its art when its level changes shape.
[[nodiscard]] std::vector<Slot> everySlotOf(TransitionLayout layout);
/// The slot that shows these sides of a hexagon.
[[nodiscard]] QString hexSlot(int sides);
/// The slots that a cell draws, in order.
[[nodiscard]] QStringList slotsDrawn(TransitionLayout layout, Border border);
/// The slot that holds one quarter of a slot of the `nine` layout.
[[nodiscard]] QString quarterSlot(const QString& slot, int corner);

} // namespace tilestride
