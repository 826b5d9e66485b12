#include "core/edits/door_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/property_edits.h"
#include "core/edits/tile_edits.h"
#include "core/edits/transition_edits.h"
#include "core/resolve/level_view.h"
#include "core/tools/toolbox.h"
#include "tests/support/maps.h"

#include "core/edits/clip_turning.h"
#include "core/edits/layer_arranging.h"
#include "core/edits/object_arranging.h"
#include "core/edits/prefab_edits.h"
#include "core/edits/type_edits.h"
#include <rapidcheck/gtest.h>

namespace tilestride {
namespace {

QByteArray savedBytes(const Project& project)
{
    QByteArray bytes;
    for (const FileContent& file : projectFiles(project, "/nowhere/game.tilestride"))
        bytes += file.path.toUtf8() + file.bytes;
    return bytes;
}

const Level& levelIn(const EditState& state)
{
    return state.project.levels[state.level];
}

const Grid& cellsIn(const EditState& state)
{
    return findLayer(levelIn(state).layers, state.layer)->tiles()->cells;
}

qsizetype objectCount(const EditState& state)
{
    qsizetype count = 0;
    forEachLayer(levelIn(state).layers,
                 [&](const Layer& layer) { count += layer.objects() ? layer.objects()->objects.size() : 0; });
    return count;
}

/// One of every kind of edit that the window offers, with random arguments. Each asserts what it should have done.
class RandomEditor {
public:
    RandomEditor(Document& document, quint32 seed) : m_document(document), m_toolbox(document), m_random(seed) {}

    void edit()
    {
        const int kind = m_random.bounded(10);
        if (kind == 5)
            return m_document.showLevel(any(m_document.project().levels));
        if (kind > 5)
            return useTool();
        const std::vector<Edit> edits = kind == 0                                        ? layerEdits()
                                        : kind == 1                                      ? levelEdits()
                                        : kind == 2 || m_document.legend().tiles.empty() ? placingEdits()
                                                                                         : tileEdits();
        m_before = m_document.state();
        must(m_document.edit("Edit", edits[m_random.bounded(static_cast<int>(edits.size()))]));
    }

private:
    using Edit = std::function<void(EditState&)>;

    template <typename Record>
    typename Table<Record>::Key any(const Table<Record>& table)
    {
        return table.empty() ? typename Table<Record>::Key() : table.at(m_random.bounded(table.size())).id;
    }

    bool coin() { return m_random.bounded(2) == 0; }

    Cell cell()
    {
        const QSize size = m_document.level().size;
        return {m_random.bounded(-1, size.width() + 1), m_random.bounded(-1, size.height() + 1)};
    }

    [[nodiscard]] qsizetype addedLayers(const EditState& state) const
    {
        return std::ssize(levelIn(state).layers) - std::ssize(levelIn(m_before).layers);
    }

    [[nodiscard]] int addedLevels(const EditState& state) const
    {
        return state.project.levels.size() - m_before.project.levels.size();
    }

    std::vector<Edit> layerEdits()
    {
        return {[&](EditState& state) {
                    must(addLayer(state, "more", coin()));
                    RC_ASSERT(addedLayers(state) == 1 && cellsIn(state).isEmpty());
                },
                [&](EditState& state) {
                    must(duplicateLayer(state));
                    RC_ASSERT(addedLayers(state) == 1 && cellsIn(state) == cellsIn(m_before));
                },
                [&](EditState& state) {
                    const QString name = toText(m_random.bounded(5));
                    const bool renamed = renameLayer(state, name).has_value();
                    RC_ASSERT((renamed ? editLayer(state).name == name : state.project == m_before.project));
                },
                [&](EditState& state) {
                    removeLayer(state);
                    RC_ASSERT(bool(findLayer(levelIn(state).layers, m_before.chosenLayer())) !=
                              canRemoveLayer(m_before));
                },
                [&](EditState& state) {
                    const int places = coin() ? 1 : -1;
                    const auto position = [](const EditState& each) {
                        return findLayer(levelIn(each).layers, each.chosenLayer()) - levelIn(each).layers.data();
                    };
                    moveLayer(state, places);
                    RC_ASSERT(position(state) - position(m_before) == (canMoveLayer(m_before, places) ? places : 0));
                },
                [&](EditState& state) { editLayer(state).opacity = m_random.bounded(101) / 100.0; }};
    }

