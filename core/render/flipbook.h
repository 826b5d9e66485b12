#pragma once

#include "core/model/sprite.h"
#include "core/runtime/animation.h"
#include <QImage>

namespace tilestride {

/// The pixels of something that may be animated.
struct Flipbook {
    struct Page {
        QImage image;
        int durationMs = 0;
    };

    std::vector<Page> pages; ///< There is at least one.
    bool loops = true;
    QPoint offset; ///< From the point at which it is drawn.

    [[nodiscard]] static Flipbook still(const QImage& image, QPoint offset = {}) { return {{{image}}, true, offset}; }
    /// With a sprite's timing. `imageOf` gives the pixels of a frame, by its number.
    template <typename ImageOf>
    [[nodiscard]] static Flipbook of(const Sprite& sprite, const ImageOf& imageOf)
    {
        Flipbook book{.loops = sprite.loops};
        for (int frame = 0; frame < (sprite.durationMs() > 0 ? std::ssize(sprite.frames) : 1); ++frame)
            book.pages.push_back({imageOf(frame), sprite.frames[frame].durationMs});
        return book;
    }

    [[nodiscard]] const QImage& first() const { return pages.front().image; }
    [[nodiscard]] QRect area() const { return {offset, first().size()}; }
    [[nodiscard]] int pageAt(qint64 timeMs) const { return frameAtTime(pages, &Page::durationMs, loops, timeMs); }
    [[nodiscard]] const QImage& at(qint64 timeMs) const { return pages[pageAt(timeMs)].image; }
};

} // namespace tilestride
