#pragma once

#include <QWidget>

namespace tilestride {

/// Shows a page of the installed manual, such as "tutorial.md", in a window that stays open beside the editor.
void showManual(QWidget* parent, const QString& page);

} // namespace tilestride
