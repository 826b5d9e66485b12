#include "core/edits/property_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/tile_edits.h"
#include "core/edits/type_edits.h"

namespace tilestride {

Properties* editProperties(EditState& state, const PropertyOwner& owner)
{
    switch (owner.holder) {
    case Holder::Object:
        return findObject(state.project.levels[state.level], owner.object).object
                   ? &editObject(state, owner.object).properties
                   : nullptr;
    case Holder::Type:
        for (ObjectType& type : state.project.objectTypes)
            if (type.model.type == owner.type)
                return &type.model.properties;
        return nullptr;
    case Holder::Tile: {
        const LegendId legend = findLayer(state.project.levels[state.level].layers, state.layer)->tiles()->legend;
        return state.project.legends[legend].tiles.find(owner.tile)
                   ? &editTile(state.project, legend, owner.tile).properties
                   : nullptr;
    }
    case Holder::Layer:
        return &findLayer(editLevel(state).layers, owner.layer ? owner.layer : state.chosenLayer())->properties;
    case Holder::Level:
        break;
    }
    return &editLevel(state).properties;
}

const Properties* propertiesOwnedBy(const EditState& state, const PropertyOwner& owner)
{
    const auto of = [](const auto* record) { return record ? &record->properties : nullptr; };
    const Level& level = state.project.levels[state.level];
    switch (owner.holder) {
    case Holder::Object:
        return of(findObject(level, owner.object).object);
    case Holder::Type: {
        const ObjectType* type = typeNamed(state.project.objectTypes, owner.type);
        return type ? &type->model.properties : nullptr;
    }
    case Holder::Tile:
        return of(state.project.legends[findLayer(level.layers, state.layer)->tiles()->legend].tiles.find(owner.tile));
    case Holder::Layer:
        return of(findLayer(level.layers, owner.layer ? owner.layer : state.chosenLayer()));
    case Holder::Level:
        break;
    }
    return &level.properties;
}

Status defineProperty(EditState& state, const PropertyOwner& owner, Property property, const QString& former)
{
    Properties* properties = editProperties(state, owner);
    property.name = property.name.trimmed();
    if (!properties || property.name.isEmpty())
        return fail("bad-name", Tr::tr("a property needs a name"));
    if (property.name != former && findProperty(*properties, property.name))
        return fail("name-taken", fmt(Tr::tr("there is already a property named “%1”"), property.name));
    if (property.type == PropertyType::Choice && choicesOf(property, state.project.enums).isEmpty())
        return fail("no-choices", Tr::tr("give the choices, with commas between them"));
    if (property.range.least && property.range.most && *property.range.least > *property.range.most)
        return fail("bad-range", Tr::tr("its least value is above its most"));
    const auto known = std::ranges::find(*properties, former, &Property::name);
    const bool isNew = known == properties->end();
    property.value = fittedValue(property, isNew ? QJsonArray() : known->value, state.project.enums);
    (isNew ? properties->emplace_back() : *known) = property;
    if (owner.holder == Holder::Type)
        followField(state.project, owner.type, isNew ? property.name : former, property);
    return {};
}

} // namespace tilestride
