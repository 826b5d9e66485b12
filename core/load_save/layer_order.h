#pragma once

namespace tilestride {

/// Images in the order of their layers, as far as their names end in those of the usual layers. The others come last.
[[nodiscard]] QStringList inLayerOrder(QStringList paths);

} // namespace tilestride
