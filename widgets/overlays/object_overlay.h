#pragma once

#include "core/render/projection.h"
#include "core/resolve/level_view.h"
#include <QPainter>

namespace tilestride {

/// How near to a handle a click must be, in the widget's pixels.
inline constexpr double handleReach = 6;

/// Draws the outlines and names of a level's objects, and the handles of one that is selected alone.
class ObjectOverlay {
public:
    struct Choice {
        QList<ObjectId> selected;
        bool withHandles = false;
        QSet<LayerId> hidden;
    };

    void paint(QPainter& painter, const Projection& projection, const QRect& clip, const LevelView& view,
               const ObjectFinder& finder, const Choice& choice);

private:
    /// The objects of one layer that are in view.
    struct Seen {
        QTransform toScreen;
        QRgb color = 0;
        std::vector<const MapObject*> objects;

        bool operator==(const Seen&) const = default;
    };

    void paintCrowd(QPainter& painter, const Projection& projection, const QRect& clip, const Project& project,
                    std::vector<Seen> crowd);

    /// Of a crowd that is not selected, so that dragging something through it does not draw it again.
    QImage m_picture;
    std::vector<Seen> m_crowd;
    QRect m_clip;
    Project m_project; ///< It keeps those objects alive.
};

} // namespace tilestride
