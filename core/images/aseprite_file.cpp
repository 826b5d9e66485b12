#include "core/images/aseprite_file.h"

#include "core/base/limits.h"
#include "core/images/images.h"

#include <QtEndian>
#include <libdeflate.h>

namespace tilestride {
namespace {

/// Reads little-endian numbers from a part of a file. Past its end they are 0, and it is then cut short.
class ByteCursor {
public:
    explicit ByteCursor(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(qint64 count)
    {
        m_isCutShort = m_isCutShort || count < 0 || count > m_rest.size();
        if (m_isCutShort)
            return m_rest = {};
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }

    template <typename Number>
    Number next()
    {
        const QByteArrayView bytes = take(sizeof(Number));
        return bytes.isEmpty() ? 0 : qFromLittleEndian<Number>(bytes.data());
    }

    int byte() { return next<quint8>(); }
    int word() { return next<quint16>(); }
    QSize size() { return {word(), word()}; }
    QString text() { return QString::fromUtf8(take(word())); }
    QByteArrayView rest() { return take(m_rest.size()); }
    [[nodiscard]] bool isCutShort() const { return m_isCutShort; }

private:
    QByteArrayView m_rest;
    bool m_isCutShort = false;
};

class AsepriteParser {
public:
    explicit AsepriteParser(QString file) : m_file(std::move(file)) {}

    Result<AsepriteFile> parse(ByteCursor bytes)
    {
        constexpr int headerBytes = 128;
        ByteCursor header(bytes.take(headerBytes));
        header.take(4);
        if (header.word() != 0xA5E0)
            return fail("bad-image", Tr::tr("this is not an Aseprite file"), m_file);
        const int frames = header.word();
        m_read.size = header.size();
        m_read.depth = header.word();
        const auto flags = header.next<quint32>();
        m_hasLayerOpacity = flags & 1;
        m_read.blendsGroups = flags & 2;
        m_usualMs = header.word();
        header.take(8);
        m_read.transparentIndex = header.byte();
        header.take(11);
        m_read.grid = header.size();
        if (frames == 0 || m_read.size.isEmpty() || (m_read.depth != 8 && m_read.depth != 16 && m_read.depth != 32))
            return damaged(Tr::tr("its header gives no frames, no size or an unknown colour mode"));
        TILESTRIDE_CHECK(checkImageSize(m_read.size.width(), m_read.size.height(), m_file));
        TILESTRIDE_CHECK(limits::checkArtPixels(areaOf(m_read.size) * frames, m_file));
        for (int frame = 0; frame < frames; ++frame) {
            TILESTRIDE_CHECK(readFrame(ByteCursor(bytes.take(qint64{bytes.next<quint32>()} - 4))));
        }
        return std::move(m_read);
    }

private:
    enum ChunkType {
        OldPalette = 0x0004,
        DimOldPalette = 0x0011,
        LayerChunk = 0x2004,
        CelChunk = 0x2005,
        TagsChunk = 0x2018,
        PaletteChunk = 0x2019,
        SliceChunk = 0x2022,
        TilesetChunk = 0x2023
    };
    static constexpr int paletteSize = 256;

    [[nodiscard]] tl::unexpected<Problem> damaged(const QString& why) const
    {
        return fail("bad-image", fmt(Tr::tr("this Aseprite file is damaged: %1"), why), m_file);
    }

    [[nodiscard]] tl::unexpected<Problem> cutShort() const
    {
        return damaged(fmt(Tr::tr("frame %1 is cut short"), m_read.frames.size()));
    }

    Status readFrame(ByteCursor bytes)
    {
        m_read.frames.push_back(
            {.palette = m_read.frames.empty() ? QList<QRgb>(paletteSize) : m_read.frames.back().palette});
        if (bytes.word() != 0xF1FA)
            return cutShort();
        const auto fewChunks = bytes.next<quint16>();
        const int durationMs = bytes.word();
        m_read.frames.back().durationMs = durationMs > 0 ? durationMs : m_usualMs;
        bytes.take(2);
        const auto manyChunks = bytes.next<quint32>();
        for (quint32 left = manyChunks > 0 ? manyChunks : fewChunks; left > 0; --left) {
            ByteCursor chunk(bytes.take(qint64{bytes.next<quint32>()} - 4));
            TILESTRIDE_CHECK(readChunk(chunk.word(), chunk));
            if (chunk.isCutShort())
                return cutShort();
        }
        return {};
    }

