#pragma once

#include "core/proofs/move_cache.h"
#include "core/proofs/search_limits.h"

#include <tsl/robin_set.h>

#include <deque>
#include <functional>
#include <map>

namespace tilestride {

/// The footholds of one scene and the moves between them. It grows as it is asked.
///
/// Scripts find most moves. An aim that they miss needs no search if he gets to it by way of other footholds. In the
/// same way, a skid or a hold on a wall becomes a place only if it has an aim that he does not get to otherwise.
class Terraces {
public:
    /// Footholds among which he can go to and fro without a mark or fine timing.
    struct Terrace {
        std::vector<int> places;
        std::vector<MovePtr> ways; ///< The moves that leave it or have marks. Of those with the same effect, one.
        bool complete = true;      ///< No search from it ran out of budget.
    };
    struct Place {
        Foothold foothold;
        std::vector<std::shared_ptr<const Outlook>> outlooks;
        std::vector<int> onward; ///< The places that he gets to with neither a strong mark nor fine timing.
        std::vector<int> free;   ///< Those of them that he gets to without any mark.
        std::vector<Aim> open;
        std::vector<const Move*> touches; ///< The moves to mere touches that have not been judged.
        int group = none;                 ///< While it has open aims: the places that lead to each other have the same.
        int terrace = none;
        bool isLookedFrom = false;
        bool complete = true;
    };

    /// `work` counts the ticks that all scenes of a proof have played.
    Terraces(SideScene searched, MoveCache& cache, const SearchLimits& limits, std::int64_t& work)
        : scene(std::move(searched)), m_cache(cache), m_limits(limits), m_work(work)
    {
    }

    [[nodiscard]] const Place& placeOf(Foothold foothold);
    [[nodiscard]] const Place& place(int index) const { return m_places[index]; }
    [[nodiscard]] const Terrace& operator[](int terrace) const { return m_terraces[terrace]; }
    /// Whether a move ends in a touch that he has no need of.
    [[nodiscard]] bool isLeftOut(const Move& move) const
    {
        return move.landing && !m_numbers.contains(move.landing->hash()) && move.isMild();
    }
    [[nodiscard]] bool hasTightMoves() const { return m_hasTightMoves; }

    const SideScene scene;

private:
    using Keys = tsl::robin_set<std::uint64_t, SearchHash>;

    int findOrAdd(Foothold foothold);
    [[nodiscard]] bool hasBudget() const;
    template <typename Work>
    [[nodiscard]] std::shared_ptr<const Outlooks> recall(int level, std::uint64_t question, Work work);
    void link(Place& place, const Move& move);
    void attach(const std::shared_ptr<const Outlooks>& found, bool defersTouches);
    void lookFrom(int index);
    /// Takes out the aims that he meets from some places, or by way of others.
    void strikeOffMet(const std::vector<int>& places, Keys& sought);
    /// Judges the touches of a group of places, and takes from them the aims that need no search.
    void settle(const std::vector<int>& places);
    void searchFrom(const std::map<int, std::vector<int>>& groups);
    /// For some of their open aims.
    void searchFrom(const std::vector<int>& places, const std::function<bool(const Aim&)>& isAsked);
    void formTerrace(std::vector<int> places);

    MoveCache& m_cache;
    const SearchLimits& m_limits;
    std::int64_t& m_work;
    std::deque<Place> m_places;
    std::deque<Terrace> m_terraces;
    SearchMap<std::uint64_t, int> m_numbers;
    Keys m_met; ///< From any place.
    std::vector<int> m_visits;
    int m_visit = 0;
    bool m_hasTightMoves = false;
};

} // namespace tilestride
