#pragma once

#include "core/model/layer.h"

namespace tilestride {

/// Says which objects of a level lie in an area, without a look at the others.
class ObjectFinder {
public:
    /// `layers` are flat. Only the objects that `earlier` did not have are measured.
    explicit ObjectFinder(const Layers& layers, const ObjectFinder* earlier = nullptr);

    /// In the layer's order, all whose shape or picture may touch an area of the layer's pixels.
    [[nodiscard]] std::vector<const MapObject*> over(LayerId layer, const QRectF& area) const;
    /// Those with a field that holds a cell or refers to another object.
    [[nodiscard]] std::vector<const MapObject*> pointing(LayerId layer) const;

private:
    struct Places;

    QHash<LayerId, std::shared_ptr<const Places>> m_places;
};

/// The pixels of its layer that an object's shape or picture may touch.
[[nodiscard]] QRect pixelsOfObject(const MapObject& object);

} // namespace tilestride
