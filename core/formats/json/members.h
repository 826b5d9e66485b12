#pragma once

#include "core/formats/json/record_writers.h"
#include "core/model/project.h"

namespace tilestride {

/// Records as people read and change them: with the keys of a legend file, and sprites by their names. What has its
/// default value is left out, and so are ids, properties and foreign parts.

[[nodiscard]] QJsonObject membersOf(const Record& record);
[[nodiscard]] References referencesByName(const Project& project, const Legend* legend = nullptr);

[[nodiscard]] QJsonObject membersOf(const Project& project, Tile tile);
[[nodiscard]] QJsonObject membersOf(const Project& project, MapObject object);
[[nodiscard]] QJsonObject membersOf(const Project& project, const ObjectType& type);
[[nodiscard]] QJsonObject membersOf(const Door& door);
[[nodiscard]] QJsonObject membersOf(const LevelSettings& settings);
/// Its name and its settings.
[[nodiscard]] QJsonObject membersOf(const Layer& layer);

/// Each gives the record with some members changed. Null gives a member its default. A wrong value or an unknown key is
/// a problem that names it.
[[nodiscard]] Result<Tile> withMembers(const Project& project, const Tile& tile, const QJsonObject& changes);
[[nodiscard]] Result<MapObject> withMembers(const Project& project, const MapObject& object,
                                            const QJsonObject& changes);
[[nodiscard]] Result<ObjectType> withMembers(const Project& project, const ObjectType& type,
                                             const QJsonObject& changes);
[[nodiscard]] Result<Door> withMembers(const Project& project, const Door& door, const QJsonObject& changes);
[[nodiscard]] Result<LevelSettings> withMembers(const LevelSettings& settings, const QJsonObject& changes);
/// The name stays.
[[nodiscard]] Result<Layer> withMembers(Layer layer, const QJsonObject& changes);

} // namespace tilestride