    std::vector<Edit> levelEdits()
    {
        return {[&](EditState& state) {
                    const bool added = addLevel(state, {.name = toText(m_random.bounded(9)),
                                                        .size = {9, 7},
                                                        .tilesOf = coin() ? state.level : LevelId()})
                                           .has_value();
                    RC_ASSERT((added ? addedLevels(state) == 1 && levelIn(state).size == QSize(9, 7)
                                     : addedLevels(state) == 0));
                },
                [&](EditState& state) {
                    must(duplicateLevel(state));
                    RC_ASSERT(addedLevels(state) == 1 && objectCount(state) == objectCount(m_before));
                },
                [&](EditState& state) {
                    must(importLevels(state, drawnProject({"ab"})));
                    RC_ASSERT(addedLevels(state) == 1);
                },
                [&](EditState& state) {
                    const QString name = toText(m_random.bounded(9));
                    const Level* owner = levelNamed(m_before.project, name);
                    RC_ASSERT(renameLevel(state, name).has_value() == (!owner || owner->id == state.level));
                    RC_ASSERT(owner || levelIn(state).name == name);
                },
                [&](EditState& state) {
                    removeLevel(state);
                    RC_ASSERT(bool(state.project.levels.find(m_before.level)) != canRemoveLevel(m_before));
                },
                [&](EditState& state) {
                    const QRect area = rectBetween(cell(), cell()).adjusted(-2, -2, 2, 2);
                    must(reframeLevel(state, area));
                    RC_ASSERT(levelIn(state).size == area.size());
                    forEachCell(area, [&](Cell at) {
                        RC_ASSERT(cellsIn(state).at(at - area.topLeft()) == cellsIn(m_before).at(at));
                    });
                },
                [&](EditState& state) {
                    const QPoint offset = cell();
                    const bool wraps = coin();
                    must(shiftLevel(state, offset, wraps));
                    const QRect bounds = levelIn(state).bounds();
                    forEachCell(bounds, [&](Cell at) {
                        RC_ASSERT(cellsIn(state).at(at) ==
                                  cellsIn(m_before).at(wraps ? wrappedInto(bounds, at - offset) : at - offset));
                    });
                }};
    }

    std::vector<Edit> placingEdits()
    {
        return {
            [&](EditState& state) {
                duplicateObjects(state, {8, 8});
                RC_ASSERT(objectCount(state) == objectCount(m_before) + m_before.objects.size());
            },
            [&](EditState& state) {
                removeObjects(state);
                RC_ASSERT(objectCount(state) == objectCount(m_before) - m_before.objects.size());
            },
            [&](EditState& state) {
                const QString name = toText(m_random.bounded(3));
                if (!state.objects.isEmpty() && defineObjectType(state, state.objects.first(), name))
                    RC_ASSERT(typeNamed(state.project.objectTypes, name) != nullptr);
            },
            [&](EditState& state) {
                const PropertyOwner owner{static_cast<Holder>(m_random.bounded(5)), state.objects.value(0), "1",
                                          any(m_document.legend().tiles)};
                const Property property{
                    toText(m_random.bounded(9)), static_cast<PropertyType>(m_random.bounded(8)), {}, {"a"}};
                if (defineProperty(state, owner, property))
                    RC_ASSERT(findProperty(*editProperties(state, owner), property.name)->type == property.type);
            },
            [&](EditState& state) {
                const Cell at = wrappedInto(levelIn(state).bounds(), cell());
                const LevelId target = any(state.project.levels);
                placeDoor(state, rectOf(at), {target, {}, cell()}, coin());
                RC_ASSERT(LevelView(state.project, state.level).exitAt(at)->level == target);
            },
            [&](EditState& state) {
                const DoorId door = any(levelIn(state).doors);
                removeDoor(state, door);
                RC_ASSERT(levelIn(state).doors.size() == levelIn(m_before).doors.size() - (door ? 1 : 0));
            },
            [&](EditState& state) {
                state.selection = rectBetween(cell(), cell()) & levelIn(state).bounds();
                const Result<PrefabId> made = makePrefab(state, toText(m_random.bounded(9)), coin());
                RC_ASSERT(!made || countCopies(state.project, *made) == 1);
            },
            [&](EditState& state) {
                restackObjects(state, static_cast<Restacking>(m_random.bounded(4)));
                flipObjects(state, FlipVertical);
                RC_ASSERT(objectCount(state) == objectCount(m_before));
            },
            [&](EditState& state) { storeStamp(state.project, m_random.bounded(1, 10), m_toolbox.settings().clip); },
            [&](EditState& state) {
                eraseCells(state, layersInReach(state, coin()), state.selection);
                forEachCell(levelIn(state).bounds(), [&](Cell at) {
                    RC_ASSERT(cellsIn(state).at(at) ==
                              (state.selection.contains(at) ? CellContent() : cellsIn(m_before).at(at)));
                });
            }};
    }

