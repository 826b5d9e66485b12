#pragma once

#include "core/render/block_painter.h"

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <mutex>

namespace tilestride {

/// Paints blocks on another thread, one job at a time.
class BlockWorker : public QObject {
    Q_OBJECT

public:
    /// It holds copies, which only the worker touches.
    struct Job {
        LookResolver looks;
        RenderOptions options;
        SheetImages images;
        QSize cellSize;
        std::vector<BlockRequest> requests;
    };

    struct Painted {
        QRect panes;
        Block block;
    };

    BlockWorker();
    ~BlockWorker() override;

    /// Until the job's last block has been taken.
    [[nodiscard]] bool isBusy() const { return m_output != nullptr; }

    void start(Job job);
    void cancel();
    [[nodiscard]] std::vector<Painted> take();

signals:
    /// There is something to take. It is sent from the worker's thread.
    void ready();

private:
    struct Output {
        std::mutex mutex;
        std::vector<Painted> blocks;
        bool finished = false;
        bool cancelled = false;
    };

    void run(Job& job, Output& output);

    std::shared_ptr<Output> m_output;
    QThreadPool m_thread;
};

} // namespace tilestride
