#include "core/formats/godot/object_nodes.h"

#include "core/base/paths.h"
#include "core/base/regions.h"
#include "core/formats/baked/baked_objects.h"
#include "core/formats/json/mechanics_records.h"
#include "core/images/images.h"
#include "core/resolve/placed_exits.h"

namespace tilestride::godot {

Status ObjectNodes::takePictures(std::vector<DecalLayer>& layers)
{
    std::vector<QImage> pictures;
    for (DecalLayer& layer : layers) {
        for (const Decal& decal : layer.decals) {
            if (!decal.object)
                continue;
            m_shown[decal.object] = {decal, layer.stands(), static_cast<int>(m_shown.size()) + 1};
            if (m_firstRects.contains(decal.book))
                continue;
            m_firstRects[decal.book] = static_cast<int>(pictures.size());
            for (const Flipbook::Page& page : m_cutter.decals().books()[decal.book].pages)
                pictures.push_back(page.image);
        }
        std::erase_if(layer.decals, [](const Decal& decal) { return bool(decal.object); });
    }
    if (pictures.empty())
        return {};
    const QString path = fmt("%1/%2.objects.png", folderOf(m_writing.target.path), stemOf(m_writing.target.path));
    const auto atlas = packAtlas(pictures, {.extrude = CutTiles::rim});
    TILESTRIDE_CHECK(atlas);
    const auto bytes = encodePng(atlas->image, path);
    TILESTRIDE_CHECK(bytes);
    m_writing.files.push_back({path, *bytes});
    m_rects = atlas->rects;
    m_texture = m_scene.addTexture(fileNameOf(path));
    return {};
}

void ObjectNodes::addObjects(const QString& parent, const Layer& layer, bool isSorted)
{
    std::vector<const MapObject*> inOrder;
    for (const MapObject& object : layer.objects()->objects)
        inOrder.push_back(&object);
    std::ranges::stable_sort(inOrder, {}, [this](const MapObject* object) { return m_shown.value(object->id).order; });
    for (const MapObject* object : inOrder)
        addObject(parent, layer, *object, isSorted);
}

void ObjectNodes::addObject(const QString& parent, const Layer& layer, const MapObject& object, bool isSorted)
{
    const bool isLine = object.shape == ObjectShape::Polyline;
    const QPolygonF inLevel =
        object.points.isEmpty() ? object.outline().toFillPolygon() : object.toLevel().map(object.points);
    const QPolygonF outline = (isLine ? inLevel : openOutline(inLevel)).translated(-object.position);
    const bool isArea = !isLine && outline.size() > 2 && !outline.boundingRect().isEmpty();
    QString curve;
    if (isLine) {
        QPolygonF handlesAndPoints;
        for (const QPointF point : outline)
            handlesAndPoints << QPointF() << QPointF() << point;
        const SceneFile::Resource resource = m_scene.addResource("Curve2D");
        resource.section.set("_data", fmt(R"({"points": %1})", vectors(handlesAndPoints)))
            .set("point_count", toText(outline.size()));
        curve = resource.reference;
    }
    const QPointF position = object.position + layer.offset;
    const SceneFile::Node node = m_scene.addNode(parent, object.name.isEmpty() ? object.type : object.name,
                                                 isLine   ? "Path2D"
                                                 : isArea ? "Area2D"
                                                          : "Marker2D",
                                                 object.type);
    node.section.setIf(!object.visible, "visible", "false")
        .setIf(isSorted, "y_sort_enabled", "true")
        .setIf(layer.blend != Blend::Normal, "use_parent_material", "true")
        .set("position", vector(position))
        .setIf(isLine, "curve", curve)
        .setMetadata(bakedObject(object, m_writing.project, folderOf(m_writing.target.path), {}));
    if (const auto shown = m_shown.constFind(object.id); shown != m_shown.constEnd())
        addPicture(node.path, position, *shown, isSorted);
    if (isArea)
        m_scene.addNode(node.path, "Shape", "CollisionPolygon2D").section.set("polygon", vectors(outline));
}

void ObjectNodes::addPicture(const QString& parent, QPointF origin, const Shown& shown, bool isSorted)
{
    const QRect area = m_cutter.decals().areaOf(shown.decal);
    const bool isAnimated = m_cutter.decals().books()[shown.decal.book].pages.size() > 1;
    // Godot sorts a sprite by its position, and its offset puts the picture back. What lies flat comes first.
    constexpr int beforeAll = -8192;
    const QPoint place(area.x(), !isSorted ? area.y() : shown.stands ? shown.decal.depth : beforeAll);
    const QString frames = isAnimated ? framesOf(shown.decal.book) : QString();
    Section& sprite = m_scene.addNode(parent, "Sprite", isAnimated ? "AnimatedSprite2D" : "Sprite2D").section;
    sprite.setIf(m_cutter.view().allLayers()[shown.decal.layer].blend != Blend::Normal, "use_parent_material", "true")
        .set("position", vector(place - origin))
        .set("centered", "false")
        .setIf(place != area.topLeft(), "offset", vector(area.topLeft() - place));
    if (isAnimated)
        sprite.set("sprite_frames", frames).set("autoplay", R"("default")");
    else
        sprite.set("texture", m_texture)
            .set("region_enabled", "true")
            .set("region_rect", rectangle(m_rects[m_firstRects[shown.decal.book]]));
}

QString ObjectNodes::framesOf(int book)
{
    if (m_frames.contains(book))
        return m_frames[book];
    const Flipbook& animation = m_cutter.decals().books()[book];
    // Godot plays the first round's first frame as if its duration were 1, so the others count in that unit.
    const double unitMs = std::max(1, animation.pages.front().durationMs);
    QStringList frames;
    int rect = m_firstRects[book];
    for (const Flipbook::Page& page : animation.pages) {
        const SceneFile::Resource texture = m_scene.addResource("AtlasTexture");
        texture.section.set("atlas", m_texture).set("region", rectangle(m_rects[rect++]));
        frames << fmt(R"({"duration": %1, "texture": %2})", QString::number(page.durationMs / unitMs, 'f', 6),
                      texture.reference);
    }
    const SceneFile::Resource resource = m_scene.addResource("SpriteFrames");
    resource.section.set("animations",
                         fmt(R"([{"frames": [%1], "loop": %2, "name": &"default", "speed": %3}])", frames.join(", "),
                             jsonText(animation.loops), QString::number(1000 / unitMs, 'f', 6)));
    return m_frames[book] = resource.reference;
}

void ObjectNodes::addMarkers(const QString& parent)
{
    const LevelView& view = m_cutter.view();
    const Lattice lattice = view.level().lattice();
    m_scene.addNode(parent, "Start", "Marker2D").section.set("position", vector(lattice.centreOf(view.playStart())));
    for (const auto& [area, exit, door] : exitsIn(view, view.level().bounds())) {
        const QRegion cells = door ? QRegion(area) : regionWhere(area, [&, &leads = exit](Cell cell) {
            return !view.doorAt(cell) && view.exitAt(cell) && *view.exitAt(cell) == leads;
        });
        const QPointF position = lattice.centreOf(area.topLeft());
        const Level* target = m_writing.project.levels.find(exit.level);
        Record record;
        writeMechanics(record.add("level", exit.levelName), door ? view.level().doors[door].mechanics : Mechanics());
        const SceneFile::Node node = m_scene.addNode(parent, fmt("Door to %1", exit.levelName), "Area2D", "doors");
        node.section.set("position", vector(position)).setMetadata(record);
        if (target)
            node.section.set("metadata/scene", jsonText(fileNameOf(m_writing.fileOf(*target))));
        if (exit.entry)
            node.section.set("metadata/entry", wholeVector(*exit.entry));
        if (target && exit.entry)
            node.section.set("metadata/arrival", vector(target->lattice().centreOf(*exit.entry)));
        for (const QRect& part : cells)
            m_scene.addNode(node.path, "Shape", "CollisionPolygon2D")
                .section.set("polygon", vectors(openOutline(lattice.outlineOf(part)).translated(-position)));
    }
}

} // namespace tilestride::godot
