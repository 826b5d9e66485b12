#include "core/edits/relinking.h"

#include "core/art/sprite_matching.h"
#include "core/base/text.h"
#include <set>

namespace tilestride {
namespace {

std::array<int, 4> orderOf(const QRect& rect)
{
    return {rect.y(), rect.x(), rect.height(), rect.width()};
}

} // namespace

std::vector<QRect> rectsInSheet(const Project& project, SheetId sheet)
{
    std::set<std::array<int, 4>> seen;
    std::vector<QRect> rects;
    for (const Sprite& sprite : project.sprites)
        for (const Frame& frame : sprite.frames)
            if (frame.sheet == sheet && seen.insert(orderOf(frame.rect)).second)
                rects.push_back(frame.rect);
    return rects;
}

RelinkReport relinkSheet(Project& project, SheetId sheet, const QImage& before, const QImage& after)
{
    const Rearrangement found = findAgain(before, after, rectsInSheet(project, sheet), project.sheets[sheet].grid);
    std::map<std::array<int, 4>, std::optional<QRect>> places;
    for (const Relocation& each : found.relocations)
        places[orderOf(each.from)] = each.to;

    RelinkReport report{.scale = found.scale};
    for (const Sprite& sprite : Table<Sprite>(project.sprites)) {
        for (std::size_t position = 0; position < sprite.frames.size() && !sprite.band; ++position) {
            const Frame& frame = sprite.frames[position];
            const auto place = places.find(orderOf(frame.rect));
            if (frame.sheet != sheet || place == places.end())
                continue;
            const QString name =
                sprite.frames.size() > 1 ? fmt(tr("%1, frame %2"), sprite.name, position + 1) : sprite.name;
            if (const std::optional<QRect> to = place->second) {
                project.sprites.edit(sprite.id).frames[position].rect = *to;
                report.moved << fmt(tr("%1: moved from %2 to %3"), name, frame.rect.topLeft(), to->topLeft());
            } else {
                report.lost << fmt(tr("%1: not found, and left at %2"), name, frame.rect.topLeft());
            }
        }
    }
    if (const std::optional<SheetGrid> grid = project.sheets[sheet].grid; grid && found.scale > 1)
        project.sheets.edit(sheet).grid = {grid->cell * found.scale, grid->margin * found.scale,
                                           grid->spacing * found.scale};
    return report;
}

} // namespace tilestride
