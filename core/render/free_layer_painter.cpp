#include "core/render/free_layer_painter.h"
#include "core/model/map_object.h"
#include "core/render/pieces.h"
#include <QBrush>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QTextOption>

namespace tilestride {
namespace {

QFont fontOf(const ObjectText& text)
{
    QFont font(text.family);
    font.setPixelSize(text.pixelSize);
    font.setBold(text.bold);
    font.setItalic(text.italic);
    font.setUnderline(text.underline);
    font.setStrikeOut(text.strikeOut);
    font.setKerning(text.kerning);
    return font;
}

/// Fonts need a QGuiApplication.
void paintWords(QPainter& painter, const QRectF& box, const ObjectText& text)
{
    static constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
    static constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return;
    QTextOption option(across.at(static_cast<int>(text.across)) | down.at(static_cast<int>(text.down)));
    option.setWrapMode(text.wraps ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    painter.setFont(fontOf(text));
    painter.setPen(QColor::fromRgba(text.color));
    painter.drawText(box, text.words, option);
}

QRectF fittedInto(const QRectF& box, QSizeF picture)
{
    QRectF fitted({}, picture.scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

} // namespace

QPainter::CompositionMode compositionOf(Blend blend)
{
    static constexpr std::array modes{QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Plus,
                                      QPainter::CompositionMode_Multiply,   QPainter::CompositionMode_Screen,
                                      QPainter::CompositionMode_Overlay,    QPainter::CompositionMode_Darken,
                                      QPainter::CompositionMode_Lighten,    QPainter::CompositionMode_ColorDodge,
                                      QPainter::CompositionMode_ColorBurn,  QPainter::CompositionMode_HardLight,
                                      QPainter::CompositionMode_SoftLight,  QPainter::CompositionMode_Difference,
                                      QPainter::CompositionMode_Exclusion};
    static_assert(modes.size() == blendNames.size());
    return modes.at(static_cast<int>(blend));
}

void paintObject(QPainter& painter, const Project& project, const MapObject& object, SheetImages& images,
                 const RenderOptions& options, const std::function<int(const Sprite&)>& frameOf)
{
    if (!object.visible || (options.withoutMobs && isMobRole(roleOf(object, project.objectTypes))))
        return;
    const QTransform toTarget = painter.transform();
    const double opacity = painter.opacity();
    const QRectF box = object.drawnBox();
    painter.setTransform(object.toLevel() * toTarget);
    painter.setOpacity(opacity * object.opacity);
    if (const Sprite* sprite = project.sprites.find(object.sprite)) {
        const QImage picture = flipped(images.frame(project, *sprite, frameOf(*sprite)), object.flips);
        painter.drawImage(object.keepsAspect ? fittedInto(box, picture.size()) : box, picture);
    }
    if (object.text)
        paintWords(painter, box, *object.text);
    painter.setOpacity(opacity);
    painter.setTransform(toTarget);
}

std::vector<const MapObject*> inDrawingOrder(std::vector<const MapObject*> objects, const ObjectLayer& layer,
                                             const Lattice& lattice)
{
    std::erase_if(objects, [](const MapObject* object) { return !object->sprite && !object->text; });
    // On isometric ground Tiled goes by the row, which for sprites that overlap is nearly always their depth.
    const QTransform toRows =
        lattice.tiling().shape == CellShape::Isometric ? lattice.fromAxial().inverted() : QTransform();
    if (layer.topDown)
        std::ranges::stable_sort(
            objects, {}, [&](const MapObject* object) { return qRound64(toRows.map(object->position).y() * 1e6); });
    return objects;
}

void paintImageLayer(QPainter& painter, const QRectF& area, const Project& project, const ImageLayer& layer,
                     SheetImages& images)
{
    const Sheet* sheet = project.sheets.find(layer.sheet);
    const QImage image = sheet ? images.still(*sheet) : QImage();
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

QSizeF roomForText(const ObjectText& text, double width)
{
    const QSizeF room = QFontMetricsF(fontOf(text))
                            .boundingRect({0, 0, width, 0}, text.wraps ? Qt::TextWordWrap : 0, text.words)
                            .size();
    return {std::ceil(room.width()), std::ceil(room.height())};
}

} // namespace tilestride
