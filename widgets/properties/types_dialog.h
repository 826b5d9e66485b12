#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace tilestride {

/// The page of the project's object types and enums, opened on one type. With `isNew`, its name is ready to be typed.
void editTypes(QWidget* parent, Editor& editor, const QString& type, bool isNew = false);

} // namespace tilestride
