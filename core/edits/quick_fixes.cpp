#include "core/edits/quick_fixes.h"
#include "core/art/sheet_change.h"
#include "core/edits/copy_edits.h"
#include "core/edits/door_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/tile_edits.h"
#include "core/model/free_keys.h"
#include "core/model/key_clashes.h"
#include "core/resolve/level_view.h"

namespace tilestride {
namespace {

std::optional<Cell> nearestFreeCell(const LevelView& view, Cell cell)
{
    constexpr int farthest = 64;
    const QRect bounds = view.level().bounds();
    const Cell middle(std::clamp(cell.x(), 0, bounds.right()), std::clamp(cell.y(), 0, bounds.bottom()));
    for (int steps = 0; steps <= farthest; ++steps) {
        for (int across = -steps; across <= steps; ++across) {
            for (const int sign : {1, -1}) {
                const Cell at = middle + Cell(across, sign * (steps - std::abs(across)));
                if (bounds.contains(at) && !view.isSolid(at) && view.passageAt(at) != Passage::Hazard &&
                    !view.exitAt(at))
                    return at;
            }
        }
    }
    return std::nullopt;
}

/// A fix that is made in a level, and leaves the user there.
QuickFix fixIn(LevelId level, const QString& id, const QString& text, const std::function<void(EditState&)>& change)
{
    return {id, text, [level, change](EditState& state) {
                state = {state.project, level, state.layer, state.level == level ? state.selection : QRegion()};
                change(state);
                return Status();
            }};
}

std::vector<QuickFix> keyFixes(const LevelView& view, Cell cell)
{
    std::vector<QuickFix> fixes;
    for (int layer = 0; layer < view.layerCount() && fixes.empty(); ++layer) {
        const Tile* tile = view.tileAt(layer, cell);
        if (!tile || !tile->unknown)
            continue;
        const LegendId legend = view.legend(layer).id;
        const TileId id = tile->id;
        if (const Tile* nearest = view.legend(layer).tiles.find(nearestKnownTile(view.legend(layer), *tile)))
            fixes.push_back(
                fixIn(view.level().id, "replace " + nearest->id.text(), fmt(Tr::tr("Replace with %1"), nearest->name),
                      [legend, id, to = nearest->id](EditState& state) { removeTile(state, legend, id, to); }));
        fixes.push_back(fixIn(view.level().id, "accept", Tr::tr("Make it a tile"),
                              [=](EditState& state) { acceptUnknownTile(state.project, legend, id); }));
        fixes.push_back(fixIn(view.level().id, "erase", Tr::tr("Erase it"),
                              [=](EditState& state) { removeTile(state, legend, id, {}); }));
    }
    return fixes;
}

std::vector<QuickFix> doorFixes(const LevelView& view, const QString& code, Cell cell)
{
    const Exit exit = *view.exitAt(cell);
    const Level& level = view.level();
    if (!view.project().levels.find(exit.level)) {
        const LevelPlan plan{.name = exit.levelName,
                             .tileSize = level.settings.tileSize,
                             .movement = level.settings.movement,
                             .tilesOf = level.id,
                             .tiling = level.settings.tiling};
        std::vector<QuickFix> fixes{{"create-level", fmt(Tr::tr("Create the level %1"), exit.levelName),
                                     [plan](EditState& state) { return addLevel(state, plan); }}};
        if (const Door* door = view.doorAt(cell))
            fixes.push_back(fixIn(level.id, "remove-door", Tr::tr("Remove the door"),
                                  [id = door->id](EditState& state) { removeDoor(state, id); }));
        return code == "door-dangling" ? fixes : std::vector<QuickFix>();
    }
    const LevelView target(view.project(), exit.level);
    const Cell arrival = exit.entry ? *exit.entry : target.playStart();
    if (const std::optional<Cell> free = nearestFreeCell(target, arrival); free && code == "entry-blocked")
        return {fixIn(exit.level, "arrive " + toText(*free), fmt(Tr::tr("Arrive at %1 instead"), *free),
                      [=](EditState& state) {
                          if (exit.entry)
                              moveArrival(state, arrival, *free);
                          else
                              moveStart(state, *free);
                      })};
    if (code == "no-way-back")
        return {fixIn(exit.level, "door-back", Tr::tr("Add a door back"),
                      [arrival, back = Exit{level.id, level.name, cell}](EditState& state) {
                          placeDoor(state, rectOf(arrival), back, false);
                      })};
    return {};
}

std::vector<QuickFix> copyFixes(const Project& project, LevelId level, Cell cell)
{
    const PrefabCopy* copy = project.levels[level].copies.findIf([&](const PrefabCopy& each) {
        const Prefab* prefab = project.prefabs.find(each.prefab);
        return each.cell == cell && prefab && prefab->edition != each.edition;
    });
    if (!copy)
        return {};
    const Prefab& prefab = project.prefabs[copy->prefab];
    const auto update = [prefab](EditState& state) { updateCopies(state.project, prefab); };
    if (copy->objects.isEmpty() && copy->doors.isEmpty())
        return {
            fixIn(level, "update " + prefab.id.text(), fmt(Tr::tr("Update all copies of %1"), prefab.name), update)};
    // Nothing says which of their properties were changed in this copy, and which in the prefab.
    return {fixIn(level, "update " + prefab.id.text(),
                  fmt(Tr::tr("Update %1, but keep properties and doors"), prefab.name), update),
            fixIn(level, "revert " + copy->id.text(), fmt(Tr::tr("Make this copy the same as %1"), prefab.name),
                  [id = copy->id](EditState& state) {
                      state.copy = id;
                      std::ignore = revertCopy(state);
                  })};
}

std::vector<QuickFix> clashFixes(const Project& project, LevelId level, const QString& subject)
{
    std::vector<QuickFix> fixes;
    for (const LegendId id : legendsOf(project.levels[level])) {
        const Legend& legend = project.legends[id];
        for (const KeyClash& clash : keyClashesIn(legend)) {
            if (clash.subject != subject)
                continue;
            const Key free = FreeKeys(legend, clash.kind).next();
            for (const TileId tile : clash.tiles)
                fixes.push_back(
                    fixIn(level, "rekey " + tile.text(),
                          fmt(Tr::tr("Give %1 the %2"), legend.tiles[tile].name, describeKey(clash.kind, free)),
                          [=, kind = clash.kind](EditState& state) {
                              state.project.legends.edit(id).tiles.edit(tile).keys[kind] = free;
                          }));
            return fixes;
        }
    }
    return fixes;
}

std::vector<QuickFix> sheetFixes(const Project& project, SheetId sheet)
{
    if (!project.sheets.find(sheet))
        return {};
    std::vector<QuickFix> fixes;
    SheetImages images;
    Project trial = project;
    const SheetChange change(project, sheet, images, nullptr, Doubts::Follow);
    if (const FollowReport report = change.applyTo(trial); !report.moved.isEmpty())
        fixes.push_back({"follow",
                         report.scaled ? Tr::tr("Scale the grid and the sprites with it")
                                       : Tr::tr("Move the sprites to where their art seems to be"),
                         [change](EditState& state) {
                             change.applyTo(state.project);
                             return Status();
                         }});
    fixes.push_back({"keep", Tr::tr("Keep the sprites where they are"), [sheet](EditState& state) {
                         SheetImages onDisk;
                         keepFrames(state.project, sheet, onDisk);
                         return Status();
                     }});
    return fixes;
}

} // namespace

std::vector<QuickFix> quickFixes(const Project& project, LevelId level, const Problem& problem)
{
    if (problem.code == "sheet-changed")
        return sheetFixes(project, SheetId::fromText(problem.subject));
    if (project.levels.find(level) && problem.code == "key-clash")
        return clashFixes(project, level, problem.subject);
    if (!project.levels.find(level) || !problem.cell)
        return {};
    const LevelView view(project, level);
    if (problem.code == "copy-outdated")
        return copyFixes(project, level, *problem.cell);
    if (problem.code == "unknown-key")
        return keyFixes(view, *problem.cell);
    if (problem.code != "start-blocked")
        return view.exitAt(*problem.cell) ? doorFixes(view, problem.code, *problem.cell) : std::vector<QuickFix>();
    if (const std::optional<Cell> free = nearestFreeCell(view, *problem.cell))
        return {fixIn(level, "start " + toText(*free), fmt(Tr::tr("Start at %1 instead"), *free),
                      [free](EditState& state) { moveStart(state, *free); })};
    return {};
}

} // namespace tilestride
