#pragma once

#include "core/formats/json/json_text.h"
#include "core/formats/map_format.h"
#include "core/model/properties.h"
#include "core/resolve/level_view.h"

namespace tilestride {

/// A record for each object layer, with its objects, and for each image layer. `numberOf` gives a sprite's index.
void bakeFreeLayers(Record& top, const LevelView& view, Writing& writing, const std::function<int(SpriteId)>& numberOf);
/// With its type's values filled in. Without `numberOf`, its sprite is left out.
[[nodiscard]] Record bakedObject(MapObject object, const Project& project, const QString& folder,
                                 const std::function<int(SpriteId)>& numberOf);
void bakeGroups(Record& top, const Layers& layers, const Project& project, const QString& folder);
/// The index among those of the group that a layer is in, if it is in one.
void bakeGroupOf(Record& record, const Layers& layers, LayerId member);
/// As one object of names and values.
void bakeProperties(Record& record, const Properties& properties, const Project& project, const QString& folder);
/// The cells that are only partly solid.
void bakeShapes(Record& top, const LevelView& view);
/// The placed doors that have mechanics.
void bakeDoors(Record& top, const Table<Door>& doors);

/// A game that moves its hero by itself cannot know our defaults, so `inFull` gives the camera and all of the tuning.
void bakePlaySettings(Record& record, LevelSettings settings, bool inFull);

} // namespace tilestride
