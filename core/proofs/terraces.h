#pragma once

#include "core/proofs/move_cache.h"
#include "core/proofs/search_limits.h"

#include <deque>

namespace tilestride {

/// The footholds of one scene and the moves between them. It grows as it is asked.
///
/// Scripts find most moves. An aim that they miss needs no search if he gets to it by way of other footholds.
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
        int terrace = none;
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
    [[nodiscard]] bool hasTightMoves() const { return m_hasTightMoves; }

    const SideScene scene;

private:
    int findOrAdd(Foothold foothold);
    [[nodiscard]] bool hasBudget() const;
    template <typename Work>
    [[nodiscard]] std::shared_ptr<const Outlooks> recall(int level, std::uint64_t question, Work work);
    void attach(const std::shared_ptr<const Outlooks>& found);
    void lookFrom(int place);
    /// Takes from some places the aims that he meets by way of others.
    void strikeOffMet(const std::vector<int>& places);
    void searchFrom(const std::vector<int>& places);
    void formTerrace(std::vector<int> places);

    MoveCache& m_cache;
    const SearchLimits& m_limits;
    std::int64_t& m_work;
    std::deque<Place> m_places;
    std::deque<Terrace> m_terraces;
    SearchMap<std::uint64_t, int> m_numbers;
    std::vector<int> m_visits;
    int m_visit = 0;
    bool m_hasTightMoves = false;
};

} // namespace tilestride
