#include "core/checks/checks.h"

namespace tilestride {
namespace {

/// Answers with every lock open. What locks add to that, the proofs find.
class WaysOn {
public:
    explicit WaysOn(const Survey& survey) : m_open(survey.open), m_world(survey.game.world()) {}

    /// Whether the hero can come back to a level from an arrival, or else finish the game. Nothing, if the searches do
    /// not tell.
    std::optional<bool> exists(Spot arrival, int level)
    {
        bool decided = true;
        std::vector<int> zones{m_open.zoneOf({arrival.level, arrival.cell, arrival.cell})};
        std::set<int> seen{zones.front()};
        for (std::size_t next = 0; next < zones.size(); ++next) {
            const ZoneGraph::Zone& zone = m_open.zone(zones[next]);
            if (const Summary& summary = summaryOf(zones[next]); summary.finishes || summary.levels.contains(level))
                return true;
            decided &= zone.complete;
            for (const ZoneGraph::Step& step : zone.steps)
                if (step.to != none && seen.insert(m_open.node(step.to).zone).second)
                    zones.push_back(m_open.node(step.to).zone);
        }
        return decided ? std::optional(false) : std::nullopt;
    }

private:
    struct Summary {
        std::set<int> levels;
        bool finishes = false;
    };

    const Summary& summaryOf(int zone)
    {
        const auto [known, isNew] = m_summaries.try_emplace(zone);
        for (const int index : isNew ? std::span(m_open.zone(zone).nodes) : std::span<const int>()) {
            const ZoneGraph::Node& node = m_open.node(index);
            known->second.levels.insert(node.stance.level);
            known->second.finishes |=
                !m_world[node.stance.level].finish.empty() || std::ranges::any_of(node.steps, &ZoneGraph::Step::wins);
        }
        return known->second;
    }

    ZoneGraph& m_open;
    const World& m_world;
    std::map<int, Summary> m_summaries;
};

} // namespace

void checkWaysBack(const Survey& survey, Findings& findings)
{
    const World& world = survey.game.world();
    WaysOn waysOn(survey);
    for (int level = 0; level < world.levelCount(); ++level) {
        const LevelSurvey& found = survey.levels[level];
        const LevelId id = survey.game.level(level).id;
        for (const Patch& door : world[level].flies() ? std::span<const Patch>() : found.doors) {
            const Doorway& exit = *world[level].exitAt(plain(door.front()))->exit;
            const std::optional<Spot> arrival = world.arrivalOf(exit);
            if (!arrival || arrival->cell != exit.entry.value_or(arrival->cell) ||
                world[arrival->level].isWall(arrival->cell) || survey.accessTo(level, door) != Access::Reached)
                continue;
            const QString target = survey.game.level(arrival->level).name;
            if (const std::optional<bool> wayOn = waysOn.exists(*arrival, level); !wayOn)
                addUndecided(findings, id, door.front(), fmt(Tr::tr("a way back from “%1”"), target));
            else if (!*wayOn)
                addFinding(findings, Severity::Warning, "no-way-back", id, door.front(),
                           fmt(Tr::tr("behind this door to “%1” there is no way back and no goal"), target));
        }
        if (!found.isSearched)
            addUndecided(findings, id, std::nullopt, Tr::tr("places that trap the hero"));
        for (const Patch& trap : patchesOf(world[level].tiling(), found.traps))
            addFinding(findings, Severity::Warning, "trap", id, trap.front(),
                       Tr::tr("the hero can get here, but has no way back and no way on"));
    }
}

} // namespace tilestride
