#include "tests/support/random_edits.h"

#include "core/edits/copy_edits.h"
#include "core/edits/door_edits.h"
#include "core/edits/layer_arranging.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/prefab_editing.h"
#include "core/edits/rule_edits.h"
#include "core/edits/rule_presets.h"
#include "core/edits/tile_edits.h"
#include "tests/support/villages.h"

namespace tilestride {

namespace {

Status editAtRandom(EditState& state, QRandomGenerator& random)
{
    state.level = state.project.levels.at(random.bounded(state.project.levels.size())).id;
    std::vector<LayerId> layers;
    forEachLayer(editLevel(state).layers, [&](const Layer& layer) { layers.push_back(layer.id); });
    state.otherLayer = layers[random.bounded(static_cast<int>(layers.size()))];
    settle(state);
    const Level level = editLevel(state);
    const TileLayer tiles = *findLayer(level.layers, state.layer)->tiles();
    const Table<Tile> known = state.project.legends[tiles.legend].tiles;
    const TileId tile = known.empty() ? TileId() : known.at(random.bounded(known.size())).id;
    const Cell cell(random.bounded(level.size.width()), random.bounded(level.size.height()));
    const QPoint way(random.bounded(-2, 3), random.bounded(-2, 3));
    const QList<MapObject> objects = objectsOf(level);
    const QString name = fmt("N%1", random.generate());
    const auto done = [](const auto&) { return Status(); };
    switch (random.bounded(23)) {
    case 0:
        return reframeLevel(state, level.bounds().adjusted(way.x(), way.y(), random.bounded(-1, 3), 0));
    case 1:
        return shiftLevel(state, way, random.bounded(2) == 0);
    case 2:
        return addLayer(state, name, random.bounded(2) == 0);
    case 3:
        removeLayer(state);
        return {};
    case 4:
        return groupLayers(state, name);
    case 5:
        canMoveLayer(state, 1) ? moveLayer(state, 1) : void();
        return {};
    case 6:
        return duplicateLevel(state);
    case 7:
        removeLevel(state);
        return {};
    case 8:
        return renameLevel(state, name);
    case 9:
        return done(placeDoor(state, rectOf(cell), {state.project.startLevel, "", Cell(1, 1)}, false));
    case 10:
        return chooseObjectLayer(state).map([&] { addObject(state, {.name = name, .position = cell * 32}); });
    case 11:
        state.objects = objects.isEmpty() ? QList<ObjectId>() : QList{objects.first().id};
        removeObjects(state);
        return {};
    case 12:
        return addTile(state.project, tiles.legend, {.name = name}).map([&](TileId added) {
            findLayer(editLevel(state).layers, state.layer)->tiles()->cells.set(cell, CellContent(added));
        });
    case 13:
        tile ? removeTile(state, tiles.legend, tile, {}) : void();
        return {};
    case 14:
        return placeCopy(state, state.project.prefabs.at(0).id, cell);
    case 15:
        return hasLayerToMergeInto(state) ? mergeLayerDown(state).and_then(done) : Status();
    case 16:
        return tile ? addPreset(state, RulePreset::Flowers, {tile}) : Status();
    case 17:
    case 18:
        return ruleLayers(level.layers).empty()
                   ? Status()
                   : applyRulesOnce(state, ruleLayers(level.layers).front()->id).and_then(done);
    case 19:
        state.copy = level.copies.empty() ? CopyId() : level.copies.at(0).id;
        state.editsPrefab = !state.editsPrefab;
        return {};
    default:
        findLayer(editLevel(state).layers, state.layer)->tiles()->cells.fill({cell, QSize(3, 2)}, CellContent(tile));
        return {};
    }
}

} // namespace

Project editedAtRandom(const Project& project, int steps, QRandomGenerator& random)
{
    Document document(project);
    document.setFinisher(finishStepForPrefabs);
    while (steps-- > 0)
        std::ignore = document.edit({}, [&](EditState& state) { return editAtRandom(state, random); });
    return document.project();
}

} // namespace tilestride
