#include "core/edits/property_edits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/tile_edits.h"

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
        return &editLayer(state).properties;
    case Holder::Level:
        break;
    }
    return &editLevel(state).properties;
}

Status addProperty(EditState& state, const PropertyOwner& owner, Property property)
{
    Properties* properties = editProperties(state, owner);
    property.name = property.name.trimmed();
    if (!properties || property.name.isEmpty())
        return fail("bad-name", tr("a property needs a name"));
    if (findProperty(*properties, property.name))
        return fail("name-taken", fmt(tr("there is already a property named “%1”"), property.name));
    if (property.type == PropertyType::Choice && property.choices.isEmpty())
        return fail("no-choices", tr("give the choices, with commas between them"));
    property.value = property.type == PropertyType::Choice ? property.choices.first() : blankValue(property.type);
    properties->push_back(property);
    return {};
}

} // namespace tilestride
