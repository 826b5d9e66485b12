#include "core/model/sprite.h"
#include "core/base/limits.h"
#include "core/runtime/animation.h"

namespace tilestride {

int Sprite::durationMs() const
{
    int sum = 0;
    for (const Frame& frame : frames)
        sum += frame.durationMs;
    return sum;
}

int Sprite::frameAt(qint64 timeMs) const
{
    return frameAtTime(frames, &Frame::durationMs, loops, timeMs);
}

void shareDuration(Sprite& sprite, int durationMs)
{
    const qint64 count = std::ssize(sprite.frames);
    for (qint64 i = 0; i < count; ++i)
        sprite.frames[i].durationMs = static_cast<int>(durationMs * (i + 1) / count - durationMs * i / count);
}

void standOnCell(Sprite& sprite, QSize cell, std::optional<QPoint> pivot)
{
    const QSize largest(limits::spriteSide, limits::spriteSide);
    const QSize size = sprite.frames.front().rect.size().expandedTo({1, 1}).boundedTo(largest);
    sprite.forCell = cell.expandedTo({1, 1}).boundedTo(largest);
    sprite.size = size;
    setPivot(sprite, pivot.value_or(QPoint(size.width() / 2, size.height())));
}

QPoint pivotOf(const Sprite& sprite)
{
    return QPoint(sprite.forCell->width() / 2, sprite.forCell->height()) - sprite.offset;
}

void setPivot(Sprite& sprite, QPoint pivot)
{
    const QPoint offset = sprite.offset + pivotOf(sprite) - pivot;
    sprite.offset = {std::clamp(offset.x(), -limits::spriteSide, limits::spriteSide),
                     std::clamp(offset.y(), -limits::spriteSide, limits::spriteSide)};
}

} // namespace tilestride
