#pragma once

#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QObject>
#include <QPushButton>
#include <QTimer>
#include <QWidget>

namespace tilestride {

/// A message that floats over the foot of another widget, so that nothing moves to make room for it.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(QWidget* over);

    /// Without a button, it goes away by itself.
    void tell(const QString& text, const QString& button = {}, std::function<void()> clicked = {});
    [[nodiscard]] QString text() const { return isHidden() ? QString() : m_text->text(); }

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void place();

    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_clicked;
    QTimer m_timeout;
};

} // namespace tilestride
