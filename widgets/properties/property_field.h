#pragma once

#include "widgets/editor/editor.h"
#include "widgets/properties/property_rows.h"

#include <QWidget>

namespace tilestride {

/// What a control tells of its value.
struct FieldReports {
    using ValueWith = std::function<QJsonValue(const QString& reference)>;

    std::function<void(const QJsonValue&)> edited;
    /// The user wants to click the object that a reference is to. Null where there is none to click.
    std::function<void(const ValueWith&)> pick;
};

/// A control that shows a row's value, of whatever type.
[[nodiscard]] QWidget* makePropertyField(Editor& editor, const PropertyRow& row, const FieldReports& reports);

} // namespace tilestride
