#include "tests/support/maps.h"
#include "core/base/hash.h"
#include "core/model/free_keys.h"
#include "core/resolve/level_view.h"
#include <QStringLiteral>

namespace tilestride {

LevelId addDrawnLevel(Project& project, const QString& name, const QStringList& rows, Movement movement)
{
    if (project.legends.empty()) {
        const QHash<QChar, Passage> passages{
            {u'#', Passage::Blocked}, {u'~', Passage::Hazard}, {u'-', Passage::Platform}, {u'H', Passage::Ladder}};
        const QHash<QChar, Role> roles{{u'G', Role::Goal}, {u'$', Role::Pickup}, {u'M', Role::Mob},
                                       {u'N', Role::Npc},  {u':', Role::Patrol}, {u'S', Role::Start}};
        Legend legend;
        for (const QChar symbol : QStringLiteral(".#~-HG$MN:Sabc")) {
            Tile tile{.name = symbol, .passage = passages.value(symbol), .role = roles.value(symbol)};
            tile.keys[KeyKind::Symbol] = symbol.unicode();
            legend.tiles.add(tile);
        }
        project.legends.add(legend);
    }
    const Legend& legend = project.legends.at(0);
    const QSize size(static_cast<int>(rows.first().size()), static_cast<int>(rows.size()));
    Layer layer = makeTileLayer("terrain", legend.id, size);
    forEachCell(boundsOf(size), [&](Cell cell) {
        layer.tiles()->cells.set(cell, CellContent(tileOfSymbol(legend, rows[cell.y()][cell.x()].toLatin1())));
    });
    const LevelId level =
        project.levels.add({.name = name, .size = size, .settings = {.movement = movement}, .layers = {layer}});
    project.startLevel = project.levels.at(0).id;
    return level;
}

Project drawnProject(const QStringList& rows, Movement movement)
{
    Project project;
    addDrawnLevel(project, "First", rows, movement);
    return project;
}

QStringList drawingOf(const Document& document, int layer)
{
    const TileLayer& tiles = *tileLayers(document.level().layers).at(layer)->tiles();
    QStringList rows(tiles.cells.size().height());
    forEachCell(tiles.cells.bounds(), [&](Cell cell) {
        const Tile* tile = document.project().legends[tiles.legend].tiles.find(tiles.cells.at(cell).tile());
        rows[cell.y()] += tile ? QChar(static_cast<char16_t>(tile->keys[KeyKind::Symbol].value_or('?'))) : u' ';
    });
    return rows;
}

TileId tileOfSymbol(const Legend& legend, char symbol)
{
    const Tile* tile = tileWithKey(legend, KeyKind::Symbol, symbol);
    return tile ? tile->id : TileId();
}

void addDoor(Project& project, LevelId level, Cell cell, LevelId to, std::optional<Cell> entry)
{
    const Exit exit{to, to ? project.levels[to].name : "Nowhere", entry};
    project.levels.edit(level).doors.add({{}, rectOf(cell), exit});
}

QStringList randomRows(quint32 seed, QSize size, const QString& symbols)
{
    QStringList rows(size.height());
    forEachCell(boundsOf(size), [&](Cell cell) {
        rows[cell.y()] += symbols[static_cast<qsizetype>(hashOf(seed, cell) % symbols.size())];
    });
    return rows;
}

QImage patternedSheet(QSize cells, int side)
{
    QImage image(cells * side, QImage::Format_ARGB32);
    forEachCell(image.rect(), [&](QPoint pixel) {
        const QRgb base = static_cast<QRgb>(hashOf(1, {pixel.x() / side, pixel.y() / side}));
        image.setPixel(pixel, 0xff000000 | (base ^ static_cast<QRgb>(pixel.x() % side << 8 | pixel.y() % side)));
    });
    return image;
}

} // namespace tilestride
