#include "core/proofs/terraces.h"

#include "core/base/progress.h"
#include "core/proofs/components.h"
#include "core/proofs/jump_scripts.h"
#include "core/proofs/jump_search.h"

#include <map>

namespace tilestride {
namespace {

constexpr int ticksInAState = 100;
/// Going over a foothold that is known already costs about as much as playing so many ticks.
constexpr int ticksInALook = 100;
/// A way round that passes more footholds than this is not looked for.
constexpr std::size_t longestWayRound = 2000;
/// Aims within one square of this side are searched for together.
constexpr int searchSquare = 8 * unitsPerCell;

Spot squareOf(int level, const Aim& aim)
{
    return {level, {floorDiv(aim.box.corner.x, searchSquare), floorDiv(aim.box.corner.y, searchSquare)}};
}

void strikeOffMetAt(const Terraces::Place& place, tsl::robin_set<std::uint64_t, SearchHash>& sought)
{
    for (const auto& outlook : place.outlooks) {
        for (const std::uint64_t key : outlook->isTight ? std::span<const std::uint64_t>() : outlook->met) {
            sought.erase(key);
            sought.erase(key | 1);
        }
    }
}

} // namespace

int Terraces::findOrAdd(Foothold foothold)
{
    const auto [known, isNew] = m_numbers.try_emplace(foothold.hash(), static_cast<int>(m_places.size()));
    if (isNew)
        m_places.push_back({foothold});
    return known->second;
}

bool Terraces::hasBudget() const
{
    return m_work / ticksInAState < m_limits.states && !m_limits.stop.isRequested();
}

template <typename Work>
std::shared_ptr<const Outlooks> Terraces::recall(int level, std::uint64_t question, Work work)
{
    if (!hasBudget())
        return std::make_shared<const Outlooks>(Outlooks{.complete = false});
    m_work += ticksInALook;
    reportProgress(m_work, m_work + m_limits.states);
    question = mixed(question + m_limits.states);
    if (std::shared_ptr<const Outlooks> known = m_cache.find(scene, level, question))
        return known;
    auto found = std::make_shared<const Outlooks>(work());
    if (!m_limits.stop.isRequested())
        m_cache.keep(scene, level, question, found);
    return found;
}

void Terraces::link(Place& place, const Move& move)
{
    const int to = findOrAdd(*move.landing);
    if (!move.isTight())
        place.onward.push_back(to);
    if (!move.isTight() && move.marks.empty())
        place.free.push_back(to);
}

void Terraces::attach(const std::shared_ptr<const Outlooks>& found, bool defersTouches)
{
    for (const Outlook& outlook : found->all) {
        m_hasTightMoves |= outlook.isTight;
        if (outlook.isTight && m_limits.onlyEasy)
            continue;
        Place& place = m_places[findOrAdd(outlook.from)];
        place.outlooks.emplace_back(found, &outlook);
        if (!outlook.isTight)
            m_met.insert(outlook.met.begin(), outlook.met.end());
        for (const Move& move : outlook.moves) {
            if (!move.landing || !move.isMild())
                continue;
            if (defersTouches && isMereTouch(*move.landing))
                place.touches.push_back(&move);
            else
                link(place, move);
        }
    }
}

void Terraces::lookFrom(int index)
{
    Place& place = m_places[index];
    if (std::exchange(place.isLookedFrom, true))
        return;
    const auto found = recall(place.foothold.spot.level, place.foothold.hash(),
                              [&] { return playScripts(scene, place.foothold, m_work); });
    attach(found, true);
    place.complete = found->complete;
    if (!found->all.empty())
        place.open = found->all.front().open;
}

void Terraces::strikeOffMet(const std::vector<int>& places, Keys& sought)
{
    const auto isMetAnywhere = [&](std::uint64_t key) {
        return m_met.contains(key) || m_met.contains(key & ~std::uint64_t{1});
    };
    const std::size_t hopeless = sought.size() - std::ranges::count_if(sought, isMetAnywhere);
    std::vector<int> found = places;
    m_visits.resize(m_places.size());
    ++m_visit;
    for (const int place : places)
        m_visits[place] = m_visit;
    for (std::size_t next = 0;
         next < found.size() && next < places.size() + longestWayRound && sought.size() > hopeless; ++next) {
        const Place& place = m_places[found[next]];
        strikeOffMetAt(place, sought);
        for (const int to : place.onward)
            if (std::exchange(m_visits[to], m_visit) != m_visit)
                found.push_back(to);
    }
}

void Terraces::settle(const std::vector<int>& places)
{
    struct Touch {
        std::vector<std::pair<int, const Move*>> moves;
        std::shared_ptr<const Outlooks> bound;
    };
    // The highest first, since they tend to get to most.
    std::map<std::pair<int, Foothold>, Touch> touches;
    Keys sought;
    for (const int place : places) {
        for (const Aim& aim : m_places[place].open)
            sought.insert(aim.key);
        for (const Move* move : std::exchange(m_places[place].touches, {})) {
            if (isLeftOut(*move))
                touches[{move->landing->spot.cell.y, *move->landing}].moves.emplace_back(place, move);
            else
                link(m_places[place], *move);
        }
    }
    const auto aimsOf = [](const Touch& touch) {
        return touch.bound->all.empty() ? std::span<const Aim>() : std::span(touch.bound->all.front().open);
    };
    for (auto& [key, touch] : touches) {
        const Foothold foothold = key.second;
        touch.bound = recall(foothold.spot.level, ~foothold.hash(), [&] { return boundAims(scene, foothold, m_work); });
        for (const Aim& aim : aimsOf(touch))
            sought.insert(aim.key);
    }
    strikeOffMet(places, sought);
    for (const auto& [key, touch] : touches) {
        if (touch.bound->complete &&
            std::ranges::none_of(aimsOf(touch), [&](const Aim& aim) { return sought.contains(aim.key); }))
            continue;
        for (const auto& [place, move] : touch.moves)
            link(m_places[place], *move);
        const int added = findOrAdd(key.second);
        lookFrom(added);
        strikeOffMetAt(m_places[added], sought);
    }
    for (const int place : places)
        std::erase_if(m_places[place].open, [&](const Aim& aim) { return !sought.contains(aim.key); });
}

void Terraces::searchFrom(const std::vector<int>& places, const std::function<bool(const Aim&)>& isAsked)
{
    std::map<Foothold, int> asking;
    std::map<std::pair<std::uint64_t, Point>, Aim> asked;
    for (const int index : places) {
        for (const Aim& aim : m_places[index].open) {
            if (isAsked(aim)) {
                asking[m_places[index].foothold] = index;
                asked[{aim.key, aim.box.corner}] = aim;
            }
        }
    }
    if (asking.empty())
        return;
    std::vector<Foothold> from;
    std::vector<Aim> aims;
    std::uint64_t hash = 0;
    for (const auto& [foothold, index] : asking)
        hash = mixed(hash + from.emplace_back(foothold).hash());
    for (const auto& [key, aim] : asked)
        hash = hashOf(hash + aims.emplace_back(aim).key, aim.box.corner.x, aim.box.corner.y);
    const auto found =
        recall(from.front().spot.level, hash, [&] { return searchJumps(scene, from, aims, m_limits, m_work); });
    std::map<int, std::vector<int>> groups;
    for (const auto& [foothold, index] : asking)
        groups[m_places[index].group].push_back(index);
    // One search shows for all groups that an aim cannot be met. But a way from one may hide that from another.
    const auto isForEachGroup = [&](const Aim& aim) {
        return groups.size() > 1 && isAsked(aim) && std::ranges::any_of(found->all, [&](const Outlook& outlook) {
                   return std::ranges::any_of(outlook.met, [&](std::uint64_t key) { return aim.isMetBy(key); });
               });
    };
    if (groups.size() == 1)
        attach(found, false);
    else
        for (const auto& [group, members] : groups)
            searchFrom(members, isForEachGroup);
    for (const auto& [foothold, index] : asking) {
        m_places[index].complete &= found->complete;
        if (found->isExhaustive)
            std::erase_if(m_places[index].open, [&](const Aim& aim) { return isAsked(aim) && !isForEachGroup(aim); });
    }
}

void Terraces::searchFrom(const std::map<int, std::vector<int>>& groups)
{
    std::map<Spot, std::vector<int>> asking;
    for (const auto& [group, places] : groups) {
        for (const int index : places) {
            m_places[index].group = group;
            for (const Aim& aim : m_places[index].open)
                if (std::vector<int>& its = asking[squareOf(m_places[index].foothold.spot.level, aim)];
                    its.empty() || its.back() != index)
                    its.push_back(index);
        }
    }
    for (const auto& entry : asking)
        searchFrom(entry.second, [&](const Aim& aim) { return squareOf(entry.first.level, aim) == entry.first; });
}

void Terraces::formTerrace(std::vector<int> places)
{
    const int number = static_cast<int>(m_terraces.size());
    for (const int place : places)
        m_places[place].terrace = number;
    Terrace& terrace = m_terraces.emplace_back(Terrace{std::move(places)});
    SearchMap<std::uint64_t, std::size_t> effects;
    for (const int place : terrace.places) {
        terrace.complete &= m_places[place].complete;
        for (const auto& outlook : m_places[place].outlooks) {
            for (const Move& move : outlook->moves) {
                const auto known = move.landing ? m_numbers.find(move.landing->hash()) : m_numbers.end();
                const int to = known == m_numbers.end() ? none : m_places[known->second].terrace;
                if ((to == number && move.marks.empty()) || isLeftOut(move))
                    continue;
                const bool onlyDies =
                    !move.landing && move.marks.size() == 1 &&
                    move.marks.front().entered.level == move.from.spot.level &&
                    scene.kindOf(move.marks.front().entered) == CellKind::Deadly &&
                    scene.world[move.from.spot.level].triggersAt(move.marks.front().entered.cell).empty();
                const std::uint64_t effect = onlyDies     ? 0
                                             : to == none ? move.hashFrom(0)
                                                          : Move::hashOfRest(move.marks, 0, Foothold{{to, {}}, 1});
                const auto [way, isNew] = effects.try_emplace(effect, terrace.ways.size());
                if (isNew)
                    terrace.ways.emplace_back(outlook, &move);
                else if (move.leeway > terrace.ways[way->second]->leeway)
                    terrace.ways[way->second] = {outlook, &move};
            }
        }
    }
}

const Terraces::Place& Terraces::placeOf(Foothold foothold)
{
    const int first = static_cast<int>(m_places.size());
    const int asked = findOrAdd(foothold);
    std::map<int, std::vector<int>> unsettled; // The places that have open aims, by group.
    for (int looked = first; looked < std::ssize(m_places) || !unsettled.empty();) {
        const int firstOfRound = looked;
        for (; looked < std::ssize(m_places); ++looked)
            lookFrom(looked);
        forEachComponent(
            firstOfRound, looked, [this](int place) -> const auto& { return m_places[place].onward; },
            [&](std::vector<int> places) { unsettled[places.front()] = std::move(places); });
        for (auto& [group, places] : unsettled)
            settle(places);
        // What is still to be looked from may meet more aims.
        if (looked == std::ssize(m_places))
            searchFrom(unsettled);
        for (auto& [group, places] : unsettled)
            std::erase_if(places, [this](int place) { return m_places[place].open.empty(); });
        std::erase_if(unsettled, [](const auto& group) { return group.second.empty(); });
    }
    forEachComponent(
        first, static_cast<int>(m_places.size()), [this](int place) -> const auto& { return m_places[place].free; },
        [this](std::vector<int> places) { formTerrace(std::move(places)); });
    return m_places[asked];
}

} // namespace tilestride
