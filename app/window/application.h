#pragma once

#include <QApplication>
#include <atomic>

namespace tilestride {

/// Turns running out of memory while an event is handled into a message. Edits work on copies, so the project is whole.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    /// macOS names files this way, and not as arguments.
    void fileOpened(const QString& path);

protected:
    bool event(QEvent* event) override;

private:
    std::atomic<bool> m_telling = false;
};

} // namespace tilestride
