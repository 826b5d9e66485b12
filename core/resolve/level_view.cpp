#include "core/resolve/level_view.h"
#include "core/model/layer_cells.h"
#include "core/resolve/cell_shapes.h"

namespace tilestride {

LevelView::LevelView(Project project, LevelId level)
    : m_project(std::move(project)), m_level(&m_project.levels[level]), m_allLayers(effectiveLayers(m_level->layers)),
      m_layers(effectiveTileLayers(m_allLayers))
{
    for (const Layer& layer : m_layers)
        m_legends.push_back(&m_project.legends[layer.tiles()->legend]);
}

const Grid& LevelView::resampledCells(int layer) const
{
    const TileLayer& tiles = *m_layers[layer].tiles();
    if (!m_resampled.contains(layer))
        m_resampled[layer] = resampled(tiles.cells, *tiles.cellSize, m_level->settings.tileSize, m_level->size);
    return m_resampled[layer];
}

CellContent LevelView::contentAt(int layer, Cell cell) const
{
    const TileLayer& tiles = *m_layers[layer].tiles();
    if (!tiles.cellSize)
        return tiles.cells.at(cell);
    return m_level->bounds().contains(cell) ? sampleOf(tiles.cells, *tiles.cellSize, m_level->settings.tileSize, cell)
                                            : CellContent();
}

const Tile* LevelView::tileAt(int layer, Cell cell) const
{
    const CellContent content = contentAt(layer, cell);
    return content ? m_legends[layer]->tiles.find(content.tile()) : nullptr;
}

const MapObject* LevelView::object(ObjectId id) const
{
    for (const Layer& layer : m_allLayers)
        if (const MapObject* found = layer.objects() ? layer.objects()->objects.find(id) : nullptr)
            return found;
    return nullptr;
}

const std::vector<ObjectMark>& LevelView::objectMarks() const
{
    if (!m_marks)
        m_marks = objectMarksOf(m_allLayers, m_project.objectTypes, m_level->lattice());
    return *m_marks;
}

void LevelView::forEachMarkOn(Cell cell, const std::function<void(const ObjectMark&)>& visit) const
{
    // Each question takes the finder a glance at all objects, so for many the index is quicker.
    constexpr int fewQuestions = 64;
    if (m_finder && !m_marks && ++m_questionsToFinder <= fewQuestions) {
        const Lattice lattice = m_level->lattice();
        // A line counts as one cell wide.
        const QRect pixels = lattice.pixelsOf(rectOf(cell).adjusted(-2, -2, 2, 2));
        for (const Layer& layer : m_allLayers)
            for (const MapObject* object : layer.objects() ? m_finder->over(layer.id, pixels.translated(-layer.offset))
                                                           : std::vector<const MapObject*>())
                if (const auto mark = markOf(*object, layer, m_project.objectTypes, lattice);
                    mark && mark->covers(cell))
                    visit(*mark);
        return;
    }
    const std::vector<ObjectMark>& marks = objectMarks();
    if (marks.empty())
        return;
    if (!m_markIndex) {
        m_markIndex.emplace();
        for (const ObjectMark& mark : marks)
            m_markIndex->add(mark.cells | rectOf(mark.centre));
    }
    for (const int position : m_markIndex->around(cell))
        if (marks[position].covers(cell))
            visit(marks[position]);
}

Passage LevelView::passageAt(Cell cell) const
{
    Passage passage = Passage::Unset;
    forEachMarkOn(
        cell, [&](const ObjectMark& mark) { passage = mark.passage() == Passage::Unset ? passage : mark.passage(); });
    for (int layer = layerCount() - 1; layer >= 0 && passage == Passage::Unset; --layer)
        if (const Tile* tile = tileAt(layer, cell))
            passage = passageOn(m_layers[layer], *tile);
    return passage == Passage::Blocked && doorAt(cell) ? Passage::Open : passage;
}

Slabs LevelView::shapeAt(Cell cell) const
{
    Slabs shape;
    bool isWall = false;
    const auto cover = [&](const Mechanics& mechanics, Passage passage, unsigned flips) {
        if (const Slabs upper = shapeOf(mechanics, passage, flips, isSideOn()); !upper.empty()) {
            shape = joined(shape, upper);
        } else if (passage != Passage::Unset) {
            shape.clear();
            isWall = passage == Passage::Blocked;
        }
    };
    for (int layer = 0; layer < layerCount(); ++layer)
        if (const Tile* tile = tileAt(layer, cell))
            cover(tile->mechanics, passageOn(m_layers[layer], *tile), contentAt(layer, cell).flips());
    forEachMarkOn(cell, [&](const ObjectMark& mark) { cover(mark.mechanics, mark.passage(), 0); });
    return shape.empty() || !m_level->settings.tiling.isSquare() || isWall || doorAt(cell) ? Slabs() : shape;
}

bool LevelView::mayHaveShapes() const
{
    const auto hasShape = [](const auto& record) { return record.mechanics.hasShape(); };
    return std::ranges::any_of(objectMarks(), hasShape) || std::ranges::any_of(m_legends, [&](const Legend* legend) {
               return legend->tiles.findIf(hasShape) != nullptr;
           });
}

bool LevelView::hasRole(Cell cell, Role role) const
{
    for (int layer = 0; layer < layerCount(); ++layer)
        if (const Tile* tile = tileAt(layer, cell); tile && tile->role == role)
            return true;
    bool hasIt = false;
    forEachMarkOn(cell, [&](const ObjectMark& mark) { hasIt = hasIt || mark.role == role; });
    return hasIt;
}

std::vector<RoleCell> LevelView::cellsWithRole(Role role) const
{
    std::vector<RoleCell> found;
    for (const ObjectMark& mark : objectMarks())
        forEachCell(mark.role == role ? mark.cells & m_level->bounds() : QRect(), [&](Cell cell) {
            if (mark.covers(cell))
                found.push_back({cell, 0, mark.object});
        });
    for (int layer = 0; layer < layerCount(); ++layer)
        for (const Cell cell :
             cellsWhere(layer, m_level->bounds(), [role](const Tile& tile) { return tile.role == role; }))
            found.push_back({cell, layer});
    return found;
}

const Door* LevelView::doorAt(Cell cell) const
{
    constexpr int fewDoors = 16;
    const Table<Door>& doors = m_level->doors;
    if (doors.size() <= fewDoors)
        return doors.findIf([cell](const Door& door) { return door.area.contains(cell); });
    if (!m_doorIndex) {
        m_doorIndex.emplace();
        for (const Door& door : doors)
            m_doorIndex->add(door.area);
    }
    for (const int position : m_doorIndex->around(cell))
        if (doors.at(position).area.contains(cell))
            return &doors.at(position);
    return nullptr;
}

const Exit* LevelView::exitAt(Cell cell) const
{
    if (const Door* door = doorAt(cell))
        return &door->exit;
    for (int layer = layerCount() - 1; layer >= 0; --layer)
        if (const Tile* tile = tileAt(layer, cell); tile && tile->exit)
            return &*tile->exit;
    return nullptr;
}

std::optional<Cell> LevelView::start() const
{
    if (m_level->settings.start)
        return m_level->settings.start;
    if (const auto mark = std::ranges::find(objectMarks(), Role::Start, &ObjectMark::role); mark != objectMarks().end())
        return mark->centre;
    for (int layer = 0; layer < layerCount(); ++layer) {
        for (const Tile& tile : legend(layer).tiles)
            if (const auto found = tile.role == Role::Start ? cells(layer).cellsHolding({tile.id}, m_level->bounds())
                                                            : std::vector<Cell>();
                !found.empty())
                return std::ranges::min(found, readsBefore);
    }
    return std::nullopt;
}

Cell LevelView::playStart() const
{
    if (!m_playStart)
        m_playStart = findPlayStart();
    return *m_playStart;
}

Cell LevelView::findPlayStart() const
{
    if (const auto cell = start())
        return *cell;
    const QRect bounds = m_level->bounds();
    const auto isSafe = [&](Cell cell) {
        const Passage passage = passageAt(cell);
        return bounds.contains(cell) && passage != Passage::Blocked && passage != Passage::Hazard;
    };
    if (isSideOn()) { // The lowest place to stand, in the first column that has one.
        for (int x = 0; x <= bounds.right(); ++x)
            for (int y = bounds.bottom() - 1; y >= 0; --y)
                if (isSafe({x, y}) && (isSolid({x, y + 1}) || passageAt({x, y + 1}) == Passage::Platform))
                    return {x, y};
    }
    const Cell middle = bounds.center();
    for (int ring = 0; ring <= std::max(bounds.width(), bounds.height()) / 2; ++ring)
        for (int along = -ring; along <= ring; ++along)
            for (const Cell step : {Cell(along, -ring), Cell(along, ring), Cell(-ring, along), Cell(ring, along)})
                if (isSafe(middle + step))
                    return middle + step;
    return middle;
}

} // namespace tilestride
