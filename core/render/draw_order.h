#pragma once

#include "core/model/level.h"

namespace tilestride {

template <typename Visit>
void forEachInOrder(const QRect& area, DrawOrder order, const Visit& visit)
{
    const bool upwards = order == DrawOrder::RightUp || order == DrawOrder::LeftUp;
    const bool leftwards = order == DrawOrder::LeftDown || order == DrawOrder::LeftUp;
    for (int row = 0; row < area.height(); ++row)
        for (int column = 0; column < area.width(); ++column)
            visit(QPoint(leftwards ? area.right() - column : area.left() + column,
                         upwards ? area.bottom() - row : area.top() + row));
}

} // namespace tilestride
