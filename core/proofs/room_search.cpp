#include "core/proofs/room_search.h"

#include "core/base/progress.h"
#include "core/proofs/push_guide.h"
#include "core/proofs/room_floor.h"

#include <queue>
#include <set>
#include <tsl/robin_set.h>

namespace tilestride {
namespace {

/// Hashes of what the hero can do in a room: leave it in some way with some items, finish, or set off a cell.
using Deeds = std::set<std::uint64_t>;

constexpr std::uint64_t finishing = 0;
/// After all else is found, so many states more are spent on finding the rest of the floor.
constexpr int statesForTheFloor = 500;

enum class Blocks { Real, Absent, AbsentWithFreePlates };

class RoomSearch {
public:
    RoomSearch(const SearchGround& ground, const RoomQuestion& question, const Stance& from, const Ledger& ledger,
               Blocks blocks)
        : m_ground(ground), m_question(question), m_index(from.level), m_level(ground.world[from.level]),
          m_blocks(blocks), m_floor(ground, from.level, question.terms, blocks != Blocks::Real),
          m_known(0, StateHash{this}, StateEqual{this})
    {
        m_found.entered = CellSet(m_level.size);
        if (blocks == Blocks::Real)
            m_guide.emplace(m_level);
        m_ledger = ledger;
        if (blocks != Blocks::Real)
            m_ledger.blocks.assign(m_level.blocks.size(), {none, none});
        else if (ledger.blocks.empty())
            for (const Home& home : m_level.blocks)
                m_ledger.blocks.push_back(home.cell);
        add(from, m_ledger, {.pushed = question.over.has_value()});
    }
    Q_DISABLE_COPY_MOVE(RoomSearch)

    /// All that he can do. Nothing, if the budget ran out.
    std::optional<Deeds> allDeeds()
    {
        while (!m_waiting.empty() && hasBudget())
            expandNext();
        return m_waiting.empty() ? std::optional(m_done) : std::nullopt;
    }

    RoomOutcomes seek(const std::optional<Deeds>& all, const std::optional<Deeds>& withoutPlates)
    {
        const auto isDone = [this](const std::optional<Deeds>& deeds) {
            return deeds && std::ranges::includes(m_done, *deeds);
        };
        bool hasAll = false;
        std::size_t doneCount = -1;
        for (int spare = statesForTheFloor; !m_waiting.empty() && hasBudget() && spare > 0; spare -= hasAll ? 1 : 0) {
            if (std::exchange(doneCount, m_done.size()) != m_done.size()) {
                hasAll = isDone(all) || m_found.toTarget;
                m_dropsDead = !hasAll && all && isDone(withoutPlates);
            }
            reportProgress(std::ssize(m_states), m_ground.limits.states / 2);
            expandNext();
        }
        m_found.complete = m_waiting.empty() || isDone(all) || m_found.toTarget;
        return std::move(m_found);
    }

private:
    struct State {
        Stance stance;
        int ledger = none;
        int parent = none;
        Port step;
        int pushes = 0;
        bool pushed = false;
        bool pressed = false; ///< Some item's plates have all been pressed on the way here.
        bool dead = false;
    };
    struct StateHash {
        const RoomSearch* search;
        std::size_t operator()(int state) const
        {
            const State& record = search->m_states[state];
            std::uint64_t hash = SearchHash()(record.stance) + record.ledger;
            for (const Point block : search->blocksOf(state))
                hash = (hash ^ (static_cast<std::uint64_t>(block.x) << 20) ^ block.y) * 0x9e3779b97f4a7c15ULL + 1;
            return mixed(hash);
        }
    };
    struct StateEqual {
        const RoomSearch* search;
        bool operator()(int one, int other) const
        {
            const State& a = search->m_states[one];
            const State& b = search->m_states[other];
            return a.stance == b.stance && a.ledger == b.ledger && a.pressed == b.pressed &&
                   std::ranges::equal(search->blocksOf(one), search->blocksOf(other));
        }
    };

