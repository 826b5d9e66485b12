#include "core/model/transition_slots.h"

#include "core/base/text.h"
#include <bit>

namespace tilestride {
namespace {

constexpr int sidesAcross = EdgeLeft | EdgeRight;
constexpr int sidesDown = EdgeUp | EdgeDown;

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

/// The slot that a cell takes one of its quarters from.
QString sourceOfQuarter(TransitionLayout layout, Border border, int corner)
{
    const int open = border.edges & sidesOf(corner);
    // In a block that is two cells across, the quarters without an edge are those of the cell on the far side.
    const auto ofTwo = [&](int pair) { return open & pair ? open & pair : pair & ~sidesOf(corner); };
    const bool isThreeWide = layout == TransitionLayout::Nine || layout == TransitionLayout::Cliff;
    if (border.isFace)
        return "face-" + outerSlot(ofTwo(sidesDown) | (isThreeWide ? open & sidesAcross : ofTwo(sidesAcross)));
    if (isThreeWide)
        return border.corners & corner ? innerSlot(corner) : outerSlot(open);
    if (border.corners & corner && layout != TransitionLayout::RpgWall)
        return "inner";
    return outerSlot(ofTwo(sidesDown) | ofTwo(sidesAcross));
}

void addBlockOfSlots(std::vector<Slot>& found, QSize block, bool isFace = false)
{
    forEachCell(boundsOf(block), [&](Cell cell) {
        const int edges = (cell.x() == 0 ? EdgeLeft : 0) | (cell.x() == block.width() - 1 ? EdgeRight : 0) |
                          (cell.y() == 0 ? EdgeUp : 0) | (cell.y() == block.height() - 1 ? EdgeDown : 0);
        found.push_back({(isFace ? "face-" : "") + outerSlot(edges), {static_cast<std::uint8_t>(edges), 0, isFace}});
    });
}

} // namespace

QString pointSlot(int point)
{
    return fmt("corners-%1", point);
}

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
    case TransitionLayout::Cliff:
        addBlockOfSlots(found, {3, 3});
        if (layout == TransitionLayout::Cliff)
            addBlockOfSlots(found, {3, 2}, true);
        for (const CornerBit corner : allCorners)
            found.push_back({innerSlot(corner), {.corners = corner}});
        break;
    case TransitionLayout::Corners:
        for (int point = 1; point < 16; ++point)
            found.push_back({pointSlot(point), {}, point});
        break;
    case TransitionLayout::RpgFloor:
    case TransitionLayout::RpgWall:
    case TransitionLayout::RpgTall:
        if (layout != TransitionLayout::RpgWall)
            found.push_back({"inner", {.corners = 15}});
        addBlockOfSlots(found, {2, 2});
        if (layout == TransitionLayout::RpgTall)
            addBlockOfSlots(found, {2, 2}, true);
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
    default:
        break;
    }
    if (border == Border{} && layout == TransitionLayout::Nine)
        return {outerSlot(0)};
    // The rim of a cliff often takes up its whole cell.
    for (const Slot& slot : layout == TransitionLayout::Cliff ? slotsOf(layout) : std::vector<Slot>())
        if (!slot.border.corners &&
            slot.border == Border{border.edges, border.isFace ? std::uint8_t{0} : border.corners, border.isFace})
            return {slot.name};
    QStringList quarters;
    for (const CornerBit corner : allCorners)
        quarters << quarterSlot(sourceOfQuarter(layout, border, corner), corner);
    return quarters;
}

QString quarterSlot(const QString& slot, int corner)
{
    return fmt("%1-quarter-%2", slot, corner);
}

QString variantSlot(const QString& slot, int variant)
{
    return variant == 0 ? slot : fmt("%1-v%2", slot, variant + 1);
}

std::vector<SpriteId> variantsIn(const Transition& transition, const QString& slot)
{
    std::vector<SpriteId> sprites;
    while (const SpriteId sprite = transition.art.value(variantSlot(slot, static_cast<int>(sprites.size()))))
        sprites.push_back(sprite);
    return sprites;
}

bool hasVariants(const Transition& transition)
{
    return std::any_of(transition.art.keyBegin(), transition.art.keyEnd(),
                       [](const QString& slot) { return slot.endsWith("-v2"); });
}

} // namespace tilestride
