#include "core/formats/ldtk/field_book.h"

#include "core/base/colors.h"
#include "core/formats/ldtk/json_merge.h"
#include "core/model/project_records.h"

namespace tilestride::ldtk {

namespace {

template <typename Records, typename NameOf>
QStringList namesAmong(const Records& records, NameOf nameOf)
{
    QStringList names;
    for (const auto& record : records)
        names << std::invoke(nameOf, record);
    return names;
}

Json::List allEnumsOf(const Definitions& definitions)
{
    Json::List all = definitions["enums"].items();
    std::ranges::copy(definitions["externalEnums"].items(), std::back_inserter(all));
    return all;
}

MapObject* objectAt(Project& project, Reference reference)
{
    MapObject* found = nullptr;
    if (project.levels.find(reference.level))
        forEachLayer(project.levels.edit(reference.level).layers, [&](Layer& layer) {
            if (layer.objects() && layer.objects()->objects.find(reference.object))
                found = &layer.objects()->objects.edit(reference.object);
        });
    return found;
}

/// Makes the object `from` refer to `to` in a field, or no longer.
void setReference(Project& project, Reference from, const Property& field, Reference to, bool refers)
{
    MapObject* object = objectAt(project, from);
    const Properties all = object ? propertiesOf(*object, project.objectTypes) : Properties();
    const Property* own = findProperty(all, field.name);
    if (!own || own->type != PropertyType::Object ||
        (std::ranges::count(referencesIn({*own}, from.level), to) > 0) == refers)
        return;
    Properties changed{*own};
    if (!refers)
        changeReferences(changed, from.level,
                         [&](Reference each) { return each == to ? QString() : each.text(from.level); });
    else if (own->isList())
        changed.front().value = own->value.toArray() << to.text(from.level);
    else
        changed.front().value = to.text(from.level);
    setProperty(object->properties, changed.front());
}

using Links = QHash<std::pair<LevelId, ObjectId>, std::vector<Reference>>;

Links linksOf(const Project& project, const QString& type, const QString& field)
{
    Links links;
    for (const Level& level : project.levels)
        forEachLayer(level.layers, [&](const Layer& layer) {
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                if (const Property* own = findProperty(object.properties, field); object.type == type)
                    links[{level.id, object.id}] = own ? referencesIn({*own}, level.id) : std::vector<Reference>();
        });
    return links;
}

} // namespace

void FieldList::add(const Property& property, bool isDefault)
{
    for (const QJsonValue item : itemsOf(property.value))
        if (item.toString().contains(u'\n'))
            m_withLines.insert(property.name);
    if (findProperty(m_models, property.name))
        return;
    Property& model = m_models.emplace_back(property);
    model.value = isDefault ? model.value : model.isList() ? QJsonArray() : blankValue(model.type);
}

Json FieldList::uidOf(const QString& name) const
{
    const Property* model = findProperty(m_models, name);
    return model ? m_uids[model - m_models.data()] : Json();
}

FieldBook::FieldBook(Job& job)
    : m_job(job), m_names(job.identifiers(allEnumsOf(job.definitions), namesAmong(job.project.enums, &Enum::name)))
{
    const Json::List kept = allEnumsOf(job.definitions);
    const std::vector<int> former =
        formerPositions(namesAmong(job.project.enums, &Enum::name), namesAmong(job.read.project.enums, &Enum::name));
    for (std::size_t position = 0; position < former.size(); ++position)
        addEnum(job.project.enums[position], former[position] < 0 ? Json() : kept[former[position]]);
}

const FieldBook::WrittenEnum& FieldBook::addEnum(const Enum& source, const Json& kept)
{
    const QString identifier = m_job.identifierOf(m_names, source.name, kept);
    const QStringList keptValues =
        namesAmong(kept["values"].items(), [](const Json& value) { return value["id"].text(); });
    const std::vector<int> former = formerPositions(source.values, keptValues);
    Identifiers ids = m_job.identifiers(kept["values"].items(), source.values, "id");
    Json::List values;
    for (int position = 0; position < source.values.size(); ++position) {
        const Json was = Json::Members{{"identifier", keptValues.value(former[position])}};
        Json& value = values.emplace_back(Json::Members{{"id", m_job.identifierOf(ids, source.values[position], was)}});
        if (former[position] >= 0)
            value.edit(formerKey) = was["identifier"];
    }
    const bool isExternal = !kept["externalRelPath"].isNull();
    if (isExternal && (source.values != keptValues || kept["identifier"] != identifier))
        m_job.note(fmt(Tr::tr("the enum “%1” comes from %2, and LDtk will take it from there again"), source.name,
                       kept["externalRelPath"].text()));
    const int uid = kept.isNull() ? m_job.uids.uidFor("enum " + identifier) : kept["uid"].whole();
    return m_enums.emplace_back(
        WrittenEnum{source, Json::Members{{"identifier", identifier}, {"uid", uid}, {"values", values}}, isExternal});
}

const FieldBook::WrittenEnum* FieldBook::enumOf(const Property& property)
{
    const bool isShared = enumNamed(m_job.project.enums, property.enumName) != nullptr;
    for (const WrittenEnum& each : m_enums)
        if (isShared ? each.source.name == property.enumName
                     : each.source.values == property.choices && !property.choices.isEmpty())
            return &each;
    m_job.lose(Feature::Choices, true, Tr::tr("they become enums"));
    return property.choices.isEmpty() ? nullptr : &addEnum({property.name, property.choices}, {});
}

QString FieldBook::typeOf(const Property& property, const Json& kept, bool hasLines)
{
    static constexpr std::array names{"F_String", "F_Int",    "F_Float",     "F_Bool", "F_Color",
                                      "F_Path",   "F_String", "F_EntityRef", "F_Point"};
    static_assert(names.size() == propertyTypeNames.size());
    if (const WrittenEnum* choices = property.type == PropertyType::Choice ? enumOf(property) : nullptr)
        return fmt("F_Enum(%1)", choices->record["uid"].whole());
    if (!kept.isNull() && typeOfField(kept) == property.type && !(hasLines && kept["type"] == "F_String"))
        return kept["type"].text();
    return hasLines && property.type == PropertyType::Text ? "F_Text" : names.at(static_cast<int>(property.type));
}

Json::List FieldBook::definitionsOf(FieldList& fields, const Json& kept, const QString& owner, bool hasDefaults)
{
    std::vector<std::pair<QString, QJsonObject>> records;
    for (const Property& model : fields.m_models)
        records.emplace_back(model.name, model.foreign);
    const std::vector<int> former = positionsAmong(records, kept);
    Identifiers names("Free", kept.items(), namesAmong(fields.m_models, &Property::name));
    Json::List all;
    for (std::size_t position = 0; position < former.size(); ++position) {
        const Property& model = fields.m_models[position];
        const Json& was = kept.at(former[position]);
        const QString identifier = m_job.identifierOf(names, model.name, was);
        const int uid = fields.m_uids.emplace_back(
            was.isNull() ? m_job.uids.uidFor(fmt("field %1 %2", owner, identifier)) : was["uid"].whole());
        const auto bound = [](std::optional<double> number) { return number ? Json(*number) : Json(); };
        Json& record =
            all.emplace_back(Json::Members{{"identifier", identifier},
                                           {"uid", uid},
                                           {"type", typeOf(model, was, fields.m_withLines.contains(model.name))},
                                           {"isArray", model.isList()},
                                           {"canBeNull", blankValue(model.type).isString()},
                                           {"min", bound(model.range.least)},
                                           {"max", bound(model.range.most)}});
        const bool hasDefault = hasDefaults && !model.isList() && model.value != QString() &&
                                model.type != PropertyType::Object && model.type != PropertyType::Point;
        record.edit("defaultOverride") = hasDefault ? valuesOf(model, model, {m_job.definitions.folder}).at(0) : Json();
        if (was.isNull())
            record.edit("editorDisplayMode") = model.type == PropertyType::Object  ? "RefLinkBetweenCenters"
                                               : model.type == PropertyType::Point ? "PointPath"
                                                                                   : "Hidden";
        m_job.lose(Tr::tr("the defaults of fields that are lists (each object gets the values)"),
                   m_job.isInPlace && !model.value.toArray().isEmpty());
    }
    return all;
}

Json FieldBook::valuesOf(Property property, const Property& field, const FieldPlace& place)
{
    if (property.type != field.type || property.isList() != field.isList()) {
        m_job.lose(fmt(Tr::tr("values of “%1” that are of another type than its field"), field.name));
        const QJsonValue fitted = fittedValue(field, property.value, m_job.project.enums);
        (property = field).value = fitted;
    }
    if (const WrittenEnum* choices = field.type == PropertyType::Choice ? enumOf(field) : nullptr)
        property.value = withEachItem(property.value, [&](const QJsonValue& item) {
            const qsizetype position = choices->source.values.indexOf(item.toString());
            return position < 0 ? item : choices->record["values"].at(position)["id"].text();
        });
    for (const QJsonValue item : field.type == PropertyType::Color ? itemsOf(property.value) : QJsonArray())
        m_job.lose(Tr::tr("the transparency of colours"),
                   qAlpha(parseColor(item.toString()).value_or(0xff000000)) < 255);
    if (property.type == PropertyType::Object && property.isList()) {
        Properties alive{property};
        changeReferences(alive, {}, [&](Reference target) {
            return place.translate(target.text({})).isEmpty() ? QString() : target.text({});
        });
        property = alive.front();
    }
    return editorValuesOf(property, place);
}

Json::List FieldBook::instancesOf(const FieldList& fields, const Properties& own, const FieldPlace& place)
{
    Json::List all;
    for (std::size_t position = 0; position < fields.m_models.size(); ++position) {
        const Property& field = fields.m_models[position];
        const Property* value = findProperty(own, field.name);
        all.emplace_back(
            Json::Members{{"defUid", fields.m_uids[position]},
                          {"realEditorValues",
                           value || field.isList() ? valuesOf(value ? *value : field, field, place) : Json::List()}});
    }
    return all;
}

Json::List FieldBook::enums(bool external) const
{
    Json::List all;
    for (const WrittenEnum& each : m_enums)
        if (each.isExternal == external)
            all.push_back(each.record);
    return all;
}

Project withReferencesReturned(Project project, const Project& saved, const Definitions& definitions)
{
    for (const Json& entity : definitions["entities"].items()) {
        for (const Json& field : entity["fieldDefs"].items()) {
            if (!field["symmetricalRef"].flag() || typeOfField(field) != PropertyType::Object)
                continue;
            const Property model = propertyOfField(field, definitions);
            const Links before = linksOf(saved, entity["identifier"].text(), model.name);
            const Links after = linksOf(project, entity["identifier"].text(), model.name);
            for (const bool refers : {false, true})
                for (auto link = after.cbegin(); link != after.cend(); ++link)
                    for (const std::vector<Reference> was = before.value(link.key());
                         const Reference target : refers ? *link : was)
                        if (std::ranges::count(refers ? was : *link, target) == 0)
                            setReference(project, target, model, {link.key().first, link.key().second}, refers);
        }
    }
    return project;
}

} // namespace tilestride::ldtk
