#include "core/review/taking.h"
#include "widgets/editor/review.h"

namespace tilestride {

void Review::settle(Clashes clashes)
{
    begin(Merging, {});
    m_clashes = std::move(clashes);
    m_places = m_clashes.places;
    for (Difference& place : m_places) {
        place.marks = m_clashes.cellsIn(m_document.project(), place);
        place.formerMarks = {};
    }
    m_sides = m_clashes.sidesIn(m_document.project());
    m_choices.assign(m_places.size(), Whose::Neither);
    choose(unsettled().empty() ? -1 : unsettled().front());
}

bool Review::isSettled(int place) const
{
    return m_sides.at(place) == Whose::Neither || m_sides.at(place) == m_choices.at(place);
}

std::vector<int> Review::unsettled() const
{
    std::vector<int> places;
    for (int place = 0; place < std::ssize(m_sides); ++place)
        if (!isSettled(place))
            places.push_back(place);
    return places;
}

Status Review::take(const std::vector<int>& places, Whose side)
{
    std::vector<Part> parts;
    for (const int place : places)
        if (m_sides.at(place) != side || isBusy())
            parts.push_back(m_places.at(place).part);
    if (!parts.empty())
        TILESTRIDE_CHECK(m_document.editAtLength(side == Whose::Ours ? tr("Keep ours") : tr("Take theirs"),
                                                 [&, source = side == Whose::Ours ? m_clashes.ours : m_clashes.theirs](
                                                     EditState& state) { return takeParts(state, source, parts); }));
    for (const int place : places)
        m_choices.at(place) = m_sides.at(place) = side;
    const std::vector<int> open = unsettled();
    const auto next = std::ranges::upper_bound(open, m_chosen);
    choose(open.empty() ? -1 : next == open.end() ? open.front() : *next);
    return {};
}

int Review::conflictAt(LevelId level, Cell cell) const
{
    for (const int place : unsettled())
        if (m_places[place].part.level == level && m_places[place].marks.contains(cell))
            return place;
    return -1;
}

} // namespace tilestride
