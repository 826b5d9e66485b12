#include "core/review/difference.h"

#include "core/base/text.h"

namespace tilestride {

Cell middleCellOf(const QRegion& cells)
{
    const Cell middle = cells.boundingRect().center();
    const auto wayFrom = [&](const QRect& area) { return (nearestIn(area, middle) - middle).manhattanLength(); };
    return nearestIn(*std::ranges::min_element(cells, {}, wayFrom), middle);
}

QString Difference::sentence() const
{
    const QString place = level.isEmpty() ? Tr::tr("Project") : layer.isEmpty() ? level : fmt("%1, %2", level, layer);
    return fmt("%1: %2", place, words);
}

QString Difference::kindName() const
{
    constexpr std::array names{"level",  "setting",    "layer",    "cell",  "object", "door",  "copy",
                               "resize", "transition", "terrains", "rules", "type",   "enum",  "prefab",
                               "stamp",  "project",    "legend",   "tile",  "sprite", "sheet", "order"};
    return part.kind == Part::Frame && !part.key.isEmpty() ? part.key : names.at(part.kind);
}

std::optional<Cell> Difference::cell() const
{
    const QRegion& cells = marks.isEmpty() ? formerMarks : marks;
    return cells.isEmpty() ? std::nullopt : std::optional(middleCellOf(cells));
}

} // namespace tilestride
