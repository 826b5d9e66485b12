#include "core/play/run.h"

#include "core/base/text.h"
#include "core/play/recording.h"

namespace tilestride {
namespace {

constexpr qint64 ticksBetweenMarks = qint64{10} * ticksPerSecond;

} // namespace

Run::Run(const Project& project, LevelId level, std::optional<Cell> cell, bool withMobs, const Items& items,
         const Compiled& earlier)
    : m_game(compileProject(project, earlier, items.keys())), m_firstLevel(level)
{
    m_replay.cell = cell ? *cell : m_game.startOf(level).cell;
    m_replay.items = items;
    restart(withMobs);
}

Result<Run> Run::of(const Project& project, const Replay& replay, const Compiled& earlier)
{
    const Level* level = project.levels.size() == 1 ? &project.levels.at(0) : levelNamed(project, replay.level);
    if (!level)
        return fail("no-level",
                    fmt(Tr::tr("the replay starts in “%1”, and there is no level of that name"), replay.level));
    Run run(project, level->id, inTodaysCells(project, replay).cell, replay.mobs, replay.items, earlier);
    run.m_replay.inputs = replay.inputs;
    return run;
}

Replay Run::replay() const
{
    // Edits during the run may have led it elsewhere than its buttons now do.
    return recorded(m_game, m_firstLevel, m_replay);
}

Replay Run::replaySoFar() const
{
    Replay part = m_replay;
    part.inputs.resize(m_position);
    return recorded(m_game, m_firstLevel, std::move(part));
}

QList<QPolygon> Run::trail(LevelId level) const
{
    QList<QPolygon> stretches;
    for (const Footstep& step : m_steps) {
        if (step.level != level)
            continue;
        if (!step.joined || stretches.empty())
            stretches.emplace_back();
        stretches.back() << step.at;
    }
    return stretches;
}

Point Run::lastMotion() const
{
    const Footstep& last = m_steps.back();
    return last.joined && last.position == m_position ? plain(last.at - m_steps[m_steps.size() - 2].at) : Point();
}

void Run::play(Input input)
{
    if (m_state.happening == Happening::Finished || m_position >= Replay::mostTicks)
        return;
    m_replay.inputs.resize(m_position);
    m_replay.inputs.push_back(static_cast<quint8>(input));
    advance();
}

void Run::seek(qint64 position)
{
    position = std::clamp<qint64>(position, 0, length());
    if (position < m_position) {
        m_marks.resize(std::min<std::size_t>(m_marks.size(), position / ticksBetweenMarks + 1));
        if (m_marks.empty()) {
            rewind();
        } else {
            m_state = m_marks.back();
            m_position = (std::ssize(m_marks) - 1) * ticksBetweenMarks;
            std::erase_if(m_steps, [this](const Footstep& step) { return step.position > m_position; });
        }
    }
    while (m_position < position)
        advance();
}

void Run::restart(bool withMobs)
{
    m_replay = {.cell = m_replay.cell, .mobs = withMobs, .items = m_replay.items};
    rewind();
}

void Run::carryOver(const Project& project)
{
    const Game earlier = std::exchange(m_game, Game(compileProject(project, m_game.compiled())));
    m_marks.clear();
    m_replay.cell += toQt(m_game.wayFrom(earlier, m_firstLevel));
    for (Footstep& step : m_steps)
        step.at += toQt(m_game.wayFrom(earlier, step.level) * unitsPerCell);
    const Table<Level>& levels = m_game.project().levels;
    if (!levels.find(m_firstLevel)) {
        m_firstLevel = levels.find(m_game.project().startLevel) ? m_game.project().startLevel : levels.at(0).id;
        m_replay.cell = m_game.startOf(m_firstLevel).cell;
        restart(m_replay.mobs);
    } else if (!levels.find(earlier.placeOf(m_state).level)) {
        restart(m_replay.mobs);
    } else {
        m_replay.level = levels[m_firstLevel].name;
        m_state = m_game.carriedOver(m_state, earlier);
    }
}

void Run::rewind()
{
    m_replay.level = m_game.project().levels[m_firstLevel].name;
    m_state = m_game.begin(m_firstLevel, m_replay.cell, m_replay.mobs, m_replay.items);
    m_position = 0;
    m_marks = {m_state};
    m_steps = {{0, level().id, toQt(m_state.hero.position), false}};
}

void Run::advance()
{
    tick(m_game.world(), m_state, m_replay.inputs[m_position++]);
    if (!m_marks.empty() && m_position == std::ssize(m_marks) * ticksBetweenMarks)
        m_marks.push_back(m_state);
    const bool jumped = m_state.happening == Happening::PassedDoor || m_state.happening == Happening::Died ||
                        level().id != m_steps.back().level;
    if (jumped || toQt(m_state.hero.position) != m_steps.back().at)
        m_steps.push_back({m_position, level().id, toQt(m_state.hero.position), !jumped});
}

} // namespace tilestride
