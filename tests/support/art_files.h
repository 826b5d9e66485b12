#pragma once

#include "core/images/art_parts.h"
#include "tests/support/maps.h"

namespace tilestride {

/// Writes Aseprite files, chunk by chunk. Each chunk goes into the frame that was begun last.
class AsepriteWriter {
public:
    struct Layer {
        int flags = 1;
        int kind = 0;
        int depth = 0;
        int mode = 0;
        int opacity = 255;
    };

    explicit AsepriteWriter(QSize size, int depth = 32, int flags = 1, QSize grid = {16, 16});

    AsepriteWriter& frame(int durationMs);
    AsepriteWriter& layer(const Layer& layer);
    AsepriteWriter& cel(int layer, const QImage& pixels, QPoint corner = {}, int opacity = 255, int z = 0);
    /// Of bytes as the file's colour mode stores them, not packed.
    AsepriteWriter& rawCel(int layer, QSize size, const QByteArray& pixels);
    AsepriteWriter& link(int layer, int frame, QPoint corner = {});
    /// The tiles are one column, which begins with the empty one.
    AsepriteWriter& tileset(const QImage& tiles, int tileHeight);
    AsepriteWriter& tilemap(int layer, QSize size, const QList<quint32>& entries);
    AsepriteWriter& palette(const QList<QRgb>& colors);
    AsepriteWriter& tags(const std::vector<FrameTag>& tags);
    AsepriteWriter& slice(const QString& name, const QRect& rect, std::optional<QPoint> pivot = std::nullopt);

    [[nodiscard]] QByteArray bytes() const;

private:
    AsepriteWriter& chunk(int type, const QByteArray& content);

    QByteArray m_header;
    std::vector<std::pair<int, QByteArrayList>> m_frames;
};

[[nodiscard]] QImage imageOfColor(QSize size, QRgb color);
/// A frame of each colour, shown for 100, 200, 300… ms.
[[nodiscard]] AsepriteWriter asepriteOfColors(QSize size, const QList<QRgb>& colors);
/// One pixel that is red for 50 ms and then blue for 300.
[[nodiscard]] QByteArray blinkingGif();

[[nodiscard]] std::vector<Frame> framesOf(SheetId sheet, const std::vector<QRect>& rects);
/// The tiles a, b and c show cells of a patterned sheet of 4×3, c as an animation.
[[nodiscard]] Project projectWithArt(const TempFolder& folder, const QStringList& rows);
/// The start level, drawn from the files as they are now.
[[nodiscard]] QImage pictureOf(const Project& project, qint64 timeMs = 0, int alternate = 0);
[[nodiscard]] const Sprite& spriteOfSymbol(const Project& project, char symbol);

} // namespace tilestride
