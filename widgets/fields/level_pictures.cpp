#include "widgets/fields/level_pictures.h"

namespace tilestride {

bool LevelPictures::draw(QPainter& painter, const Project& project, const Level& level, const Projection& projection,
                         const QRect& clip, const RenderOptions& options, qint64 timeMs, const QBrush& ground)
{
    const QRect shown = projection.pixelsOf(level.bounds()) & clip;
    if (shown.isEmpty())
        return false;
    m_drawn.insert(level.id);
    Renderer& renderer = m_renderers.try_emplace(level.id, m_images).first->second;
    renderer.setOptions(options);
    renderer.show(project, level.id);
    return renderer.draw(painter, projection, shown, timeMs, ground);
}

void LevelPictures::endFrame()
{
    std::erase_if(m_renderers, [this](const auto& entry) { return !m_drawn.contains(entry.first); });
    m_drawn.clear();
}

Projection projectionBeside(const Projection& projection, const Level& level, const Level& other)
{
    const QSize tile = level.settings.tileSize;
    const double across = projection.cell.width() / tile.width();
    const double down = projection.cell.height() / tile.height();
    const QPoint apart = *other.settings.place - *level.settings.place;
    return {{other.settings.tileSize.width() * across, other.settings.tileSize.height() * down},
            projection.origin + QPoint(qRound(apart.x() * across), qRound(apart.y() * down))};
}

} // namespace tilestride
