#pragma once

#include "widgets/controls/action_set.h"

namespace tilestride {

/// Finds an action by any words of its name, and runs it.
void searchCommands(QWidget* parent, ActionSet& actions);
void editShortcuts(QWidget* parent, ActionSet& actions);

} // namespace tilestride
