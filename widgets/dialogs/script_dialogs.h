#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

/// Asks about the project's scripts, if it has some and the user has not said yet whether they may run.
void askAboutScripts(QWidget* parent, ScriptBook& scripts);

/// With its form first, if it has one. That starts with the values of `last`, and leaves its own there. Returns the
/// problem of a command that has no form to show it in.
[[nodiscard]] Status runCommandByDialog(QWidget* parent, Editor& editor, const ScriptCommand& command,
                                        QJsonObject& last);

} // namespace tilestride
