#include "core/art/named_parts.h"

#include "core/base/limits.h"

namespace tilestride {

void takePart(Sprite& sprite, SheetId sheet, const ArtPart& part)
{
    const QSize now = part.frames.front().rect.size();
    const QSize before = sprite.frames.empty() ? now : sprite.frames.front().rect.size().expandedTo({1, 1});
    std::vector<Frame> frames;
    for (const ArtFrame& frame : part.frames)
        frames.push_back({sheet, frame.rect, frame.durationMs, frame.picture});
    if (sprite.frames != frames)
        sprite.frames = frames;
    sprite.loops = part.loops;
    sprite.part = part.isNumbered ? QString() : part.name;
    refitSprite(sprite, before, part.pivot);
}

void refitSprite(Sprite& sprite, QSize before, std::optional<QPoint> pivot)
{
    const QSize now = sprite.frames.front().rect.size();
    if (!sprite.forCell || !sprite.size)
        return;
    // Twice the width and the height is the same art in finer pixels. Any other change is a larger or smaller canvas.
    const bool isRescaled = now == before * 2 || now * 2 == before || now == before * 3 || now * 3 == before ||
                            now == before * 4 || now * 4 == before;
    const QSize former = *sprite.size;
    if (!isRescaled)
        sprite.size =
            QSize(now.width() * former.width() / before.width(), now.height() * former.height() / before.height())
                .expandedTo({1, 1})
                .boundedTo({limits::spriteSide, limits::spriteSide});
    const QSize growth = *sprite.size - former;
    setPivot(sprite, pivot ? QPoint(pivot->x() * sprite.size->width() / now.width(),
                                    pivot->y() * sprite.size->height() / now.height())
                           : pivotOf(sprite) + QPoint(growth.width() / 2, growth.height()));
}

} // namespace tilestride
