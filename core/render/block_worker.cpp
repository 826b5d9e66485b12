#include "core/render/block_worker.h"

#include "core/base/out_of_memory.h"

#include <QElapsedTimer>

namespace tilestride {

BlockWorker::BlockWorker()
{
    m_thread.setMaxThreadCount(1);
}

BlockWorker::~BlockWorker()
{
    cancel();
    m_thread.waitForDone();
}

void BlockWorker::start(Job job)
{
    cancel();
    m_output = std::make_shared<Output>();
    const auto work = [this, own = std::make_shared<Job>(std::move(job)), output = m_output] { run(*own, *output); };
    // A thread that wakes may take over this one's core, so it waits until the frame has been shown.
    QMetaObject::invokeMethod(
        this, [this, work] { m_thread.start(work); }, Qt::QueuedConnection);
}

void BlockWorker::run(Job& job, Output& output)
{
    constexpr int showEveryMs = 30;
    Pieces pieces(job.images, job.looks.view().level().lattice(), job.cellSize);
    QElapsedTimer sinceShown;
    sinceShown.start();
    for (const BlockRequest& request : job.requests) {
        auto block =
            withinMemory([&]() -> Result<Block> { return paintBlock(job.looks, job.options, pieces, request); });
        const bool last = &request == &job.requests.back();
        {
            const std::scoped_lock lock(output.mutex);
            if (output.cancelled)
                return;
            if (block) // Otherwise its stand-in stays.
                output.blocks.push_back({request.panes, std::move(*block)});
            output.finished = last;
        }
        if (last || sinceShown.hasExpired(showEveryMs)) {
            sinceShown.start();
            emit ready();
        }
    }
}

void BlockWorker::cancel()
{
    if (const std::shared_ptr<Output> output = std::move(m_output)) {
        const std::scoped_lock lock(output->mutex);
        output->cancelled = true;
    }
}

std::vector<BlockWorker::Painted> BlockWorker::take()
{
    const std::shared_ptr<Output> output = m_output;
    if (!output)
        return {};
    const std::scoped_lock lock(output->mutex);
    if (output->finished)
        m_output.reset();
    return std::exchange(output->blocks, {});
}

} // namespace tilestride
