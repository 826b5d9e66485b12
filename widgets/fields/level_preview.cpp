#include "widgets/fields/level_preview.h"
#include "core/formats/map_format.h"
#include "widgets/overlays/overlays.h"
#include <QSizePolicy>

namespace tilestride {

LevelPreview::LevelPreview(SheetImages& images) : m_renderer(images)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LevelPreview::showLevel(const Project& project, LevelId level)
{
    m_view.emplace(project, level);
    m_renderer.setOptions({.label = swatchLabel(m_view->level())});
    m_renderer.show(project, level);
    setContent(m_view->level().lattice());
    update();
}

void LevelPreview::clear()
{
    m_view.reset();
    update();
}

void LevelPreview::setMarked(const QRegion& cells, const QColor& color)
{
    m_marked = cells;
    m_markColor = color;
    update();
}

void LevelPreview::setShowsPassage(bool shows)
{
    m_showsPassage = shows;
    update();
}

void LevelPreview::paintContent(QPainter& painter, const QRect& clip)
{
    if (!m_view)
        return;
    Overlays overlays(painter, projection(), clip, *m_view);

    m_clock.painted(m_renderer.draw(painter, projection(), clip, m_clock.timeMs(), groundOf(m_view->level())));
    if (m_showsPassage) {
        painter.setOpacity(0.5);
        overlays.passage();
        painter.setOpacity(1);
        overlays.grid();
    }
    overlays.shade(m_marked, QColor(m_markColor.red(), m_markColor.green(), m_markColor.blue(), 150));
    overlays.outline(m_marked, m_markColor);
}

void LevelPreview::pointerEvent(QMouseEvent& event)
{
    if (m_view && event.buttons() == Qt::LeftButton)
        emit cellClicked(cellAt(event.position()));
}

} // namespace tilestride