    Status readChunk(int type, ByteCursor& chunk)
    {
        if (type == LayerChunk)
            return readLayer(chunk);
        if (type == CelChunk)
            return readCel(chunk);
        if (type == TilesetChunk)
            return readTileset(chunk);
        if (type == PaletteChunk)
            readPalette(chunk);
        else if ((type == OldPalette || type == DimOldPalette) && m_frameOfPalette != m_read.frames.size())
            readOldPalette(chunk, type == DimOldPalette);
        else if (type == TagsChunk)
            readTags(chunk);
        else if (type == SliceChunk)
            readSlice(chunk);
        return {};
    }

    Status readLayer(ByteCursor& chunk)
    {
        const int flags = chunk.word();
        const int kind = chunk.word();
        m_groups.resize(std::min<std::size_t>(m_groups.size(), chunk.word()));
        chunk.take(4);
        AsepriteFile::Layer layer{.parent = m_groups.empty() ? -1 : m_groups.back(),
                                  .isGroup = kind == 1,
                                  .isBackground = (flags & 8) != 0,
                                  .mode = chunk.word(),
                                  .opacity = chunk.byte()};
        layer.opacity = m_hasLayerOpacity ? layer.opacity : 255;
        layer.isShown = flags & 1 && !(flags & 64) && (layer.parent < 0 || m_read.layers[layer.parent].isShown);
        chunk.take(3);
        chunk.take(chunk.word());
        layer.tileset = kind == 2 ? chunk.next<quint32>() : 0;
        if (layer.isGroup)
            m_groups.push_back(static_cast<int>(m_read.layers.size()));
        m_read.layers.push_back(layer);
        if (std::ssize(m_read.layers) > limits::artLayers || std::ssize(m_groups) > limits::layerNesting)
            return fail("limit",
                        fmt(Tr::tr("an Aseprite file has at most %1 layers, in groups that are %2 deep"),
                            limits::artLayers, limits::layerNesting),
                        m_file);
        return {};
    }

    Status readCel(ByteCursor& chunk)
    {
        enum Kind { Raw, Linked, Packed, Tilemap };
        AsepriteFile::Cel cel{chunk.word(), {chunk.next<qint16>(), chunk.next<qint16>()}, chunk.byte()};
        const int kind = chunk.word();
        cel.z = chunk.next<qint16>();
        chunk.take(5);
        if (cel.layer >= std::ssize(m_read.layers) || kind > Tilemap)
            return damaged(fmt(Tr::tr("frame %1 has a cel of no known layer or kind"), m_read.frames.size()));
        if (!m_read.layers[cel.layer].isShown)
            return {};
        if (kind == Linked) {
            const int frame = chunk.word();
            if (frame >= std::ssize(m_read.frames) || !m_read.frames[frame].cels.contains(cel.layer))
                return damaged(fmt(Tr::tr("frame %1 links to a cel that is not there"), m_read.frames.size()));
            const AsepriteFile::Cel& first = m_read.frames[frame].cels.at(cel.layer);
            std::tie(cel.size, cel.data, cel.isTilemap, cel.masks) =
                std::tie(first.size, first.data, first.isTilemap, first.masks);
        } else {
            cel.size = chunk.size();
            cel.isTilemap = kind == Tilemap;
            if (cel.isTilemap && chunk.word() != 32)
                return damaged(Tr::tr("a tilemap's entries do not have 32 bits"));
            for (quint32& mask : cel.masks)
                mask = cel.isTilemap ? chunk.next<quint32>() : 0;
            chunk.take(cel.isTilemap ? 10 : 0);
            const int depth = cel.isTilemap ? 32 : m_read.depth;
            const Result<QByteArray> data = kind == Raw ? chunk.take(areaOf(cel.size) * depth / 8).toByteArray()
                                                        : inflated(chunk.rest(), areaOf(cel.size), depth);
            TILESTRIDE_CHECK(data);
            cel.data = *data;
        }
        m_read.frames.back().cels[cel.layer] = cel;
        return {};
    }

    Status readTileset(ByteCursor& chunk)
    {
        const auto id = chunk.next<quint32>();
        const auto flags = chunk.next<quint32>();
        const auto count = chunk.next<quint32>();
        AsepriteFile::Tileset tileset{
            .tileSize = chunk.size(), .firstNumber = chunk.next<qint16>(), .startsEmpty = (flags & 4) != 0};
        chunk.take(14);
        tileset.name = chunk.text();
        chunk.take(flags & 1 ? 8 : 0);
        if (tileset.tileSize.isEmpty() || count > limits::artFrames)
            return damaged(Tr::tr("a tileset has tiles of no size, or too many"));
        if (flags & 2) {
            const auto data =
                inflated(chunk.take(chunk.next<quint32>()), areaOf(tileset.tileSize) * count, m_read.depth);
            TILESTRIDE_CHECK(data);
            tileset.data = *data;
            tileset.count = static_cast<int>(count);
        }
        m_read.tilesets[id] = tileset;
        return {};
    }

