#pragma once

#include "core/art/sheet_images.h"
#include "core/render/render_options.h"
#include <QPainter>

namespace tilestride {

/// Draws the layers that are not on the grid. The painter's units are level pixels, and `area` is what it shows.

/// `frameOf` says which frame of a sprite to draw.
void paintObject(QPainter& painter, const Project& project, const MapObject& object, SheetImages& images,
                 const RenderOptions& options, const std::function<int(const Sprite&)>& frameOf);
/// Those of a layer's objects that draw anything, in drawing order.
[[nodiscard]] std::vector<const MapObject*> inDrawingOrder(std::vector<const MapObject*> objects,
                                                           const ObjectLayer& layer, const Lattice& lattice);
void paintImageLayer(QPainter& painter, const QRectF& area, const Project& project, const ImageLayer& layer,
                     SheetImages& images);
[[nodiscard]] QPainter::CompositionMode compositionOf(Blend blend);
/// Multiplies a premultiplied image by a colour.
void tintImage(QImage& image, QRgb tint);

/// What the words take, if they wrap at this width. It needs a QGuiApplication.
[[nodiscard]] QSizeF roomForText(const ObjectText& text, double width);

} // namespace tilestride
