#include "core/resolve/object_finder.h"

namespace tilestride {
namespace {

QRect wholePixelsAround(const QRectF& area)
{
    const auto bounded = [](double pixel) { return static_cast<int>(std::clamp(pixel, -1e9, 1e9)); };
    return {QPoint(bounded(area.left()) - 1, bounded(area.top()) - 1),
            QPoint(bounded(area.right()) + 1, bounded(area.bottom()) + 1)};
}

bool pointsElsewhere(const MapObject& object)
{
    return std::ranges::any_of(object.properties,
                               [](const Property& each) { return each.type == PropertyType::Point; }) ||
           !referencesIn(object.properties, {}).empty();
}

} // namespace

struct ObjectFinder::Places {
    Table<MapObject> objects;
    std::vector<QRect> pixels; ///< These two go by the objects' positions.
    std::vector<char> points;
};

QRect pixelsOfObject(const MapObject& object)
{
    const QTransform toLevel = object.toLevel();
    return wholePixelsAround(toLevel.mapRect(object.box())) | wholePixelsAround(toLevel.mapRect(object.drawnBox()));
}

ObjectFinder::ObjectFinder(const Layers& layers, const ObjectFinder* earlier)
{
    for (const Layer& layer : layers) {
        if (!layer.objects())
            continue;
        const Table<MapObject>& objects = layer.objects()->objects;
        const std::shared_ptr<const Places> known = earlier ? earlier->m_places.value(layer.id) : nullptr;
        if (known && known->objects.sharesWith(objects)) {
            m_places[layer.id] = known;
            continue;
        }
        Places places = known ? *known : Places();
        places.pixels.resize(objects.size());
        places.points.resize(objects.size());
        for (int position = 0; position < objects.size(); ++position) {
            const MapObject& object = objects.at(position);
            if (position < places.objects.size() && &places.objects.at(position) == &object)
                continue;
            places.pixels[position] = pixelsOfObject(object);
            places.points[position] = pointsElsewhere(object) ? 1 : 0;
        }
        places.objects = objects;
        m_places[layer.id] = std::make_shared<const Places>(std::move(places));
    }
}

std::vector<const MapObject*> ObjectFinder::over(LayerId layer, const QRectF& area) const
{
    const Places& places = *m_places.value(layer);
    const QRect within = wholePixelsAround(area);
    std::vector<const MapObject*> found;
    for (int position = 0; const QRect& pixels : places.pixels) {
        if (pixels.top() <= within.bottom() && pixels.bottom() >= within.top() && pixels.left() <= within.right() &&
            pixels.right() >= within.left())
            found.push_back(&places.objects.at(position));
        ++position;
    }
    return found;
}

std::vector<const MapObject*> ObjectFinder::pointing(LayerId layer) const
{
    const Places& places = *m_places.value(layer);
    std::vector<const MapObject*> found;
    for (int position = 0; position < std::ssize(places.points); ++position)
        if (places.points[position] != 0)
            found.push_back(&places.objects.at(position));
    return found;
}

} // namespace tilestride
