#include "core/tools/gesture.h"

namespace tilestride {
namespace {

class Selecting : public Gesture {
public:
    explicit Selecting(const GestureStart& start)
        : m_tool(start.settings.tool), m_press(start.pointer), m_before(start.work.selection)
    {
        work = start.work;
        text = tr("Select");
        const Grid& cells = findLayer(work.project.levels[work.level].layers, work.layer)->tiles()->cells;
        if (m_tool == Tool::Wand)
            choose(floodFrom(cells, m_press.cell, start.within));
        else if (m_tool == Tool::SameTile)
            choose(cellsLike(cells, m_press.cell, start.within));
        else
            choose(rectOf(m_press.cell));
        // As in Tiled, a plain click with the rectangle only clears the selection.
        if (m_tool == Tool::SelectRectangle && !m_press.shift && !m_press.control)
            work.selection = {};
    }

    void moveTo(const Pointer& pointer) override
    {
        if (m_tool == Tool::SelectRectangle && (m_dragged |= pointer.cell != m_press.cell))
            choose(rectBetween(m_press.cell, pointer.cell));
    }

private:
    void choose(const QRegion& region)
    {
        mark = region & work.project.levels[work.level].bounds();
        if (m_press.control)
            work.selection = m_press.shift ? m_before & mark : m_before - mark;
        else
            work.selection = m_press.shift ? m_before + mark : mark;
    }

    Tool m_tool;
    Pointer m_press;
    QRegion m_before;
    bool m_dragged = false;
};

class Moving : public Gesture {
public:
    explicit Moving(const GestureStart& start)
        : m_base(start.work), m_from(start.pointer.cell), m_allLayers(start.settings.allLayers)
    {
        // Until it is dragged, it is the click that it would be outside the selection.
        work = Selecting(start).work;
        text = tr("Select");
    }

    void moveTo(const Pointer& pointer) override
    {
        if (!(m_dragged |= pointer.cell != m_from))
            return;
        work = m_base;
        text = tr("Move selection");
        if (pointer.cell != m_from)
            moveSelection(work, m_allLayers, pointer.cell - m_from);
    }

private:
    Work m_base;
    Cell m_from;
    bool m_allLayers;
    bool m_dragged = false;
};

} // namespace

std::unique_ptr<Gesture> beginSelecting(const GestureStart& start)
{
    if (!start.pointer.shift && !start.pointer.control && start.work.selection.contains(start.pointer.cell))
        return std::make_unique<Moving>(start);
    return std::make_unique<Selecting>(start);
}

} // namespace tilestride