    [[nodiscard]] std::span<const Point> blocksOf(int state) const
    {
        return std::span(m_blockCells).subspan(state * m_level.blocks.size(), m_level.blocks.size());
    }

    [[nodiscard]] bool hasBudget() const
    {
        // A state of a large or crowded level costs more.
        constexpr int cellsInAState = 64;
        const std::int64_t budget = m_ground.limits.states / 2;
        return std::ssize(m_states) < budget && m_cellsSeen + std::ssize(m_blockCells) < budget * cellsInAState &&
               !m_ground.limits.stop.isRequested();
    }

    /// Returns whether the state is new. Otherwise it is not kept.
    bool remember(const State& state, std::span<const Point> blocks)
    {
        m_states.push_back(state);
        m_blockCells.insert(m_blockCells.end(), blocks.begin(), blocks.end());
        if (m_known.insert(static_cast<int>(m_states.size()) - 1).second)
            return true;
        m_states.pop_back();
        m_blockCells.resize(m_blockCells.size() - blocks.size());
        return false;
    }

    /// `ledger` is left with its blocks in another order.
    void add(const Stance& stance, Ledger& ledger, State state, std::optional<Point> pushedTo = std::nullopt)
    {
        state.stance = stance;
        state.stance.respawn = m_ground.usualRespawn(m_index, stance.respawn);
        std::ranges::sort(ledger.blocks);
        state.pressed |= m_guide && std::ranges::any_of(m_level.plates, [&](const Plates& plates) {
                             return ledger.items[plates.item] != 0;
                         });
        const std::optional<int> estimate = m_guide ? m_guide->estimate(ledger.blocks) : 0;
        state.dead =
            !state.pressed && (state.dead || !estimate || (pushedTo && m_guide->isFrozen(ledger.blocks, *pushedTo)));
        if (state.dead && m_dropsDead)
            return;
        std::swap(ledger.blocks, m_spareBlocks);
        ledger.blocks.clear();
        m_ground.roles.forgetInert(ledger);
        if (state.ledger == none || m_ledgers[state.ledger] != ledger)
            state.ledger = m_ledgers.numberOf(ledger);
        std::swap(ledger.blocks, m_spareBlocks);
        constexpr int greed = 3;
        if (remember(state, ledger.blocks))
            m_waiting.emplace(state.pushes + greed * estimate.value_or(0), -static_cast<int>(m_states.size() - 1));
    }

    void load(int state)
    {
        m_ledger.items = m_ledgers[m_states[state].ledger].items;
        m_ledger.gone = m_ledgers[m_states[state].ledger].gone;
        m_ledger.blocks.assign(blocksOf(state).begin(), blocksOf(state).end());
    }

    [[nodiscard]] std::vector<Port> wayTo(int state, Port last) const
    {
        std::vector<Port> way{last};
        for (; m_states[state].parent != none; state = m_states[state].parent)
            way.push_back(m_states[state].step);
        std::ranges::reverse(way);
        return way;
    }

    void noteEntered(int state, Point cell, Port by)
    {
        if (!m_found.entered.insert(cell))
            return;
        const bool isTarget = m_question.target == Spot{m_index, cell};
        const auto acts = [this](const Trigger& trigger) { return m_level.rules[trigger.rule].acts(); };
        if (isTarget || std::ranges::any_of(m_level.triggersAt(cell), acts))
            m_done.insert(hashOf(1, cell.x, cell.y));
        if (isTarget && m_blocks == Blocks::Real)
            m_found.toTarget = wayTo(state, by);
    }

    void noteOutcome(int state, Port last, std::uint64_t deed, bool pushes)
    {
        // What needs no push, the search over regions finds by itself.
        if (m_done.insert(deed).second && m_blocks == Blocks::Real && (pushes || m_states[state].pushed))
            m_found.ways.push_back(wayTo(state, last));
    }

