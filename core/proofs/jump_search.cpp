#include "core/proofs/jump_search.h"

#include "core/base/progress.h"
#include "core/runtime/tick.h"

#include <QVarLengthArray>

#include <queue>
#include <set>

namespace tilestride {
namespace {

constexpr int leastHold = 4;
constexpr int mostHold = ticksPerSecond;

class JumpSearch {
public:
    JumpSearch(const World& world, Spot from, std::optional<Point> target)
        : m_world(world), m_level(world[from.level]), m_first(beginPlay(world, from)), m_state(m_first),
          m_target(target), m_speedStep(std::max(1, (m_level.speeds.run + 1) / 2)), m_found{CellSet(m_level.size)}
    {
        m_found.entered.insert(from.cell);
        add({m_first.hero});
        if (from.cell == target && !leadsOut(from.cell))
            m_found.inputs.emplace();
    }

    Exploration run(const SearchLimits& limits)
    {
        while (!m_waiting.empty() && !m_found.inputs && std::ssize(m_nodes) < limits.states &&
               !limits.stop.stop_requested()) {
            reportProgress(std::ssize(m_nodes), limits.states);
            const int node = m_waiting.top().second;
            m_waiting.pop();
            for (const Input input : inputsFor(m_nodes[node].hero))
                if (!m_found.inputs)
                    hold(node, input);
        }
        m_found.complete = m_waiting.empty() && !m_found.inputs && m_world.neighboursOf(m_first.level()).empty();
        if (m_found.complete && !m_target)
            findTraps();
        return std::move(m_found);
    }

private:
    struct Node {
        Hero hero;
        int parent = -1;
        quint8 input = 0;
        quint8 ticks = 0;
        bool escapes = false; ///< From here he leaves, finishes or dies.
    };

    /// States with the same key count as one: position to a quarter of a cell across and an eighth up, running speed
    /// to half of the full one, and the rest exactly.
    [[nodiscard]] std::uint64_t keyOf(const Hero& hero) const
    {
        const bool mayJump = hero.footing > 0 || hero.climbing;
        const int flags = mayJump | hero.climbing << 1 | (hero.jumpHeld && (mayJump || hero.velocity.y < 0)) << 2;
        const int speed =
            (2 * hero.velocity.x + (hero.velocity.x < 0 ? -m_speedStep : m_speedStep)) / (2 * m_speedStep);
        return hashOf(hashOf(flags, speed, hero.velocity.y), floorDiv(hero.position.x, unitsPerCell / 4),
                      floorDiv(hero.position.y, unitsPerCell / 8));
    }

    [[nodiscard]] QVarLengthArray<Input, 8> inputsFor(const Hero& hero) const
    {
        QVarLengthArray<Input, 8> inputs{ButtonRight, ButtonLeft, 0};
        if (hero.footing > 0 || hero.climbing || (hero.jumpHeld && hero.velocity.y < 0))
            inputs << (ButtonRight | ButtonJump) << (ButtonLeft | ButtonJump) << ButtonJump;
        if (m_level.passageAt(hero.cell()) == Passage::Ladder ||
            m_level.passageAt(hero.cell() + Point{0, 1}) == Passage::Ladder)
            inputs << ButtonUp << ButtonDown;
        return inputs;
    }

    [[nodiscard]] bool leadsOut(Point cell) const
    {
        const Rule* door = m_level.exitAt(cell);
        return door && m_world.arrivalOf(*door->exit);
    }

    [[nodiscard]] bool hasStillMob(Point cell) const
    {
        return std::ranges::any_of(m_level.triggersAt(cell),
                                   [this](const Trigger& trigger) { return m_level.rules[trigger.rule].stillMob; });
    }

    int add(const Node& node)
    {
        const auto [known, isNew] = m_known.try_emplace(keyOf(node.hero), static_cast<int>(m_nodes.size()));
        if (isNew) {
            // Cells that few states have been in come first, which spreads the search over the level soon.
            const Point cell = node.hero.cell();
            m_waiting.emplace(m_visits[hashOf(0, cell.x, cell.y)]++ +
                                  (m_target ? (cell - *m_target).manhattanLength() : 0),
                              known->second);
            m_nodes.push_back(node);
        }
        return known->second;
    }

