#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace tilestride {

/// One of the project's sprites, none, or a part of a sheet, as PropertyRow::isSprite spells it.
[[nodiscard]] std::optional<QJsonValue> askSprite(QWidget* parent, Editor& editor);

} // namespace tilestride