    void expandNext()
    {
        const int state = -m_waiting.top().second;
        m_waiting.pop();
        const State current = m_states[state];
        if (current.dead && m_dropsDead)
            return;
        load(state);
        m_floor.flood(current.stance, m_ledger);
        m_cellsSeen += std::ssize(m_floor.cells());
        // Wherever he stands on the same floor, the state is the same.
        State usual = current;
        usual.stance.cell = std::ranges::min(m_floor.cells());
        if (usual.stance != current.stance && !remember(usual, m_ledger.blocks))
            return;
        for (const Point cell : m_floor.cells())
            if (cell != current.stance.cell || !m_level.exitAt(cell))
                noteEntered(state, cell, {cell});

        if (m_blocks == Blocks::AbsentWithFreePlates)
            flipPlates(state);
        if (const Port* loot = m_question.takesLoot ? m_floor.portToLoot(m_ledger) : nullptr;
            loot && tryStep(state, *loot))
            return;
        for (const Port& port : m_floor.ports())
            tryStep(state, port);
    }

    void flipPlates(int state)
    {
        for (const Plates& plates : m_level.plates) {
            m_ledger.items[plates.item] ^= 1;
            if (!m_level.finish.empty() && meetsNeeds(m_ledger, m_level.finish, m_question.terms))
                m_done.insert(finishing);
            add(Stance(m_states[state].stance), m_ledger, {});
            load(state);
        }
    }

    /// Returns whether it led to a state in the room.
    bool tryStep(int state, Port port)
    {
        const State from = m_states[state];
        Stance stance = from.stance;
        stance.cell = port.from;
        const Point next = m_level.neighbourOf(port.from, port.direction);
        if (!m_level.contains(next) && stance.carried == Direction::None) {
            // Whether the other level lets him in is asked when the way is taken.
            if (const auto beyond = m_ground.world.locate(m_index, next);
                beyond && m_ground.world[beyond->level].passageAt(beyond->cell) != Passage::Blocked)
                noteOutcome(state, port, deedOfLeaving(*beyond, port.direction) + platesAskedFor(*beyond), false);
            return false;
        }
        const bool pushes = std::ranges::count(m_ledger.blocks, next) > 0;
        const std::optional<StepResult> result =
            takeStep(m_ground.world, stance, m_ledger, port.direction, m_question.terms);
        if (!result)
            return false;
        if (result->happening != Happening::Died && result->entered.level == m_index &&
            (result->happening == Happening::PassedDoor || result->happening == Happening::Finished))
            noteEntered(state, next, port);
        const bool stays = stance.level == m_index &&
                           (result->happening == Happening::Nothing || result->happening == Happening::BrokenDoor);
        if (stays)
            add(stance, m_ledger,
                {.ledger = from.ledger,
                 .parent = state,
                 .step = port,
                 .pushes = from.pushes + 1,
                 .pushed = from.pushed || pushes,
                 .pressed = from.pressed,
                 .dead = from.dead},
                pushes ? std::optional(m_level.neighbourOf(next, port.direction)) : std::nullopt);
        else if (result->happening == Happening::Finished && !m_level.exitAt(next) && stance.level == m_index)
            noteOutcome(state, port, finishing, pushes);
        else
            noteOutcome(state, port, deedOfLeaving(stance.spot(), stance.carried), pushes);
        load(state);
        return stays;
    }

    [[nodiscard]] std::uint64_t deedOfLeaving(Spot spot, Direction direction) const
    {
        Ledger ledger = m_ledger;
        m_ground.roles.forgetInert(ledger);
        for (const Plates& plates : m_level.plates)
            ledger.items[plates.item] = 0;
        return mixed(SearchHash()(ledger) + SearchHash()(spot) + static_cast<int>(direction));
    }

    /// A gate just over the edge is tried while this room's plates are still pressed.
    [[nodiscard]] std::uint64_t platesAskedFor(Spot beyond) const
    {
        const CompiledLevel& there = m_ground.world[beyond.level];
        std::uint64_t hash = 0;
        for (const Trigger& trigger : there.triggersAt(beyond.cell))
            for (const Amount need : there.rules[trigger.rule].needs)
                if (std::ranges::count(m_level.plates, need.item, &Plates::item) > 0)
                    hash = hashOf(hash, need.item, m_ledger.items[need.item]);
        return hash;
    }

