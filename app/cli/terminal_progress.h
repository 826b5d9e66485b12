#pragma once

#include <QTextStream>

#include <functional>

namespace tilestride {

/// Runs a job. If it takes longer than a blink, a bar on the terminal shows its progress until it ends.
void runWithBar(QTextStream& terminal, const std::function<void()>& job, int blinkMs = 300);

[[nodiscard]] bool errorsGoToTerminal();

} // namespace tilestride
