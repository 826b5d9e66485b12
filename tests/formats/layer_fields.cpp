#include "core/base/paths.h"
#include "core/resolve/level_view.h"
#include "tests/formats/field_table.h"
#include "tests/support/maps.h"

namespace tilestride {

void FieldTable::addFieldsOfLayers()
{
    const RecordPlace<Layer> bottom{
        [](Project& project, Cell) -> Layer& { return *tileLayers(levelToFill(project).layers).front(); },
        [](const Project& read, Cell) { return *tileLayers(firstLevel(read).layers).front(); }};
    const QString settings = "layer settings";
    value("Layer::name", "layer names", bottom, &Layer::name, "Ground & Sea");
    value("Layer::visible", settings, bottom, &Layer::visible, false);
    forEditing(value("Layer::locked", "locks", bottom, &Layer::locked, true));
    value("Layer::aboveHero", settings, bottom, &Layer::aboveHero, true);
    value("Layer::byDepth", settings, bottom, &Layer::byDepth, true);
    value("Layer::opacity", settings, bottom, &Layer::opacity, 0.5);
    value("Layer::offset", settings, bottom, &Layer::offset, {3, -4});
    value("Layer::solid", settings, bottom, &Layer::solid, true);
    value("Layer::tint", settings, bottom, &Layer::tint, 0xff80c0ff);
    value("Layer::blend", settings, bottom, &Layer::blend, Blend::Multiply);
    value("Layer::parallax", settings, bottom, &Layer::parallax, {0.5, 2});
    value("Layer::properties", "properties of (levels and )?layers", bottom, &Layer::properties, m_properties);

    const auto upperLayer = [](Project& project, Cell cell, bool painted) {
        Layer layer = makeTileLayer(nameAt(cell), firstLegend(project).id, firstLevel(project).size);
        layer.tiles()->cells.set(cell, painted ? editCells(project).at({0, 0}) : CellContent());
        return layer;
    };
    const auto hasTileLayer = [](const Project& read, Cell cell) {
        return contentFound<TileLayer>(read, cell).has_value();
    };
    custom(
        "Level::layers painted", "flattened",
        [=](Project& project, Cell cell) { levelToFill(project).layers.push_back(upperLayer(project, cell, true)); },
        hasTileLayer);
    forEditing(custom(
        "Level::layers empty", "empty layers",
        [=](Project& project, Cell cell) { levelToFill(project).layers.push_back(upperLayer(project, cell, false)); },
        hasTileLayer));
    custom(
        "GroupLayer::layers", "groups",
        [=](Project& project, Cell cell) {
            addLayerToFill(project, cell, GroupLayer{{upperLayer(project, cell + Cell(1, 0), false)}});
        },
        [](const Project& read, Cell cell) { return contentFound<GroupLayer>(read, cell).has_value(); });
    custom(
        "TileLayer::cells flipped", "flip",
        [](Project& project, Cell cell) {
            const TileId tile = tileToFill(project, cell).id;
            editCells(project).set(cell, CellContent(tile, FlipDiagonal));
        },
        [](const Project& read, Cell cell) {
            return LevelView(read, read.startLevel).cells(0).at(cell).flips() == FlipDiagonal;
        },
        tileToFill);
    custom(
        "TileLayer::cells turned", "flip|rotate",
        [](Project& project, Cell cell) {
            const TileId tile = tileToFill(project, cell).id;
            editCells(project).set(cell, CellContent(tile, Turn120));
        },
        [](const Project& read, Cell cell) { // Or it has been drawn into a tile of its own.
            const LevelView view(read, read.startLevel);
            const Sprite* sprite =
                view.tileAt(0, cell) ? read.sprites.find(onlySprite(*view.tileAt(0, cell))) : nullptr;
            return view.cells(0).at(cell).flips() == Turn120 ||
                   (sprite && sprite->size.value_or(QSize()).width() > view.level().settings.tileSize.width());
        },
        tileToFill);
    custom(
        "TileLayer::cellSize", "cell sizes of layers",
        [=](Project& project, Cell cell) {
            Layer layer = upperLayer(project, cell, true);
            layer.tiles()->cellSize = firstLevel(project).settings.tileSize / 2;
            layer.tiles()->cells = layer.tiles()->cells.copied(boundsOf(firstLevel(project).size * 2));
            levelToFill(project).layers.push_back(layer);
        },
        [](const Project& read, Cell cell) {
            return contentFound<TileLayer>(read, cell).value_or(TileLayer()).cellSize.has_value();
        },
        [=](Project& project, Cell cell) { levelToFill(project).layers.push_back(upperLayer(project, cell, true)); })
        .standsAlone = true;
    custom(
        "TileLayer::cells empty", "no empty cell",
        [](Project& project, Cell cell) { editCells(project).set(cell, {}); },
        [](const Project& read, Cell cell) { return !tileFound(read, cell); });
    const auto scatter = [](Project& project, Cell cell) {
        const std::vector<Pick> picks{{addPlainSprite(project, cell, 2)}, {addPlainSprite(project, cell, 3)}};
        Tile& tile = tileToFill(project, cell);
        tile.looks = Looks{{picks}};
        editCells(project).fill(rectOf(cell).adjusted(0, 0, 1, 1), CellContent(tile.id));
    };
    drawn(
        "TileLayer::seed", "random",
        [=](Project& project, Cell cell) {
            scatter(project, cell);
            tileLayers(levelToFill(project).layers).front()->tiles()->seed = 12345;
        },
        scatter);

    const RecordPlace<ImageLayer> image{
        [](Project& project, Cell cell) -> ImageLayer& {
            return *addLayerToFill(project, cell, ImageLayer{project.sheets.at(0).id}).image();
        },
        contentFound<ImageLayer>};
    custom("ImageLayer::sheet", "images", image.make, [=](const Project& read, Cell cell) {
        const auto layer = image.find(read, cell);
        return layer && layer->sheet && fileNameOf(read.sheets[layer->sheet].image) == "sheet.png";
    });
    value("ImageLayer::repeatsAcross", "images", image, &ImageLayer::repeatsAcross, true);
    value("ImageLayer::repeatsDown", "images", image, &ImageLayer::repeatsDown, true);
}

void FieldTable::addFieldsOfObjects()
{
    const QString objects = "(no|of) objects";
    const RecordPlace<ObjectLayer> layer{objectLayerToFill, contentFound<ObjectLayer>};
    value("ObjectLayer::topDown", objects, layer, &ObjectLayer::topDown, false);
    forEditing(value("ObjectLayer::color", objects, layer, &ObjectLayer::color, 0xff00ff00));
    forEditing(custom(
        "ObjectLayer::objects none", "empty object layers",
        [](Project& project, Cell cell) { addLayerToFill(project, cell, ObjectLayer()); },
        [=](const Project& read, Cell cell) { return layer.find(read, cell).has_value(); }));

    const RecordPlace<MapObject> object{objectToFill, objectFound};
    value("MapObject::name", objects, object, &MapObject::name, "Chest \"A\"");
    value("MapObject::type", objects, object, &MapObject::type, "Chest");
    value("MapObject::shape", objects, object, &MapObject::shape, ObjectShape::Ellipse);
    value("MapObject::position", objects, object, &MapObject::position, {10.5, 3});
    value("MapObject::size", objects, object, &MapObject::size, {7.25, 9});
    value("MapObject::rotation", objects, object, &MapObject::rotation, 30);
    value("MapObject::visible", objects, object, &MapObject::visible, false);
    value("MapObject::opacity", objects, object, &MapObject::opacity, 0.25);
    value("MapObject::text", objects, object, &MapObject::text,
          ObjectText{"A <b>\nB", "Serif", 9, 0x80112233, true, true, true, true, true, false,
                     ObjectText::Across::Justify, ObjectText::Down::Bottom});
    value("MapObject::keepsAspect", objects + "|fills its box", {spriteObjectToFill, objectFound},
          &MapObject::keepsAspect, true);
    value("MapObject::solidParts", objects + "|parts of it block", object, &MapObject::solidParts,
          {QRectF(0, 0.5, 1, 0.25)});
    custom(
        "MapObject::ground", objects, [](Project& project, Cell cell) { objectToFill(project, cell).ground = 2; },
        [](const Project& read, Cell cell) {
            return objectFound(read, cell).value_or(MapObject()).outline().boundingRect() == QRectF(-8, 0, 16, 8);
        },
        objectToFill);
    value("MapObject::role", objects, object, &MapObject::role, Role::Goal);
    value("MapObject::properties", objects, object, &MapObject::properties, m_properties);
    const auto ofProperty = [&](const QString& name, const QString& lossName, const Property& property) -> ModelField& {
        return value(name, objects + u'|' + lossName, object, &MapObject::properties, {property});
    };
    ofProperty("Property::type point", "points", {"goal", PropertyType::Point, "3,4"});
    ofProperty("Property::value list", "lists", {"drops", PropertyType::Integer, QJsonArray{1, 2}});
    forEditing(ofProperty("Property::range", "ranges",
                          {.name = "gold", .type = PropertyType::Integer, .value = 2, .range = {1, 5}}));
    forEditing(ofProperty("Property::enumName", "choices",
                          {.name = "lock", .type = PropertyType::Choice, .value = "iron", .enumName = "Metal"}));
    const RecordPlace<MapObject> polygon{[](Project& project, Cell cell) -> MapObject& {
                                             MapObject& made = objectToFill(project, cell);
                                             made.shape = ObjectShape::Polygon;
                                             made.size = {0, 0};
                                             return made;
                                         },
                                         objectFound};
    value("MapObject::points", objects, polygon, &MapObject::points, QPolygonF({{0, 0}, {4, 0.5}, {2, 9}}));
    custom(
        "MapObject::sprite", objects, spriteObjectToFill,
        [](const Project& read, Cell cell) { return bool(objectFound(read, cell).value_or(MapObject()).sprite); },
        objectToFill);
    value("MapObject::flips", objects, {spriteObjectToFill, objectFound}, &MapObject::flips, FlipVertical);
    custom(
        "MapObject::anchor", objects,
        [](Project& project, Cell cell) {
            spriteObjectToFill(project, cell).anchor = {0.5, 1};
        },
        [](const Project& read, Cell cell) {
            return objectFound(read, cell).value_or(MapObject()).centre() == QPointF(0, -4);
        },
        spriteObjectToFill);
}

} // namespace tilestride
