#include "core/proofs/regions.h"

#include "core/base/progress.h"

#include <tsl/robin_set.h>

namespace tilestride {
namespace {

constexpr int standsAlone = -2;
constexpr int plainFloor = -1;

/// One of the two above, or the rule of a lock that stays.
int kindOfCell(const CompiledLevel& level, Point cell, Ground ground)
{
    if (level.flies())
        return plainFloor;
    if (ground.passage() == Passage::Blocked || ground.passage() == Passage::Hazard)
        return standsAlone;
    int kind = plainFloor;
    if (!ground.mayTrigger)
        return kind;
    for (const Trigger& trigger : level.triggersAt(cell))
        if (const Rule& rule = level.rules[trigger.rule]; rule.acts())
            kind = kind == plainFloor && rule.isOnlyALock() ? trigger.rule : standsAlone;
    return std::ranges::binary_search(level.blocks, cell, {}, &Home::cell) ? standsAlone : kind;
}

} // namespace

Regions::Regions(const CompiledLevel& level)
{
    m_deadly = std::ranges::any_of(level.rules, &Rule::stillMob);
    if (level.isSideOn()) {
        m_firstRuns.resize(level.size.y + 1);
        const auto passes = [](const GroundRow& row, auto test) {
            return std::ranges::any_of(row, [&](Ground ground) { return test(ground); });
        };
        m_deadly |= passes(*level.rows.back(),
                           [](Ground ground) { return ground.passage() != Passage::Blocked || ground.shape != 0; });
        for (const auto& row : level.rows)
            m_deadly = m_deadly || passes(*row, [](Ground ground) { return ground.passage() == Passage::Hazard; });
        return;
    }
    findRuns(level);
    findPorts(level);
}

template <typename Visit>
void Regions::forEachTouching(const Tiling& tiling, int y, const Visit& visit) const
{
    std::size_t first = m_firstRuns[std::max(0, y - 1)];
    for (std::size_t run = m_firstRuns[y]; run < m_runs.size(); ++run) {
        const int left = m_runs[run].left;
        const int end = m_runs[run].end;
        while (first < m_firstRuns[y] && m_runs[first].end < left)
            ++first;
        for (std::size_t above = first; above < m_firstRuns[y] && m_runs[above].left <= end; ++above) {
            const int from = std::max(left, m_runs[above].left - 1);
            bool touches = !tiling.shiftsLines() && m_runs[above].left < end && left < m_runs[above].end;
            for (int x = from; tiling.shiftsLines() && !touches && x < std::min(end, m_runs[above].end + 1); ++x)
                for (const Direction direction : tiling.directions())
                    if (const Point cell = tiling.neighbourOf({x, y}, direction); cell.y < y)
                        touches |= cell.x >= m_runs[above].left && cell.x < m_runs[above].end;
            if (touches)
                visit(above, run);
        }
    }
}

void Regions::findRuns(const CompiledLevel& level)
{
    // Until all rows are done, a run's region is an earlier run that it is joined to.
    const auto rootOf = [this](int run) {
        while (m_runs[run].region != run)
            run = m_runs[run].region = m_runs[m_runs[run].region].region;
        return run;
    };
    const auto join = [&](std::size_t run, std::size_t with) {
        const int one = rootOf(static_cast<int>(run));
        const int other = rootOf(static_cast<int>(with));
        m_runs[std::max(one, other)].region = std::min(one, other);
    };
    const Tiling& tiling = level.tiling();
    const bool rowsHold = tiling.directionBetween({0, 0}, {1, 0}) != Direction::None;
    std::vector<int> kinds;
    std::vector<int> rowsOfRuns;
    for (int y = 0; y < level.size.y; ++y) {
        reportProgress(y, std::int64_t{2} * level.size.y);
        const GroundRow& row = *level.rows[y];
        int previous = standsAlone;
        for (int x = 0; x < level.size.x; ++x) {
            const int kind = kindOfCell(level, {x, y}, row[x]);
            m_deadly |= row[x].passage() == Passage::Hazard;
            if (kind != standsAlone && kind == previous && rowsHold) {
                ++m_runs.back().end;
            } else if (kind != standsAlone) {
                m_runs.push_back({x, x + 1, static_cast<int>(m_runs.size())});
                kinds.push_back(kind);
                rowsOfRuns.push_back(y);
            }
            previous = kind;
        }
        m_firstRuns.push_back(m_runs.size());
        forEachTouching(tiling, y, [&](std::size_t above, std::size_t run) {
            if (kinds[above] == kinds[run])
                join(above, run);
        });
    }
    for (int run = 0; run < std::ssize(m_runs); ++run) {
        const int joined = m_runs[run].region;
        m_runs[run].region = joined == run ? count() : m_runs[joined].region;
        if (joined == run)
            m_regions.push_back({{m_runs[run].left, rowsOfRuns[run]}, kinds[run] == plainFloor});
    }
}

void Regions::findPorts(const CompiledLevel& level)
{
    tsl::robin_set<std::uint64_t, SearchHash> joined; // Pairs of regions. All plain hazards count as one more.
    const auto addPort = [&](int region, Point from, Direction direction) {
        const Point cell = level.neighbourOf(from, direction);
        const Ground ground = level.groundAt(cell);
        if (level.contains(cell) ? level.isWall(cell) : !level.place)
            return;
        const int other = ground.passage() == Passage::Hazard && !ground.mayTrigger ? count() : regionAt(cell);
        if (other == none ||
            (other != region && joined.insert(static_cast<std::uint64_t>(region) << 32 | other).second))
            m_regions[region].ports.push_back({from, direction});
    };
    const Tiling& tiling = level.tiling();
    std::vector<int> beside(level.size.x);
    for (int y = 0; y < level.size.y && !level.flies(); ++y) {
        reportProgress(level.size.y + y, std::int64_t{2} * level.size.y);
        if (tiling.shiftsLines()) {
            for (const Run& run : runsOfRow(y))
                for (int x = run.left; x < run.end; ++x)
                    for (const Direction direction : tiling.directions())
                        addPort(run.region, {x, y}, direction);
            continue;
        }
        for (const Run& run : runsOfRow(y)) {
            addPort(run.region, {run.left, y}, tiling.nearestTo(Direction::Left));
            addPort(run.region, {run.end - 1, y}, tiling.nearestTo(Direction::Right));
        }
        for (const Direction direction : {tiling.nearestTo(Direction::Up), tiling.nearestTo(Direction::Down)}) {
            std::ranges::fill(beside, none);
            for (const Run& run : runsOfRow(y + tiling.axialStep(direction).y))
                std::fill(beside.begin() + run.left, beside.begin() + run.end, run.region);
            for (const Run& run : runsOfRow(y))
                for (int x = run.left; x < run.end; ++x)
                    if (beside[x] != run.region)
                        addPort(run.region, {x, y}, direction);
        }
    }
}

std::span<const Regions::Run> Regions::runsOfRow(int y) const
{
    if (y < 0 || y + 1 >= std::ssize(m_firstRuns))
        return {};
    return std::span(m_runs).subspan(m_firstRuns[y], m_firstRuns[y + 1] - m_firstRuns[y]);
}

int Regions::regionAt(Point cell) const
{
    const std::span<const Run> runs = runsOfRow(cell.y);
    const auto run = std::ranges::upper_bound(runs, cell.x, {}, &Run::end);
    return run != runs.end() && run->left <= cell.x ? run->region : none;
}

} // namespace tilestride
