#include "core/render/sheet_images.h"

#include "core/base/images.h"

namespace tilestride {

const Result<QImage>& SheetImages::load(const Sheet& sheet)
{
    const CacheKey key(sheet.image, sheet.transparent);
    if (const auto known = m_images.find(key); known != m_images.end())
        return known->second;
    Result<QImage> image = sheet.image.isEmpty() ? QImage() : readImage(sheet.image);
    if (image && !image->isNull()) {
        if (sheet.transparent) {
            auto* pixels = reinterpret_cast<QRgb*>(image->bits());
            std::replace(pixels, pixels + areaOf(image->size()), *sheet.transparent, QRgb{0});
        }
        image->convertTo(QImage::Format_ARGB32_Premultiplied);
    }
    return m_images.emplace(key, std::move(image)).first->second;
}

QImage SheetImages::image(const Sheet& sheet)
{
    return load(sheet).value_or(QImage());
}

QImage SheetImages::frame(const Project& project, const Frame& frame)
{
    const QImage whole = image(project.sheets[frame.sheet]);
    return whole.rect().intersects(frame.rect) ? whole.copy(frame.rect) : QImage();
}

std::optional<Problem> SheetImages::problem(const Sheet& sheet)
{
    const Result<QImage>& loaded = load(sheet);
    return loaded ? std::nullopt : std::optional(loaded.error());
}

void SheetImages::forget(const QString& path)
{
    std::erase_if(m_images, [&](const auto& entry) { return entry.first.first == path; });
    ++m_revision;
}

} // namespace tilestride
