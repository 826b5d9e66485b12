#include "core/resolve/item_marks.h"

#include "core/resolve/level_view.h"

namespace tilestride {
namespace {

constexpr std::size_t mostInALevel = 300;

bool mentions(const QStringList& names, const QStringList& items)
{
    return std::ranges::any_of(names, [&](const QString& name) { return items.contains(name); });
}

ItemMark markOf(LevelId level, const QRect& cells, const Mechanics& mechanics, const QStringList& items)
{
    return {level, cells, !mentions(mechanics.needs.keys(), items)};
}

void addTileMarks(std::vector<ItemMark>& marks, const LevelView& view, int layer, const QStringList& items)
{
    const auto matters = [&](const Tile& tile) { return mentions(tile.mechanics.items(), items); };
    const auto first = static_cast<std::ptrdiff_t>(marks.size());
    for (const Cell cell : view.cellsWhere(layer, view.level().bounds(), matters)) {
        const Tile& tile = *view.tileAt(layer, cell);
        const auto neighbours = view.level().lattice().neighboursOf(cell);
        const auto beside = std::find_if(marks.begin() + first, marks.end(), [&](const ItemMark& mark) {
            return mark.tile == tile.id &&
                   std::ranges::any_of(neighbours, [&](Cell each) { return mark.cells.contains(each); });
        });
        if (beside != marks.end()) {
            beside->cells |= rectOf(cell);
        } else if (marks.size() < mostInALevel) {
            marks.push_back(markOf(view.level().id, rectOf(cell), tile.mechanics, items));
            marks.back().legend = view.legend(layer).id;
            marks.back().tile = tile.id;
        } else {
            return;
        }
    }
}

} // namespace

std::vector<ItemMark> marksOfItems(const Project& project, const QStringList& items)
{
    std::vector<ItemMark> all;
    for (const Level& level : items.isEmpty() ? Table<Level>() : project.levels) {
        const LevelView view(project, level.id);
        std::vector<ItemMark> marks;
        for (const Door& door : level.doors)
            if (mentions(door.mechanics.items(), items))
                marks.emplace_back(markOf(level.id, door.area, door.mechanics, items)).door = door.id;
        for (const ObjectMark& mark : view.objectMarks())
            if (mentions(mark.mechanics.items(), items))
                marks.emplace_back(markOf(level.id, rectOf(mark.centre), mark.mechanics, items)).object = mark.object;
        for (int layer = 0; layer < view.layerCount(); ++layer)
            addTileMarks(marks, view, layer, items);
        all.insert(all.end(), marks.begin(), marks.end());
    }
    return all;
}

} // namespace tilestride
