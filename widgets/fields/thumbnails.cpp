#include "widgets/fields/thumbnails.h"

#include "core/art/sprite_pixels.h"
#include "core/edits/copy_edits.h"
#include "core/render/world_picture.h"
#include "widgets/controls/theme.h"

#include <QGuiApplication>
#include <QPainter>

namespace tilestride {

namespace {

/// It is not tinted when its row is selected.
QIcon plainIcon(QImage picture)
{
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    QIcon made(QPixmap::fromImage(picture));
    made.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
    return made;
}

QImage clearSquare(int side)
{
    QImage square(QSize(side, side) * qApp->devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    square.fill(0);
    return square;
}

QIcon iconOfStartLevel(Editor& editor, const Project& project, int side)
{
    return plainIcon(
        renderThumbnail(project, project.startLevel, editor.images, QSize(side, side) * qApp->devicePixelRatio()));
}

} // namespace

QIcon iconOfSprite(Editor& editor, SpriteId sprite, int side)
{
    const Project& project = editor.document.project();
    QImage square = clearSquare(side);
    if (const QImage frame =
            project.sprites.find(sprite) ? editor.images.frame(project, project.sprites[sprite], 0) : QImage();
        !frame.isNull()) {
        const QSize size = frame.size().scaled(square.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
        QPainter(&square).drawImage((square.width() - size.width()) / 2, (square.height() - size.height()) / 2,
                                    resized(frame, size));
    }
    return plainIcon(square);
}

QIcon iconOfObject(Editor& editor, const MapObject& object, int side)
{
    if (object.sprite)
        return iconOfSprite(editor, object.sprite, side);
    const ObjectType* type = typeNamed(editor.document.project().objectTypes, object.type);
    QColor color(type ? type->color : ObjectType().color);
    QImage square = clearSquare(side);
    QPainterPath outline = object.outline();
    if (object.box().isNull())
        outline.addEllipse(object.position, 1, 1);
    const QRectF bounds = outline.boundingRect();
    const double scale =
        square.width() * (object.box().isNull() ? 0.4 : 0.75) / std::max({bounds.width(), bounds.height(), 1.0});
    outline = QTransform::fromTranslate(square.width() / 2.0, square.height() / 2.0)
                  .scale(scale, scale)
                  .translate(-bounds.center().x(), -bounds.center().y())
                  .map(outline);
    QPainter painter(&square);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outline, QPen(color, 1.5 * qApp->devicePixelRatio()));
    color.setAlpha(object.shape == ObjectShape::Polyline ? 0 : 90);
    painter.fillPath(outline, color);
    painter.end();
    return plainIcon(square);
}

QIcon iconOfPrefab(Editor& editor, PrefabId prefab, int side)
{
    return iconOfStartLevel(editor, withPrefabAlone(editor.document.project(), prefab), side);
}

QIcon iconOfStamp(Editor& editor, const Stamp& stamp, int side)
{
    Project project = editor.document.project();
    Level level{.size = stamp.size(),
                .settings = {.tileSize = editor.document.level().settings.tileSize, .tiling = stamp.tiling}};
    for (const StampPlane& plane : stamp.planes)
        level.layers.push_back({.id = LayerId::make(), .content = TileLayer{plane.legend, 0, plane.cells}});
    project.startLevel = project.levels.add(level);
    return iconOfStartLevel(editor, project, side);
}

QIcon iconOfLevel(Editor& editor, LevelId level, QSize size)
{
    QImage picture(size * qApp->devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(surroundColor());
    if (level)
        QPainter(&picture).drawImage(0, 0,
                                     renderThumbnail(editor.document.project(), level, editor.images, picture.size()));
    return plainIcon(picture);
}

} // namespace tilestride
