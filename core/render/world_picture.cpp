#include "core/render/world_picture.h"

#include "core/images/images.h"
#include "core/resolve/world_layout.h"

#include "core/render/level_picture.h"
#include <QPainter>
#include <numeric>

namespace tilestride {

namespace {

/// With the top left of them all at (0, 0).
WorldLayout pictureLayoutOf(Project project)
{
    project.levels.removeIf([&](const Level& level) { return level.isTemplate && level.id != project.startLevel; });
    WorldLayout layout = layOutWorld(project);
    const QRect all = std::accumulate(layout.begin(), layout.end(), QRect(), std::bit_or());
    for (QRect& bounds : layout)
        bounds.translate(-all.topLeft());
    return layout;
}

} // namespace

QSize sizeOfWorld(const Project& project)
{
    const WorldLayout layout = pictureLayoutOf(project);
    return std::accumulate(layout.begin(), layout.end(), QRect(), std::bit_or()).size();
}

Result<QImage> renderWorld(const Project& project, SheetImages& images, double scale)
{
    const QSizeF size = QSizeF(sizeOfWorld(project)) * scale;
    TILESTRIDE_CHECK(checkImageSize(qRound64(size.width()), qRound64(size.height()), {}));
    QImage image = allocated(QImage(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied));
    image.fill(0);
    const WorldLayout layout = pictureLayoutOf(project);
    QPainter painter(&image);
    for (const Level& level : project.levels) {
        const ProgressPart part(project.levels.positionOf(level.id), project.levels.size());
        if (!layout.contains(level.id))
            continue;
        const auto picture = renderLevel(project, level.id, images, {}, scale);
        TILESTRIDE_CHECK(picture);
        painter.drawImage(layout[level.id].topLeft() * scale, *picture);
    }
    painter.end();
    return image;
}

QImage renderThumbnail(const Project& project, LevelId level, SheetImages& images, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const Level& shown = project.levels[level];
    Renderer renderer(images);
    renderer.show(project, level);
    QPainter painter(&image);
    renderer.draw(painter, Projection::fitting(shown.lattice(), image.rect()), image.rect(), 0,
                  shown.settings.background ? QBrush(QColor(*shown.settings.background)) : QBrush());
    painter.end();
    return image;
}

} // namespace tilestride
