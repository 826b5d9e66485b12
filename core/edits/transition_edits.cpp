#include "core/edits/transition_edits.h"
#include "core/base/paths.h"
#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"
#include <QPainter>
#include <Qt>

namespace tilestride {
namespace {

Grid& addPatchLevel(Project& project, LegendId legend, QSize cells, QSize tileSize)
{
    const Lattice cell = cellOfLegend(project, legend);
    const Tiling tiling = cell.tiling().isDiamond() ? Tiling{CellShape::Isometric} : cell.tiling();
    project.startLevel =
        project.levels.add({.size = cells,
                            .settings = {.tileSize = cell.isSquare() ? tileSize : cell.boxSize(), .tiling = tiling},
                            .layers = {makeTileLayer({}, legend, cells)}});
    return project.levels.edit(project.startLevel).layers.front().tiles()->cells;
}

QStringList namesOfOthers(const Legend& legend, TransitionId except)
{
    QStringList names;
    for (const Transition& other : legend.transitions)
        if (other.id != except)
            names << other.name;
    return names;
}

} // namespace

Transition& editTransition(Project& project, LegendId legend, TransitionId transition)
{
    return project.legends.edit(legend).transitions.edit(transition);
}

Result<TransitionId> addTransition(Project& project, LegendId legend, Transition transition)
{
    for (const auto* group : {&transition.tiles, &transition.against, &transition.joins})
        if (!std::ranges::all_of(*group, [&](TileId tile) { return project.legends[legend].tiles.find(tile); }))
            return fail("no-tile", Tr::tr("one of those tiles is no longer on this layer"));
    if (const Tile* from = transition.recipe ? project.legends[legend].tiles.find(transition.recipe->from) : nullptr;
        from && !baseSprite(*from))
        return fail("no-art", fmt(Tr::tr("“%1” has no art to cut the bands from; assign it a cell of a sheet first"),
                                  from->name));
    transition.name = uniqueName(transition.name, namesOfOthers(project.legends[legend], {}));
    const TransitionId added = project.legends.edit(legend).transitions.add(std::move(transition));
    if (project.legends[legend].transitions[added].layout == TransitionLayout::Corners)
        stackCorners(project.legends.edit(legend));
    return added;
}

Status renameTransition(Project& project, LegendId legend, TransitionId transition, const QString& name)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", Tr::tr("a transition needs a name"));
    if (namesOfOthers(project.legends[legend], transition).contains(name.trimmed(), Qt::CaseInsensitive))
        return fail("name-taken", fmt(Tr::tr("there is already a transition named “%1”"), name.trimmed()));
    editTransition(project, legend, transition).name = name.trimmed();
    return {};
}

void moveTransition(Project& project, LegendId legend, TransitionId transition, int places)
{
    Table<Transition>& table = project.legends.edit(legend).transitions;
    QList<Transition> order;
    for (const Transition& each : table)
        order << each;
    const int from = table.positionOf(transition);
    order.move(from, std::clamp(from + places, 0, table.size() - 1));
    table = {};
    for (const Transition& each : order)
        table.add(each);
    if (table[transition].layout == TransitionLayout::Corners)
        stackCorners(project.legends.edit(legend));
}

void stackCorners(Legend& legend)
{
    const Table<Transition> before = legend.transitions;
    const auto isOnCorners = [&](int position) { return before.at(position).layout == TransitionLayout::Corners; };
    for (int lower = 0; lower < before.size(); ++lower) {
        for (int other = 0; isOnCorners(lower) && other < before.size(); ++other) {
            std::vector<TileId>& joins = legend.transitions.edit(before.at(lower).id).joins;
            for (const TileId tile : isOnCorners(other) ? before.at(other).tiles : std::vector<TileId>()) {
                std::erase(joins, tile);
                if (other > lower)
                    joins.push_back(tile);
            }
        }
    }
}

void changeTransition(Project& project, LegendId legend, TransitionId transition,
                      const std::function<void(Transition&)>& change)
{
    Legend& edited = project.legends.edit(legend);
    const Transition before = edited.transitions[transition];
    change(edited.transitions.edit(transition));
    const Transition after = edited.transitions[transition];
    if (after.tiles == before.tiles && after.layout == before.layout)
        return;
    const auto part = [&](TransitionId from, const std::vector<TileId>& tiles) {
        for (const TileId tile : tiles)
            std::erase(edited.transitions.edit(from).joins, tile);
    };
    for (const Transition& other : Table<Transition>(edited.transitions))
        if (before.layout == TransitionLayout::Corners && other.layout == before.layout && other.id != transition) {
            part(other.id, before.tiles);
            part(transition, other.tiles);
        }
    if (before.layout == TransitionLayout::Corners || after.layout == TransitionLayout::Corners)
        stackCorners(edited);
}

void removeTransition(Project& project, LegendId legend, TransitionId transition)
{
    changeTransition(project, legend, transition, [](Transition& leaving) { leaving.tiles.clear(); });
    project.legends.edit(legend).transitions.remove(transition);
}

