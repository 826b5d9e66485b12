#include "widgets/overlays/editing_overlays.h"

#include "core/base/limits.h"
#include "core/edits/prefab_editing.h"
#include "widgets/controls/theme.h"

#include <QPainter>

namespace tilestride {

void paintCopies(Overlays& overlays, const EditState& state, bool showsAll)
{
    const QColor prefabColor(0xc8, 0x9b, 0xff);
    const Level& level = state.project.levels[state.level];
    if (state.editsPrefab) {
        const QRect workspace = workspaceOfCopy(state.project, level, level.copies[state.copy]);
        overlays.shade(QRegion(overlays.cells()) - workspace, QColor(12, 10, 24, 140));
        overlays.outline(workspace, prefabColor);
    }
    const QRect nearby =
        overlays.cells() + QMargins(limits::prefabSide, limits::prefabSide, limits::prefabSide, limits::prefabSide);
    for (const PrefabCopy& copy : showsAll ? level.copies : Table<PrefabCopy>()) {
        const Prefab* prefab = state.project.prefabs.find(copy.prefab);
        const QRect frame = prefab && nearby.contains(copy.cell) ? frameOfCopy(level, copy) : QRect();
        if (!frame.intersects(overlays.cells()))
            continue;
        if (copy.id == state.copy)
            overlays.badge(frame, "prefab", prefabColor, prefab->name);
        else
            overlays.outline(frame, prefabColor, Qt::DashLine);
    }
}

void paintMirrors(QPainter& painter, const Projection& projection, const std::vector<Mirror>& mirrors)
{
    const double ratio = painter.device()->devicePixelRatio();
    for (const Mirror& mirror : mirrors) {
        if (mirror.flips != FlipHorizontal && mirror.flips != FlipVertical)
            continue;
        const QRectF area = mirror.lattice.pixelsOf(mirror.area);
        const QPointF middle = mirror.middle();
        const QLineF line = projection.fromLevel().map(mirror.flips == FlipHorizontal
                                                           ? QLineF(middle.x(), area.top(), middle.x(), area.bottom())
                                                           : QLineF(area.left(), middle.y(), area.right(), middle.y()));
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3 * ratio), QPen(accentColor, ratio)}) {
            painter.setPen(pen);
            painter.drawLine(line);
        }
    }
}

} // namespace tilestride
