#include "core/review/taking.h"
#include "widgets/editor/review.h"
#include <QPointer>

namespace tilestride {

/// Keeping what the project already has changes nothing in it, and still has to be a step that undo takes back.
class Review::Choice : public QUndoCommand {
public:
    Choice(Review& review, const std::vector<int>& places, Whose side) : m_review(&review), m_settling(review.m_begun)
    {
        for (const int place : places)
            m_other.emplace_back(place, side);
    }

    void undo() override { redo(); }
    void redo() override
    {
        if (!m_review || m_review->m_begun != m_settling)
            return;
        for (auto& [place, side] : m_other)
            std::swap(m_review->m_choices.at(place), side);
        m_review->schedule();
    }

private:
    QPointer<Review> m_review;
    int m_settling;
    std::vector<std::pair<int, Whose>> m_other;
};

void Review::settle(Clashes clashes)
{
    begin(Merging, {});
    m_firstStep = m_document.history().index();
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
            std::ranges::copy(m_clashes.partsOf(place), std::back_inserter(parts));
    const QString text = side == Whose::Ours ? Tr::tr("Keep ours") : Tr::tr("Take theirs");
    m_document.rollBack();
    EditState taken = m_document.state();
    if (!parts.empty())
        TILESTRIDE_CHECK(resultOf(m_document.runner(), text + u'…',
                                  [&, source = side == Whose::Ours ? m_clashes.ours : m_clashes.theirs] {
                                      return takeParts(taken, source, parts);
                                  }));
    m_document.history().beginMacro(text);
    m_document.propose(taken);
    m_document.commit(text);
    m_document.history().push(new Choice(*this, places, side));
    m_document.history().endMacro();
    for (const int place : places)
        m_sides.at(place) = side;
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
