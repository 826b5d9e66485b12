#include "events.h"

namespace tilestride::library {
namespace {

class EventFinder {
public:
    EventFinder(const GameFolder& folder, const World& world, const GameState& before, const GameState& after)
        : m_folder(folder), m_world(world), m_before(before), m_after(after)
    {
    }

    std::vector<TilestrideEvent> find(const std::vector<Port>& steps)
    {
        Spot last = m_before.stance.spot();
        for (const Port step : steps) {
            const Point next = m_world[last.level].neighbourOf(step.from, step.direction);
            last = m_world.locate(last.level, next).value_or(Spot{last.level, next});
            addStep(last, step.direction);
        }
        // One who flies sets nothing off, and so takes no steps.
        if (m_world[m_before.level()].flies() && m_after.stance.spot() != last)
            add(TilestrideStepped, last = m_after.stance.spot());
        for (std::size_t item = 0; item < m_after.ledger.items.size(); ++item)
            if (const int change = m_after.ledger.items[item] - m_before.ledger.items[item]; change != 0)
                add(TilestrideItemChanged, last, m_world.itemNames()[item].c_str()).amount = change;
        if (m_after.happening == Happening::Nothing && m_world[m_after.level()].isSideOn())
            addFlight();
        if (m_after.happening == Happening::BrokenDoor)
            add(TilestrideBrokenDoor, last);
        // He may finish as he arrives.
        if (m_after.deaths > m_before.deaths)
            add(TilestrideDied, last);
        else if (m_after.happening == Happening::PassedDoor ||
                 (m_after.isFinished() && !steps.empty() && m_after.stance.spot() != last))
            add(TilestridePassedDoor, last);
        if (m_after.level() != m_before.level())
            add(TilestrideEnteredLevel, m_after.stance.spot(), m_folder.levels[m_after.level()].name.c_str());
        if (m_after.isFinished())
            add(TilestrideFinished, m_after.stance.spot());
        return std::move(m_events);
    }

private:
    TilestrideEvent& add(TilestrideEventKind kind, Spot spot, const char* name = "", const char* object = "")
    {
        return m_events.emplace_back(TilestrideEvent{name, object, kind, spot.level, spot.cell.x, spot.cell.y, 0});
    }

    void addStep(Spot spot, Direction direction)
    {
        add(TilestrideStepped, spot);
        const CompiledLevel& level = m_world[spot.level];
        const Spot beyond{spot.level, level.neighbourOf(spot.cell, direction)};
        if (const int block = blockAt(m_world, m_before.ledger, m_before.level(), spot);
            block != none && blockAt(m_world, m_after.ledger, m_after.level(), beyond) == block)
            add(TilestridePushed, beyond);
        for (const Trigger& trigger : level.triggersAt(spot.cell)) {
            const int thing = m_world.thingOf(spot.level, trigger);
            if (m_after.ledger.isGone(thing) && !m_before.ledger.isGone(thing) &&
                std::ranges::count(m_things, thing) == 0) {
                m_things.push_back(thing);
                addTaken(spot, static_cast<int>(&trigger - level.triggers.data()));
            }
            if (level.rules[trigger.rule].checkpoint && Spot{m_after.level(), m_after.stance.respawn} == spot &&
                Spot{m_before.level(), m_before.stance.respawn} != spot)
                add(TilestrideCheckpoint, spot);
        }
    }

    void addTaken(Spot spot, int trigger)
    {
        const Scene& scene = m_folder.levels[spot.level].scene;
        const auto prop = std::ranges::lower_bound(scene.props, trigger, {}, &Prop::trigger);
        if (prop == scene.props.end() || prop->trigger != trigger) // A placed door.
            add(TilestrideTook, spot);
        else
            add(TilestrideTook, spot, scene.parts[prop->part].name.c_str(), scene.parts[prop->part].object.c_str());
    }

    void addFlight()
    {
        const Hero& was = m_before.hero;
        const Hero& is = m_after.hero;
        // Only a jump or a spring makes him rise faster than he did.
        if (!is.climbing && is.velocity.y < 0 && is.velocity.y < was.velocity.y)
            add(TilestrideJumped, m_after.stance.spot());
        if (is.grounded && !was.grounded && !was.climbing && was.velocity.y > 0)
            add(TilestrideLanded, m_after.stance.spot());
    }

    const GameFolder& m_folder;
    const World& m_world;
    const GameState& m_before;
    const GameState& m_after;
    std::vector<int> m_things;
    std::vector<TilestrideEvent> m_events;
};

} // namespace

std::vector<TilestrideEvent> eventsBetween(const GameFolder& folder, const World& world, const GameState& before,
                                           const GameState& after, const std::vector<Port>& steps)
{
    return EventFinder(folder, world, before, after).find(steps);
}

} // namespace tilestride::library
