#pragma once

#include <cstdint>
#include <functional>

namespace tilestride {

/// Which of some frames shows at a time. `durationOf` gives a frame's milliseconds.
template <typename Frames, typename DurationOf>
[[nodiscard]] int frameAtTime(const Frames& frames, DurationOf durationOf, bool loops, std::int64_t timeMs)
{
    std::int64_t duration = 0;
    for (const auto& frame : frames)
        duration += std::invoke(durationOf, frame);
    if (duration == 0)
        return 0;
    std::int64_t rest = loops ? timeMs % duration : timeMs;
    int frame = 0;
    for (; frame + 1 < std::ssize(frames) && rest >= std::invoke(durationOf, frames[frame]); ++frame)
        rest -= std::invoke(durationOf, frames[frame]);
    return frame;
}

} // namespace tilestride
