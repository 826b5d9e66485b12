#include "core/edits/copy_edits.h"
#include "core/model/reframing.h"
#include "core/tools/gesture.h"

namespace tilestride {

namespace {

/// Places a copy, or drags one.
class CopyGesture : public Gesture {
public:
    using Edit = std::function<Status(EditState&, Cell)>;

    CopyGesture(const GestureStart& start, CopyId copy, const QString& name, Edit edit)
        : m_base(start.state), m_edit(std::move(edit))
    {
        text = name;
        m_base.copy = copy;
        m_base.editsPrefab = false;
        if (start.isPreview)
            m_base.project.levels.edit(m_base.level).settings.grows = false;
        CopyGesture::moveTo(start.pointer);
    }

    void moveTo(const Pointer& pointer) override
    {
        state = m_base;
        const Status done = m_edit(state, pointer.cell);
        if (!done)
            state = m_base;
        remark = done ? QString() : fmt(Tr::tr("That cannot be done: %1."), done.error().message);
        const Level& level = state.project.levels[state.level];
        corner = frameAmong(m_base.project.levels[m_base.level], level).topLeft();
        mark = state.copy ? cellsOfCopy(level, level.copies[state.copy]).translated(corner) : QRegion();
    }

private:
    EditState m_base;
    Edit m_edit;
};

} // namespace

CopyId copyToTake(const EditState& state, Cell cell)
{
    const Level& level = state.project.levels[state.level];
    const CopyId exact = copyAt(level, cell);
    return !exact && state.copy && frameOfCopy(level, level.copies[state.copy]).contains(cell) ? state.copy : exact;
}

std::unique_ptr<Gesture> beginPrefabWork(const GestureStart& start)
{
    const Level& level = start.state.project.levels[start.state.level];
    const bool holdsOne = start.state.project.prefabs.find(start.settings.prefab) != nullptr;
    if (const CopyId hit = holdsOne && start.pointer.control ? CopyId() : copyToTake(start.state, start.pointer.cell))
        return std::make_unique<CopyGesture>(
            start, hit, Tr::tr("Move copy"),
            [from = start.pointer.cell, lattice = level.lattice()](EditState& state, Cell to) {
                return to == from ? Status() : moveCopy(state, lattice.wayBetween(from, to));
            });
    return std::make_unique<CopyGesture>(
        start, CopyId(), Tr::tr("Place prefab"),
        [holdsOne, prefab = start.settings.prefab, flips = start.settings.prefabFlips](EditState& state, Cell cell) {
            return holdsOne ? placeCopy(state, prefab, cell, flips) : Status();
        });
}

} // namespace tilestride