    /// Holds an input for a few ticks, and on until that has led to another state.
    void hold(int from, Input input)
    {
        GameState& state = m_state = m_first;
        state.hero = m_nodes[from].hero;
        state.stance.cell = state.hero.cell();
        const std::uint64_t key = keyOf(state.hero);
        Node next{.parent = from, .input = static_cast<quint8>(input)};
        while (next.ticks < leastHold || (next.ticks < mostHold && state.hero.moving && keyOf(state.hero) == key)) {
            const Point before = state.stance.cell;
            tick(m_world, state, input);
            ++next.ticks;
            const bool acts = state.happening != Happening::Nothing && state.happening != Happening::BrokenDoor;
            const Spot spot = acts ? state.touched : state.stance.spot();
            const Point cell = spot.cell;
            const bool isLost = state.happening == Happening::Died || spot.level != m_first.level() ||
                                (!acts && cell != before && hasStillMob(cell));
            const bool ends = acts || isLost;
            if (!isLost) {
                if (acts && std::ranges::count(m_found.exits, cell) == 0)
                    m_found.exits.push_back(cell);
                m_found.entered.insert(cell);
                if (cell == m_target && (ends || !leadsOut(cell))) {
                    m_found.inputs = inputsTo(next);
                    return;
                }
            }
            if (ends) {
                m_nodes[from].escapes = true;
                return;
            }
        }
        next.hero = state.hero;
        if (const int to = add(next); to != from && !m_target)
            m_steps.emplace_back(to, from);
    }

    [[nodiscard]] std::vector<quint8> inputsTo(const Node& last) const
    {
        std::vector<quint8> inputs;
        for (const Node* node = &last; node->parent >= 0; node = &m_nodes[node->parent])
            inputs.insert(inputs.end(), node->ticks, node->input);
        std::ranges::reverse(inputs);
        return inputs;
    }

    void findTraps()
    {
        const auto stands = [](const Node& node) { return node.hero.footing > 0 && node.hero.velocity.y == 0; };
        const auto landing = std::ranges::find_if(m_nodes, stands);
        std::vector<int> free;
        for (int node = 0; node < std::ssize(m_nodes); ++node) {
            m_nodes[node].escapes |= landing != m_nodes.end() && m_nodes[node].hero.cell() == landing->hero.cell();
            if (m_nodes[node].escapes)
                free.push_back(node);
        }
        std::ranges::sort(m_steps);
        while (!free.empty()) {
            const int into = free.back();
            free.pop_back();
            for (auto step = std::ranges::lower_bound(m_steps, std::pair(into, 0));
                 step != m_steps.end() && step->first == into; ++step)
                if (!std::exchange(m_nodes[step->second].escapes, true))
                    free.push_back(step->second);
        }
        std::set<Point> settled;
        for (const Node& node : m_nodes)
            if (stands(node) && node.escapes)
                settled.insert(node.hero.cell());
        for (const Node& node : m_nodes) {
            if (const Point cell = node.hero.cell();
                stands(node) && m_found.entered.contains(cell) && !settled.contains(cell)) {
                settled.insert(cell);
                m_found.traps.push_back(cell);
            }
        }
    }

    const World& m_world;
    const CompiledLevel& m_level;
    GameState m_first;
    GameState m_state;
    std::optional<Point> m_target;
    int m_speedStep = 1;
    Exploration m_found;
    std::vector<Node> m_nodes;
    std::unordered_map<quint64, int> m_known;
    std::unordered_map<std::uint64_t, int> m_visits;
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> m_waiting;
    std::vector<std::pair<int, int>> m_steps; ///< To a node, from a node.
};

} // namespace

Exploration exploreSideOn(const World& world, Spot from, const SearchLimits& limits, std::optional<Point> target)
{
    return JumpSearch(world, from, target).run(limits);
}

} // namespace tilestride
