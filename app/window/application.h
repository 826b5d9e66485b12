#pragma once

#include <QApplication>
#include <atomic>

namespace tilestride {

/// Turns running out of memory while an event is handled into a message. Edits work on copies, so the project is whole.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

private:
    std::atomic<bool> m_telling = false;
};

} // namespace tilestride
