#include "core/art/sheet_images.h"

#include "core/art/band.h"
#include "core/art/sprite_pixels.h"
#include "core/images/art_parts.h"
#include "core/images/images.h"

namespace tilestride {
namespace {

void prepareForDrawing(QImage& image, std::optional<QRgb> transparent)
{
    if (transparent && !image.isNull()) {
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        std::replace(pixels, pixels + areaOf(image.size()), *transparent, QRgb{0});
    }
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
}

QImage partOfImage(const QImage& image, const QRect& rect)
{
    return rect == image.rect() ? image : image.rect().intersects(rect) ? image.copy(rect) : QImage();
}

} // namespace

Shared<SheetImages::Entry>& SheetImages::load(const QString& path, std::optional<QRgb> transparent)
{
    const CacheKey key(path, transparent);
    if (const auto known = m_entries.find(key); known != m_entries.end())
        return known->second;
    Entry entry;
    if (Result<ArtFile> art = path.isEmpty() ? ArtFile() : readArt(path))
        entry.art = std::move(*art);
    else
        entry.problem = art.error();
    prepareForDrawing(entry.art.image, transparent);
    for (QImage& picture : entry.art.pictures)
        prepareForDrawing(picture, transparent);
    entry.still = partOfImage(entry.art.image, entry.art.firstFrame);
    return m_entries.emplace(key, std::move(entry)).first->second;
}

const ArtFile& SheetImages::art(const Sheet& sheet)
{
    return load(sheet.image, sheet.transparent)->art;
}

QImage SheetImages::image(const Sheet& sheet, int alternate)
{
    return load(alternate == 0 ? sheet.image : sheet.alternates.at(alternate - 1).image, sheet.transparent)->art.image;
}

QImage SheetImages::still(const Sheet& sheet)
{
    return load(sheet.image, sheet.transparent)->still;
}

QRect SheetImages::placeInAlternate(const Sheet& sheet, const Frame& frame, int alternate)
{
    if (const Trace* trace = frame.traces.in(alternate))
        return trace->rect;
    const AlternateSheet& other = sheet.alternates.at(alternate - 1);
    const int columns = other.grid.cellsIn(image(sheet, alternate).size()).width();
    if (!sheet.grid || columns == 0)
        return {};
    const Cell cell = sheet.grid->cellAt(frame.rect.topLeft());
    const int index = cell.y() * std::max(1, sheet.grid->cellsIn(image(sheet).size()).width()) + cell.x();
    const QTransform scale = QTransform::fromScale(double(other.grid.cell.width()) / sheet.grid->cell.width(),
                                                   double(other.grid.cell.height()) / sheet.grid->cell.height());
    return scale.mapRect(QRectF(frame.rect.translated(-sheet.grid->rectAt(cell).topLeft())))
        .toRect()
        .translated(other.grid.rectAt({index % columns, index / columns}).topLeft());
}

QImage SheetImages::frame(const Project& project, const Sprite& sprite, int frame)
{
    const Frame& shown = sprite.frames[frame];
    const Sheet& sheet = project.sheets[shown.sheet];
    QImage pixels;
    if (m_alternate > 0 && m_alternate <= std::ssize(sheet.alternates))
        pixels = partOfImage(image(sheet, m_alternate), placeInAlternate(sheet, shown, m_alternate));
    if (pixels.isNull())
        pixels = partOfImage(art(sheet).pictureNamed(shown.picture), shown.rect);
    return sprite.band ? cutBand(pixels, *sprite.band, areaOfSprite(sprite, sprite.band->cell)) : pixels;
}

std::optional<Problem> SheetImages::problem(const Sheet& sheet)
{
    return load(sheet.image, sheet.transparent)->problem;
}

void SheetImages::showAlternate(int alternate)
{
    m_alternate = alternate;
    ++m_revision;
}

void SheetImages::preview(const Sheet& sheet, const Frame& frame, const QImage& pixels)
{
    Entry& entry = load(sheet.image, sheet.transparent).edit();
    QImage& target = frame.picture.isEmpty() ? entry.art.image : entry.art.pictures[frame.picture];
    QImage shown = pixels;
    prepareForDrawing(shown, sheet.transparent);
    entry.still = {};
    if (target.rect().contains(QRect(frame.rect.topLeft(), shown.size())))
        copyInto(target, frame.rect.topLeft(), shown);
    entry.still = partOfImage(entry.art.image, entry.art.firstFrame);
    ++m_revision;
}

void SheetImages::forget(const QString& path)
{
    std::erase_if(m_entries, [&](const auto& entry) { return entry.first.first == path; });
    ++m_revision;
}

QSize numberedCellsOf(const QString& image, const SheetGrid& grid)
{
    const QSize inFile = grid.cellsIn(imageSizeOf(image));
    return areaOf(inFile) <= 1 && isComposedArt(image) ? grid.cellsIn(readArt(image).value_or(ArtFile()).image.size())
                                                       : inFile;
}

} // namespace tilestride
