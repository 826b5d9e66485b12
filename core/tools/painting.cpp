#include "core/base/regions.h"
#include "core/edits/selected_things.h"
#include "core/tools/gesture.h"

namespace tilestride {
namespace {

const Legend& legendOfLayer(const EditState& state)
{
    return state.project.legends[findLayer(state.project.levels[state.level].layers, state.layer)->tiles()->legend];
}

/// Puts the stamp, scattered tiles, a terrain or nothing on whatever cells a shape gives.
class PaintGesture : public Gesture {
public:
    PaintGesture(const GestureStart& start, const QString& name)
        : m_settings(start.settings), m_seed(start.seed), m_erases(start.settings.tool == Tool::Eraser),
          m_grows(!start.isPreview && !m_erases && start.state.selection.isEmpty()),
          m_lattice(latticeOfLayer(start.state)), m_layout(m_settings.clip.stamp, m_lattice.tiling()),
          m_mirrors(mirrorsInUse(start.state, start.settings))
    {
        state = start.state;
        text = name;
        if (paintsTerrain(state, m_settings)) {
            m_terrains.emplace(legendOfLayer(state).terrainSets[m_settings.terrain.set], m_lattice.tiling());
            return;
        }
        if (m_erases)
            m_erased = layersInReach(state, m_settings.allLayers || start.pointer.shift);
        else
            m_ink.emplace(state, m_settings.clip);
        if (!m_erases && !placesThings() && !m_settings.clip.things.isEmpty())
            remark = Tr::tr("Only the stamp's cells were painted. The plain brush also places its objects and doors.");
        else if (!m_erases && !m_mirrors.empty() && !m_settings.clip.things.isEmpty())
            remark = Tr::tr("Only the stamp's cells were mirrored, and not its objects and doors.");
    }

protected:
    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }
    /// Null unless a terrain is painted.
    [[nodiscard]] const TerrainPalette* terrains() const { return m_terrains ? &*m_terrains : nullptr; }
    /// As it was at the press.
    [[nodiscard]] const Lattice& lattice() const { return m_lattice; }
    [[nodiscard]] QRegion allowed() const
    {
        return state.selection.isEmpty() ? latticeOfLayer(state).bounds() : state.selection;
    }

    /// Where the stamp's top left goes when the pointer is on a cell.
    [[nodiscard]] Cell cornerAbout(Cell cell) const { return paintsBlock() ? m_layout.cornerAbout(cell) : cell; }
    [[nodiscard]] QRegion tipAt(Cell cell) const
    {
        return paintsBlock() ? m_layout.footprint(cornerAbout(cell)) : brushTip(cell, m_settings.size, m_lattice);
    }

    /// A turned block of hexagons fills little of its columns and rows.
    [[nodiscard]] QRegion markAt(Cell cell) const
    {
        if (!paintsBlock() || !m_lattice.tiling().shiftsLines() || !m_settings.clip.things.isEmpty())
            return tipAt(cell);
        const Stamp& stamp = m_settings.clip.stamp;
        std::vector<Cell> filled;
        forEachCell(boundsOf(stamp.size()), [&](Cell inStamp) {
            if (std::ranges::any_of(stamp.planes, [&](const auto& plane) { return bool(plane.cells.at(inStamp)); }))
                filled.push_back(m_layout.placed(inStamp, cornerAbout(cell)));
        });
        return regionOfCells(std::move(filled));
    }

    [[nodiscard]] QRegion withImages(const QRegion& region) const
    {
        QRegion all = region;
        for (const Mirror& mirror : m_mirrors)
            all += mirror.imageOf(region);
        return all;
    }

    void makeRoomFor(const QRegion& region)
    {
        if (m_grows)
            growFor(withImages(region).boundingRect());
    }

    void apply(const QRegion& wanted, Cell anchor)
    {
        makeRoomFor(wanted);
        if (m_terrains)
            return applyTerrain(withImages(wanted).translated(-corner));
        const QRegion region = wanted.translated(-corner) & allowed();
        std::vector<Mirror> mirrors = m_mirrors;
        for (Mirror& mirror : mirrors)
            mirror = {latticeOfLayer(state), mirror.area.translated(-corner), mirror.flips};
        if (m_erases)
            eraseCells(state, m_erased, withImages(region) & allowed());
        else if (m_settings.scatter)
            m_ink->scatter(state, region, m_seed, m_settings.scattering, mirrors);
        else
            m_ink->paint(state, region, anchor - corner, mirrors);
        if (placesThings())
            placeThings(state, m_settings.clip, region, anchor - corner, m_copySeed);
    }

private:
    void applyTerrain(const QRegion& region)
    {
        Grid& cells = findLayer(state.project.levels.edit(state.level).layers, state.layer)->tiles()->cells;
        const int misfits = paintTerrain(cells, latticeOfLayer(state), *m_terrains, m_settings.terrain,
                                         state.selection.isEmpty() ? region : region & state.selection, m_seed);
        if (misfits > 0)
            remark = describeMisfits(misfits, m_terrains->set()) + u'.';
    }

