#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/edits/cell_edits.h"
#include "core/edits/terrain_edits.h"
#include "core/edits/tile_edits.h"
#include "core/formats/json/json_text.h"
#include "core/formats/json/members.h"
#include "core/formats/project/record_lines.h"
#include "core/scripts/calls.h"
#include <QtEndian>

namespace tilestride {

namespace {

unsigned flipsOfLetters(const QString& letters, const Level& level)
{
    if (letters.isEmpty())
        return 0;
    const std::optional<CellRun> run = letters.contains(u'*') ? std::nullopt : parseCellRun(QString("1:" + letters));
    if (!run || (run->content.flips() & hexTurns && !level.settings.tiling.isHexagonal()))
        throw ScriptError{
            fmt(Tr::tr("flips are the letters h, v and d, and on hexagons s and t, not “%1”"), excerpt(letters))};
    return run->content.flips();
}

/// Null for an empty cell.
std::optional<QString> tileNameIn(const QJsonValue& value)
{
    if (value.isNull() || value.isString())
        return value.isNull() ? std::nullopt : std::optional(value.toString());
    std::ignore = handleIn(value, Handle::ToTile, Tr::tr("what is neither a name nor null"));
    return QChar() + value["@"].toString();
}

TileId tileIn(const Call& call, const QJsonValue& value)
{
    const std::optional<QString> name = tileNameIn(value);
    return name ? call.model.tileCalled(call.model.tiles(call.subject()).legend, *name) : TileId();
}

/// Without one, the whole layer.
QRect areaOfLayer(const Call& call, int position)
{
    const QRect bounds = call.model.tiles(call.subject()).cells.bounds();
    const QRect area = call[position].isNull() ? bounds : areaIn(call[position], Tr::tr("the area"));
    refuseOutside(area, bounds, call.model.level(call.subject()));
    return area;
}

QJsonValue listTiles(const Call& call)
{
    const Legend& legend = call.model.project().legends[call.model.tiles(call.subject()).legend];
    QJsonArray tiles;
    for (const Tile& tile : legend.tiles)
        tiles.append(Handle::of(legend.id, tile.id).json());
    return tiles;
}

QJsonValue findTileByName(const Call& call)
{
    const QString name = call.text(1, Tr::tr("the name"));
    const LegendId legend = call.model.tiles(call.subject()).legend;
    try {
        return Handle::of(legend, call.model.tileCalled(legend, name)).json();
    } catch (const ScriptError&) {
        return {};
    }
}

QJsonValue addTileByScript(const Call& call)
{
    const LegendId legend = call.model.tiles(call.subject()).legend;
    const Tile tile = orThrow(withMembers(call.model.project(), Tile(), call.members(1)));
    if (tile.name.trimmed().isEmpty())
        throw ScriptError{Tr::tr("a tile needs a name")};
    Project project = call.model.project();
    if (project.legends[legend].tiles.findIf([&](const Tile& other) { return other.name == tile.name; }))
        throw ScriptError{fmt(Tr::tr("the layer already has a tile named “%1”"), tile.name)};
    const TileId id = orThrow(addTile(project, legend, tile));
    for (const KeyKind kind : keyKinds)
        if (tile.keys[kind])
            orThrow(setTileKey(project, legend, id, kind, tile.keys[kind]));
    call.model.editProject() = project;
    call.model.forgetTileNames();
    return Handle::of(legend, id).json();
}

QJsonValue tileAtByScript(const Call& call)
{
    const Tile* tile = tileAtCell(call.model, call.subject(), cellIn(call[1], Tr::tr("the cell")));
    return tile ? Handle::of(call.model.tiles(call.subject()).legend, tile->id).json() : QJsonValue();
}

QJsonValue flipsAtByScript(const Call& call)
{
    return cellText(call.model.tiles(call.subject()).cells.at(cellIn(call[1], Tr::tr("the cell")))).section(u':', 1);
}

/// As positions among the layer's tiles. Gives the area.
QJsonValue readCellsInBulk(const Call& call)
{
    const QRect area = areaOfLayer(call, 1);
    const TileLayer& layer = call.model.tiles(call.subject());
    const Table<Tile>& tiles = call.model.project().legends[layer.legend].tiles;
    call.bytes = QByteArray(areaOf(area.size()) * qsizetype{sizeof(qint32)}, Qt::Uninitialized);
    auto* position = reinterpret_cast<qint32*>(call.bytes.data());
    std::vector<CellContent> row(layer.cells.size().width());
    for (int y = area.top(); y <= area.bottom() && !area.isEmpty(); ++y) {
        layer.cells.readRow(y, row);
        for (int x = area.left(); x <= area.right(); ++x, ++position)
            *position = x > area.left() && row[x] == row[x - 1] ? position[-1] : tiles.positionOf(row[x].tile());
    }
    return toJson(area);
}

/// What erasing leaves in a cell that held something.
CellContent erasedContent(const ScriptModel& model, const Handle& layer)
{
    return CellContent(blankTileOf(model.project(), model.level(layer), layer.layer));
}

template <typename Number>
void writeNumberedCells(Grid& cells, const QRect& area, const QByteArray& bytes,
                        const std::vector<CellContent>& palette, CellContent erased)
{
    const qsizetype count = bytes.size() / qsizetype{sizeof(Number)};
    if (count != areaOf(area.size()))
        throw ScriptError{
            fmt(Tr::tr("%1 cells need %2 numbers, and there are %3"), area.size(), areaOf(area.size()), count)};
    const auto* number = reinterpret_cast<const Number*>(bytes.constData());
    std::vector<CellContent> row(cells.size().width());
    for (int y = area.top(); y <= area.bottom() && !area.isEmpty(); ++y) {
        if (erased || area.width() < std::ssize(row))
            cells.readRow(y, row);
        for (int x = area.left(); x <= area.right(); ++x) {
            const qint64 position = *number++;
            if (position < -1 || position >= std::ssize(palette))
                throw ScriptError{fmt(Tr::tr("%1 has the number %2, and the tiles count from 0 to %3"), Cell(x, y),
                                      position, std::ssize(palette) - 1)};
            const CellContent wanted = position < 0 ? CellContent() : palette[position];
            row[x] = wanted ? wanted : row[x] ? erased : CellContent();
        }
        cells.writeRow(y, row);
    }
}

QJsonValue writeCellsInBulk(const Call& call)
{
    const Handle layer = call.subject();
    const QRect area = areaOfLayer(call, 2);
    std::vector<CellContent> palette;
    for (const QJsonValue tile : (call[1].isNull() ? listTiles(call) : call[1]).toArray())
        palette.emplace_back(tileIn(call, tile));
    Grid cells = call.model.tiles(layer).cells;
    const bool isBytes = call[3].toBool();
    (isBytes ? writeNumberedCells<quint8> : writeNumberedCells<qint32>)(cells, area, call.bytes, palette,
                                                                        erasedContent(call.model, layer));
    call.model.editLayer(layer).tiles()->cells = cells;
    return {};
}

QJsonValue fillByScript(const Call& call)
{
    paintCells(call.model, call.subject(), areaOfLayer(call, 2), tileNameIn(call[1]), {});
    return {};
}

std::vector<Cell> cellsWithTile(const Call& call)
{
    const Grid& cells = call.model.tiles(call.subject()).cells;
    if (const TileId tile = tileIn(call, call[1]))
        return cells.cellsHolding({tile}, cells.bounds());
    std::vector<Cell> empty;
    forEachCell(cells.bounds(), [&](Cell cell) {
        if (!cells.at(cell))
            empty.push_back(cell);
    });
    return empty;
}

QJsonValue findCells(const Call& call)
{
    std::vector<Cell> cells = cellsWithTile(call);
    std::ranges::sort(cells, readsBefore);
    call.bytes =
        QByteArray(reinterpret_cast<const char*>(cells.data()), static_cast<qsizetype>(cells.size() * sizeof(Cell)));
    return {};
}

QJsonValue replaceByScript(const Call& call)
{
    const std::vector<Cell> found = cellsWithTile(call);
    const TileId to = tileIn(call, call[2]);
    const CellContent erased = erasedContent(call.model, call.subject());
    Grid& cells = call.model.editLayer(call.subject()).tiles()->cells;
    for (const Cell cell : found)
        cells.set(cell, to ? CellContent(to, cells.at(cell).flips()) : cells.at(cell) ? erased : CellContent());
    return static_cast<qint64>(found.size());
}

QJsonValue paintTerrainByScript(const Call& call)
{
    const Handle handle = call.subject();
    const QRect area = areaOfLayer(call, 2);
    const Legend legend = call.model.project().legends[call.model.tiles(handle).legend];
    const TerrainChoice choice = orThrow(terrainNamed(legend, call.text(1, Tr::tr("the terrain's name"))));
    const Lattice lattice = call.model.level(handle).latticeOf(call.model.layer(handle));
    TileLayer& layer = *call.model.editLayer(handle).tiles();
    return paintTerrain(layer.cells, lattice, TerrainPalette(legend.terrainSets[choice.set], lattice.tiling()), choice,
                        area, layer.seed);
}

} // namespace

const Tile* tileAtCell(const ScriptModel& model, const Handle& layer, Cell cell)
{
    const TileLayer& tiles = model.tiles(layer);
    return model.project().legends[tiles.legend].tiles.find(tiles.cells.at(cell).tile());
}

void paintCells(ScriptModel& model, const Handle& layer, const QRect& cells, const std::optional<QString>& tile,
                const QString& flips)
{
    const TileLayer& tiles = model.tiles(layer);
    refuseOutside(cells, tiles.cells.bounds(), model.level(layer));
    const CellContent content =
        tile ? CellContent(model.tileCalled(tiles.legend, *tile), flipsOfLetters(flips, model.level(layer)))
             : erasedContent(model, layer);
    Grid& grid = model.editLayer(layer).tiles()->cells;
    tile ? grid.fill(cells, content) : eraseArea(grid, cells, content.tile());
}

Calls cellCalls()
{
    return {{"tiles", listTiles},
            {"tileNamed", findTileByName},
            {"addTile", addTileByScript},
            {"tileAt", tileAtByScript},
            {"flipsAt", flipsAtByScript},
            {"cells", readCellsInBulk},
            {"setCells", writeCellsInBulk},
            {"fill", fillByScript},
            {"find", findCells},
            {"replace", replaceByScript},
            {"paintTerrain", paintTerrainByScript}};
}

} // namespace tilestride
