#include "widgets/playtest/play_screen.h"
#include "core/formats/map_format.h"
#include "core/play/recording.h"
#include "core/runtime/sights.h"
#include "widgets/playtest/play_keys.h"
#include <QKeyEvent>
#include <QSettings>
#include <QStyle>

namespace tilestride {
namespace {

QString numbersOf(const Run& run)
{
    const auto inCells = [](int units) {
        return QString::number(double(units) * ticksPerSecond / unitsPerCell, 'f', 1);
    };
    QStringList lines{fmt(Tr::tr("Cell %1"), run.place().cell),
                      fmt(Tr::tr("Speed %1, %2 cells/s"), inCells(run.lastMotion().x), inCells(run.lastMotion().y)),
                      fmt(Tr::tr("Tick %1"), run.state().tick)};
    const Items items = run.game().itemsOf(run.state().ledger);
    for (const auto& [item, count] : items.asKeyValueRange())
        lines << fmt("%1 × %2", count, item);
    return (items.isEmpty() ? lines << Tr::tr("No items") : lines).join(u'\n');
}

} // namespace

PlayScreen::PlayScreen(Player& player, SheetImages& images) : m_player(player), m_painter(images), m_items(images)
{
    setObjectName("game");
    fitsWindow = QSettings().value("play/fit").toBool();
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
    connect(&player, &Player::advanced, this, qOverload<>(&QWidget::update));
    connect(&player, &Player::modeChanged, this, qOverload<>(&QWidget::update));
}

QRect PlayScreen::viewport() const
{
    const Run& run = *m_player.run();
    const QSize wanted = run.level().settings.viewport;
    const QSize room = size() * devicePixelRatio();
    const double fits = std::min(double(room.width()) / wanted.width(), double(room.height()) / wanted.height());
    const QSize shown = wanted * (fits < 1 || fitsWindow ? fits : std::floor(fits));
    return {QPoint((room.width() - shown.width()) / 2, (room.height() - shown.height()) / 2), shown};
}

QImage PlayScreen::picture()
{
    QImage image(m_player.run()->level().settings.viewport, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    m_painter.paint(painter, image.rect(), *m_player.run(), options, overlays);
    painter.end();
    return image;
}

bool PlayScreen::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        m_player.releaseKeys();
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::FocusIn)
        update();
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress &&
        event->type() != QEvent::KeyRelease)
        return QWidget::event(event);
    // The game's keys are not the editor's shortcuts here.
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!buttonOfKey(playKeyOf(*key)) ||
        (event->type() != QEvent::KeyRelease && key->modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
        return QWidget::event(event);
    if (event->type() != QEvent::ShortcutOverride && !key->isAutoRepeat())
        m_player.setKey(playKeyOf(*key), event->type() == QEvent::KeyPress);
    event->accept();
    return true;
}

void PlayScreen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x0c, 0x0d, 0x10));
    if (!m_player.run())
        return;
    const Run& run = *m_player.run();
    const GameState& state = run.state();
    const Level& level = run.level();
    const double ratio = devicePixelRatio();
    painter.scale(1 / ratio, 1 / ratio);
    options.label = swatchLabel(level);
    m_painter.paint(painter, viewport(), run, options, overlays);
    painter.scale(ratio, ratio);

    const QRect room = QRect(viewport().topLeft() / ratio, viewport().size() / ratio).adjusted(8, 8, -8, -8);
    QStringList score{level.name, clockText(state.tick)};
    if (const int pickups = pickupsTaken(run.game().world(), state.ledger); pickups > 0)
        score << counted(pickups, Tr::tr("%1 pickup"), Tr::tr("%1 pickups"));
    if (state.deaths > 0)
        score << counted(state.deaths, Tr::tr("%1 death"), Tr::tr("%1 deaths"));
    paintCaption(painter, room, Qt::AlignTop | Qt::AlignLeft, score.join("   "));
    m_items.paint(painter, room.adjusted(0, fontMetrics().height() + 12, 0, 0), run.game(), state.ledger);
    QStringList modes;
    if (m_player.isPaused())
        modes << Tr::tr("Paused");
    if (m_player.speed() != 1)
        modes << QString::number(m_player.speed()) + u'×';
    if (m_player.isNoClip())
        modes << Tr::tr("No-clip");
    if (m_player.isWatching())
        modes << Tr::tr("Replay");
    if (overlays.tickRate)
        modes << fmt(Tr::tr("%1 ticks/s"), m_player.tickRate());
    paintCaption(painter, room, Qt::AlignTop | Qt::AlignRight, modes.join("   "));
    if (overlays.numbers)
        paintCaption(painter, room.adjusted(0, fontMetrics().height() + 12, 0, 0), Qt::AlignTop | Qt::AlignRight,
                     numbersOf(run));
    const bool deaf = !hasFocus() && !m_player.isWatching() && !m_player.isPaused() && m_player.message().isEmpty();
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * (deaf ? 1 : 1.3));
    painter.setFont(large);
    // It keeps clear of the hero.
    const World& world = run.game().world();
    const int heroY = pixelOf(world[state.level()], state.hero.position).y - cameraOf(world, state).y;
    const bool isLow = heroY > level.settings.viewport.height() * 3 / 4;
    paintCaption(painter, room.adjusted(room.width() / 8, isLow ? 72 : 0, -room.width() / 8, 0),
                 (isLow ? Qt::AlignTop : Qt::AlignBottom) | Qt::AlignHCenter,
                 deaf ? Tr::tr("Click here to steer") : m_player.message());
}

void PlayScreen::paintCaption(QPainter& painter, const QRect& room, Qt::Alignment where, const QString& text) const
{
    if (text.isEmpty())
        return;
    const QSize size = painter.fontMetrics().boundingRect(room, Qt::TextWordWrap, text).size() + QSize(16, 8);
    const QRect box = QStyle::alignedRect(Qt::LeftToRight, where, size, room);
    painter.fillRect(box, QColor(12, 13, 16, 200));
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace tilestride
