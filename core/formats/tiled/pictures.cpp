#include "core/formats/tiled/pictures.h"

#include "core/base/limits.h"
#include "core/images/images.h"
#include "core/model/layer_cells.h"
#include "core/resolve/plain_layers.h"

#include <QPainter>

#include <numeric>
#include <set>

namespace tilestride::tiled {
namespace {

constexpr int mostMergedFrames = 256;

/// The times at which any of the sprites changes its frame within `period`, from 0 to `period` itself.
std::set<qint64> changesWithin(const std::vector<const Sprite*>& sprites, qint64 period, std::size_t most)
{
    std::set<qint64> times{0, period};
    for (const Sprite* sprite : sprites) {
        qint64 time = 0;
        for (std::size_t frame = 0; time < period && times.size() <= most; ++frame) {
            times.insert(time);
            time += sprite->frames[frame % sprite->frames.size()].durationMs;
        }
    }
    return times;
}

/// When each frame of the merged animation starts, and then when the last one ends.
std::vector<qint64> timelineOf(const Project& project, const CellSprites& drawn, bool& isApproximate)
{
    std::vector<const Sprite*> animated;
    qint64 period = 1;
    qint64 longest = 0;
    std::size_t most = mostMergedFrames;
    for (const SpriteId id : drawn.sprites) {
        const Sprite& sprite = project.sprites[id];
        if (sprite.frames.size() < 2 || sprite.durationMs() <= 0)
            continue;
        animated.push_back(&sprite);
        isApproximate |= !sprite.loops;
        longest = std::max<qint64>(longest, sprite.durationMs());
        most = std::max(most, sprite.frames.size() + 1);
        period = std::min<qint64>(std::lcm(period, qint64{sprite.durationMs()}), std::numeric_limits<int>::max());
    }
    if (animated.empty())
        return {0, 0};
    std::set<qint64> times = changesWithin(animated, period, most);
    if (times.size() > most) {
        isApproximate = true;
        times = changesWithin(animated, longest, most);
    }
    return {times.begin(), times.end()};
}

} // namespace

Picture pictureOf(const Project& project, SheetImages& images, const Lattice& lattice, const Tile* tile,
                  const CellSprites& drawn, unsigned flips)
{
    const auto flipsOf = [&](int depth) { return depth < drawn.own ? flips : 0; };
    const auto areaAtDepth = [&](int depth) {
        const Sprite& sprite = project.sprites[drawn.sprites[depth]];
        return tile ? areaOfSprite(sprite, lattice, flipsOf(depth)) : boundsOf(sprite.frames.front().rect.size());
    };
    const bool isSwatch =
        tile && (!tile->looks ||
                 (!drawn.sprites.empty() && images.frame(project, project.sprites[drawn.sprites[0]], 0).isNull()));
    Picture picture{isSwatch || drawn.sprites.empty() ? boundsOf(lattice.boxSize()) : QRect()};
    for (int depth = 0; depth < drawn.sprites.size(); ++depth)
        picture.area |= areaAtDepth(depth);
    // Each area takes a tileset of its own, so these get one of whole cells.
    if (tile && tile->foreign.contains(shiftedTileKey)) {
        const QSize box = lattice.boxSize();
        const QRect cells = cellsOverlapping(picture.area, {1, 1}, box) | QRect(-1, -1, 3, 3);
        picture.area = {inPixels(cells.topLeft(), box),
                        QSize(cells.width() * box.width(), cells.height() * box.height())};
    }
    const std::vector<qint64> times = timelineOf(project, drawn, picture.isApproximate);
    for (std::size_t frame = 0; frame + 1 < times.size(); ++frame) {
        QImage image = allocated(QImage(picture.area.size(), QImage::Format_ARGB32_Premultiplied));
        image.fill(0);
        QPainter painter(&image);
        painter.translate(-picture.area.topLeft());
        if (isSwatch)
            painter.drawImage(0, 0, cellOfColor(swatchColor(tile->keys), lattice.boxSize(), lattice));
        for (int depth = 0; depth < drawn.sprites.size(); ++depth) {
            const Sprite& sprite = project.sprites[drawn.sprites[depth]];
            if (const QImage pixels = images.frame(project, sprite, sprite.frameAt(times[frame])); !pixels.isNull())
                painter.drawImage(areaAtDepth(depth).topLeft(),
                                  resized(posed(pixels, sprite, lattice, flipsOf(depth)), areaAtDepth(depth).size()));
        }
        painter.end();
        picture.frames.push_back(image);
        picture.durationsMs.push_back(
            static_cast<int>(std::min<qint64>(times[frame + 1] - times[frame], limits::frameMs)));
    }
    return picture;
}

} // namespace tilestride::tiled
