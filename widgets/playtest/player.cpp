#include "widgets/playtest/player.h"
#include "core/checks/item_words.h"
#include "core/play/recording.h"
#include "core/resolve/placed_exits.h"
#include "core/runtime/sights.h"
#include "widgets/playtest/play_keys.h"
#include <QGuiApplication>
#include <Qt>

namespace tilestride {

Player::Player()
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(4);
    connect(&m_frames, &QTimer::timeout, this, &Player::frame);
}

void Player::start(Run run)
{
    if (!m_gamepads)
        m_gamepads.emplace();
    m_run = std::move(run);
    m_watching = m_run->position() < m_run->length();
    m_paused = m_noClip = false;
    m_speed = 1;
    m_messageUntil = 0;
    releaseKeys();
    m_sinceFrame.start();
    m_sinceRate.start();
    m_frames.start();
    emit modeChanged();
    emit advanced();
}

void Player::stop()
{
    m_frames.stop();
    emit modeChanged();
}

void Player::forget()
{
    m_run.reset();
    stop();
}

void Player::carryOver(const Project& project)
{
    if (!isRunning())
        return;
    m_run->carryOver(project);
    emit advanced();
}

void Player::takeOver()
{
    m_watching = false;
    setPaused(false);
}

void Player::seek(qint64 position)
{
    m_watching = true;
    m_messageUntil = 0;
    m_run->seek(position);
    emit modeChanged();
    emit advanced();
}

void Player::restart()
{
    if (m_watching)
        m_run->seek(0);
    else
        m_run->restart(m_mobs);
    m_messageUntil = 0;
    setPaused(false);
    emit advanced();
}

void Player::setPaused(bool paused)
{
    m_paused = paused;
    emit modeChanged();
}

void Player::step()
{
    setPaused(true);
    tick();
    emit advanced();
}

void Player::setSpeed(double speed)
{
    m_speed = std::clamp(speed, 0.125, 8.0);
    emit modeChanged();
}

void Player::setNoClip(bool on)
{
    m_noClip = on;
    emit modeChanged();
}

void Player::setMobs(bool on)
{
    m_mobs = on;
    if (isRunning() && !m_watching)
        restart();
}

bool Player::setKey(int key, bool held)
{
    if (held && buttonOfKey(key)) {
        m_held.insert(key);
        m_tapped |= buttonOfKey(key);
    } else {
        m_held.remove(key);
    }
    return buttonOfKey(key) != 0;
}

void Player::releaseKeys()
{
    m_held.clear();
    m_tapped = 0;
}

QString Player::message() const
{
    const GameState& state = m_run->state();
    if (state.happening == Happening::Finished)
        return fmt(Tr::tr("Goal reached in %1"), clockText(state.tick));
    if (state.tick < m_messageUntil && !m_message.isEmpty())
        return m_message;
    const Game& game = m_run->game();
    const std::string_view words = wordsFor(game.world(), state);
    QStringList lines{QString::fromUtf8(words.data(), std::ssize(words))};
    if (const Rule* refusing = ruleRefusing(game.world(), state))
        lines << fmt(refusing->goal ? Tr::tr("To finish, you need %1.") : Tr::tr("To pass, you need %1."),
                     needsInWords(game.itemsOf(refusing->needs)));
    return lines.join(u'\n').trimmed();
}

void Player::frame()
{
    // After a stall the game slows down rather than jumps.
    constexpr double longestFrame = 0.1;
    const double seconds = std::min(longestFrame, static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9);
    m_sinceFrame.start();
    m_ticksOwed += m_paused ? 0 : seconds * ticksPerSecond * m_speed;
    const bool due = m_ticksOwed >= 1;
    while (m_ticksOwed >= 1) {
        tick();
        --m_ticksOwed;
    }
    if (m_sinceRate.elapsed() >= 1000)
        m_tickRate = qRound(std::exchange(m_ticksCounted, 0) * 1000.0 / static_cast<double>(m_sinceRate.restart()));
    if (due)
        emit advanced();
}

void Player::tick()
{
    if (m_watching) {
        m_run->seek(m_run->position() + 1);
    } else {
        const Input pads = m_gamepads->poll();
        Input input =
            std::exchange(m_tapped, 0) | (QGuiApplication::focusWindow() ? pads : 0) | (m_noClip ? ButtonNoClip : 0U);
        for (const int key : m_held)
            input |= buttonOfKey(key);
        // Only a hero who can dash has that in his replay, so that earlier releases read all others.
        const bool dashes = speedsIn(m_run->game().world()[m_run->state().level()], m_run->state().ledger).dash > 0;
        m_run->play(dashes ? input : input & ~ButtonDash);
    }
    ++m_ticksCounted;
    const GameState& state = m_run->state();
    // An edit may have deleted the door's level since.
    if ((state.happening != Happening::BrokenDoor && state.happening != Happening::PassedDoor) ||
        state.touched.level == none)
        return;
    if (const Exit* exit = m_run->game().view(state.touched.level).exitAt(toQt(state.touched.cell))) {
        const QString fault = describeArrival(m_run->game().project(), *exit);
        m_message = fault.isEmpty() ? QString() : fmt(Tr::tr("This door is broken. %1"), fault);
        m_messageUntil = state.tick + qint64{4} * ticksPerSecond;
    }
}

} // namespace tilestride
