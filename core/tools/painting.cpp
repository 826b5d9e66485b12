#include "core/edits/selected_things.h"
#include "core/tools/gesture.h"

namespace tilestride {
namespace {

/// Puts the stamp, scattered tiles or nothing on whatever cells a shape gives.
class PaintGesture : public Gesture {
public:
    PaintGesture(const GestureStart& start, const QString& name)
        : m_settings(start.settings), m_seed(start.seed), m_erases(start.settings.tool == Tool::Eraser),
          m_allowed(start.state.selection.isEmpty() ? QRegion(start.state.project.levels[start.state.level].bounds())
                                                    : start.state.selection)
    {
        state = start.state;
        text = name;
        if (m_erases)
            m_erased = layersInReach(state, m_settings.allLayers || start.pointer.shift);
        else
            m_ink.emplace(state, m_settings.clip);
        if (!m_erases && !placesThings() && !m_settings.clip.things.isEmpty())
            remark = tr("Only the stamp's cells were painted. The plain brush also places its objects and doors.");
    }

protected:
    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }
    [[nodiscard]] const QRegion& allowed() const { return m_allowed; }

    [[nodiscard]] QSize tipSize() const
    {
        const bool block = !m_erases && !m_settings.scatter && m_settings.clip.stamp.size() != QSize(1, 1);
        return block ? m_settings.clip.stamp.size() : QSize(m_settings.size, m_settings.size);
    }

    void apply(const QRegion& region, Cell anchor)
    {
        if (m_erases)
            eraseCells(state, m_erased, region & m_allowed);
        else if (m_settings.scatter)
            m_ink->scatter(state, region & m_allowed, m_seed);
        else
            m_ink->paint(state, region & m_allowed, anchor);
        if (placesThings())
            placeThings(state, m_settings.clip, region & m_allowed, anchor, m_copySeed);
    }

private:
    /// A flood would place them by the thousand.
    [[nodiscard]] bool placesThings() const { return m_settings.tool == Tool::Brush && !m_settings.scatter; }

    ToolSettings m_settings;
    quint64 m_seed;
    quint64 m_copySeed = QRandomGenerator::global()->generate64(); ///< For ids, which must differ between branches.
    bool m_erases;
    QRegion m_allowed;
    std::vector<LayerId> m_erased;
    std::optional<Ink> m_ink;
};

class Freehand : public PaintGesture {
public:
    explicit Freehand(const GestureStart& start)
        : PaintGesture(start, start.settings.tool == Tool::Eraser ? tr("Erase") : tr("Paint")),
          m_last(start.pointer.cell)
    {
        if (start.settings.tool == Tool::Brush && start.pointer.shift && start.lastPainted)
            m_last = *start.lastPainted;
        m_anchor = footprint(m_last, tipSize()).topLeft();
        for (const Cell cell : cellsBetween(m_last, start.pointer.cell))
            mark += footprint(cell, tipSize());
        apply(mark, m_anchor);
        m_last = start.pointer.cell;
    }

    // A block repeats in step with where the stroke began, so that dragging it does not smear.
    void moveTo(const Pointer& pointer) override
    {
        for (const Cell cell : cellsBetween(std::exchange(m_last, pointer.cell), pointer.cell))
            apply(mark = footprint(cell, tipSize()), m_anchor);
    }

private:
    Cell m_last;
    Cell m_anchor;
};

class Flood : public PaintGesture {
public:
    explicit Flood(const GestureStart& start) : PaintGesture(start, tr("Fill"))
    {
        const Grid& cells = findLayer(start.state.project.levels[state.level].layers, state.layer)->tiles()->cells;
        const bool wholeSelection = start.pointer.shift && !state.selection.isEmpty();
        mark =
            wholeSelection ? allowed() & start.within : floodFrom(cells, start.pointer.cell, allowed() & start.within);
        apply(mark, {0, 0});
    }

    void moveTo(const Pointer& /*pointer*/) override {}
};

class Figure : public PaintGesture {
public:
    explicit Figure(const GestureStart& start)
        : PaintGesture(start, tr("Draw shape")), m_base(state), m_from(start.pointer.cell)
    {
        Figure::moveTo(start.pointer);
    }

    void moveTo(const Pointer& pointer) override
    {
        state = m_base;
        const Shape shape = settings().shape;
        mark = shapeBetween(shape, m_from, pointer.shift ? constrained(shape, m_from, pointer.cell) : pointer.cell,
                            settings().size);
        apply(mark, m_from);
    }

private:
    EditState m_base;
    Cell m_from;
};

} // namespace

std::unique_ptr<Gesture> beginPainting(const GestureStart& start)
{
    if (start.settings.tool == Tool::Fill)
        return std::make_unique<Flood>(start);
    if (start.settings.tool == Tool::Shape)
        return std::make_unique<Figure>(start);
    return std::make_unique<Freehand>(start);
}

} // namespace tilestride
