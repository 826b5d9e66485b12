#include "core/edits/starter_levels.h"

#include "core/formats/legend/legend_file.h"
#include "core/model/record_copier.h"

namespace tilestride {
namespace {

/// In the symbols of the platformer's tiles. It stands on the ground.
constexpr std::array<QStringView, 7> course{u"......................G..",  //
                                            u"...........ooo.....H#####",  //
                                            u"...................H#####",  //
                                            u"...........===.....H#####",  //
                                            u"...................H#####",  //
                                            u"....../#\\..........H#####", //
                                            u"....12###34...^^...H#####"};

/// Art for slanted cells fits only cells of its own proportions. Others start with plain colours.
QString starterLegendFor(const LevelSettings& settings)
{
    const Tiling& tiling = settings.tiling;
    const QSize tile = tiling.byColumns && tiling.isHexagonal() ? settings.tileSize.transposed() : settings.tileSize;
    if (tiling.isSquare())
        return settings.movement == Movement::Platformer ? ":/art/platforming.json" : ":/art/starter.json";
    if (!tiling.isHexagonal())
        return tile.width() == 2 * tile.height() ? ":/art/starter-diamonds.json" : "starter";
    if (8 * tile.width() != 7 * tile.height() || 2 * tiling.side != tile.height())
        return "starter";
    return tiling.byColumns ? ":/art/starter-hex-columns.json" : ":/art/starter-hex-rows.json";
}

void paintSymbol(const Project& project, Level& level, const QRect& cells, QChar symbol)
{
    for (Layer* layer : tileLayers(level.layers))
        for (const Tile& tile : project.legends[layer->tiles()->legend].tiles)
            if (tile.keys[KeyKind::Symbol] == symbol.unicode())
                layer->tiles()->cells.fill(cells, CellContent(tile.id));
}

void layGround(const Project& project, Level& level, bool withCourse)
{
    const int top = level.size.height() - (level.size.height() > 4 ? 2 : 1);
    if (top == 0)
        return;
    paintSymbol(project, level, QRect(Cell(0, top), level.bounds().bottomRight()), u'#');
    level.settings.start = Cell(std::min(1, level.size.width() - 1), top - 1);
    const QRect area(0, top - static_cast<int>(course.size()), static_cast<int>(course.front().size()), course.size());
    if (withCourse && level.bounds().contains(area))
        forEachCell(boundsOf(area.size()), [&](Cell cell) {
            paintSymbol(project, level, rectOf(area.topLeft() + cell), course.at(cell.y())[cell.x()]);
        });
}

} // namespace

Status furnishLevel(Project& project, Level& level)
{
    const bool isSideOn = level.settings.movement == Movement::Platformer;
    const auto starter = readLegend(starterLegendFor(level.settings));
    TILESTRIDE_CHECK(starter);
    RecordCopier copier(project, starter->project);
    for (const Layer& layer : starter->level.layers)
        level.layers.push_back(makeTileLayer(layer.name, copier.legend(layer.tiles()->legend), level.size));
    if (project.levels.empty())
        std::ranges::transform(starter->project.hero, project.hero.begin(),
                               [&](SpriteId pose) { return copier.sprite(pose); });
    if (!isSideOn)
        return {};
    level.settings.abilities = starter->level.settings.abilities;
    level.settings.background = starter->level.settings.background;
    layGround(project, level, project.levels.empty());
    return {};
}

} // namespace tilestride
