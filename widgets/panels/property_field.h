#pragma once

#include "core/model/level.h"
#include <QWidget>

namespace tilestride {

/// A control that shows a property's value, of whatever type, and calls `edited` with each new one.
[[nodiscard]] QWidget* makePropertyField(const Property& property, const Level& level,
                                         const std::function<void(const QJsonValue&)>& edited);

} // namespace tilestride
