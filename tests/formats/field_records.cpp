#include "tests/formats/field_records.h"

#include "core/base/paths.h"
#include "core/model/transition_slots.h"
#include "core/render/renderer.h"

#include <QPainter>

namespace tilestride {

QString nameAt(Cell cell)
{
    return fmt("at_%1_%2", cell.x(), cell.y());
}

QString besideSheet(const Project& project, const QString& file)
{
    return folderOf(project.sheets.at(0).image) + u'/' + file;
}

Level& levelToFill(Project& project)
{
    return project.levels.edit(project.startLevel);
}

Legend& legendToFill(Project& project)
{
    return project.legends.edit(firstLegend(project).id);
}

SpriteId addPlainSprite(Project& project, Cell cell, int column)
{
    return project.sprites.add(
        {.name = nameAt(cell) + toText(column), .frames = {{project.sheets.at(0).id, {column * 32, 0, 32, 32}}}});
}

Tile& tileToFill(Project& project, Cell cell)
{
    if (editCells(project).at(cell) == editCells(project).at({0, 0}))
        editCells(project).set(cell, CellContent(legendToFill(project).tiles.add(
                                         {.looks = Looks{lookOf(addPlainSprite(project, cell))}})));
    return legendToFill(project).tiles.edit(editCells(project).at(cell).tile());
}

std::optional<Tile> tileFound(const Project& project, Cell cell)
{
    return copyOf(LevelView(project, project.startLevel).tileAt(0, cell));
}

Sprite& spriteToFill(Project& project, Cell cell)
{
    const SpriteId sprite = onlySprite(tileToFill(project, cell));
    return project.sprites.edit(sprite);
}

Sheet& sheetToFill(Project& project, Cell cell)
{
    const QString image = besideSheet(project, nameAt(cell) + ".png");
    QFile::copy(besideSheet(project, "other.png"), image);
    const SheetId sheet = project.sheets.add({.image = image, .grid = SheetGrid{{32, 32}}});
    spriteToFill(project, cell).frames.front().sheet = sheet;
    return project.sheets.edit(sheet);
}

std::optional<Sheet> sheetFound(const Project& project, Cell cell)
{
    return copyOf(project.sheets.findIf([&](const Sheet& sheet) { return stemOf(sheet.image) == nameAt(cell); }));
}

std::optional<Layer> layerFound(const Project& project, Cell cell)
{
    std::optional<Layer> found;
    forEachLayer(firstLevel(project).layers, [&](const Layer& layer) {
        if (layer.name == nameAt(cell))
            found = layer;
    });
    return found;
}

ObjectLayer& objectLayerToFill(Project& project, Cell cell)
{
    ObjectLayer& layer = *addLayerToFill(project, cell, ObjectLayer()).objects();
    layer.objects.add({.size = {8, 8}});
    return layer;
}

MapObject& objectToFill(Project& project, Cell cell)
{
    Table<MapObject>& objects = objectLayerToFill(project, cell).objects;
    return objects.edit(objects.at(0).id);
}

std::optional<MapObject> objectFound(const Project& project, Cell cell)
{
    const auto layer = contentFound<ObjectLayer>(project, cell);
    return layer && !layer->objects.empty() ? std::optional(layer->objects.at(0)) : std::nullopt;
}

MapObject& spriteObjectToFill(Project& project, Cell cell)
{
    const SpriteId sprite = addPlainSprite(project, cell);
    MapObject& object = objectToFill(project, cell);
    object.shape = ObjectShape::Sprite;
    object.sprite = sprite;
    return object;
}

Transition& transitionToFill(Project& project, Cell cell)
{
    Transition transition{.name = nameAt(cell), .tiles = {tileToFill(project, cell).id}};
    for (const Slot& slot : slotsOf(transition.layout))
        transition.art[slot.name] = addPlainSprite(project, cell, 2);
    Table<Transition>& transitions = legendToFill(project).transitions;
    return transitions.edit(transitions.add(transition));
}

std::vector<QImage> picturesAround(Project project, Cell cell)
{
    Level& level = levelToFill(project);
    TileLayer tiles = *tileLayers(level.layers).front()->tiles();
    const QRect around = rectOf(cell).adjusted(-1, -1, 1, 1);

    level.layers = {{.id = LayerId::make(), .content = tiles}};
    level.settings.background.reset();
    const QSize tile = level.settings.tileSize;
    SheetImages images;
    Renderer renderer(images);
    renderer.show(project, level.id);
    std::vector<QImage> pictures;
    for (const qint64 timeMs : {0, 120, 450}) {
        QImage& image = pictures.emplace_back(tile * 3, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        renderer.draw(painter, {tile, -inPixels(around.topLeft(), tile)}, image.rect(), timeMs);
    }
    return pictures;
}

} // namespace tilestride
