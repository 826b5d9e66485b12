#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

#include <QImage>

namespace tilestride {

/// The pixels of sheets, read from disk when first drawn.
class SheetImages {
public:
    /// Premultiplied, with the transparent colour cleared. Null if the sheet has no readable image.
    [[nodiscard]] QImage image(const Sheet& sheet);
    /// Null if the sheet has no image, or the frame lies outside it.
    [[nodiscard]] QImage frame(const Project& project, const Sprite& sprite, int frame);
    /// Why the sheet has no image, if it names one.
    [[nodiscard]] std::optional<Problem> problem(const Sheet& sheet);

    /// Makes frame() take each sheet's nth alternate, where it has one. 0 is the sheet itself.
    void showAlternate(int alternate);
    [[nodiscard]] int alternate() const { return m_alternate; }

    /// Reads the file again when it is next drawn.
    void forget(const QString& path);
    /// Changes whenever pictures made from these images have gone stale.
    [[nodiscard]] int revision() const { return m_revision; }

private:
    using CacheKey = std::pair<QString, std::optional<QRgb>>;

    const Result<QImage>& load(const QString& path, std::optional<QRgb> transparent);
    [[nodiscard]] QImage fromAlternate(const Sheet& sheet, const QRect& rect);

    std::map<CacheKey, Result<QImage>> m_images;
    int m_alternate = 0;
    int m_revision = 0;
};

} // namespace tilestride
