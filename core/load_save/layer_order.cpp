#include "core/load_save/layer_order.h"
#include "core/base/paths.h"
#include "core/model/layer.h"
#include <Qt>

namespace tilestride {

QStringList inLayerOrder(QStringList paths)
{
    constexpr int usualLayers = 4;
    std::ranges::stable_sort(paths, {}, [](const QString& path) {
        int position = 0;
        while (position < usualLayers && !stemOf(path).endsWith(defaultLayerName(position), Qt::CaseInsensitive))
            ++position;
        return position;
    });
    return paths;
}

} // namespace tilestride
