#include "core/edits/transition_edits.h"
#include "core/base/paths.h"
#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"
#include <QPainter>
#include <Qt>

namespace tilestride {
namespace {

constexpr int templateColumns = 12;
constexpr int unusedCell = -1;
/// For each cell of the 12×4 blob template, the neighbours that it joins: up is 1, and the bits go on clockwise.
/// Its first four columns are the 4×4 template of the edge set.
constexpr std::array<std::array<int, templateColumns>, 4> blobTemplate{{
    {16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112},
    {17, 21, 85, 81, 29, 127, 253, 113, 31, 119, unusedCell, 245},
    {1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241},
    {0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193},
}};

Border borderOfJoins(int joins)
{
    constexpr std::array<EdgeBit, 4> sides{EdgeUp, EdgeRight, EdgeDown, EdgeLeft};
    constexpr std::array<CornerBit, 4> corners{CornerTopRight, CornerBottomRight, CornerBottomLeft, CornerTopLeft};
    Border border;
    for (int turn = 0; turn < 4; ++turn)
        border.edges |= joins >> 2 * turn & 1 ? 0 : sides.at(turn);
    for (int turn = 0; turn < 4; ++turn)
        if (!(joins >> (2 * turn + 1) & 1) && !(border.edges & sidesOf(corners.at(turn))))
            border.corners |= corners.at(turn);
    return border;
}

/// The slot for each cell of a block; empty for a cell that has none.
QStringList slotsForBlock(TransitionLayout layout, const Tiling& tiling, const QString& first, QSize block)
{
    QStringList names;
    if (tiling.isHexagonal()) {
        for (const Slot& slot : slotsOf(layout, tiling))
            names << slot.name;
        return names.mid(std::max<qsizetype>(0, names.indexOf(first)));
    }
    if ((layout == TransitionLayout::Edges && block == QSize(4, 4)) ||
        (layout == TransitionLayout::Blob && block == QSize(templateColumns, 4))) {
        forEachCell(boundsOf(block), [&](Cell cell) {
            const int joins = blobTemplate.at(cell.y()).at(cell.x());
            names << (joins == unusedCell ? QString() : slotsDrawn(layout, borderOfJoins(joins)).first());
        });
        return names;
    }
    for (const Slot& slot : slotsOf(layout))
        names << slot.name;
    if (layout == TransitionLayout::Nine && block == QSize(2, 2))
        return {names.rbegin(), names.rbegin() + 4};
    return layout == TransitionLayout::Nine && block == QSize(3, 3)
               ? names
               : names.mid(std::max<qsizetype>(0, names.indexOf(first)));
}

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
            return fail("no-tile", tr("one of those tiles is no longer on this layer"));
    if (const Tile* from = transition.recipe ? project.legends[legend].tiles.find(transition.recipe->from) : nullptr;
        from && !baseSprite(*from))
        return fail("no-art",
                    fmt(tr("“%1” has no art to cut the bands from; assign it a cell of a sheet first"), from->name));
    transition.name = uniqueName(transition.name, namesOfOthers(project.legends[legend], {}));
    return project.legends.edit(legend).transitions.add(std::move(transition));
}

Status renameTransition(Project& project, LegendId legend, TransitionId transition, const QString& name)
{
    if (name.trimmed().isEmpty())
        return fail("bad-name", tr("a transition needs a name"));
    if (namesOfOthers(project.legends[legend], transition).contains(name.trimmed(), Qt::CaseInsensitive))
        return fail("name-taken", fmt(tr("there is already a transition named “%1”"), name.trimmed()));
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
}

void fillSlots(Project& project, const ArtSlot& first, const std::vector<Frame>& cells, int columns)
{
    const TransitionLayout layout = project.legends[first.legend].transitions[first.transition].layout;
    const QStringList names = slotsForBlock(layout, cellOfLegend(project, first.legend).tiling(), first.slot,
                                            {columns, static_cast<int>(cells.size()) / columns});
    ArtSlot slot = first;
    for (qsizetype position = 0; position < std::min<qsizetype>(names.size(), std::ssize(cells)); ++position) {
        slot.slot = names[position];
        if (!slot.slot.isEmpty())
            assignArt(project, slot, {{cells[position].sheet, cells[position].rect}});
    }
}

Project withTestPatch(Project project, LegendId legend, TransitionId transition, QSize tileSize)
{
    const Legend tiles = project.legends[legend];
    const Transition& rule = tiles.transitions[transition];
    const Tile* rest = tiles.tiles.findIf([&](const Tile& tile) {
        return std::ranges::count(rule.tiles, tile.id) + std::ranges::count(rule.joins, tile.id) == 0;
    });
    const TileId other = !rule.against.empty() ? rule.against.front()
                         : rule.recipe         ? rule.recipe->from
                         : rest                ? rest->id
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
    constexpr std::array<QPoint, 8> clockwise{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    Grid& cells = addPatchLevel(project, legend, {columns * 4 + 1, 6 * 4 + 1}, tileSize);
    cells.fill(cells.bounds(), CellContent(other));
    int position = 0;
    for (const auto& row : blobTemplate) {
        for (const int joins : row) {
            if (joins == unusedCell)
                continue;
            const Cell centre = Cell(position % columns, position / columns) * 4 + Cell(2, 2);
            cells.set(centre, own);
            for (int bit = 0; bit < 8; ++bit)
                if (joins >> bit & 1)
                    cells.set(centre + clockwise.at(bit), own);
            ++position;
        }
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
