#include "core/images/aseprite_art.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/images/aseprite_blend.h"
#include "core/images/aseprite_file.h"
#include "core/images/images.h"

#include <QtEndian>

namespace tilestride {
namespace {

/// Draws the layers of one frame.
class Flattener {
public:
    Flattener(const AsepriteFile& file, const AsepriteFile::Frame& frame) : m_file(file), m_frame(frame)
    {
        for (const auto& [layer, cel] : frame.cels) {
            int member = layer;
            int z = cel.z;
            // A group is listed in its own group once, when its first cel turns up.
            for (bool isNew = true; isNew; z = 0) {
                const int group = file.blendsGroups ? file.layers[member].parent : -1;
                isNew = group >= 0 && !m_members.contains(group);
                m_members[group].push_back({member + z, z, member});
                member = group;
            }
        }
        for (auto& entry : m_members)
            std::ranges::sort(entry.second);
    }

    [[nodiscard]] QImage flatten(int group = -1) const
    {
        QImage canvas = clearImage(m_file.size);
        for (const auto& [order, z, position] : m_members.contains(group) ? m_members.at(group) : Members()) {
            const AsepriteFile::Layer& layer = m_file.layers[position];
            if (m_members.contains(position)) {
                const QImage members = flatten(position);
                draw(canvas, canvas.rect(), layer.opacity, layer.mode, [&](QPoint at) { return members.pixel(at); });
            } else {
                drawCel(canvas, layer, m_frame.cels.at(position));
            }
        }
        return canvas;
    }

    /// Of pixels as the file stores them.
    [[nodiscard]] QRgb colorAt(const QByteArray& data, qint64 index, bool isBackground = false) const
    {
        const auto* pixel = reinterpret_cast<const quint8*>(data.constData()) + index * (m_file.depth / 8);
        if (m_file.depth == 32)
            return qRgba(pixel[0], pixel[1], pixel[2], pixel[3]);
        if (m_file.depth == 16)
            return qRgba(pixel[0], pixel[0], pixel[0], pixel[1]);
        return *pixel == m_file.transparentIndex && !isBackground ? 0 : m_frame.palette[*pixel];
    }

private:
    using Members = std::vector<std::array<int, 3>>; ///< The layer's number + z, z, and the layer's number.

    template <typename ColorAt>
    static void draw(QImage& canvas, const QRect& area, int opacity, int mode, const ColorAt& color)
    {
        auto* pixels = reinterpret_cast<QRgb*>(canvas.bits());
        forEachCell(area & canvas.rect(), [&, size = canvas.size()](QPoint at) {
            QRgb& pixel = pixels[indexOf(at, size)];
            pixel = asepriteBlend(pixel, color(at - area.topLeft()), opacity, mode);
        });
    }

    void drawCel(QImage& canvas, const AsepriteFile::Layer& layer, const AsepriteFile::Cel& cel) const
    {
        const int opacity = timesShare(cel.opacity, layer.opacity);
        if (!cel.isTilemap)
            return draw(canvas, {cel.corner, cel.size}, opacity, layer.mode, [&](QPoint at) {
                return colorAt(cel.data, qint64(indexOf(at, cel.size)), layer.isBackground);
            });
        const AsepriteFile::Tileset& tileset = m_file.tilesets.at(layer.tileset);
        const QSize tile = tileset.tileSize;
        const auto within = [](qint64 pixels) { return int(std::min<qint64>(pixels, qint64{4} * limits::imageSide)); };
        const QSize covered(within(qint64{cel.size.width()} * tile.width()),
                            within(qint64{cel.size.height()} * tile.height()));
        draw(canvas, {cel.corner, covered}, opacity, layer.mode, [&](QPoint at) -> QRgb {
            const Cell cell(at.x() / tile.width(), at.y() / tile.height());
            const auto entry = qFromLittleEndian<quint32>(cel.data.constData() + 4 * indexOf(cell, cel.size));
            const qint64 number = entry & cel.masks[0];
            QPoint inside = at - inPixels(cell, tile);
            inside = {entry & cel.masks[1] ? tile.width() - 1 - inside.x() : inside.x(),
                      entry & cel.masks[2] ? tile.height() - 1 - inside.y() : inside.y()};
            inside = entry & cel.masks[3] ? inside.transposed() : inside;
            if (number >= tileset.count || (number == 0 && tileset.startsEmpty) || !boundsOf(tile).contains(inside))
                return 0;
            return colorAt(tileset.data, number * areaOf(tile) + qint64(indexOf(inside, tile)));
        });
    }

