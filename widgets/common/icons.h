#pragma once

#include <QIcon>

namespace tilestride {

/// One of resources/icons, drawn sharp at any size in the palette's text colour.
[[nodiscard]] QIcon icon(const QString& name);

} // namespace tilestride
