#include "widgets/controls/long_job.h"

#include "core/base/progress.h"
#include "core/base/text.h"
#include "widgets/controls/controls.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <future>

namespace tilestride {

namespace {

/// It stays open until its job has ended, also after Cancel.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(const QString& title, std::atomic<bool>& cancelled)
        : QDialog(QApplication::activeModalWidget() ? QApplication::activeModalWidget() : QApplication::activeWindow()),
          m_cancelled(cancelled)
    {
        setObjectName("progress");
        setWindowTitle("Tilestride");
        setMinimumWidth(380);
        bar->setTextVisible(false);
        auto* column = new QVBoxLayout(this);
        column->addWidget(makeLabel(title));
        column->addWidget(bar);
        column->addWidget(m_buttons);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    void reject() override
    {
        m_cancelled = true;
        m_buttons->setEnabled(false);
    }

    QProgressBar* const bar = new QProgressBar;

private:
    std::atomic<bool>& m_cancelled;
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
};

} // namespace

bool runLongJob(const QString& title, const std::function<void()>& job)
{
    using namespace std::chrono_literals;
    std::atomic<int> percent = 0;
    std::atomic<bool> cancelled = false;
    std::future<bool> finished = std::async(std::launch::async, [&] {
        return runWithProgress(
            [&](double share) {
                percent = static_cast<int>(share * 100);
                return !cancelled;
            },
            job);
    });
    if (finished.wait_for(std::chrono::milliseconds(briefJobMs)) == std::future_status::ready)
        return finished.get();
    ProgressDialog dialog(title, cancelled);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        // A stretch that cannot tell how far it is shows a busy bar.
        dialog.bar->setMaximum(percent > 0 && percent < 99 ? 100 : 0);
        dialog.bar->setValue(percent);
        if (finished.wait_for(0ms) == std::future_status::ready)
            dialog.accept();
    });
    poll.start(20);
    dialog.exec();
    return finished.get();
}

} // namespace tilestride