    Result<QByteArray> inflated(QByteArrayView packed, qint64 pixels, int depth)
    {
        TILESTRIDE_CHECK(limits::checkArtPixels(m_storedPixels += pixels, m_file));
        constexpr int densestPacking = 1032; // Deflate can do no better.
        const qint64 size = pixels * depth / 8;
        if (size > packed.size() * densestPacking)
            return cutShort();
        QByteArray data(size, Qt::Uninitialized);
        if (!m_inflater)
            throw std::bad_alloc();
        if (size > 0 && libdeflate_zlib_decompress(m_inflater.get(), packed.data(), packed.size(), data.data(), size,
                                                   nullptr) != LIBDEFLATE_SUCCESS)
            return damaged(fmt(Tr::tr("pixels of frame %1 cannot be unpacked"), m_read.frames.size()));
        return data;
    }

    void setColor(qint64 index, QRgb color)
    {
        if (index < paletteSize && m_read.depth == 8)
            m_read.frames.back().palette[index] = color;
    }

    void readPalette(ByteCursor& chunk)
    {
        m_frameOfPalette = m_read.frames.size();
        chunk.take(4);
        const qint64 first = chunk.next<quint32>();
        const qint64 last = chunk.next<quint32>();
        chunk.take(8);
        for (qint64 index = first; index <= last && !chunk.isCutShort(); ++index) {
            const bool isNamed = chunk.word() & 1;
            const std::array channels{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            setColor(index, qRgba(channels[0], channels[1], channels[2], channels[3]));
            chunk.take(isNamed ? chunk.word() : 0);
        }
    }

    void readOldPalette(ByteCursor& chunk, bool hasSixBits)
    {
        const auto channel = [&] {
            const int value = chunk.byte();
            return hasSixBits ? value << 2 | value >> 4 : value;
        };
        qint64 index = 0;
        for (int runs = chunk.word(); runs > 0 && !chunk.isCutShort(); --runs) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (const qint64 end = index + (count == 0 ? paletteSize : count); index < end; ++index) {
                const std::array channels{channel(), channel(), channel()};
                setColor(index, qRgb(channels[0], channels[1], channels[2]));
            }
        }
    }

    void readTags(ByteCursor& chunk)
    {
        int count = chunk.word();
        for (chunk.take(8); count > 0 && !chunk.isCutShort(); --count) {
            FrameTag tag{.first = chunk.word(),
                         .last = chunk.word(),
                         .direction = static_cast<FrameTag::Direction>(chunk.byte() & 3),
                         .repeats = chunk.word()};
            chunk.take(10);
            tag.name = chunk.text();
            m_read.tags.push_back(tag);
        }
    }

    void readSlice(ByteCursor& chunk)
    {
        const auto coordinate = [&] { return std::clamp(chunk.next<qint32>(), -limits::imageSide, limits::imageSide); };
        auto count = chunk.next<quint32>();
        const auto flags = chunk.next<quint32>();
        chunk.take(4);
        AsepriteFile::Slice slice{chunk.text()};
        for (; count > 0 && !chunk.isCutShort(); --count) {
            AsepriteFile::SliceKey& key = slice.keys[chunk.next<quint32>()];
            key.rect = {coordinate(), coordinate(), std::max(0, coordinate()), std::max(0, coordinate())};
            chunk.take(flags & 1 ? 16 : 0);
            if (flags & 2)
                key.pivot = QPoint{coordinate(), coordinate()};
        }
        m_read.slices.push_back(std::move(slice));
    }

    QString m_file;
    AsepriteFile m_read;
    bool m_hasLayerOpacity = true;
    int m_usualMs = 0;
    std::vector<int> m_groups;        ///< Those that the next layer may be in, outermost first.
    std::size_t m_frameOfPalette = 0; ///< Counted from 1. An old palette beside a new one is for old programs.
    qint64 m_storedPixels = 0;
    std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> m_inflater{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
};

} // namespace

Result<AsepriteFile> parseAseprite(const QByteArray& bytes, const QString& file)
{
    return AsepriteParser(file).parse(ByteCursor(bytes));
}

} // namespace tilestride
