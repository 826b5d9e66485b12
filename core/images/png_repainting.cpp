#include "core/images/png_repainting.h"

#include "core/base/colors.h"
#include "core/images/png_samples.h"

#include <QHash>
#include <QtEndian>
#include <set>

namespace tilestride {
namespace {

/// Each with its length, type and checksum.
QList<QByteArrayView> chunksOf(QByteArrayView file)
{
    constexpr qsizetype signature = 8;
    constexpr qsizetype frame = 12;
    QList<QByteArrayView> chunks;
    for (file = file.sliced(signature); file.size() >= frame; file = file.sliced(chunks.back().size()))
        chunks << file.first(std::min<qsizetype>(file.size(), frame + qFromBigEndian<quint32>(file.data())));
    return chunks;
}

/// The chunks of `old`, with those of `fresh` for the types in `replaced`.
QByteArray withChunksOf(const QByteArray& old, const QByteArray& fresh, const QByteArrayList& replaced)
{
    QHash<QByteArrayView, QByteArray> given;
    for (const QByteArrayView chunk : chunksOf(fresh))
        given[chunk.sliced(4, 4)] += chunk;
    QByteArray file = old.left(8);
    qsizetype used = file.size();
    for (const QByteArrayView chunk : chunksOf(old)) {
        const QByteArray type = chunk.sliced(4, 4).toByteArray();
        if (type == "IDAT" && replaced.contains("tRNS"))
            file += given.take("tRNS");
        file += replaced.contains(type) ? given.take(type) : chunk.toByteArray();
        used += chunk.size();
    }
    return file + old.mid(used);
}

QRgb keyOfSample(QRgba64 color)
{
    return normalKey(qRgba(color.red() >> 8, color.green() >> 8, color.blue() >> 8, color.alpha() >> 8));
}

class Repainter {
public:
    Repainter(PngSamples old, const QImage& keys, QPoint moved)
        : m_old(std::move(old)), m_new(m_old), m_keys(keys), m_moved(moved)
    {
    }

    QByteArray repaint(const QByteArray& file, Problems& losses)
    {
        findPaintedPixels();
        choosePixels(losses);
        m_new.size = m_keys.size();
        m_new.pixels = {};
        m_new.pixels.reserve(areaOf(m_new.size) * m_new.pixelBytes());
        forEachCell(m_keys.rect(), [&](Cell cell) {
            if (m_isPainted[indexOf(cell, m_new.size)])
                m_new.pixels += m_pixels[keyAt(cell)];
            else if (m_new.type == m_old.type)
                m_new.pixels += oldPixel(cell);
            else
                m_new.pixels += m_new.pixelFor(m_old.colorOf(oldPixel(cell))).value_or(QByteArray());
        });
        QByteArrayList replaced{"IHDR", "IDAT"};
        if (m_new.palette != m_old.palette || m_new.type != m_old.type)
            replaced << "PLTE"
                     << "tRNS"
                     << "hIST";
        if (m_new.type != m_old.type) // These are written in terms of the type.
            replaced << "bKGD"
                     << "sBIT" << (m_old.type & 2 ? "" : "iCCP");
        const QByteArray fresh = pngOf(m_new);
        if (fresh.isEmpty())
            throw std::bad_alloc();
        return withChunksOf(file, fresh, replaced);
    }

private:
    [[nodiscard]] QRgb keyAt(Cell cell) const
    {
        return reinterpret_cast<const QRgb*>(m_keys.constScanLine(cell.y()))[cell.x()];
    }
    [[nodiscard]] QByteArrayView oldPixel(Cell cell) const { return m_old.at(indexOf(cell + m_moved, m_old.size)); }

    /// A painted colour is spelled as its first pixel in the file was.
    void findPaintedPixels()
    {
        std::vector<QRgb> oldKeys(areaOf(m_old.size));
        for (qint64 index = 0; index < std::ssize(oldKeys); ++index) {
            const bool repeats = index > 0 && m_old.at(index) == m_old.at(index - 1);
            oldKeys[index] = repeats ? oldKeys[index - 1] : keyOfSample(m_old.colorOf(m_old.at(index)));
            if (!repeats && !m_pixels.contains(oldKeys[index]))
                m_pixels[oldKeys[index]] = m_old.at(index).toByteArray();
        }
        m_isPainted.resize(areaOf(m_keys.size()));
        forEachCell(m_keys.rect(), [&](Cell cell) {
            if (boundsOf(m_old.size).contains(cell + m_moved) &&
                oldKeys[indexOf(cell + m_moved, m_old.size)] == keyAt(cell))
                return;
            m_isPainted[indexOf(cell, m_keys.size())] = true;
            m_painted.insert(keyAt(cell));
        });
    }

    void choosePixels(Problems& losses)
    {
        QList<QRgb> lacking;
        for (const QRgb key : m_painted)
            if (!m_pixels.contains(key) && !m_old.pixelFor(QRgba64::fromArgb32(key)))
                lacking << key;
        const qsizetype entries = m_old.palette.size() + lacking.size();
        if (m_old.type == PngSamples::Indexed && entries <= 256) {
            m_new.palette << lacking;
            while (entries > 1 << m_new.depth)
                m_new.depth *= 2;
        } else if (!lacking.isEmpty()) {
            m_new = {.depth = std::max(8, m_old.depth), .isInterlaced = m_old.isInterlaced};
            m_pixels.clear();
        }
        if (m_new.type != m_old.type || m_new.depth != m_old.depth) {
            const QString what = lacking.back() == 0 ? Tr::tr("a transparent pixel")
                                                     : fmt(Tr::tr("the colour %1"), colorText(lacking.back()));
            const QString kind = m_old.type == PngSamples::Indexed
                                     ? fmt(Tr::tr("palette of %1 colours"), 1 << m_old.depth)
                                 : m_old.type & 2 ? Tr::tr("RGB pixels")
                                                  : Tr::tr("greys");
            warn(losses, {"image-widened",
                          m_new.type == m_old.type
                              ? fmt(Tr::tr("%1 does not fit in this image's %2, so it gets %3 bits for each pixel"),
                                    what, kind, m_new.depth)
                              : fmt(Tr::tr("%1 does not fit in this image's %2, so it becomes RGBA"), what, kind)});
        }
        for (const QRgb key : m_painted)
            if (!m_pixels.contains(key))
                m_pixels[key] = m_new.pixelFor(QRgba64::fromArgb32(key)).value_or(QByteArray());
    }

    PngSamples m_old;
    PngSamples m_new;
    const QImage& m_keys;
    QPoint m_moved;
    std::vector<bool> m_isPainted;
    std::set<QRgb> m_painted;
    QHash<QRgb, QByteArray> m_pixels;
};

} // namespace

std::optional<QByteArray> repaintedPng(const QByteArray& file, const QImage& keys, QPoint moved, Problems& losses)
{
    std::optional<PngSamples> old = readPngSamples(file);
    return old ? std::optional(Repainter(std::move(*old), keys, moved).repaint(file, losses)) : std::nullopt;
}

} // namespace tilestride
