#include "core/edits/door_edits.h"
#include "core/resolve/placed_exits.h"
#include "core/tools/gesture.h"

namespace tilestride {
namespace {

/// Drags a door, an arrival or the start.
class Dragging : public Gesture {
public:
    using Move = std::function<void(EditState&, Cell to)>;

    Dragging(const GestureStart& start, const QString& name, Move move) : m_base(start.state), m_move(std::move(move))
    {
        text = name;
        Dragging::moveTo(start.pointer);
    }

    void moveTo(const Pointer& pointer) override
    {
        state = m_base;
        mark = rectOf(pointer.cell);
        m_move(state, pointer.cell);
    }

private:
    EditState m_base;
    Move m_move;
};

} // namespace

std::unique_ptr<Gesture> beginMarking(const GestureStart& start)
{
    if (start.settings.tool == Tool::Start)
        return std::make_unique<Dragging>(start, Tr::tr("Move start"), moveStart);
    const Cell from = start.pointer.cell;
    const bool arrival =
        std::ranges::count(arrivalsIn(start.state.project, start.state.level), from, &ArrivalMark::cell) > 0;
    // Where a door and an arrival share a cell, Shift takes the arrival alone.
    if (const Door* door = start.state.project.levels[start.state.level].doors.findIf(
            [&](const Door& each) { return each.area.contains(from); });
        door && !(arrival && start.pointer.shift))
        return std::make_unique<Dragging>(start, Tr::tr("Move door"), [from, id = door->id](EditState& state, Cell to) {
            moveDoor(state, id, to - from);
        });
    if (LevelView(start.state.project, start.state.level).exitAt(from) && !(arrival && start.pointer.shift))
        return std::make_unique<Dragging>(start, Tr::tr("Move door"),
                                          [from](EditState& state, Cell to) { moveExitTile(state, from, to); });
    if (arrival && !start.pointer.control)
        return std::make_unique<Dragging>(start, Tr::tr("Move arrival"),
                                          [from](EditState& state, Cell to) { moveArrival(state, from, to); });
    return nullptr;
}

} // namespace tilestride
