#include "core/edits/level_edits.h"
#include "core/model/layer_cells.h"
#include "core/tools/gesture.h"

namespace tilestride {
namespace {

class Resizing : public Gesture {
public:
    explicit Resizing(const GestureStart& start) : m_base(start.state), m_press(start.pointer)
    {
        state = m_base;
        text = Tr::tr("Resize level");
    }

    void moveTo(const Pointer& pointer) override
    {
        const Level& level = m_base.project.levels[m_base.level];
        const QRect area = inWholeLayerCells(
            level, withSidesMoved(level.bounds(), m_press.border, (pointer.place - m_press.place).toPoint()));
        EditState next = m_base;
        if (const Status fits = reframeWithinWorld(next, area); !fits) {
            remark = fmt(Tr::tr("The level stops here: %1."), fits.error().message);
            return;
        }
        state = next;
        corner = area.topLeft();
        const int cut = level.doors.size() - state.project.levels[state.level].doors.size();
        remark = cut > 0 ? counted(cut, Tr::tr("%1 door was cut off. Undo brings it back."),
                                   Tr::tr("%1 doors were cut off. Undo brings them back."))
                         : QString();
    }

private:
    EditState m_base;
    Pointer m_press;
};

} // namespace

void Gesture::growFor(const QRect& cells)
{
    const Growth growth = growToHold(state, cells.translated(-corner));
    corner += growth.corner;
    if (!growth.whole)
        remark = fmt(Tr::tr("The level cannot grow that far: %1."), growth.whole.error().message);
}

std::unique_ptr<Gesture> beginResizing(const GestureStart& start)
{
    return std::make_unique<Resizing>(start);
}

} // namespace tilestride
