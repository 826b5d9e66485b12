#include "core/formats/tiled/conversion.h"

namespace tilestride::tiled {

void upgradeLevel(Level& level)
{
    QJsonObject& layout = level.origin.layout;
    for (const DrawOrder order : {DrawOrder::RightUp, DrawOrder::LeftDown, DrawOrder::LeftUp}) {
        if (layout.value("renderorder") == drawOrderNames.at(static_cast<int>(order))) {
            level.settings.drawOrder = order;
            layout.remove("renderorder");
        }
    }
}

} // namespace tilestride::tiled
