#pragma once

#include "core/art/sheet_images.h"
#include "core/edits/level_edits.h"
#include <QWidget>

namespace tilestride {

/// Asks for a new level of `project`, which may have none, and hands the plan to `make`.
void askNewLevel(QWidget* parent, const Project& project, LevelId current,
                 const std::function<Status(const LevelPlan&)>& make, bool fromTemplate = false);
/// Each of these edits the current level.
void editLevelSettings(QWidget* parent, Document& document);
void askResize(QWidget* parent, Document& document, SheetImages& images);
void askShift(QWidget* parent, Document& document);

} // namespace tilestride
