#pragma once

#include "core/model/legend.h"

#include <QStringList>

namespace tilestride {

/// A place for one sprite of a transition. In a legend file that sprite is named `<transition>-<slot>`.
struct Slot {
    QString name;
    Border border; ///< The case that it shows.
};

/// The slots that an artist fills, in the order of a strip.
[[nodiscard]] std::vector<Slot> slotsOf(TransitionLayout layout);
/// The slots that a cell draws, in order.
[[nodiscard]] QStringList slotsDrawn(TransitionLayout layout, Border border);
/// The slot that holds one quarter of a slot of the `nine` layout.
[[nodiscard]] QString quarterSlot(const QString& slot, int corner);

} // namespace tilestride
