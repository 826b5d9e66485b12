#pragma once

#include <QIcon>

namespace tilestride {

/// One of resources/icons, drawn sharp at any size in the palette's text colour, or in one that is given.
[[nodiscard]] QIcon icon(const QString& name, const QColor& color = {});

} // namespace tilestride