    const SearchGround& m_ground;
    const RoomQuestion& m_question;
    int m_index;
    const CompiledLevel& m_level;
    Blocks m_blocks;
    RoomFloor m_floor;
    std::optional<PushGuide> m_guide;
    bool m_dropsDead = false;

    std::vector<State> m_states;
    std::vector<Point> m_blockCells; ///< Those of each state in turn.
    LedgerPool m_ledgers;
    tsl::robin_set<int, StateHash, StateEqual> m_known;
    /// Of equal ones, the newest comes first.
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> m_waiting;
    Ledger m_ledger; ///< Of the state that is being expanded.
    std::vector<Point> m_spareBlocks;
    std::int64_t m_cellsSeen = 0;
    Deeds m_done;
    RoomOutcomes m_found;
};

/// All that a room's answer depends on, besides the level.
LevelFindings::Key keyOfRoom(const SearchGround& ground, const RoomQuestion& question, const Stance& from,
                             const Ledger& ledger)
{
    const CompiledLevel& level = ground.world[from.level];
    const Point target =
        question.target && question.target->level == from.level ? question.target->cell : Point{none, none};
    LevelFindings::Key key{
        from.cell.x, from.cell.y, from.respawn.x,     from.respawn.y,         static_cast<int>(from.carried),
        target.x,    target.y,    question.takesLoot, question.terms.withheld};
    const auto addItem = [&](int item) {
        key.insert(key.end(), {ledger.items[item], ground.roles[item].needed, ground.roles.onlyHelps(item)});
    };
    // A ride over an edge depends on the level beyond.
    std::vector<int> levels = ground.world.neighboursOf(from.level);
    levels.resize(std::ranges::any_of(level.rules, &Rule::rides) ? levels.size() : 0);
    levels.push_back(from.level);
    for (const int index : levels) {
        for (const Rule& rule : ground.world[index].rules) {
            for (const Amounts* amounts : {&rule.needs, &rule.gives})
                for (const Amount amount : *amounts)
                    addItem(amount.item);
            if (rule.toggles != none)
                addItem(rule.toggles);
        }
        for (const int first : ground.world[index].things)
            key.push_back(ledger.isGone(ground.world.thingOf(index, ground.world[index].triggers[first])));
    }
    for (const Amount amount : level.finish)
        addItem(amount.item);
    for (const Plates& plates : level.plates)
        addItem(plates.item);
    for (const Point block : ledger.blocks)
        key.insert(key.end(), {block.x, block.y});
    return key;
}

} // namespace

std::shared_ptr<const RoomOutcomes> searchRoom(const SearchGround& ground, const RoomQuestion& question)
{
    Stance from = question.from;
    Ledger ledger = question.ledger;
    if (question.over) {
        from.cell = question.over->from;
        takeStep(ground.world, from, ledger, question.over->direction, question.terms);
    }
    return ground.findingsOf(from.level).recall(keyOfRoom(ground, question, from, ledger), ground.limits, [&] {
        const auto deedsWith = [&](Blocks blocks) {
            return RoomSearch(ground, question, from, ledger, blocks).allDeeds();
        };
        const std::optional<Deeds> plain = deedsWith(Blocks::Absent);
        const std::optional<Deeds> all =
            ground.world[from.level].plates.empty() ? plain : deedsWith(Blocks::AbsentWithFreePlates);
        // On ice a block is also something to stop against, so he can do more with it than without.
        const bool blocksHelp = std::ranges::any_of(ground.world[from.level].rules, &Rule::rides);
        return RoomSearch(ground, question, from, ledger, Blocks::Real).seek(blocksHelp ? std::nullopt : all, plain);
    });
}

} // namespace tilestride
