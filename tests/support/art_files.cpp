#include "tests/support/art_files.h"

#include "core/edits/art_edits.h"
#include "core/render/level_picture.h"

#include <QtEndian>

namespace tilestride {
namespace {

template <typename Number>
QByteArray numbers(std::initializer_list<qint64> values)
{
    QByteArray bytes;
    for (const qint64 value : values) {
        const Number little = qToLittleEndian(static_cast<Number>(value));
        bytes.append(reinterpret_cast<const char*>(&little), sizeof little);
    }
    return bytes;
}

constexpr auto bytesOf = numbers<quint8>;
constexpr auto wordsOf = numbers<quint16>;
constexpr auto longsOf = numbers<quint32>;

QByteArray zeros(int count)
{
    return {count, '\0'};
}

QByteArray stringOf(const QString& text)
{
    return wordsOf({text.toUtf8().size()}) + text.toUtf8();
}

QByteArray packed(const QByteArray& bytes)
{
    return qCompress(bytes).mid(4);
}

QByteArray rgbaOf(const QImage& image)
{
    const QImage plain = image.convertToFormat(QImage::Format_RGBA8888);
    return {reinterpret_cast<const char*>(plain.constBits()), plain.sizeInBytes()};
}

QByteArray celHead(int layer, int kind, QPoint corner = {}, int opacity = 255, int z = 0)
{
    return wordsOf({layer, corner.x(), corner.y()}) + bytesOf({opacity}) + wordsOf({kind, z}) + zeros(5);
}

} // namespace

AsepriteWriter::AsepriteWriter(QSize size, int depth, int flags, QSize grid)
    : m_header(wordsOf({size.width(), size.height(), depth}) + longsOf({flags}) + wordsOf({100}) + zeros(20) +
               wordsOf({grid.width(), grid.height()}) + zeros(84))
{
}

AsepriteWriter& AsepriteWriter::chunk(int type, const QByteArray& content)
{
    m_frames.back().second << longsOf({content.size() + 6}) + wordsOf({type}) + content;
    return *this;
}

AsepriteWriter& AsepriteWriter::frame(int durationMs)
{
    m_frames.emplace_back(durationMs, QByteArrayList());
    return *this;
}

AsepriteWriter& AsepriteWriter::layer(const Layer& layer)
{
    return chunk(0x2004, wordsOf({layer.flags, layer.kind, layer.depth, 0, 0, layer.mode}) +
                             bytesOf({layer.opacity, 0, 0, 0}) + stringOf("Layer") + zeros(layer.kind == 2 ? 4 : 0));
}

AsepriteWriter& AsepriteWriter::cel(int layer, const QImage& pixels, QPoint corner, int opacity, int z)
{
    return chunk(0x2005, celHead(layer, 2, corner, opacity, z) + wordsOf({pixels.width(), pixels.height()}) +
                             packed(rgbaOf(pixels)));
}

AsepriteWriter& AsepriteWriter::rawCel(int layer, QSize size, const QByteArray& pixels)
{
    return chunk(0x2005, celHead(layer, 0) + wordsOf({size.width(), size.height()}) + pixels);
}

AsepriteWriter& AsepriteWriter::link(int layer, int frame, QPoint corner)
{
    return chunk(0x2005, celHead(layer, 1, corner) + wordsOf({frame}));
}

AsepriteWriter& AsepriteWriter::tileset(const QImage& tiles, int tileHeight)
{
    const QByteArray pixels = packed(rgbaOf(tiles));
    return chunk(0x2023, longsOf({0, 6, tiles.height() / tileHeight}) + wordsOf({tiles.width(), tileHeight, 1}) +
                             zeros(14) + stringOf("Ground") + longsOf({pixels.size()}) + pixels);
}

AsepriteWriter& AsepriteWriter::tilemap(int layer, QSize size, const QList<quint32>& entries)
{
    QByteArray stored;
    for (const quint32 entry : entries)
        stored += longsOf({entry});
    return chunk(0x2005, celHead(layer, 3) + wordsOf({size.width(), size.height(), 32}) +
                             longsOf({0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) + zeros(10) + packed(stored));
}

AsepriteWriter& AsepriteWriter::palette(const QList<QRgb>& colors)
{
    QByteArray content = longsOf({colors.size(), 0, colors.size() - 1}) + zeros(8);
    for (const QRgb color : colors)
        content += zeros(2) + bytesOf({qRed(color), qGreen(color), qBlue(color), qAlpha(color)});
    return chunk(0x2019, content);
}

AsepriteWriter& AsepriteWriter::tags(const std::vector<FrameTag>& tags)
{
    QByteArray content = wordsOf({std::ssize(tags)}) + zeros(8);
    for (const FrameTag& tag : tags)
        content += wordsOf({tag.first, tag.last}) + bytesOf({tag.direction}) + wordsOf({tag.repeats}) + zeros(10) +
                   stringOf(tag.name);
    return chunk(0x2018, content);
}

AsepriteWriter& AsepriteWriter::slice(const QString& name, const QRect& rect, std::optional<QPoint> pivot)
{
    return chunk(0x2022, longsOf({1, pivot ? 2 : 0, 0}) + stringOf(name) +
                             longsOf({0, rect.x(), rect.y(), rect.width(), rect.height()}) +
                             (pivot ? longsOf({pivot->x(), pivot->y()}) : QByteArray()));
}

QByteArray AsepriteWriter::bytes() const
{
    QByteArray rest = wordsOf({0xA5E0, std::ssize(m_frames)}) + m_header;
    for (const auto& [durationMs, chunks] : m_frames)
        rest += longsOf({chunks.join().size() + 16}) + wordsOf({0xF1FA, chunks.size(), durationMs, 0}) +
                longsOf({chunks.size()}) + chunks.join();
    return longsOf({rest.size() + 4}) + rest;
}

QImage imageOfColor(QSize size, QRgb color)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

AsepriteWriter asepriteOfColors(QSize size, const QList<QRgb>& colors)
{
    AsepriteWriter file(size);
    for (int frame = 0; frame < colors.size(); ++frame) {
        file.frame(100 * (frame + 1));
        if (frame == 0)
            file.layer({});
        file.cel(0, imageOfColor(size, colors[frame]));
    }
    return file;
}

QByteArray blinkingGif()
{
    const auto frame = [](int centiseconds, int code) {
        return QByteArray::fromHex("21f90400") + wordsOf({centiseconds}) +
               QByteArray::fromHex("00002c0000000001000100000202") + bytesOf({code, 1, 0});
    };
    return "GIF89a" + QByteArray::fromHex("01000100800000ff00000000ff") + frame(5, 0x44) + frame(30, 0x4c) + ';';
}

std::vector<Frame> framesOf(SheetId sheet, const std::vector<QRect>& rects)
{
    std::vector<Frame> frames;
    for (const QRect& rect : rects)
        frames.push_back({sheet, rect, rects.size() > 1 ? defaultFrameMs : 0});
    return frames;
}

Project projectWithArt(const TempFolder& folder, const QStringList& rows)
{
    Project project = drawnProject(rows);
    const SheetId sheet =
        project.sheets.add({.image = folder.write("sheet.png", patternedSheet({4, 3})), .grid = SheetGrid()});
    const Legend legend = firstLegend(project);
    const auto give = [&](char symbol, const std::vector<QRect>& rects) {
        assignArt(project, {.legend = legend.id, .tile = tileOfSymbol(legend, symbol)}, framesOf(sheet, rects));
    };
    give('a', {{0, 0, 16, 16}});
    give('b', {{16, 16, 16, 16}});
    give('c', {{32, 32, 16, 16}, {48, 32, 16, 16}});
    return project;
}

QImage pictureOf(const Project& project, qint64 timeMs, int alternate)
{
    SheetImages images;
    images.showAlternate(alternate);
    return must(renderLevel(project, project.startLevel, images, {}, 1, timeMs));
}

const Sprite& spriteOfSymbol(const Project& project, char symbol)
{
    return project.sprites[onlySprite(firstLegend(project).tiles[tileOfSymbol(firstLegend(project), symbol)])];
}

} // namespace tilestride
