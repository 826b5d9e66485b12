#include "core/base/hash.h"
#include "core/base/progress.h"
#include "core/checks/exploration.h"
#include <QSet>
#include <QVarLengthArray>
#include <queue>
#include <unordered_map>

namespace tilestride {
namespace {

constexpr int leastHold = 4;
constexpr int mostHold = ticksPerSecond;

class JumpSearch {
public:
    JumpSearch(const Game& game, const Place& from, std::optional<Cell> target)
        : m_game(game), m_view(game.view(from.level)), m_first(game.begin(from.level, from.cell)), m_target(target)
    {
        const QSize size = m_view.level().size;
        m_found = {size, std::vector<bool>(areaOf(size))};
        m_speedStep = std::max(1, qRound(m_view.level().settings.tuning.runSpeed * unitsPerCell / ticksPerSecond / 2));
        enter(from.cell);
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
        m_found.complete = m_waiting.empty() && !m_found.inputs;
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
    [[nodiscard]] quint64 keyOf(const Hero& hero) const
    {
        const Cell place(floorDiv(hero.position.x, unitsPerCell / 4), floorDiv(hero.position.y, unitsPerCell / 8));
        const bool mayJump = hero.footing > 0 || hero.climbing;
        const int flags = mayJump | hero.climbing << 1 | (hero.jumpHeld && (mayJump || hero.velocity.y < 0)) << 2;
        return hashOf(hashOf(flags, {qRound(double(hero.velocity.x) / m_speedStep), hero.velocity.y}), place);
    }

    [[nodiscard]] QVarLengthArray<Input, 8> inputsFor(const Hero& hero) const
    {
        QVarLengthArray<Input, 8> inputs{ButtonRight, ButtonLeft, 0};
        if (hero.footing > 0 || hero.climbing || (hero.jumpHeld && hero.velocity.y < 0))
            inputs << (ButtonRight | ButtonJump) << (ButtonLeft | ButtonJump) << ButtonJump;
        if (m_view.passageAt(toQt(hero.cell())) == Passage::Ladder ||
            m_view.passageAt(toQt(hero.cell()) + Cell(0, 1)) == Passage::Ladder)
            inputs << ButtonUp << ButtonDown;
        return inputs;
    }

    [[nodiscard]] bool leadsOut(Cell cell) const
    {
        const Exit* exit = m_view.exitAt(cell);
        return exit && m_game.project().levels.find(exit->level);
    }

    void enter(Cell cell)
    {
        if (m_view.level().bounds().contains(cell))
            m_found.entered[indexOf(cell, m_found.size)] = true;
    }

    int add(const Node& node)
    {
        const auto [known, isNew] = m_known.try_emplace(keyOf(node.hero), static_cast<int>(m_nodes.size()));
        if (isNew) {
            // Cells that few states have been in come first, which spreads the search over the level soon.
            const Cell cell = toQt(node.hero.cell());
            m_waiting.emplace(m_visits[cell]++ + (m_target ? (cell - *m_target).manhattanLength() : 0), known->second);
            m_nodes.push_back(node);
        }
        return known->second;
    }

    /// Holds an input for a few ticks, and on until that has led to another state.
    void hold(int from, Input input)
    {
        GameState state = m_first;
        state.hero = m_nodes[from].hero;
        state.stance.cell = state.hero.cell();
        const quint64 key = keyOf(state.hero);
        Node next{.parent = from, .input = static_cast<quint8>(input)};
        while (next.ticks < leastHold || (next.ticks < mostHold && state.hero.moving && keyOf(state.hero) == key)) {
            state = m_game.tick(std::move(state), input);
            ++next.ticks;
            const bool ends = state.happening != Happening::Nothing && state.happening != Happening::BrokenDoor;
            const Cell cell = ends ? toQt(state.touched.cell) : toQt(state.hero.cell());
            if (state.happening != Happening::Died) {
                if (state.happening == Happening::PassedDoor && std::ranges::count(m_found.exits, cell) == 0)
                    m_found.exits.push_back(cell);
                m_found.finishes |= state.happening == Happening::Finished;
                enter(cell);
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
            m_nodes[node].escapes |=
                landing != m_nodes.end() && toQt(m_nodes[node].hero.cell()) == toQt(landing->hero.cell());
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
        QSet<Cell> settled;
        for (const Node& node : m_nodes)
            if (stands(node) && node.escapes)
                settled.insert(toQt(node.hero.cell()));
        for (const Node& node : m_nodes) {
            if (const Cell cell = toQt(node.hero.cell());
                stands(node) && m_found.reaches(cell) && !settled.contains(cell)) {
                settled.insert(cell);
                m_found.traps.push_back(cell);
            }
        }
    }

    const Game& m_game;
    const LevelView& m_view;
    GameState m_first;
    std::optional<Cell> m_target;
    int m_speedStep = 1;
    Exploration m_found;
    std::vector<Node> m_nodes;
    std::unordered_map<quint64, int> m_known;
    QHash<Cell, int> m_visits;
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> m_waiting;
    std::vector<std::pair<int, int>> m_steps; ///< To a node, from a node.
};

} // namespace

Exploration exploreSideOn(const Game& game, const Place& from, const SearchLimits& limits, std::optional<Cell> target)
{
    return JumpSearch(game, from, target).run(limits);
}

} // namespace tilestride
