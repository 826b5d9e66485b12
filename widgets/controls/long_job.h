#pragma once

#include <QString>

#include <functional>

namespace tilestride {

/// A JobRunner for windows. The job runs on another thread. If it takes longer than a blink, a dialog shows its
/// progress and offers Cancel.
bool runLongJob(const QString& title, const std::function<void()>& job);

} // namespace tilestride
