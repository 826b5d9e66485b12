#include "core/edits/selected_things.h"
#include "core/tools/gesture.h"

namespace tilestride {
namespace {

class Selecting : public Gesture {
public:
    explicit Selecting(const GestureStart& start)
        : m_tool(start.settings.tool), m_press(start.pointer), m_before(start.state.selection)
    {
        state = start.state;
        text = Tr::tr("Select");
        const Grid& cells = findLayer(state.project.levels[state.level].layers, state.layer)->tiles()->cells;
        if (m_tool == Tool::Wand)
            choose(floodFrom(cells, m_press.cell, start.within, latticeOfLayer(state)));
        else if (m_tool == Tool::SameTile)
            choose(cellsLike(cells, m_press.cell, start.within));
        else
            choose(rectOf(m_press.cell));
        // As in Tiled, a plain click with the rectangle only clears the selection.
        if ((m_tool == Tool::SelectRectangle || m_tool == Tool::Lasso) && !m_press.shift && !m_press.control)
            state.selection = {};
    }

    void moveTo(const Pointer& pointer) override
    {
        if (m_tool == Tool::SelectRectangle && (m_dragged |= pointer.cell != m_press.cell))
            choose(rectBetween(m_press.cell, pointer.cell));
        if (m_tool == Tool::Lasso && pointer.cell != m_path.last())
            choose(cellsWithin(m_path << pointer.cell, latticeOfLayer(state)));
    }

private:
    void choose(const QRegion& region)
    {
        mark = region & latticeOfLayer(state).bounds();
        if (m_press.control)
            state.selection = m_press.shift ? m_before & mark : m_before - mark;
        else
            state.selection = m_press.shift ? m_before + mark : mark;
    }

    Tool m_tool;
    Pointer m_press;
    QRegion m_before;
    QPolygon m_path{m_press.cell};
    bool m_dragged = false;
};

class Moving : public Gesture {
public:
    explicit Moving(const GestureStart& start)
        : m_base(start.state), m_from(start.pointer.cell), m_allLayers(start.settings.allLayers)
    {
        // Until it is dragged, it is the click that it would be outside the selection.
        state = Selecting(start).state;
        text = Tr::tr("Select");
    }

    void moveTo(const Pointer& pointer) override
    {
        if (!(m_dragged |= pointer.cell != m_from))
            return;
        state = m_base;
        text = Tr::tr("Move selection");
        corner = {};
        remark.clear();
        const Lattice lattice = latticeOfLayer(state);
        const QPoint way = lattice.wayBetween(m_from, pointer.cell);
        growFor(lattice.moved(state.selection, way).boundingRect());
        if (m_allLayers && remark.isEmpty())
            remark = whatStaysBehind(state, state.selection, Taking::Move, way);
        if (!way.isNull())
            moveSelection(state, m_allLayers, way);
    }

private:
    EditState m_base;
    Cell m_from;
    bool m_allLayers;
    bool m_dragged = false;
};

} // namespace

std::unique_ptr<Gesture> beginSelecting(const GestureStart& start)
{
    if (!start.pointer.shift && !start.pointer.control && start.state.selection.contains(start.pointer.cell))
        return std::make_unique<Moving>(start);
    return std::make_unique<Selecting>(start);
}

} // namespace tilestride
