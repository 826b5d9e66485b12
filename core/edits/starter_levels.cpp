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
    const auto starter = readLegend(isSideOn ? ":/art/platforming.json" : "starter");
    TILESTRIDE_CHECK(starter);
    RecordCopier copier(project, starter->project);
    for (const Layer& layer : starter->level.layers)
        level.layers.push_back(makeTileLayer(layer.name, copier.legend(layer.tiles()->legend), level.size));
    if (!isSideOn)
        return {};
    level.settings.abilities = starter->level.settings.abilities;
    level.settings.background = starter->level.settings.background;
    if (project.levels.empty())
        std::ranges::transform(starter->project.hero, project.hero.begin(),
                               [&](SpriteId pose) { return copier.sprite(pose); });
    layGround(project, level, project.levels.empty());
    return {};
}

} // namespace tilestride
