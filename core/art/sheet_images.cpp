#include "core/art/sheet_images.h"

#include "core/art/band.h"
#include "core/art/sprite_pixels.h"
#include "core/images/images.h"

namespace tilestride {

const Result<QImage>& SheetImages::load(const QString& path, std::optional<QRgb> transparent)
{
    const CacheKey key(path, transparent);
    if (const auto known = m_images.find(key); known != m_images.end())
        return known->second;
    Result<QImage> image = path.isEmpty() ? QImage() : readImage(path);
    if (image && !image->isNull()) {
        if (transparent) {
            auto* pixels = reinterpret_cast<QRgb*>(image->bits());
            std::replace(pixels, pixels + areaOf(image->size()), *transparent, QRgb{0});
        }
        image->convertTo(QImage::Format_ARGB32_Premultiplied);
    }
    return m_images.emplace(key, std::move(image)).first->second;
}

QImage SheetImages::image(const Sheet& sheet)
{
    return load(sheet.image, sheet.transparent).value_or(QImage());
}

QImage SheetImages::fromAlternate(const Sheet& sheet, const QRect& rect)
{
    if (!sheet.grid || m_alternate < 1 || m_alternate > std::ssize(sheet.alternates))
        return {};
    const AlternateSheet& other = sheet.alternates[m_alternate - 1];
    const QImage pixels = load(other.image, sheet.transparent).value_or(QImage());
    const int columns = other.grid.cellsIn(pixels.size()).width();
    if (columns == 0)
        return {};
    const Cell cell = sheet.grid->cellAt(rect.topLeft());
    const int index = cell.y() * std::max(1, sheet.grid->cellsIn(image(sheet).size()).width()) + cell.x();
    const QTransform scale = QTransform::fromScale(double(other.grid.cell.width()) / sheet.grid->cell.width(),
                                                   double(other.grid.cell.height()) / sheet.grid->cell.height());
    const QRect there = scale.mapRect(QRectF(rect.translated(-sheet.grid->rectAt(cell).topLeft())))
                            .toRect()
                            .translated(other.grid.rectAt({index % columns, index / columns}).topLeft());
    return pixels.rect().intersects(there) ? pixels.copy(there) : QImage();
}

QImage SheetImages::frame(const Project& project, const Sprite& sprite, int frame)
{
    const Frame& shown = sprite.frames[frame];
    const Sheet& sheet = project.sheets[shown.sheet];
    QImage pixels = fromAlternate(sheet, shown.rect);
    if (const QImage whole = image(sheet); pixels.isNull() && whole.rect().intersects(shown.rect))
        pixels = whole.copy(shown.rect);
    return sprite.band ? cutBand(pixels, *sprite.band, areaOfSprite(sprite, sprite.band->cell)) : pixels;
}

std::optional<Problem> SheetImages::problem(const Sheet& sheet)
{
    const Result<QImage>& loaded = load(sheet.image, sheet.transparent);
    return loaded ? std::nullopt : std::optional(loaded.error());
}

void SheetImages::showAlternate(int alternate)
{
    m_alternate = alternate;
    ++m_revision;
}

void SheetImages::forget(const QString& path)
{
    std::erase_if(m_images, [&](const auto& entry) { return entry.first.first == path; });
    ++m_revision;
}

} // namespace tilestride
