#include "core/edits/transition_templates.h"

#include "core/art/band.h"
#include "core/art/sprite_pixels.h"
#include <QPainter>
#include <numeric>

namespace tilestride {

namespace {

constexpr int templateColumns = 12;
constexpr int unusedCell = -1;
/// For each cell of the 12×4 blob template, the neighbours that it joins: up is 1, and the bits go on clockwise.
/// Its first four columns are the 4×4 template of the edge set.
constexpr std::array<std::array<int, templateColumns>, 4> blobTemplate{{
    {16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112},
    {17, 21, 85, 81, 29, 127, 253, 113, 31, 119, unusedCell, 245},
    {1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241},
    {0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193},
}};

Border borderOfJoins(int joins)
{
    constexpr std::array<EdgeBit, 4> sides{EdgeUp, EdgeRight, EdgeDown, EdgeLeft};
    constexpr std::array<CornerBit, 4> corners{CornerTopRight, CornerBottomRight, CornerBottomLeft, CornerTopLeft};
    Border border;
    for (int turn = 0; turn < 4; ++turn)
        border.edges |= joins >> 2 * turn & 1 ? 0 : sides.at(turn);
    for (int turn = 0; turn < 4; ++turn)
        if (!(joins >> (2 * turn + 1) & 1) && !(border.edges & sidesOf(corners.at(turn))))
            border.corners |= corners.at(turn);
    return border;
}

QStringList slotNames(TransitionLayout layout)
{
    QStringList names;
    for (const Slot& slot : slotsOf(layout))
        names << slot.name;
    return names;
}

std::vector<TransitionTemplate> makeTemplates()
{
    using enum TransitionLayout;
    std::vector<TransitionTemplate> all;
    for (const auto& [layout, columns] : {std::pair(Edges, 4), std::pair(Blob, templateColumns)}) {
        TransitionTemplate& made = all.emplace_back(TransitionTemplate{layout, {columns, 4}});
        forEachCell(boundsOf(made.size), [&](Cell cell) {
            const int joins = blobTemplate.at(cell.y()).at(cell.x());
            made.names << (joins == unusedCell ? QString() : slotsDrawn(made.layout, borderOfJoins(joins)).first());
        });
    }
    // The dual grid's cells, laid out so that they fit together.
    TransitionTemplate& dual = all.emplace_back(TransitionTemplate{Corners, {4, 4}});
    for (const int point : {4, 10, 13, 12, 9, 14, 15, 7, 2, 3, 11, 5, 0, 8, 6, 1})
        dual.names << (point == 0 ? QString() : pointSlot(point));
    const QStringList gap{QString()};
    for (const QSize size : {QSize(4, 4), QSize(16, 1)})
        all.push_back({Corners, size, gap + slotNames(Corners)});
    // Inner corners lie around a hole, to the right of the block.
    const QStringList nine = slotNames(Nine);
    all.push_back({Nine,
                   {5, 3},
                   nine.mid(0, 3) << nine[12] << nine[11] << nine.mid(3, 3) << nine[10] << nine[9] << nine.mid(6, 3)
                                  << gap << gap});
    all.push_back({Nine, {3, 3}, nine.mid(0, 9)});
    all.push_back({Cliff, {3, 5}, slotNames(Cliff).mid(0, 15)});
    all.push_back({RpgFloor, {2, 3}, gap + slotNames(RpgFloor)});
    all.push_back({RpgWall, {2, 2}, slotNames(RpgWall)});
    all.push_back({RpgTall, {2, 5}, gap + slotNames(RpgTall)});
    all.push_back({Overlay, {15, 2}, slotNames(Overlay)});
    for (const TransitionLayout layout : {Overlay, Edges, Blob, Nine, Corners})
        all.push_back({layout, {static_cast<int>(slotNames(layout).size()), 1}, slotNames(layout)});
    return all;
}

enum class Ground { Own, Other, Face, Unknown };

/// What a slot shows in the middle of its cell, or at one of its sides or corners.
Ground groundAt(const Slot& slot, TransitionLayout layout, QPoint way)
{
    const int sides = (way.x() < 0   ? EdgeLeft
                       : way.x() > 0 ? EdgeRight
                                     : 0) |
                      (way.y() < 0   ? EdgeUp
                       : way.y() > 0 ? EdgeDown
                                     : 0);
    const auto position = std::ranges::find(allCorners, sides, sidesOf) - allCorners.begin();
    const bool isCorner = position < std::ssize(allCorners);
    if (layout == TransitionLayout::Corners)
        return !isCorner ? Ground::Unknown : slot.point >> position & 1 ? Ground::Own : Ground::Other;
    if (slot.border.isFace)
        return slot.border.edges & sides ? Ground::Unknown : Ground::Face;
    if (slot.border.edges & sides || (isCorner && slot.border.corners & allCorners.at(position)))
        return Ground::Other;
    return isCorner && layout == TransitionLayout::Edges ? Ground::Unknown : Ground::Own;
}

using Shade = std::array<double, 4>;

/// The mean colour of a small patch of a cell.
Shade shadeAt(const QImage& image, const QRect& cell, QPoint way)
{
    const QSize size = (cell.size() / 10).expandedTo({1, 1});
    const QSize room = cell.size() - size;
    const QRect patch =
        QRect(cell.topLeft() + QPoint(room.width() * (way.x() + 1) / 2, room.height() * (way.y() + 1) / 2), size) &
        image.rect();
    Shade sum{};
    forEachCell(patch, [&](QPoint pixel) {
        const QRgb color = image.pixel(pixel);
        for (int channel = 0; channel < 4; ++channel)
            sum.at(channel) += double(color >> 8 * channel & 255) / static_cast<double>(areaOf(patch.size()));
    });
    return sum;
}

class ShadeTally {
public:
    void add(const Shade& shade)
    {
        ++m_count;
        for (std::size_t channel = 0; channel < shade.size(); ++channel) {
            m_sum.at(channel) += shade.at(channel);
            m_squares += shade.at(channel) * shade.at(channel);
        }
    }

