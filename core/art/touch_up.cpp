#include "core/art/touch_up.h"

#include "core/art/islands.h"
#include "core/art/sprite_matching.h"
#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/files/files.h"
#include "core/images/art_parts.h"
#include "core/images/images.h"
#include "core/images/png_decoder.h"
#include "core/images/png_repainting.h"

#include <QDir>
#include <QFileInfo>

namespace tilestride {

QString fileToEdit(const Sheet& sheet, const QString& picture)
{
    if (suffixOf(sheet.image) == "json")
        return readArt(sheet.image).value_or(ArtFile()).otherFiles.value(0, sheet.image);
    return picture.isEmpty() ? sheet.image : QDir(sheet.image).filePath(picture);
}

Result<TouchUp> TouchUp::open(const Sheet& sheet, const Frame& frame)
{
    TouchUp touchUp;
    touchUp.m_file = fileToEdit(sheet, frame.picture);
    touchUp.m_rect = frame.rect;
    touchUp.m_clear = sheet.transparent.value_or(0);
    const QString& file = touchUp.m_file;
    if (sheet.image.isEmpty() || isBuiltIn(sheet.image))
        return fail("not-a-png", Tr::tr("this art has no file of its own to save to"));
    if (suffixOf(sheet.image) == "json")
        return fail("not-a-png", Tr::tr("an atlas is made from other files, so change those and export it again"),
                    sheet.image);
    const auto bytes = readFile(file);
    TILESTRIDE_CHECK(bytes);
    if (!isPng(*bytes))
        return fail("not-a-png", Tr::tr("only a PNG can be touched up here"), file);
    if (isReadOnly(file))
        return fail("write-failed", Tr::tr("this file is read-only"), file);
    if (std::max(frame.rect.width(), frame.rect.height()) > limits::touchUpSide)
        return fail("limit",
                    fmt(Tr::tr("only a sprite of up to %1 pixels a side can be touched up here"), limits::touchUpSide));
    const auto image = decodeKeyImage(*bytes, file);
    TILESTRIDE_CHECK(image);
    if (!image->rect().contains(frame.rect))
        return fail("bad-image", Tr::tr("this frame lies outside the image"), file);
    touchUp.m_sheet = *image;
    touchUp.m_pixels = touchUp.m_opened = image->copy(frame.rect);
    return touchUp;
}

QList<QRgb> TouchUp::colors() const
{
    QMap<QRgb, int> uses;
    for (const QImage* image : {&m_opened, &m_pixels})
        forEachCell(image->rect(), [&](QPoint at) { ++uses[image->pixel(at)]; });
    uses.remove(0);
    uses.remove(m_clear);
    QList<QRgb> colors = uses.keys();
    std::ranges::stable_sort(colors, std::greater(), [&](QRgb color) { return uses[color]; });
    return colors;
}

void TouchUp::beginStroke()
{
    m_done.push_back(m_pixels);
    m_undone.clear();
}

void TouchUp::step(std::vector<QImage>& to, std::vector<QImage>& from)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(m_pixels, from.back()));
    from.pop_back();
}

void TouchUp::drawLine(QPoint from, QPoint to, QRgb color)
{
    const QPoint way = to - from;
    const int steps = std::max({std::abs(way.x()), std::abs(way.y()), 1});
    for (int step = 0; step <= steps; ++step)
        if (const QPoint at = from + way * (double(step) / steps); m_pixels.rect().contains(at))
            m_pixels.setPixel(at, normalKey(color));
}

void TouchUp::fill(QPoint from, QRgb color)
{
    if (!m_pixels.rect().contains(from))
        return;
    const QImage before = m_pixels;
    forEachJoinedPixel(
        before, from, Joining::BySides, [old = before.pixel(from)](QRgb pixel) { return pixel == old; },
        [&](QPoint at) { m_pixels.setPixel(at, normalKey(color)); });
}

Result<Problems> TouchUp::save() const
{
    const auto bytes = readFile(m_file);
    TILESTRIDE_CHECK(bytes);
    Result<QImage> image = decodeKeyImage(*bytes, m_file);
    TILESTRIDE_CHECK(image);
    const auto [fate, rect] = findAgain({traceOf(m_sheet, m_rect)}, m_sheet, *image, std::nullopt).found.front();
    if (fate == Whereabouts::Doubtful || !image->rect().contains(rect) || image->copy(rect) != m_opened)
        return fail("stale", Tr::tr("another program has changed this sprite meanwhile, so it was not written over"),
                    m_file);
    copyInto(*image, rect.topLeft(), m_pixels);
    Problems changes;
    const std::optional<QByteArray> repainted = repaintedPng(*bytes, *image, {}, changes);
    if (!repainted)
        return fail("bad-image", Tr::tr("this PNG cannot be rewritten"), m_file);
    return writeFiles({{m_file, *repainted}}).map([&] { return changes; });
}

} // namespace tilestride