    std::vector<Edit> tileEdits()
    {
        const LegendId legend = m_document.legend().id;
        const TileId tile = any(m_document.legend().tiles);
        const TileId other = any(m_document.legend().tiles);
        const auto uses = [](const EditState& state, TileId id) { return cellsIn(state).uses().value(id).count; };
        return {
            [=](EditState& state) {
                const TileId added = must(addTile(state.project, legend, {.name = "new"}));
                RC_ASSERT(state.project.legends[legend].tiles[added].name == "new");
            },
            [=, this](EditState& state) {
                const auto scope = static_cast<Scope>(m_random.bounded(3));
                replaceTile(state, legend, tile, other, scope);
                RC_ASSERT(uses(state, tile) + uses(state, other) == uses(m_before, tile) + uses(m_before, other));
                RC_ASSERT(scope == Scope::Selection || tile == other || uses(state, tile) == 0);
            },
            [=](EditState& state) {
                removeTile(state, legend, tile, tile == other ? TileId() : other);
                RC_ASSERT(!state.project.legends[legend].tiles.find(tile) && uses(state, tile) == 0);
            },
            [=, this](EditState& state) {
                const Key key = m_random.bounded(4);
                const bool set = setTileKey(state.project, legend, tile, KeyKind::Number, key).has_value();
                RC_ASSERT(set == (state.project.legends[legend].tiles[tile].keys[KeyKind::Number] == key));
            },
            [=, this](EditState& state) {
                const auto frames = framesOf(state.project.sheets.at(0).id, {{m_random.bounded(4) * 16, 0, 16, 16}});
                assignArt(state.project, {.legend = legend, .tile = tile, .look = m_random.bounded(2)}, frames);
                bool shown = false;
                forEachSpriteOfTile(state.project.legends[legend].tiles[tile],
                                    [&](SpriteId id) { shown |= state.project.sprites[id].frames == frames; });
                RC_ASSERT(shown);
            },
            [=, this](EditState& state) {
                const auto added =
                    addTransition(state.project, legend,
                                  {.name = "shore", .tiles = {tile}, .against = {other}, .recipe = BandRecipe{other}});
                RC_ASSERT(state.project.legends[legend].transitions.size() ==
                          m_before.project.legends[legend].transitions.size() + (added ? 1 : 0));
            }};
    }

    void useTool()
    {
        if (const TileId tile = any(m_document.legend().tiles); tile && coin())
            m_toolbox.chooseTile(tile);
        m_toolbox.configure([&](ToolSettings& settings) {
            settings = {static_cast<Tool>(m_random.bounded(13)),
                        static_cast<Shape>(m_random.bounded(5)),
                        m_random.bounded(1, 4),
                        coin(),
                        coin(),
                        settings.clip,
                        static_cast<ObjectShape>(m_random.bounded(6)),
                        toText(m_random.bounded(6)),
                        coin()};
            settings.clip = turned(settings.clip, static_cast<Turn>(m_random.bounded(4)));
            settings.mirrors = coin() ? 0 : m_random.bounded(4) * 2;
            settings.placesText = m_random.bounded(8) == 0;
            settings.prefab = any(m_document.project().prefabs);
        });
        const EditState before = m_document.state();
        const auto pointer = [&](Cell at) { return Pointer{at, coin(), coin(), at * 32.0, 20}; };
        m_toolbox.press(pointer(cell()), m_random.bounded(5) == 0 ? Toolbox::Secondary : Toolbox::Primary);
        m_toolbox.move(pointer(cell()));
        m_toolbox.release();
        for (const Level& level : before.project.levels)
            RC_ASSERT(level.id == before.level || m_document.project().levels[level.id].layers == level.layers);
    }

    Document& m_document;
    Toolbox m_toolbox;
    QRandomGenerator m_random;
    EditState m_before;
};

RC_GTEST_PROP(History, EachEditDoesWhatItSaysInOneStepAndEachStepUndoesAndRedoesExactly, (quint32 seed))
{
    Project project = drawnProject(randomRows(seed, {36, 4}, "..#ab "));
    project.sheets.add({.image = "/nowhere/sheet.png", .grid = SheetGrid()});
    Document document(project);
    QUndoStack& history = document.history();
    RandomEditor editor(document, seed);
    QByteArrayList steps{savedBytes(project)};
    for (int step = 0; step < 50; ++step) {
        editor.edit();
        const QByteArray bytes = savedBytes(document.project());
        if (history.count() == steps.size())
            steps << bytes;
        RC_ASSERT(history.count() + 1 == steps.size() && steps.last() == bytes);
    }
    RC_ASSERT(history.count() > 5);
    for (const int direction : {-1, 1}) {
        while (direction < 0 ? history.canUndo() : history.canRedo()) {
            history.setIndex(history.index() + direction);
            RC_ASSERT(savedBytes(document.project()) == steps.at(history.index()));
        }
    }

    const TempFolder folder;
    must(writeProject(document.project(), folder.path("game.tilestride")));
    RC_ASSERT(savedBytes(folder.open("game.tilestride")) == steps.last());
}

} // namespace
} // namespace tilestride
