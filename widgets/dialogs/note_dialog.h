#pragma once

#include "core/play/run.h"

#include <QImage>
#include <QWidget>

namespace tilestride {

/// Asks what the tester has found at this moment of a run, and files it. Returns whether it was filed.
bool askForNote(QWidget* parent, const QString& home, const Run& run, const QImage& picture);

} // namespace tilestride
