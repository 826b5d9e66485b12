#pragma once

#include <QtGlobal>

#include "core/base/out_of_memory.h"
#include "core/base/problem.h"
#include "core/base/text.h"
#include <functional>

namespace tilestride {

/// Hears which share of a job is done, from 0 to 1, on the job's thread. It returns false to cancel the job.
using ProgressListener = std::function<bool(double share)>;

/// Runs a job on this thread. Returns false if it was cancelled, which unwinds it from within reportProgress().
[[nodiscard]] bool runWithProgress(const ProgressListener& listener, const std::function<void()>& job);

/// For loops over rows or lines, at points where stopping loses nothing. Outside runWithProgress() it does nothing.
void reportProgress(qint64 done, qint64 total);

/// A runner shows nothing for a job that ends within this time.
inline constexpr int briefJobMs = 200;

/// Runs a job in whatever way suits the user, and returns false if it was cancelled. The job may run on another thread.
using JobRunner = std::function<bool(const QString& title, const std::function<void()>& job)>;

/// What a job gives, or a problem with the code `cancelled` or `out-of-memory`. With no runner, the job is simply
/// called.
template <typename Job>
[[nodiscard]] auto resultOf(const JobRunner& runner, const QString& title, Job job)
{
    if (!runner)
        return withinMemory(job);
    decltype(job()) result = fail("cancelled", Tr::tr("it was cancelled"));
    runner(title, [&] { result = withinMemory(job); });
    return result;
}

/// While it lives, reports count towards one of several equal parts of the work.
class ProgressPart {
public:
    ProgressPart(qint64 index, qint64 count);
    ~ProgressPart();
    Q_DISABLE_COPY_MOVE(ProgressPart)

private:
    double m_outerStart;
    double m_outerLength;
};

} // namespace tilestride
