#include "core/model/sprite.h"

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
    const int duration = durationMs();
    if (frames.size() < 2 || duration == 0)
        return 0;
    qint64 rest = loops ? timeMs % duration : timeMs;
    int frame = 0;
    for (; frame + 1 < std::ssize(frames) && rest >= frames[frame].durationMs; ++frame)
        rest -= frames[frame].durationMs;
    return frame;
}

void shareDuration(Sprite& sprite, int durationMs)
{
    const qint64 count = std::ssize(sprite.frames);
    for (qint64 i = 0; i < count; ++i)
        sprite.frames[i].durationMs = static_cast<int>(durationMs * (i + 1) / count - durationMs * i / count);
}

} // namespace tilestride
