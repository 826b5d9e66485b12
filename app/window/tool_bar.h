#pragma once

#include "widgets/common/action_set.h"
#include "widgets/common/editor.h"
#include <QToolBar>

namespace tilestride {

/// The tools, the options of the one in hand, the view's switches and Play.
class ToolBar : public QToolBar {
public:
    ToolBar(Editor& editor, ActionSet& actions);
};

} // namespace tilestride
