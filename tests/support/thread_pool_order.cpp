// Debian's Qt is not built for ThreadSanitizer, which therefore cannot see that a pool hands a job over and waits for
// it. The linker sends those calls through here, where that order is declared and no other.
#ifdef TILESTRIDE_THREAD_SANITIZER

#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

namespace tilestride {

using PoolJob = std::function<void()>;

void realStart(QThreadPool* pool, PoolJob job, int priority) asm("__real__ZN11QThreadPool5startESt8functionIFvvEEi");
bool realWait(QThreadPool* pool, int ms) asm("__real__ZN11QThreadPool11waitForDoneEi");
void realDestroy(QThreadPool* pool) asm("__real__ZN11QThreadPoolD1Ev");

void startJob(QThreadPool* pool, PoolJob job, int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
void startRunnable(QThreadPool* pool, QRunnable* job, int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
bool waitForPool(QThreadPool* pool, int ms) asm("__wrap__ZN11QThreadPool11waitForDoneEi");
void destroyPool(QThreadPool* pool) asm("__wrap__ZN11QThreadPoolD1Ev");

namespace {

/// It is made on one thread and then only used on the pool's, so its own members are not watched.
struct HandedJob {
    QThreadPool* pool;
    PoolJob job;
    bool followsTheLast;

    [[clang::no_sanitize("thread")]] void operator()()
    {
        __tsan_acquire(this);
        if (followsTheLast)
            __tsan_acquire(pool);
        job();
        job = nullptr;
        __tsan_release(pool);
    }
};

} // namespace

void startJob(QThreadPool* pool, PoolJob job, int priority)
{
    PoolJob handed = HandedJob{pool, std::move(job), pool->maxThreadCount() == 1};
    __tsan_release(handed.target<HandedJob>());
    realStart(pool, std::move(handed), priority);
}

void startRunnable(QThreadPool* pool, QRunnable* job, int priority)
{
    const auto run = [job] {
        const std::unique_ptr<QRunnable> owned(job->autoDelete() ? job : nullptr);
        job->run();
    };
    startJob(pool, run, priority);
}

bool waitForPool(QThreadPool* pool, int ms)
{
    const bool done = realWait(pool, ms);
    if (done)
        __tsan_acquire(pool);
    return done;
}

void destroyPool(QThreadPool* pool)
{
    waitForPool(pool, -1);
    realDestroy(pool);
}

} // namespace tilestride

#endif
