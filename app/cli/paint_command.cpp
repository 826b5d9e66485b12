#include "app/cli/invocation.h"
#include "core/edits/cell_edits.h"
#include "core/formats/map_format.h"

#include "core/edits/level_edits.h"
#include "core/edits/terrain_edits.h"
#include <QRegularExpression>

namespace tilestride {
namespace {

Result<const Layer*> layerToPaint(const Invocation& call, const Level& level)
{
    const std::vector<const Layer*> layers = tileLayers(level.layers);
    if (!call.parser.isSet("layer"))
        return layers.front();
    QStringList names;
    for (const Layer* layer : layers)
        names << layer->name;
    const QString wanted = call.parser.value("layer");
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const Layer* layer : layers)
            if (layer->name.compare(wanted, sensitivity) == 0)
                return layer;
    return fail("no-layer", fmt(Tr::tr("“%1” has no tile layer “%2”; its tile layers are %3"), level.name, wanted,
                                names.join(", ")));
}

Result<QRegion> regionToPaint(const Invocation& call, const Level& level, const Grid& cells)
{
    static const QRegularExpression pattern(
        R"(^[\s(\[]*(-?\d{1,8})\s*[,; ]\s*(-?\d{1,8})(?:\s*[,; ]\s*(\d{1,8})\s*[,;xX× ]\s*(\d{1,8}))?[\s)\]]*$)");
    TILESTRIDE_CHECK(call.required("at"));
    QRegion region;
    for (const QString& text : call.parser.values("at")) {
        const QRegularExpressionMatch match = pattern.match(text);
        const auto number = [&](int group) { return match.hasCaptured(group) ? match.captured(group).toInt() : 1; };
        const QRect area(number(1), number(2), number(3), number(4));
        if (!match.hasMatch() || area.isEmpty())
            return misuse(fmt(Tr::tr("--at takes a cell such as 3,7 or an area such as 3,7,4,2, not “%1”"), text));
        if (!cells.bounds().contains(area) && (!level.settings.grows || call.parser.isSet("erase")))
            return fail("outside", fmt(Tr::tr("--at %1 reaches outside “%2”, which has %3 cells"), text, level.name,
                                       cells.size()));
        region += area;
    }
    return region;
}

/// By its name, or else by the key that the level's file has for it.
Result<CellContent> tileToPaint(const QString& name, const Legend& legend, const Level& level)
{
    const std::optional<MapFormat> format = formatOfOrigin(level);
    const KeyKind kind = format && format->keys ? *format->keys : KeyKind::Number;
    const std::optional<Key> key = parseKey(kind, name);
    const Tile* tile = legend.tiles.findIf([&](const Tile& each) { return each.name == name; });
    tile = tile ? tile : legend.tiles.findIf([&](const Tile& each) { return key && each.keys[kind] == key; });
    tile =
        tile ? tile
             : legend.tiles.findIf([&](const Tile& each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; });
    if (tile)
        return CellContent(tile->id);
    constexpr int mostNamed = 20;
    QStringList names;
    for (int position = 0; position < std::min(legend.tiles.size(), mostNamed); ++position)
        names << legend.tiles.at(position).name;
    return fail("no-tile", fmt(Tr::tr("the layer has no tile “%1”; its tiles are %2"), name,
                               names.join(", ") + (legend.tiles.size() > mostNamed ? ", …" : "")));
}

Result<CellContent> contentToPaint(const Invocation& call, const Project& project, const Level& level,
                                   const TileLayer& layer)
{
    if (call.parser.isSet("tile"))
        return tileToPaint(call.parser.value("tile"), project.legends[layer.legend], level);
    return call.cell("like", {.name = level.name, .size = layer.cells.size()}).map([&](std::optional<Cell> cell) {
        return cell ? layer.cells.at(*cell) : CellContent();
    });
}

Status paintNamedTerrain(const Invocation& call, EditState& state, const QRegion& region)
{
    const Lattice lattice = latticeOfLayer(state);
    TileLayer& layer = *findLayer(editLevel(state).layers, state.layer)->tiles();
    const Legend& legend = state.project.legends[layer.legend];
    auto choice = terrainNamed(legend, call.parser.value("terrain"));
    TILESTRIDE_CHECK(choice);
    choice->isNarrow = call.parser.isSet("narrow");
    const TerrainPalette palette(legend.terrainSets[choice->set], lattice.tiling());
    if (const int misfits = paintTerrain(layer.cells, lattice, palette, *choice, region, layer.seed); misfits > 0)
        call.report({{.code = "terrain-seam",
                      .message = describeMisfits(misfits, palette.set()),
                      .file = call.source().inputs.first(),
                      .severity = Severity::Warning}});
    return {};
}

Result<Outcome> runPaint(const Invocation& call)
{
    if (std::ranges::count_if(QStringList{"like", "tile", "terrain", "erase"},
                              [&](const QString& way) { return call.parser.isSet(way); }) != 1)
        return misuse(Tr::tr("say what to paint with one of --like, --tile, --terrain and --erase"));
    const auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    const Project& saved = loaded->project;
    const auto id = call.level(saved);
    TILESTRIDE_CHECK(id);
    const Level& level = saved.levels[*id];
    const auto layer = layerToPaint(call, level);
    TILESTRIDE_CHECK(layer);
    const auto region = regionToPaint(call, level, (*layer)->tiles()->cells);
    TILESTRIDE_CHECK(region);
    const auto content = contentToPaint(call, saved, level, *(*layer)->tiles());
    TILESTRIDE_CHECK(content);

    EditState state{saved, *id, (*layer)->id};
    const Growth growth = growToHold(state, region->boundingRect());
    TILESTRIDE_CHECK(growth.whole);
    if (call.parser.isSet("terrain")) {
        TILESTRIDE_CHECK(paintNamedTerrain(call, state, region->translated(-growth.corner)));
    } else if (call.parser.isSet("erase")) {
        eraseCells(state, {state.layer}, *region);
    } else {
        for (const QRect& area : *region)
            findLayer(state.project.levels.edit(*id).layers, state.layer)
                ->tiles()
                ->cells.fill(area.translated(-growth.corner), *content);
    }
    return call.save(state.project, saved).map([] { return Outcome(Success); });
}

} // namespace

Command paintCommand()
{
    return {"paint",
            "INPUT... [--layer NAME] --at X,Y[,W,H]... (--like X,Y | --tile NAME | --terrain NAME | --erase)",
            Tr::tr("Paints cells of one level, and saves it as the editor does."),
            {{"layer", Tr::tr("The tile layer. By default it is the lowest."), "NAME"},
             {"at", Tr::tr("A cell, or an area. It may be given several times."), "X,Y[,W,H]"},
             {"like", Tr::tr("Paints what this cell of the layer holds."), "X,Y"},
             {"tile", Tr::tr("Paints the tile with this name, or else with this key."), "NAME"},
             {"terrain", Tr::tr("Paints this terrain of a terrain set, and mends the cells around."), "NAME"},
             {"narrow", Tr::tr("With --terrain: paints only what lies between the cells, as for a road.")},
             {"erase", Tr::tr("Erases.")}},
            runPaint};
}

} // namespace tilestride
