#include "core/edits/door_edits.h"
#include "core/resolve/placed_exits.h"
#include "core/tools/gesture.h"

namespace tilestride {
namespace {

/// Drags a door, an arrival or the start.
class Dragging : public Gesture {
public:
    using Move = std::function<void(Work&, Cell to)>;

    Dragging(const GestureStart& start, const QString& name, Move move) : m_base(start.work), m_move(std::move(move))
    {
        text = name;
        Dragging::moveTo(start.pointer);
    }

    void moveTo(const Pointer& pointer) override
    {
        work = m_base;
        mark = rectOf(pointer.cell);
        m_move(work, pointer.cell);
    }

private:
    Work m_base;
    Move m_move;
};

} // namespace

std::unique_ptr<Gesture> beginMarking(const GestureStart& start)
{
    if (start.settings.tool == Tool::Start)
        return std::make_unique<Dragging>(start, tr("Move start"), moveStart);
    const Cell from = start.pointer.cell;
    const bool arrival =
        std::ranges::count(arrivalsIn(start.work.project, start.work.level), from, &ArrivalMark::cell) > 0;
    // Where a door and an arrival share a cell, Shift takes the arrival alone.
    if (const Door* door = start.work.project.levels[start.work.level].doors.findIf(
            [&](const Door& each) { return each.area.contains(from); });
        door && !(arrival && start.pointer.shift))
        return std::make_unique<Dragging>(
            start, tr("Move door"), [from, id = door->id](Work& work, Cell to) { moveDoor(work, id, to - from); });
    if (LevelView(start.work.project, start.work.level).exitAt(from) && !(arrival && start.pointer.shift))
        return std::make_unique<Dragging>(start, tr("Move door"),
                                          [from](Work& work, Cell to) { moveExitTile(work, from, to); });
    if (arrival && !start.pointer.control)
        return std::make_unique<Dragging>(start, tr("Move arrival"),
                                          [from](Work& work, Cell to) { moveArrival(work, from, to); });
    return nullptr;
}

} // namespace tilestride
