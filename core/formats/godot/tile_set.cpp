#include "core/formats/godot/tile_set.h"

#include "core/base/paths.h"
#include "core/formats/baked/baked_objects.h"
#include "core/formats/json/mechanics_records.h"
#include <QDataStream>
#include <QIODevice>

namespace tilestride::godot {

namespace {

/// The numbers of Variant::Type.
constexpr int stringType = 4;
constexpr int dictionaryType = 27;
constexpr std::array<std::pair<const char*, int>, 5> customData{{{"name", stringType},
                                                                 {"passage", stringType},
                                                                 {"role", stringType},
                                                                 {"mechanics", dictionaryType},
                                                                 {"properties", dictionaryType}}};

void describeTile(Section& atlas, const QString& key, const CutTile& cut, const Project& project, const QString& folder)
{
    const Tile tile = cut.tile ? *cut.tile : Tile();
    Record mechanics;
    writeMechanics(mechanics, tile.mechanics);
    Record holder;
    bakeProperties(holder, tile.properties, project, folder);
    const std::array<QString, customData.size()> values{
        jsonText(tile.name), jsonText(passageNames.at(static_cast<int>(cut.passage))),
        jsonText(roleNames.at(static_cast<int>(tile.role))), mechanics.text(),
        jsonText(parseJsonObject(holder.text(), {}).value_or(QJsonObject()).value("properties").toObject())};
    for (std::size_t layer = 0; layer < values.size(); ++layer)
        atlas.setIf(values[layer] != R"("")" && values[layer] != "{}", fmt("%1/custom_data_%2", key, layer),
                    values[layer]);
}

void addCollision(Section& atlas, const QString& key, const CutTile& cut, const Lattice& lattice)
{
    if (cut.passage != Passage::Blocked && cut.passage != Passage::Platform)
        return;
    const QList<QPolygonF> outlines = solidOutlinesOf(cut, lattice);
    for (qsizetype position = 0; position < outlines.size(); ++position) {
        const QString polygon = fmt("%1/physics_layer_0/polygon_%2/", key, position);
        atlas.set(polygon + "points", vectors(outlines[position].translated(-QRectF({}, lattice.boxSize()).center())))
            .setIf(cut.passage == Passage::Platform, polygon + "one_way", "true");
    }
}

} // namespace

CellLayout::CellLayout(const Lattice& lattice) : tileSize(lattice.boxSize())
{
    const Tiling& tiling = lattice.tiling();
    if (!tiling.isSquare()) {
        shape = tiling.isHexagonal() ? Hexagon : Isometric;
        order = !tiling.shiftsLines() ? DiamondDown : tiling.shiftsEven ? StackedOffset : Stacked;
        byColumns = tiling.shiftsLines() && tiling.byColumns;
    }
    if (tiling.isHexagonal()) {
        // Godot's lines of hexagons are three quarters of a tile apart. Those of shifted squares are a whole one.
        const int between = (byColumns ? lattice.mesh().pitch().x : lattice.mesh().pitch().y) / 2;
        shape = between % 3 == 0 ? Hexagon : HalfOffsetSquare;
        (byColumns ? tileSize.rwidth() : tileSize.rheight()) = shape == Hexagon ? between / 3 * 4 : between;
    }
    QPointF firstMiddle = QRectF({}, tileSize).center();
    if (order == StackedOffset)
        firstMiddle += byColumns ? QPointF(0, tileSize.height() / 2.0) : QPointF(tileSize.width() / 2.0, 0);
    position = lattice.centreOf({0, 0}) - firstMiddle;
}

QString addTileSet(SceneFile& scene, Cutter& cutter, const CutTiles::Sheet& sheet, const QString& folder)
{
    const Lattice lattice = cutter.view().level().lattice();
    const SceneFile::Resource atlas = scene.addResource("TileSetAtlasSource");
    atlas.section
        .set("texture", scene.addTexture(fileNameOf(cutter.sheetPath())))

        .set("separation", wholeVector(QPoint(2, 2) * CutTiles::rim))
        .set("texture_region_size", wholeVector(toQt(plain(lattice.boxSize()))));
    for (std::size_t position = 0; position < sheet.places.size(); ++position) {
        const CutTile& cut = cutter.tiles().all()[position];
        const QString place = fmt("%1:%2", sheet.places[position].x(), sheet.places[position].y());
        for (std::size_t page = 0; cut.book.pages.size() > 1 && page < cut.book.pages.size(); ++page)
            atlas.section.set(fmt("%1/animation_frame_%2/duration", place, page),
                              QString::number(cut.book.pages[page].durationMs / 1000.0, 'f', 3));
        const QString key = place + "/0";
        atlas.section.set(key, "0").setIf(cut.depth != 0, key + "/y_sort_origin",
                                          toText(cut.depth - lattice.boxSize().height() / 2));
        addCollision(atlas.section, key, cut, lattice);
        describeTile(atlas.section, key, cut, cutter.view().project(), folder);
    }

    const CellLayout layout(lattice);
    const SceneFile::Resource set = scene.addResource("TileSet");
    set.section.setIf(layout.shape != CellLayout::Square, "tile_shape", toText(int{layout.shape}))
        .setIf(layout.order != CellLayout::Stacked, "tile_layout", toText(int{layout.order}))
        .setIf(layout.byColumns, "tile_offset_axis", "1")
        .set("tile_size", wholeVector(toQt(plain(layout.tileSize))))
        .set("physics_layer_0/collision_layer", "1");
    for (std::size_t layer = 0; layer < customData.size(); ++layer)
        set.section.set(fmt("custom_data_layer_%1/name", layer), jsonText(customData[layer].first))
            .set(fmt("custom_data_layer_%1/type", layer), toText(customData[layer].second));
    set.section.set("sources/0", atlas.reference);
    return set.reference;
}

QString cellData(const CutCells& cells, const CutTiles::Sheet& sheet)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    constexpr int format = 0;
    constexpr int source = 0;
    constexpr int alternative = 0;
    stream << qint16{format};
    for (const auto& [cell, tile] : cells)
        for (const int number :
             {cell.x(), cell.y(), source, sheet.places[tile].x(), sheet.places[tile].y(), alternative})
            stream << static_cast<qint16>(number);
    return fmt(R"(PackedByteArray("%1"))", QString::fromLatin1(bytes.toBase64()));
}

} // namespace tilestride::godot
