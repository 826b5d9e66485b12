#pragma once

#include "core/formats/tiled/map_file.h"
#include "core/formats/tiled/map_frame.h"
#include "core/resolve/level_view.h"

/// Doors and the start, as the objects of a layer named "Markers". `corner` is the map's cell at the level's top left.
namespace tilestride::tiled {

/// Moves the markers from the map's layers into the level. The root's "@markers" keeps how they were written, and their
/// layer if it held nothing else.
void takeMarkers(QJsonObject& root, Level& level, const MapFrame& frame, ReadLog& log);

/// Gives an "object" or a "layer" an id, if it needs one.
/// `owner` is the same for the same door or start at each save, or empty.
using GiveId = std::function<void(QJsonObject& record, const char* kind, bool isNew, const QString& owner)>;

/// Adds the level's markers to the root's layers.
void addMarkers(QJsonObject& root, const LevelView& view, const MapFrame& frame, const GiveId& giveId,
                Problems& losses);

} // namespace tilestride::tiled