    /// The sum of the squared distances from the mean.
    [[nodiscard]] double spread() const
    {
        return m_count == 0 ? 0
                            : m_squares - std::inner_product(m_sum.begin(), m_sum.end(), m_sum.begin(), 0.0) / m_count;
    }

private:
    int m_count = 0;
    Shade m_sum{};
    double m_squares = 0;
};

/// The share of the differences in colour that the template accounts for.
double likenessOf(const TransitionTemplate& tried, const QImage& image, const std::vector<QRect>& cells, QSize block)
{
    const std::vector<Slot> all = slotsOf(tried.layout);
    std::array<ShadeTally, 3> byGround;
    ShadeTally together;
    forEachCell(boundsOf(block), [&](Cell cell) {
        const auto slot = std::ranges::find(
            all, tried.names.at(static_cast<qsizetype>(indexOf(wrappedInto(boundsOf(tried.size), cell), tried.size))),
            &Slot::name);
        forEachCell(slot == all.end() ? QRect() : QRect(-1, -1, 3, 3), [&](QPoint way) {
            if (const Ground ground = groundAt(*slot, tried.layout, way); ground != Ground::Unknown) {
                const Shade shade = shadeAt(image, cells[indexOf(cell, block)], way);
                byGround.at(static_cast<int>(ground)).add(shade);
                together.add(shade);
            }
        });
    });
    const double left = byGround[0].spread() + byGround[1].spread() + byGround[2].spread();
    return together.spread() < 1 ? 0 : 1 - left / together.spread();
}

/// Between templates that the pixels like about as much, these win: the likely cell size, the template that says more,
/// the fewer copies, and then the earlier one.
bool isBetter(const TemplateMatch& match, const TemplateMatch& best, int likelySide = 0)
{
    const auto score = [&](const TemplateMatch& each) {
        return each.likeness + (each.cell.width() == likelySide ? 0.05 : 0) +
               0.002 * static_cast<double>(std::min<qint64>(areaOf(each.found->size), 16)) -
               0.01 * static_cast<double>(areaOf(each.copies));
    };
    return match.found && (!best.found || score(match) > score(best) + 0.005);
}

} // namespace

const std::vector<TransitionTemplate>& transitionTemplates()
{
    static const std::vector<TransitionTemplate> all = makeTemplates();
    return all;
}

TemplateMatch recogniseTemplate(const QImage& image, const std::vector<QRect>& cells, int columns,
                                std::optional<TransitionLayout> layout)
{
    constexpr int mostCopies = 32;
    const QSize block(columns, static_cast<int>(cells.size()) / columns);
    TemplateMatch best;
    for (const TransitionTemplate& tried : transitionTemplates()) {
        const QSize copies(block.width() / tried.size.width(), block.height() / tried.size.height());
        TemplateMatch match{&tried, copies};
        if (layout.value_or(tried.layout) != tried.layout || match.size() != block ||
            std::min(copies.width(), copies.height()) != 1 || areaOf(copies) > mostCopies)
            continue;
        match.likeness = likenessOf(tried, image, cells, block);
        match.cell = cells.front().size();
        best = isBetter(match, best) ? match : best;
    }
    return best;
}

TemplateMatch recogniseTemplate(const QImage& image, int likelySide)
{
    constexpr int leastSide = 4;
    constexpr int mostCells = 1600;
    TemplateMatch best;
    for (int side = std::gcd(image.width(), image.height()); side >= leastSide; --side) {
        const SheetGrid grid{{side, side}};
        const QSize block = grid.cellsIn(image.size());
        if (block * side != image.size() || areaOf(block) > mostCells)
            continue;
        std::vector<QRect> cells;
        forEachCell(boundsOf(block), [&](Cell cell) { cells.push_back(grid.rectAt(cell)); });
        if (const TemplateMatch match = recogniseTemplate(image, cells, block.width());
            isBetter(match, best, likelySide))
            best = match;
    }
    return best;
}

QImage diagramOfSlot(const Slot& slot, const Lattice& cell, QSize size)
{
    const QRgb own = slot.border.isFace ? qRgb(0xa9, 0x7b, 0x50) : qRgb(0x62, 0xa8, 0x5c);
    const QRgb other = qRgb(0x39, 0x4a, 0x66);
    const Band band{slot.border, {.width = slot.point ? 2 : 7}, cell, slot.point};
    QImage picture = cellOfColor(slot.point ? other : own, size, cell);
    QPainter(&picture).drawImage(
        0, 0, cutBand(cellOfColor(slot.point ? own : other, size, cell), band, boundsOf(cell.boxSize())));
    return picture;
}

QImage diagramOfLayout(TransitionLayout layout, int cellSide)
{
    const TransitionTemplate& usual = *std::ranges::find(transitionTemplates(), layout, &TransitionTemplate::layout);
    const std::vector<Slot> all = slotsOf(layout);
    const SheetGrid grid{{cellSide, cellSide}, 0, 1};
    QImage picture(usual.size * (cellSide + 1) - QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    forEachCell(boundsOf(usual.size), [&](Cell cell) {
        const auto slot =
            std::ranges::find(all, usual.names.at(static_cast<qsizetype>(indexOf(cell, usual.size))), &Slot::name);
        if (slot == all.end())
            painter.fillRect(grid.rectAt(cell), QColor(128, 128, 128, 50));
        else
            painter.drawImage(grid.rectAt(cell), diagramOfSlot(*slot, {}, grid.cell));
    });
    painter.end();
    return picture;
}

} // namespace tilestride
