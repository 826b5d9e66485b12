#include "widgets/playtest/play_view.h"
#include "core/play/recording.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/tuning_form.h"
#include <QSignalBlocker>
#include <QSlider>

namespace tilestride {

PlayView::PlayView(SheetImages& images)
    : m_screen(new PlayScreen(player, images)), m_side(new QWidget), m_foot(new QWidget), m_controls(new QToolBar)
{
    auto* timeline = named(new QSlider(Qt::Horizontal), "timeline", Tr::tr("Drag to wind through the run"));
    timeline->setFocusPolicy(Qt::NoFocus);
    timeline->setPageStep(5 * ticksPerSecond);
    timeline->setMinimumWidth(80);
    auto* length = new QLabel;
    m_controls->setIconSize({16, 16});
    m_foot->setLayout(makePaddedRow({m_controls, timeline, length}));
    QVBoxLayout* column = makeColumn(this);
    auto* tuning = new TuningForm;
    auto* side = new QVBoxLayout(m_side);
    side->addWidget(makeLabel(Tr::tr("Movement of this level"), "heading"));
    side->addWidget(tuning);
    side->addStretch();
    m_side->hide();
    QHBoxLayout* top = makeRow({m_screen, m_side});
    top->setStretch(0, 1);
    column->addLayout(top, 1);
    column->addWidget(m_foot);
    setFocusProxy(m_screen);

    connect(tuning, &TuningForm::edited, this, [this, tuning] {
        emit tuned(player.run()->level().id, tuning->tuning());
        m_screen->setFocus();
    });
    connect(&player, &Player::advanced, this, [this, timeline, length, tuning] {
        const LevelSettings& settings = player.run()->level().settings;
        tuning->showTuning(settings.tuning, settings.movement);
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

void PlayView::setShowsTuning(bool shown)
{
    m_side->setVisible(shown);
    m_screen->setFocus();
}

} // namespace tilestride
