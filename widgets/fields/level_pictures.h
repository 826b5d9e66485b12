#pragma once

#include "core/render/renderer.h"

namespace tilestride {

/// Draws several levels of one world. It keeps what it has painted of those that it drew last.
class LevelPictures {
public:
    explicit LevelPictures(SheetImages& images) : m_images(images) {}

    /// Returns whether any of it is animated.
    bool draw(QPainter& painter, const Project& project, const Level& level, const Projection& projection,
              const QRect& clip, const RenderOptions& options, qint64 timeMs = 0, const QBrush& ground = {});
    /// Forgets the levels that have not been drawn since the last call.
    void endFrame();

private:
    SheetImages& m_images;
    std::map<LevelId, Renderer> m_renderers;
    QSet<LevelId> m_drawn;
};

/// Where a placed level's cells fall, given another's.
[[nodiscard]] Projection projectionBeside(const Projection& projection, const Level& level, const Level& other);

} // namespace tilestride
