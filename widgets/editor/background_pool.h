#pragma once

#include <QThreadPool>
#include <QtConcurrentRun>

#include <memory>

namespace tilestride {

/// Threads of low priority, for jobs that own all that they use. Unlike a QThreadPool it does not wait for them when it
/// is destroyed, so that neither does closing a window.
class BackgroundPool {
public:
    explicit BackgroundPool(int threads);
    ~BackgroundPool();
    Q_DISABLE_COPY_MOVE(BackgroundPool)

    template <typename Job>
    [[nodiscard]] auto run(Job job)
    {
        return QtConcurrent::run(m_pool.get(), std::move(job));
    }

    /// For the jobs of pools that have been destroyed. Until they have ended, the application and static objects must
    /// not be destroyed. With -1 it waits for as long as they take.
    static bool leftJobsEndWithin(int milliseconds);

private:
    std::unique_ptr<QThreadPool> m_pool = std::make_unique<QThreadPool>();
};

} // namespace tilestride
