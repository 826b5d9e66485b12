#include "widgets/fields/level_pictures.h"

namespace tilestride {

bool LevelPictures::draw(QPainter& painter, const Project& project, const Level& level, const Projection& projection,
                         const QRect& clip, const RenderOptions& options, qint64 timeMs, const QBrush& ground)
{
    const QRect shown = level.settings.tiling.isSquare() || !projection.wholeLevel().intersects(clip)
                            ? projection.wholeLevel() & clip
                            : clip;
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
    Projection beside = projection.onto(other.lattice());
    beside.origin = projection.fromLevel().map(*other.settings.place - *level.settings.place);
    return beside;
}

} // namespace tilestride