Project withTestPatch(Project project, LegendId legend, TransitionId transition, QSize tileSize)
{
    const Legend tiles = project.legends[legend];
    const Transition& rule = tiles.transitions[transition];
    const Tile* rest = tiles.tiles.findIf([&](const Tile& tile) {
        return std::ranges::count(rule.tiles, tile.id) + std::ranges::count(rule.joins, tile.id) == 0;
    });
    const TileId other = !rule.against.empty()                                     ? rule.against.front()
                         : rule.under                                              ? rule.under
                         : rule.recipe && rule.layout == TransitionLayout::Overlay ? rule.recipe->from
                         : rest                                                    ? rest->id
                                                                                   : TileId();
    const CellContent own(rule.tiles.empty() ? TileId() : rule.tiles.front());

    constexpr int columns = 8;
    if (const Lattice cell = cellOfLegend(project, legend); cell.tiling().isHexagonal()) {
        Grid& cells = addPatchLevel(project, legend, QSize(1, 1) * (columns * 4 + 1), tileSize);
        cells.fill(cells.bounds(), CellContent(other));
        for (int joins = 0; joins < columns * columns; ++joins) {
            const Cell centre = Cell(joins % columns, joins / columns) * 4 + Cell(2, 2);
            cells.set(centre, own);
            for (int side = 0; const Cell neighbour : cell.neighboursOf(centre))
                if (joins >> side++ & 1)
                    cells.set(neighbour, own);
        }
        return project;
    }
    if (isTall(rule.layout)) {
        Grid& cells = addPatchLevel(project, legend, {17, 12}, tileSize);
        cells.fill(cells.bounds(), CellContent(other));
        for (const QRect& area :
             {QRect(1, 3, 10, 5), QRect(3, 1, 5, 10), QRect(12, 1, 1, 6), QRect(14, 2, 2, 2), QRect(12, 8, 4, 3)})
            cells.fill(area, own);
        return project;
    }
    Grid& cells = addPatchLevel(project, legend, {columns * 4 + 1, 6 * 4 + 1}, tileSize);
    cells.fill(cells.bounds(), CellContent(other));
    for (int position = 0; const Slot& slot : slotsOf(TransitionLayout::Blob)) {
        const Cell centre = Cell(position % columns, position / columns) * 4 + Cell(2, 2);
        cells.fill({centre - Cell(1, 1), QSize(3, 3)}, own);
        for (const CornerBit corner : allCorners) {
            const int sides = sidesOf(corner);
            const Cell way(sides & EdgeLeft ? -1 : 1, sides & EdgeUp ? -1 : 1);
            if (slot.border.corners & corner || slot.border.edges & sides)
                cells.set(centre + way, CellContent(other));
            if (slot.border.edges & sides & (EdgeLeft | EdgeRight))
                cells.set(centre + Cell(way.x(), 0), CellContent(other));
            if (slot.border.edges & sides & (EdgeUp | EdgeDown))
                cells.set(centre + Cell(0, way.y()), CellContent(other));
        }
        ++position;
    }
    return project;
}

Project withPatchOf(Project project, LegendId legend, TileId tile, QSize cells, QSize tileSize)
{
    addPatchLevel(project, legend, cells, tileSize).fill(boundsOf(cells), CellContent(tile));
    return project;
}

QImage transitionStrip(const Project& project, const Transition& transition, SheetImages& images, const Tiling& tiling)
{
    const std::vector<Slot> all = slotsOf(transition.layout, tiling);
    QSize cell(0, 0);
    int rows = 0;
    for (const Slot& slot : all) {
        if (const Sprite* sprite = project.sprites.find(transition.art.value(slot.name))) {
            cell = cell.expandedTo(images.frame(project, *sprite, 0).size());
            rows = std::max(rows, static_cast<int>(sprite->frames.size()));
        }
    }
    QImage strip(cell.width() * static_cast<int>(all.size()), cell.height() * rows,
                 QImage::Format_ARGB32_Premultiplied);
    if (strip.isNull())
        return strip;
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    for (int column = 0; column < std::ssize(all); ++column)
        if (const Sprite* sprite = project.sprites.find(transition.art.value(all[column].name)))
            for (int row = 0; row < std::ssize(sprite->frames); ++row)
                painter.drawImage(SheetGrid{cell}.rectAt({column, row}), images.frame(project, *sprite, row));
    painter.end();
    return strip;
}

void useStrip(Project& project, LegendId legend, TransitionId transition, const QString& path, QSize stripSize)
{
    const Project before = project;
    const Transition& old = before.legends[legend].transitions[transition];
    const std::vector<Slot> all = slotsOf(old.layout, cellOfLegend(project, legend).tiling());
    int rows = 1;
    for (const SpriteId sprite : old.art)
        rows = std::max(rows, static_cast<int>(before.sprites[sprite].frames.size()));
    const SheetGrid grid{{stripSize.width() / static_cast<int>(all.size()), stripSize.height() / rows}};
    const Sheet* known = before.sheets.findIf([&](const Sheet& sheet) { return sheet.image == path; });
    const SheetId sheet = known ? known->id : project.sheets.add({.image = path, .grid = grid});

    editTransition(project, legend, transition).recipe.reset();
    for (int column = 0; column < std::ssize(all); ++column) {
        const Sprite* sprite = before.sprites.find(old.art.value(all[column].name));
        std::vector<Frame> frames;
        for (int row = 0; sprite && row < std::ssize(sprite->frames); ++row)
            frames.push_back({sheet, grid.rectAt({column, row}), sprite->frames[row].durationMs});
        assignArt(
            project,
            {.kind = ArtSlot::TransitionSlot, .legend = legend, .transition = transition, .slot = all[column].name},
            frames);
        // Art that is taller than its cell keeps its place.
        if (const SpriteId made = project.legends[legend].transitions[transition].art.value(all[column].name);
            made && sprite) {
            project.sprites.edit(made).size = sprite->size;
            project.sprites.edit(made).offset = sprite->offset;
            project.sprites.edit(made).forCell = sprite->forCell;
        }
    }
}

} // namespace tilestride
