#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace tilestride {

/// Asks for the level or the world, a scale and a file in `folder`, and writes the picture.
void askExportPicture(QWidget* parent, Editor& editor, const QString& folder, bool ofWorld);

} // namespace tilestride
