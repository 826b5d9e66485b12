#pragma once

#include <QJsonObject>

/// Before Tiled 1.2, JSON had properties as objects of names and values, with the types in a second one. It held a
/// tileset's tiles by their ids, with their properties apart.
namespace tilestride::tiled {

/// The root's member that says that its file is of this kind.
inline constexpr auto oldJsonKey = "@oldJson";

/// Gives one record, but not those in it, today's shape. Returns whether it had the old one.
bool takeFromOldJson(QJsonObject& record);
/// A map or a tileset, with all in it.
[[nodiscard]] QJsonObject inOldJson(QJsonObject record);

} // namespace tilestride::tiled
