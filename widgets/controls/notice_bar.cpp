#include "widgets/controls/notice_bar.h"
#include "widgets/controls/controls.h"
#include <QSizePolicy>

namespace tilestride {

NoticeBar::NoticeBar(QWidget* over) : QFrame(over), m_text(makeLabel()), m_button(new QPushButton)
{
    setObjectName("notice");
    setLayout(makeRow({m_text, m_button, makeButton("close", Tr::tr("Dismiss"), [this] { hide(); })}));
    layout()->setContentsMargins(12, 5, 5, 5);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_timeout.setSingleShot(true);
    connect(&m_timeout, &QTimer::timeout, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_clicked, {})();
    });
    over->installEventFilter(this);
    hide();
}

void NoticeBar::tell(const QString& text, const QString& button, std::function<void()> clicked)
{
    m_text->setText(text);
    m_button->setText(button);
    m_button->setToolTip(button);
    m_button->setVisible(!button.isEmpty());
    m_clicked = std::move(clicked);
    if (button.isEmpty())
        m_timeout.start(static_cast<int>(3000 + 50 * text.size()));
    else
        m_timeout.stop();
    show();
    place();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NoticeBar::place()
{
    const QRect room = parentWidget()->rect().adjusted(12, 0, -12, -12);
    const int wanted = m_text->fontMetrics().horizontalAdvance(m_text->text()) + 70 +
                       (m_button->isHidden() ? 0 : m_button->sizeHint().width());
    const int across = std::min({wanted, room.width(), 720});
    const int high = layout()->totalHeightForWidth(across);
    setGeometry(room.center().x() - across / 2, room.bottom() - high, across, high);
    raise();
}

} // namespace tilestride
