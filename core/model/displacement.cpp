#include "core/model/displacement.h"

namespace tilestride {

Cell Displacement::lastingCell(Cell current) const
{
    Cell cell = current + corner;
    for (std::size_t count = wraps.size(); count > 0; --count)
        if (const Wrap& wrap = wraps[count - 1]; wrap.area.contains(cell))
            cell = wrappedInto(wrap.area, cell - wrap.offset);
    return cell;
}

Cell Displacement::currentCell(Cell lasting) const
{
    for (const Wrap& wrap : wraps)
        if (wrap.area.contains(lasting))
            lasting = wrappedInto(wrap.area, lasting + wrap.offset);
    return lasting - corner;
}

void Displacement::addWrap(QSize levelSize, QPoint offset)
{
    const QRect area(corner, levelSize);
    if (wraps.empty() || wraps.back().area != area)
        wraps.push_back({area, {}});
    wraps.back().offset = wrappedInto(boundsOf(levelSize), wraps.back().offset + offset);
    if (wraps.back().offset.isNull())
        wraps.pop_back();
}

} // namespace tilestride
