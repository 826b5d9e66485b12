#include "tests/support/villages.h"

#include "core/edits/door_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/prefab_edits.h"
#include "core/resolve/level_view.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"

namespace tilestride {

EditState villageWithAHut()
{
    EditState state;
    const QString grass(14, u'a');
    state.level = state.project.startLevel = addDrawnLevel(
        state.project, "Village", {grass, "a##aaaaaaaaaaa", "a#.#aaaaaaaaaa", grass, grass, grass, grass});
    state.layer = editLevel(state).layers.front().id;
    editLevel(state).layers.front().name = "ground";
    editLevel(state).settings.start = Cell(0, 6);
    Level inn = editLevel(state);
    inn.name = "Inn";
    inn.layers.front().tiles()->cells.fill(inn.bounds(), inn.layers.front().tiles()->cells.at({0, 0}));
    const LevelId innId = state.project.levels.add(inn);
    must(addLayer(state, "roofs", true));
    paintSymbolAt(state, "roofs", {3, 1}, 'b');
    must(addObjectLayer(state, "things"));
    const ObjectId chest = addObject(
        state,
        {.name = "chest", .position = {32, 32}, .size = {16, 16}, .properties = {{"gold", PropertyType::Integer, 5}}});
    addObject(state, {.name = "lever",
                      .position = {96, 64},
                      .size = {16, 16},
                      .properties = {{"opens", PropertyType::Object, chest.text()}}});
    placeDoor(state, rectOf({2, 2}), {innId, "Inn", Cell(5, 5)}, false);
    state.selection = QRect(0, 0, 5, 4);
    must(makePrefab(state, "Hut"));
    return {.project = state.project,
            .level = state.level,
            .layer = editLevel(state).layers.front().id,
            .copy = state.copy};
}

QList<MapObject> objectsOf(const Level& level)
{
    QList<MapObject> all;
    for (const Layer& layer : effectiveLayers(level.layers))
        for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
            all << object;
    return all;
}

const MapObject& objectNamed(const Level& level, const QString& name, int skipped)
{
    for (const MapObject& object : objectsOf(level))
        if (object.name == name && skipped-- == 0)
            return *findObject(level, object.id).object;
    throw std::runtime_error("no such object: " + name.toStdString());
}

QStringList drawingOfAllLayers(const Project& project, LevelId level)
{
    const LevelView view(project, level);
    QStringList rows(view.level().size.height(), QString(view.level().size.width(), u' '));
    for (int layer = 0; layer < view.layerCount(); ++layer)
        forEachCell(view.level().bounds(), [&](Cell cell) {
            if (const Tile* tile = view.tileAt(layer, cell))
                rows[cell.y()][cell.x()] = QChar(static_cast<char16_t>(tile->keys[KeyKind::Symbol].value_or('?')));
        });
    return rows;
}

void paintSymbolAt(EditState& state, const QString& layer, Cell cell, char symbol)
{
    Layers& layers = editLevel(state).layers;
    TileLayer& tiles = *findLayer(layers, layerNamed(layers, layer)->id)->tiles();
    tiles.cells.set(cell, symbol == ' ' ? CellContent()
                                        : CellContent(tileOfSymbol(state.project.legends[tiles.legend], symbol)));
}

} // namespace tilestride
