#pragma once

#include "app/window/stage.h"
#include <QStatusBar>

namespace tilestride {

/// The cell under the pointer and what is in it, or else what the tool does; the problems; the zoom.
class StatusLine : public QStatusBar {
public:
    StatusLine(Editor& editor, Stage& stage, Checker& checker, const std::function<void()>& showProblems);
};

} // namespace tilestride
