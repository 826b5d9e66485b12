#include "widgets/editor/background_pool.h"

#include <QDeadlineTimer>

#include <vector>

namespace tilestride {

namespace {

std::vector<std::unique_ptr<QThreadPool>> leftPools;

} // namespace

BackgroundPool::BackgroundPool(int threads)
{
    m_pool->setMaxThreadCount(threads);
    m_pool->setThreadPriority(QThread::LowPriority);
    // macOS would give a sixteenth of what the searches have in a command.
    m_pool->setStackSize(8 << 20);
}

BackgroundPool::~BackgroundPool()
{
    leftPools.push_back(std::move(m_pool));
    leftJobsEndWithin(0);
}

bool BackgroundPool::leftJobsEndWithin(int milliseconds)
{
    const QDeadlineTimer deadline(milliseconds);
    std::erase_if(leftPools,
                  [&](const auto& pool) { return pool->waitForDone(static_cast<int>(deadline.remainingTime())); });
    return leftPools.empty();
}

} // namespace tilestride
