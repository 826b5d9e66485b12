#pragma once

#include "core/document/storage.h"
#include <QWidget>

namespace tilestride {

/// Asks where and how to export the current level, says beforehand what the format cannot hold, and writes it.
/// Gives the files that were written.
QStringList askExport(QWidget* parent, Document& document, Storage& storage, bool allLevels);

} // namespace tilestride
