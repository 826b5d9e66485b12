#include "core/formats/ldtk/entity_book.h"

#include "core/base/limits.h"

namespace tilestride::ldtk {

namespace {

QSize wholeSize(const MapObject& object)
{
    constexpr int ofPoint = 8;
    return object.shape == ObjectShape::Point ? QSize(ofPoint, ofPoint)
                                              : object.box().size().toSize().expandedTo({1, 1}).boundedTo(
                                                    {limits::objectCoordinate, limits::objectCoordinate});
}

QPointF pivotOfKind(const MapObject& model)
{
    return model.shape == ObjectShape::Point
               ? QPointF(0.5, 0.5)
               : QPointF(withThreeDecimals(model.anchor.x()), withThreeDecimals(model.anchor.y()));
}

} // namespace

EntityBook::EntityBook(Job& job, const std::vector<Slot>& layers, FieldBook& fields, TilesetBook& tilesets)
    : m_job(job), m_fields(fields), m_tilesets(tilesets)
{
    for (const ObjectType& type : job.project.objectTypes) {
        Kind* kind = m_byName[type.model.type] = &m_kinds.emplace_back(Kind{type});
        for (const Property& field : type.model.properties)
            kind->fields.add(field, true);
    }
    for (const Slot& slot : layers)
        for (const LayerUse* use : slot.kind == SlotKind::Entities ? slot.allUses() : std::vector<const LayerUse*>())
            for (const MapObject& object : use->layer.objects()->objects) {
                Kind& kind = kindOf(object);
                for (const Property& property : object.properties)
                    kind.fields.add(property, false);
                kind.isResizedAcross |= wholeSize(object).width() != wholeSize(kind.type.model).width();
                kind.isResizedDown |= wholeSize(object).height() != wholeSize(kind.type.model).height();
                m_iids[{use->level->id, object.id}] = job.read.entityIids.value({use->level->id, object.id});
            }
    giveIids();
    QStringList names;
    std::vector<std::pair<QString, QJsonObject>> records;
    for (const Kind& kind : m_kinds)
        names << records.emplace_back(kind.type.model.type, kind.type.model.foreign).first;
    const std::vector<int> former = positionsAmong(records, job.definitions["entities"]);
    Identifiers identifiers = job.identifiers(job.definitions["entities"].items(), names);
    for (std::size_t position = 0; position < m_kinds.size(); ++position) {
        m_kinds[position].kept = job.definitions["entities"].at(former[position]);
        m_definitions.push_back(definitionOf(m_kinds[position], identifiers));
    }
}

/// One that has gone to another level keeps its iid, and a copy gets a new one.
void EntityBook::giveIids()
{
    QHash<ObjectId, QString> gone;
    for (const auto& [object, iid] : m_job.read.entityIids.asKeyValueRange())
        if (!m_iids.contains(object) && m_job.project.levels.find(object.first))
            gone[object.second] = iid;
    for (auto object = m_iids.begin(); object != m_iids.end(); ++object)
        if (const auto [level, id] = object.key(); object->isEmpty())
            *object = gone.contains(id) ? gone.take(id) : iidFor(id.value, level.value);
}

EntityBook::Kind& EntityBook::kindOf(const MapObject& object)
{
    const Sprite* sprite = m_job.project.sprites.find(object.sprite);
    Kind*& kind = m_byName[object.type.isEmpty() ? fmt("\n%1 %2", static_cast<int>(object.shape), object.sprite.text())
                                                 : object.type];
    if (kind)
        return *kind;
    const QString wanted =
        !object.type.isEmpty()
            ? object.type
            : identifierFor(sprite ? sprite->name : objectShapeNames.at(static_cast<int>(object.shape)), "Capitalize");
    QString name = wanted;
    const auto isTaken = [&](const Kind& other) {
        return other.type.model.type.compare(name, Qt::CaseInsensitive) == 0;
    };
    for (int number = 2; object.type.isEmpty() && std::ranges::any_of(m_kinds, isTaken); ++number)
        name = fmt("%1_%2", wanted, number);
    kind = &m_kinds.emplace_back(Kind{{{.type = name,
                                        .shape = object.shape,
                                        .size = object.size,
                                        .anchor = object.anchor,
                                        .points = object.points,
                                        .sprite = object.sprite,
                                        .keepsAspect = object.keepsAspect}}});
    return *kind;
}

Json EntityBook::definitionOf(Kind& kind, Identifiers& names)
{
    const MapObject& model = kind.type.model;
    const QString identifier = m_job.identifierOf(names, model.type, kind.kept);
    kind.uid = kind.kept.isNull() ? m_job.uids.uidFor("entity " + identifier) : kind.kept["uid"].whole();
    const Json tile = m_tilesets.rectOf(model.sprite);
    Json record = Json::Members{
        {"identifier", identifier},
        {"uid", kind.uid},
        {"width", wholeSize(model).width()},
        {"height", wholeSize(model).height()},
        {"color", colorSpelling(kind.type.color)},
        {"renderMode", !tile.isNull()                        ? "Tile"
                       : model.shape == ObjectShape::Ellipse ? "Ellipse"
                       : model.shape == ObjectShape::Point   ? "Cross"
                                                             : "Rectangle"},
        {"tilesetId", tile["tilesetUid"]},
        {"tileRenderMode", model.keepsAspect ? "FitInside" : "Stretch"},
        {"tileRect", tile},
        {"pivotX", pivotOfKind(model).x()},
        {"pivotY", pivotOfKind(model).y()},
        {"fieldDefs", m_fields.definitionsOf(kind.fields, kind.kept["fieldDefs"], toText(kind.uid), true)}};
    // LDtk gives the definition's size to entities that cannot be resized.
    if (kind.isResizedAcross)
        record.edit("resizableX") = true;
    if (kind.isResizedDown)
        record.edit("resizableY") = true;
    return record;
}

FieldPlace EntityBook::placeIn(const Level& level, int grid) const
{
    return {m_job.definitions.folder, double(grid) / level.settings.tileSize.width(),
            [this, home = level.id](const QString& reference) { return iidOf(Reference::fromText(reference, home)); }};
}

void EntityBook::nameLosses(const MapObject& object, const Kind& kind, const Level& level)
{
    const MapObject& model = kind.type.model;
    const bool hasTileOfField = !kind.kept["fieldDefs"].itemWith("editorDisplayMode", "EntityTile").isNull();
    const QRectF box = object.box().translated(object.position);
    const auto isWhole = [](double pixels) { return pixels == std::round(pixels); };
    const std::array<std::pair<bool, QString>, 6> losses{
        {{object.rotation != 0 || object.flips != 0 || object.ground > 0, Tr::tr("the turns and flips of objects")},
         {!object.visible || object.opacity != 1, Tr::tr("the visibility and opacity of objects")},
         {object.text.has_value(), Tr::tr("the text of objects")},
         {!object.solidParts.isEmpty(), Tr::tr("the solid parts of objects")},
         {!object.points.isEmpty() || (!hasTileOfField && (object.sprite != model.sprite ||
                                                           (object.sprite ? object.keepsAspect != model.keepsAspect
                                                                          : object.shape != model.shape))),
          Tr::tr("the shapes and sprites of objects that are not their type's (they become boxes)")},
         {!isWhole(object.position.x()) || !isWhole(object.position.y()) || !isWhole(box.width()) ||
              !isWhole(box.height()),
          Tr::tr("the parts of a pixel in the places and sizes of objects")}}};
    for (const auto& [isLost, words] : losses)
        if (isLost && !m_namedLosses.contains(words))
            m_job.lose(fmt(Tr::tr("%1, as of %2 in “%3”"), *m_namedLosses.insert(words), model.type, level.name));
}

Json::List EntityBook::entitiesOf(const LayerUse& use, int grid)
{
    const ObjectLayer& layer = *use.layer.objects();
    const FieldPlace place = placeIn(*use.level, grid);
    std::vector<const MapObject*> objects;
    for (const MapObject& object : layer.objects)
        objects.push_back(&object);
    // LDtk draws them in their order.
    if (layer.topDown)
        std::ranges::stable_sort(objects, {}, [](const MapObject* object) { return object->position.y(); });
    m_job.lose(Tr::tr("the colours of layers of objects"), layer.color && m_job.isInPlace);
    Json::List entities;
    for (const MapObject* object : objects) {
        const Kind& kind = kindOf(*object);
        nameLosses(*object, kind, *use.level);
        const QRectF box = object->box().translated(object->position);
        const QPointF pivot = pivotOfKind(kind.type.model);
        entities.emplace_back(Json::Members{
            {"iid", iidOf({use.level->id, object->id})},
            {"width", wholeSize(*object).width()},
            {"height", wholeSize(*object).height()},
            {"defUid", kind.uid},
            {"px", (box.topLeft() + QPointF(pivot.x() * box.width(), pivot.y() * box.height())).toPoint()},
            {"fieldInstances", m_fields.instancesOf(kind.fields, object->properties, place)}});
    }
    return entities;
}

std::vector<std::pair<int, ObjectType>> EntityBook::types() const
{
    std::vector<std::pair<int, ObjectType>> all;
    for (const Kind& kind : m_kinds)
        all.emplace_back(kind.uid, kind.type);
    return all;
}

} // namespace tilestride::ldtk
