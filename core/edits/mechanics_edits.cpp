#include "core/edits/mechanics_edits.h"

#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/tile_edits.h"

namespace tilestride {

std::optional<OwnedMechanics> mechanicsOwnedBy(const EditState& state, const MechanicsOwner& owner)
{
    const Project& project = state.project;
    const Level& level = project.levels[state.level];
    if (!owner.type.isEmpty()) {
        const ObjectType* type = typeNamed(project.objectTypes, owner.type);
        return type ? std::optional(OwnedMechanics{type->model.mechanics}) : std::nullopt;
    }
    if (owner.object) {
        const MapObject* object = findObject(level, owner.object).object;
        if (!object)
            return std::nullopt;
        return OwnedMechanics{mechanicsOf(*object, project.objectTypes),
                              mechanicsOf({.type = object->type}, project.objectTypes)};
    }
    if (const Door* door = level.doors.find(owner.door))
        return OwnedMechanics{door->mechanics};
    const Legend* legend = project.legends.find(owner.legend);
    const Tile* tile = legend ? legend->tiles.find(owner.tile) : nullptr;
    return tile ? std::optional(OwnedMechanics{tile->mechanics}) : std::nullopt;
}

void setMechanics(EditState& state, const MechanicsOwner& owner, const Mechanics& all)
{
    const std::optional<OwnedMechanics> before = mechanicsOwnedBy(state, owner);
    if (!before)
        return;
    Project& project = state.project;
    if (!owner.type.isEmpty()) {
        project.objectTypes.at(typeNamed(project.objectTypes, owner.type) - project.objectTypes.data())
            .model.mechanics = all;
    } else if (owner.object) {
        editObject(state, owner.object).mechanics = withoutInherited(all, before->inherited);
    } else if (owner.door) {
        editLevel(state).doors.edit(owner.door).mechanics = all;
    } else {
        acceptUnknownTile(project, owner.legend, owner.tile);
        editTile(project, owner.legend, owner.tile).mechanics = all;
    }
}

} // namespace tilestride