    [[nodiscard]] bool paintsBlock() const
    {
        return !m_erases && !m_terrains && !m_settings.scatter && m_settings.clip.stamp.size() != QSize(1, 1);
    }
    /// A flood would place them by the thousand.
    [[nodiscard]] bool placesThings() const { return m_settings.tool == Tool::Brush && !m_settings.scatter; }

    ToolSettings m_settings;
    quint64 m_seed;
    quint64 m_copySeed = QRandomGenerator::global()->generate64(); ///< For ids, which must differ between branches.
    bool m_erases;
    bool m_grows;
    Lattice m_lattice;
    StampLayout m_layout;
    std::vector<Mirror> m_mirrors;
    std::vector<LayerId> m_erased;
    std::optional<Ink> m_ink;
    std::optional<TerrainPalette> m_terrains;
};

class Freehand : public PaintGesture {
public:
    explicit Freehand(const GestureStart& start)
        : PaintGesture(start, start.settings.tool == Tool::Eraser ? Tr::tr("Erase") : Tr::tr("Paint")),
          m_last(start.pointer.cell)
    {
        if (start.settings.tool == Tool::Brush && start.pointer.shift && start.lastPainted)
            m_last = *start.lastPainted;
        m_anchor = cornerAbout(m_last);
        QRegion stroke;
        for (const Cell cell : cellsBetween(m_last, start.pointer.cell, lattice())) {
            stroke += tipAt(cell);
            mark += markAt(cell);
        }
        apply(stroke, m_anchor);
        mark = withImages(mark);
        m_last = start.pointer.cell;
    }

    // A block repeats in step with where the stroke began, so that dragging it does not smear.
    void moveTo(const Pointer& pointer) override
    {
        makeRoomFor(tipAt(pointer.cell));
        QRegion stroke;
        for (const Cell cell : cellsBetween(std::exchange(m_last, pointer.cell), pointer.cell, lattice())) {
            if (terrains())
                stroke += tipAt(cell);
            else
                apply(tipAt(cell), m_anchor);
        }
        if (!stroke.isEmpty())
            apply(stroke, m_anchor);
        mark = withImages(markAt(pointer.cell));
    }

private:
    Cell m_last;
    Cell m_anchor;
};

class Flood : public PaintGesture {
public:
    explicit Flood(const GestureStart& start) : PaintGesture(start, Tr::tr("Fill"))
    {
        const Grid& cells = findLayer(start.state.project.levels[state.level].layers, state.layer)->tiles()->cells;
        const bool wholeSelection = start.pointer.shift && !state.selection.isEmpty();
        mark = wholeSelection ? allowed() & start.within
               : terrains()   ? floodOfMarks(cells, start.pointer.cell, allowed() & start.within)
                              : floodFrom(cells, start.pointer.cell, allowed() & start.within, lattice());
        apply(mark, {0, 0});
        mark = withImages(mark);
    }

    void moveTo(const Pointer& /*pointer*/) override {}

private:
    /// It goes on through the cells that show the same terrain with another tile.
    [[nodiscard]] QRegion floodOfMarks(const Grid& cells, Cell from, const QRegion& within) const
    {
        const QRect box = within.boundingRect();
        return box.contains(from) ? floodFrom(cellsByMarks(cells, box, *terrains()), from - box.topLeft(),
                                              within.translated(-box.topLeft()), lattice().partOf(box))
                                        .translated(box.topLeft())
                                  : QRegion();
    }
};

class Figure : public PaintGesture {
public:
    explicit Figure(const GestureStart& start)
        : PaintGesture(start, Tr::tr("Draw shape")), m_base(state), m_from(start.pointer.cell)
    {
        Figure::moveTo(start.pointer);
    }

    void moveTo(const Pointer& pointer) override
    {
        state = m_base;
        corner = {};
        const Shape shape = settings().shape;
        mark = shapeBetween(shape, m_from,
                            pointer.shift ? constrained(shape, m_from, pointer.cell, lattice()) : pointer.cell,
                            settings().size, lattice());
        apply(mark, m_from);
        mark = withImages(mark);
    }

private:
    EditState m_base;
    Cell m_from;
};

} // namespace

bool paintsTerrain(const EditState& state, const ToolSettings& settings)
{
    return usesStamp(settings.tool) && settings.terrain.isIn(legendOfLayer(state));
}

std::unique_ptr<Gesture> beginPainting(const GestureStart& start)
{
    if (start.settings.tool == Tool::Fill)
        return std::make_unique<Flood>(start);
    if (start.settings.tool == Tool::Shape)
        return std::make_unique<Figure>(start);
    return std::make_unique<Freehand>(start);
}

std::vector<Mirror> mirrorsInUse(const EditState& state, const ToolSettings& settings)
{
    const Lattice lattice = latticeOfLayer(state);
    const bool paints = usesStamp(settings.tool) || settings.tool == Tool::Eraser;
    return mirrorsAbout(lattice, state.selection.isEmpty() ? lattice.bounds() : state.selection.boundingRect(),
                        paints ? settings.mirrors : 0);
}

} // namespace tilestride
