#include "core/render/free_layer_painter.h"
#include "core/model/map_object.h"
#include "core/render/pieces.h"
#include <QBrush>

namespace tilestride {

void paintObjectLayer(QPainter& painter, const QRectF& area, const Project& project, const ObjectLayer& layer,
                      SheetImages& images, const RenderOptions& options,
                      const std::function<int(const Sprite&)>& frameOf)
{
    struct Drawn {
        const MapObject* object;
        const Sprite* sprite;
        QRectF box;
    };
    std::vector<Drawn> shown;
    for (const MapObject& object : layer.objects) {
        const Sprite* sprite = project.sprites.find(object.sprite);
        if (!sprite || !object.visible || (options.withoutMobs && isMobRole(roleOf(object, project.objectTypes))))
            continue;
        QRectF box = object.box();
        if (object.flips & FlipDiagonal) // It keeps its bottom left corner, as a turned sprite does in a cell.
            box = {box.left(), box.bottom() - box.width(), box.height(), box.width()};
        if (object.toLevel().mapRect(box).intersects(area))
            shown.push_back({&object, sprite, box});
    }
    if (layer.topDown)
        std::ranges::stable_sort(shown, {}, [](const Drawn& drawn) { return drawn.object->position.y(); });
    const QTransform toTarget = painter.transform();
    for (const auto& [object, sprite, box] : shown) {
        painter.setTransform(object->toLevel() * toTarget);
        painter.drawImage(box, flipped(images.frame(project, *sprite, frameOf(*sprite)), object->flips));
    }
    painter.setTransform(toTarget);
}

void paintImageLayer(QPainter& painter, const QRectF& area, const Project& project, const ImageLayer& layer,
                     SheetImages& images)
{
    const Sheet* sheet = project.sheets.find(layer.sheet);
    const QImage image = sheet ? images.image(*sheet) : QImage();
    QRectF covered = image.rect();
    if (layer.repeatsAcross)
        covered = {area.left(), covered.top(), area.width(), covered.height()};
    if (layer.repeatsDown)
        covered = {covered.left(), area.top(), covered.width(), area.height()};
    if (!image.isNull())
        painter.fillRect(covered & area, QBrush(image));
}

void tintImage(QImage& image, QRgb tint)
{
    const QRgb by = qPremultiply(tint);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::transform(pixels, pixels + areaOf(image.size()), pixels, [by](QRgb pixel) {
        const auto times = [](int a, int b) { return (a * b + 127) / 255; };
        return qRgba(times(qRed(pixel), qRed(by)), times(qGreen(pixel), qGreen(by)), times(qBlue(pixel), qBlue(by)),
                     times(qAlpha(pixel), qAlpha(by)));
    });
}

} // namespace tilestride
