#include "widgets/properties/property_rows.h"

#include "core/edits/object_edits.h"
#include "widgets/properties/built_in_rows.h"

namespace tilestride {

namespace {

PropertyRows rowsOfOne(const EditState& state, const PropertyOwner& owner, const Properties& own)
{
    const Project& project = state.project;
    PropertyRows rows;
    Properties properties = own;
    Properties fields;
    if (owner.holder == Holder::Object) {
        const MapObject& object = *findObject(project.levels[state.level], owner.object).object;
        rows = objectRows(project, object);
        properties = propertiesOf(object, project.objectTypes);
        fields = propertiesOf({.type = object.type}, project.objectTypes);
    } else if (owner.holder == Holder::Type) {
        rows = typeRows(*typeNamed(project.objectTypes, owner.type));
    } else if (owner.holder == Holder::Layer) {
        rows = layerRows(state, owner.layer ? owner.layer : state.chosenLayer());
    }
    for (const Property& property : properties) {
        PropertyRow& row =
            rows.emplace_back(builtInRow(property, [owner, property](EditState& edited, const QJsonValue& value) {
                Property changed = property;
                changed.value =
                    property.type == PropertyType::Choice ? value : fittedValue(property, value, edited.project.enums);
                setProperty(*editProperties(edited, owner), changed);
            }));
        row.shown.choices = choicesOf(property, project.enums);
        row.builtIn = false;
        row.inherited = !findProperty(own, property.name);
        row.isField = findProperty(fields, property.name) != nullptr;
    }
    return rows;
}

struct SharedRow {
    PropertyRow row;
    std::vector<PropertyRow::Setter> setters;

    /// Returns false if those rows have none like it.
    bool join(const PropertyRows& rows)
    {
        const auto like = std::ranges::find_if(rows, [&](const PropertyRow& other) {
            return other.builtIn == row.builtIn && other.shown.name == row.shown.name &&
                   other.shown.type == row.shown.type && other.shown.isList() == row.shown.isList() &&
                   other.shown.enumName == row.shown.enumName;
        });
        if (like == rows.end())
            return false;
        setters.push_back(like->set);
        row.isMixed |= like->shown.value != row.shown.value;
        row.inherited &= like->inherited;
        row.isField |= like->isField;
        row.typesValue = like->typesValue == row.typesValue ? row.typesValue : std::nullopt;
        return true;
    }
};

} // namespace

std::optional<PropertyRows> rowsOf(const EditState& state, const std::vector<PropertyOwner>& owners)
{
    std::vector<SharedRow> shared;
    for (const PropertyOwner& owner : owners) {
        const Properties* own = propertiesOwnedBy(state, owner);
        if (!own)
            return std::nullopt;
        const PropertyRows rows = rowsOfOne(state, owner, *own);
        if (&owner == &owners.front())
            for (const PropertyRow& row : rows)
                shared.push_back({row});
        for (auto each = shared.begin(); each != shared.end();)
            each = each->join(rows) ? each + 1 : shared.erase(each);
    }
    if (owners.empty())
        return std::nullopt;
    PropertyRows rows;
    for (SharedRow& each : shared) {
        rows.push_back(each.row);
        rows.back().set = [setters = Shared(std::move(each.setters))](EditState& edited,
                                                                      const QJsonValue& value) -> Status {
            for (const PropertyRow::Setter& set : *setters) {
                TILESTRIDE_CHECK(set(edited, value));
            }
            return {};
        };
    }
    return rows;
}

} // namespace tilestride
