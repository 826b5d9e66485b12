#pragma once

#include "core/base/problem.h"
#include "core/model/level.h"

#include <QImage>

namespace tilestride {

struct Atlas {
    QImage image;             ///< A square whose side is a power of two.
    std::vector<QRect> rects; ///< Where each picture went.
};

/// Draws a picture at its own size, with its rim repeated so many times around it.
void drawExtruded(QImage& atlas, const QImage& picture, QPoint corner, int extrude);

/// No picture may be null. Equal ones share a place.
[[nodiscard]] Result<Atlas> packAtlas(const std::vector<QImage>& pictures, const AtlasOptions& options);

/// Gathers the pictures of an atlas, each once.
class PicturePool {
public:
    /// Gives its position among the pictures.
    [[nodiscard]] int add(const QImage& picture);
    [[nodiscard]] const std::vector<QImage>& pictures() const { return m_pictures; }

private:
    std::vector<QImage> m_pictures;
    QHash<std::pair<int, QByteArray>, int> m_positions; ///< By their widths and their own pixels.
};

} // namespace tilestride
