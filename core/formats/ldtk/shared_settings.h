#pragma once

#include "core/formats/ldtk/slots.h"

namespace tilestride::ldtk {

/// What each layer has for itself here, and its definition has for all levels in LDtk.
struct SharedSettings {
    QString name;
    double opacity = 1;
    QPoint offset;
    QPointF parallax{1, 1};
};

/// Where a slot's layers disagree, what has been changed since the last save counts. The settled project has that in
/// all of them.
[[nodiscard]] SharedSettings sharedSettingsOf(Job& job, const Slot& slot);
/// The part of a layer's offset that is its instance's own. LDtk leaves there what a resize has cut off a cell.
[[nodiscard]] QPoint offsetOfInstance(const Job& job, const Slot& slot, const LayerUse& use);

} // namespace tilestride::ldtk
