#include "core/model/transition_slots.h"

#include "core/base/text.h"
#include <bit>

namespace tilestride {
namespace {

constexpr std::array allCorners{CornerTopLeft, CornerTopRight, CornerBottomLeft, CornerBottomRight};

QString blobSlot(Border border)
{
    return fmt("blob-%1", border.edges + 16 * border.corners);
}

QString outerSlot(int edges)
{
    QStringList words;
    if (edges & (EdgeUp | EdgeDown))
        words << (edges & EdgeUp ? "top" : "bottom");
    if (edges & (EdgeLeft | EdgeRight))
        words << (edges & EdgeLeft ? "left" : "right");
    return words.isEmpty() ? "middle" : words.join(u'-');
}

QString innerSlot(int corner)
{
    return "inner-" + outerSlot(sidesOf(corner));
}

} // namespace

QString hexSlot(int sides)
{
    return fmt("sides-%1", sides);
}

std::vector<Slot> everySlotOf(TransitionLayout layout)
{
    std::vector<Slot> found = slotsOf(layout);
    std::ranges::copy(slotsOf(TransitionLayout::Edges, {CellShape::Hexagonal}), std::back_inserter(found));
    return found;
}

std::vector<Slot> slotsOf(TransitionLayout layout, const Tiling& tiling)
{
    std::vector<Slot> found;
    if (tiling.isHexagonal()) {
        for (std::uint8_t sides = 0; sides < 64; ++sides)
            if (layout != TransitionLayout::Overlay || std::has_single_bit(sides))
                found.push_back({hexSlot(sides), {.edges = sides}});
        return found;
    }
    switch (layout) {
    case TransitionLayout::Overlay:
    case TransitionLayout::Edges:
        for (std::uint8_t mask = layout == TransitionLayout::Edges ? 0 : 1; mask < 16; ++mask)
            found.push_back({fmt("edge-%1", mask), {.edges = mask}});
        for (std::uint8_t mask = 1; layout == TransitionLayout::Overlay && mask < 16; ++mask)
            found.push_back({fmt("corner-%1", mask), {.corners = mask}});
        break;
    case TransitionLayout::Blob:
        for (std::uint8_t corners = 0; corners < 16; ++corners)
            for (std::uint8_t edges = 0; edges < 16; ++edges)
                if (std::ranges::none_of(allCorners, [&](int at) { return (corners & at) && (edges & sidesOf(at)); }))
                    found.push_back({blobSlot({edges, corners}), {edges, corners}});
        break;
    case TransitionLayout::Nine:
        for (const int row : {int{EdgeUp}, 0, int{EdgeDown}})
            for (const int column : {int{EdgeLeft}, 0, int{EdgeRight}})
                found.push_back({outerSlot(row | column), {.edges = static_cast<std::uint8_t>(row | column)}});
        for (const CornerBit corner : allCorners)
            found.push_back({innerSlot(corner), {.corners = corner}});
        break;
    }
    return found;
}

QStringList slotsDrawn(TransitionLayout layout, Border border)
{
    switch (layout) {
    case TransitionLayout::Overlay:
        return {fmt("edge-%1", border.edges), fmt("corner-%1", border.corners)};
    case TransitionLayout::Edges:
        return {fmt("edge-%1", border.edges)};
    case TransitionLayout::Blob:
        return {blobSlot(border)};
    case TransitionLayout::Nine:
        break;
    }
    if (border == Border{})
        return {outerSlot(0)};
    QStringList quarters;
    for (const CornerBit corner : allCorners)
        quarters << quarterSlot(border.corners & corner ? innerSlot(corner) : outerSlot(border.edges & sidesOf(corner)),
                                corner);
    return quarters;
}

QString quarterSlot(const QString& slot, int corner)
{
    return fmt("%1-quarter-%2", slot, corner);
}

} // namespace tilestride
