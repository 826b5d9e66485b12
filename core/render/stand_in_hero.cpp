#include "core/render/stand_in_hero.h"
#include <QPainter>
#include <Qt>

namespace tilestride {

namespace {

QImage frameOfStandIn(Pose facing, int stride, int breath)
{
    const QColor outline(0x1a, 0x16, 0x26);
    const QColor hair(0x7a, 0x4a, 0x2a);
    const std::array<std::pair<QRect, QColor>, 4> parts{
        {{{5, 12, 2, 3 - std::max(0, stride)}, {0x3b, 0x4a, 0x8c}},
         {{9, 12, 2, 3 + std::min(0, stride)}, {0x3b, 0x4a, 0x8c}},
         {{4, 8, 8, 4}, {0xe0, 0x4f, 0x4f}},
         {{4, 1 + breath, 8, 7}, facing == Pose::Up ? hair : QColor(0xff, 0xd9, 0xb0)}}};
    QImage image(16, 16, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const auto& part : parts)
        painter.fillRect(part.first.adjusted(-1, -1, 1, 1), outline);
    for (const auto& [rect, color] : parts)
        painter.fillRect(rect, color);
    painter.fillRect(4, 1 + breath, 8, 2, hair);
    const int glance = facing == Pose::Left ? -1 : facing == Pose::Right ? 1 : 0;
    for (const int eye : {6, 9})
        painter.fillRect(eye + glance, 4 + breath, 1, 2, facing == Pose::Up ? hair : outline);
    painter.end();
    return image;
}

} // namespace

Flipbook standInHero(Pose facing, bool moving)
{
    if (!moving)
        return {{{frameOfStandIn(facing, 0, 0), 600}, {frameOfStandIn(facing, 0, 1), 600}}};
    Flipbook book;
    for (const int stride : {1, 0, -1, 0})
        book.pages.push_back({frameOfStandIn(facing, stride, 0), 110});
    return book;
}

} // namespace tilestride
