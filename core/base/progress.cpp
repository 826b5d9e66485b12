#include "core/base/progress.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace tilestride {

namespace {

struct JobCancelled {};

struct JobProgress {
    const ProgressListener* listener = nullptr;
    double start = 0;
    double length = 1;
    double reached = 0;
};

thread_local JobProgress currentJob;

} // namespace

bool runWithProgress(const ProgressListener& listener, const std::function<void()>& job)
{
    const QScopedValueRollback outer(currentJob, JobProgress{&listener});
    try {
        job();
    } catch (const JobCancelled&) {
        return false;
    }
    return true;
}

void reportProgress(qint64 done, qint64 total)
{
    JobProgress& job = currentJob;
    if (!job.listener)
        return;
    const double share =
        std::clamp(static_cast<double>(done) / static_cast<double>(std::max<qint64>(1, total)), 0.0, 1.0);
    job.reached = std::max(job.reached, job.start + job.length * share);
    if (!(*job.listener)(job.reached))
        throw JobCancelled();
}

ProgressPart::ProgressPart(qint64 index, qint64 count)
    : m_outerStart(currentJob.start), m_outerLength(currentJob.length)
{
    currentJob.length /= static_cast<double>(std::max(index + 1, count));
    currentJob.start += currentJob.length * static_cast<double>(index);
}

ProgressPart::~ProgressPart()
{
    currentJob.start = m_outerStart;
    currentJob.length = m_outerLength;
}

} // namespace tilestride
