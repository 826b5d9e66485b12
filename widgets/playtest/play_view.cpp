#include "widgets/playtest/play_view.h"
#include "widgets/controls/controls.h"
#include <QSignalBlocker>
#include <QSlider>

namespace tilestride {

PlayView::PlayView(SheetImages& images)
    : m_screen(new PlayScreen(player, images)), m_foot(new QWidget), m_controls(new QToolBar)
{
    auto* timeline = named(new QSlider(Qt::Horizontal), "timeline", tr("Drag to wind through the run"));
    timeline->setFocusPolicy(Qt::NoFocus);
    timeline->setPageStep(5 * ticksPerSecond);
    timeline->setMinimumWidth(80);
    auto* length = new QLabel;
    m_controls->setIconSize({16, 16});
    m_foot->setLayout(makePaddedRow({m_controls, timeline, length}));
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_screen, 1);
    column->addWidget(m_foot);
    setFocusProxy(m_screen);

    connect(&player, &Player::advanced, this, [this, timeline, length] {
        const QSignalBlocker quiet(timeline);
        if (!timeline->isSliderDown()) {
            timeline->setRange(0, static_cast<int>(player.run()->length()));
            timeline->setValue(static_cast<int>(player.run()->position()));
        }
        length->setText(clockText(player.run()->length()).chopped(3));
    });
    connect(timeline, &QSlider::sliderPressed, this, [this] { player.setPaused(true); });
    connect(timeline, &QSlider::valueChanged, &player, &Player::seek);
}

void PlayView::setControls(const QList<QAction*>& actions)
{
    m_controls->addActions(actions);
}

void PlayView::setControlsVisible(bool visible)
{
    m_foot->setVisible(visible);
}

} // namespace tilestride
