#pragma once

#include <QImage>
#include <QPainter>

#include <vector>

namespace tilestride {

/// Draws an image at another size, from its nearest pixels. It is several times as quick as QPainter's scaling.
class Stretcher {
public:
    /// Draws the part of `target` that lies within `clip`. The image has 32 bits a pixel. If `rough`, one pixel
    /// in four stands for the others.
    void draw(QPainter& painter, const QRect& target, const QImage& image, const QRect& clip, bool rough = false);

private:
    std::vector<int> m_columns;
    std::vector<QRgb> m_row;
    std::vector<QRgb> m_strip;
};

} // namespace tilestride
