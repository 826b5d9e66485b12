#pragma once

#include "widgets/controls/action_set.h"
#include "widgets/editor/editor.h"
#include <QToolBar>

namespace tilestride {

/// Play or Stop. It is a bar of its own, so that it stays in sight when the other one is short of room.
[[nodiscard]] QToolBar* makePlayBar(ActionSet& actions);

/// The tools, the options of the one in hand, and the view's switches.
class ToolBar : public QToolBar {
public:
    ToolBar(Editor& editor, ActionSet& actions);
};

[[nodiscard]] QWidget* makeWorkspaceBar(ActionSet& actions);

} // namespace tilestride