    const AsepriteFile& m_file;
    const AsepriteFile::Frame& m_frame;
    std::map<int, Members> m_members; ///< By group. -1 is the frame itself.
};

/// Linked cels let a small file ask for any amount of drawing.
Status checkDrawing(const AsepriteFile& read, const QString& file)
{
    const qint64 canvas = areaOf(read.size);
    qint64 pixels = 0;
    for (const AsepriteFile::Frame& frame : read.frames) {
        QSet<int> groups;
        for (const auto& [position, cel] : frame.cels) {
            const AsepriteFile::Layer& layer = read.layers[position];
            pixels += cel.isTilemap ? canvas : std::min(canvas, areaOf(cel.size));
            for (int group = read.blendsGroups ? layer.parent : -1; group >= 0; group = read.layers[group].parent)
                groups.insert(group);
            if (layer.isGroup || (cel.isTilemap && !read.tilesets.contains(layer.tileset)))
                return fail("bad-image", Tr::tr("this Aseprite file is damaged: a cel does not suit its layer"), file);
            if (cel.isTilemap && read.tilesets.at(layer.tileset).data.isEmpty())
                return fail("bad-image",
                            Tr::tr("a tilemap takes its tiles from another file, which cannot be followed"), file);
        }
        pixels += canvas * groups.size();
    }
    if (pixels > limits::drawnArtPixels)
        return fail("limit",
                    fmt(Tr::tr("its visible layers have more than %1 pixels over all frames"), limits::drawnArtPixels),
                    file);
    return {};
}

class AsepriteSheet {
public:
    AsepriteSheet(const AsepriteFile& read, QString file)
        : m_read(read), m_file(std::move(file)), m_layout(read.size, static_cast<int>(read.frames.size()))
    {
    }

    Result<ArtFile> make()
    {
        TILESTRIDE_CHECK(checkDrawing(m_read, m_file));
        const auto size = placeTilesets();
        TILESTRIDE_CHECK(size);
        m_art = {.image = clearImage(*size), .firstFrame = m_layout.rectOf(0), .cell = declaredCell()};
        std::vector<ArtFrame> frames;
        for (const AsepriteFile::Frame& frame : m_read.frames) {
            frames.push_back({{}, m_layout.rectOf(static_cast<int>(frames.size())), frame.durationMs});
            copyInto(m_art.image, frames.back().rect.topLeft(), Flattener(m_read, frame).flatten());
        }
        const std::optional<QPoint> pivot = pivotOfFrames();
        for (const FrameTag& tag : m_read.tags)
            m_parts.addTag(tag, frames, pivot);
        if (m_read.tags.empty() && frames.size() > 1)
            m_parts.add({stemOf(m_file), frames, true, pivot});
        if (std::ssize(m_read.slices) * std::ssize(frames) > limits::artFrames)
            return fail("limit", fmt(Tr::tr("its slices have more than %1 frames in all"), limits::artFrames), m_file);
        for (const AsepriteFile::Slice& slice : m_read.slices)
            addSlice(slice, frames);
        for (const auto& [id, top] : m_tilesetTops)
            addTiles(m_read.tilesets.at(id), top);
        return m_parts.take(m_file).map([&](std::vector<ArtPart> parts) {
            m_art.parts = std::move(parts);
            return std::move(m_art);
        });
    }

private:
    [[nodiscard]] int columnsOf(const AsepriteFile::Tileset& tileset) const
    {
        constexpr int fewestColumns = 8;
        return std::max(std::min(fewestColumns, tileset.count - 1),
                        std::max(1, m_layout.size().width() / tileset.tileSize.width()));
    }

    /// Gives the size of the whole sheet.
    Result<QSize> placeTilesets()
    {
        qint64 width = m_layout.size().width();
        qint64 height = m_layout.size().height();
        for (const auto& [id, tileset] : m_read.tilesets) {
            const int count = tileset.count - (tileset.startsEmpty ? 1 : 0);
            if (count < 1 || height > limits::imageSide)
                continue;
            const int side = tileset.tileSize.height();
            m_tilesetTops[id] = ceilDiv(static_cast<int>(height), side) * side;
            width = std::max(width, qint64{columnsOf(tileset)} * tileset.tileSize.width());
            height = m_tilesetTops[id] + qint64{ceilDiv(count, columnsOf(tileset))} * side;
        }
        TILESTRIDE_CHECK(checkImageSize(width, height, m_file));
        TILESTRIDE_CHECK(limits::checkArtPixels(width * height, m_file));
        return QSize(static_cast<int>(width), static_cast<int>(height));
    }

