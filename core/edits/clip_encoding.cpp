#include "core/base/limits.h"
#include "core/edits/clip.h"
#include "core/formats/legend/legend_file.h"

#include <QDataStream>
#include <QDir>
#include <QIODevice>

namespace tilestride {

// A clip is a legend file with a layer for each plane, and then each cell as its tile's position and its flips.
QByteArray encodeClip(const Clip& clip)
{
    Project project = clip.source;
    project.hero = {};
    Level level;
    QList<quint32> cells;
    for (const StampPlane& plane : clip.stamp.planes) {
        const auto uses = plane.cells.uses();
        Legend used;
        for (Tile tile : clip.source.legends[plane.legend].tiles) {
            tile.unknown = false;
            if (uses.contains(tile.id))
                used.tiles.add(tile);
        }
        forEachCell(plane.cells.bounds(), [&](Cell cell) {
            const CellContent content = plane.cells.at(cell);
            cells << (static_cast<quint32>(used.tiles.positionOf(content.tile()) + 1) << 3 | content.flips());
        });
        level.layers.push_back(makeTileLayer(plane.layer, project.legends.add(used), {0, 0}));
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << legendText(project, level, QDir::rootPath()) << clip.stamp.size() << clip.origin << cells;
    return bytes;
}

Clip decodeClip(const QByteArray& bytes)
{
    QByteArray legend;
    QSize size;
    Cell origin;
    QDataStream stream(bytes);
    quint32 count = 0;
    stream >> legend >> size >> origin >> count;
    const auto plan = parseLegend(legend, QDir::root().filePath("clip.json"));
    if (!plan || !limits::checkLevelSize(size.width(), size.height()) ||
        count != areaOf(size) * plan->level.layers.size() || count > bytes.size() / 4)
        return {};
    Clip clip{plan->project, {}, origin};
    for (const Layer& layer : plan->level.layers) {
        const Table<Tile>& tiles = plan->project.legends[layer.tiles()->legend].tiles;
        Grid cells(size);
        forEachCell(cells.bounds(), [&](Cell cell) {
            quint32 value = 0;
            stream >> value;
            if (const int position = static_cast<int>(value >> 3) - 1; position >= 0 && position < tiles.size())
                cells.set(cell, CellContent(tiles.at(position).id, value & 7));
        });
        clip.stamp.planes.push_back({layer.name, layer.tiles()->legend, cells});
    }
    return clip;
}

} // namespace tilestride