    /// Every file has a grid, so the usual one says nothing of an animation or of a picture that it does not fit.
    [[nodiscard]] std::optional<QSize> declaredCell() const
    {
        const QSize grid = m_read.grid;
        const bool fits =
            !grid.isEmpty() && m_read.size.width() % grid.width() == 0 && m_read.size.height() % grid.height() == 0;
        if (fits && grid != QSize(16, 16))
            return grid;
        if (!m_tilesetTops.empty())
            return m_read.tilesets.at(m_tilesetTops.begin()->first).tileSize;
        constexpr int largestFigure = 128;
        const bool isAnimatedTileset = fits && m_read.tags.empty() && m_read.size.width() >= largestFigure;
        return m_read.frames.size() > 1 && !isAnimatedTileset ? std::optional(m_read.size) : std::nullopt;
    }

    /// Aseprite has no pivot for a frame, so artists give one slice a pivot for all.
    [[nodiscard]] std::optional<QPoint> pivotOfFrames() const
    {
        std::vector<QPoint> pivots;
        for (const AsepriteFile::Slice& slice : m_read.slices)
            if (const auto key = slice.keys.begin(); key != slice.keys.end() && key->second.pivot)
                pivots.push_back(key->second.rect.topLeft() + *key->second.pivot);
        return pivots.size() == 1 ? std::optional(pivots.front()) : std::nullopt;
    }

    /// It runs through the frames in which it has its first size, unless it looks the same in all of them.
    void addSlice(const AsepriteFile::Slice& slice, const std::vector<ArtFrame>& frames)
    {
        ArtPart part{slice.name};
        bool isStill = true;
        for (quint32 frame = 0; frame < frames.size() && !m_parts.isFull(); ++frame) {
            const auto next = slice.keys.upper_bound(frame);
            const AsepriteFile::SliceKey key =
                next == slice.keys.begin() ? AsepriteFile::SliceKey() : std::prev(next)->second;
            const QRect inside = key.rect.isEmpty() ? QRect() : key.rect & boundsOf(m_read.size);
            if (inside.isEmpty() || (!part.frames.empty() && inside.size() != part.frames.front().rect.size()))
                continue;
            if (part.frames.empty() && key.pivot)
                part.pivot = *key.pivot + key.rect.topLeft() - inside.topLeft();
            const QRect rect = inside.translated(frames[frame].rect.topLeft());
            isStill = isStill && (part.frames.empty() || looksTheSame(rect, part.frames.front().rect));
            part.frames.push_back({{}, rect, frames[frame].durationMs});
        }
        if (isStill && part.frames.size() > 1)
            part.frames.resize(1);
        m_parts.add(std::move(part));
    }

    /// Once as much has been compared as a file may hold, the rest are taken to differ.
    bool looksTheSame(const QRect& first, const QRect& second)
    {
        m_compared += areaOf(first.size()) + 256;
        return m_compared <= limits::artPixels && m_art.image.copy(first) == m_art.image.copy(second);
    }

    void addTiles(const AsepriteFile::Tileset& tileset, int top)
    {
        const Flattener colors(m_read, m_read.frames.front());
        const int first = tileset.startsEmpty ? 1 : 0;
        const QSize tile = tileset.tileSize;
        for (int place = 0; first + place < tileset.count; ++place) {
            const QPoint corner =
                inPixels({place % columnsOf(tileset), place / columnsOf(tileset)}, tile) + QPoint(0, top);
            forEachCell(boundsOf(tile), [&](QPoint at) {
                m_art.image.setPixel(corner + at, colors.colorAt(tileset.data, (first + place) * areaOf(tile) +
                                                                                   qint64(indexOf(at, tile))));
            });
            m_parts.add(
                {fmt("%1 %2", tileset.name.isEmpty() ? Tr::tr("Tile") : tileset.name, tileset.firstNumber + place),
                 {{{}, {corner, tile}}},
                 true,
                 std::nullopt,
                 true});
        }
    }

    const AsepriteFile& m_read;
    QString m_file;
    FrameLayout m_layout;
    std::map<quint32, int> m_tilesetTops;
    ArtFile m_art;
    PartList m_parts;
    qint64 m_compared = 0;
};

} // namespace

bool isAsepriteName(const QString& path)
{
    return suffixOf(path) == "aseprite" || suffixOf(path) == "ase";
}

Result<ArtFile> readAsepriteArt(const QByteArray& bytes, const QString& file)
{
    return parseAseprite(bytes, file).and_then([&](const AsepriteFile& read) {
        return AsepriteSheet(read, file).make();
    });
}

} // namespace tilestride
