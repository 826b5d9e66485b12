#pragma once

#include "core/model/project.h"

namespace tilestride {

/// A member whose key is "property:hp" is the property “hp”, and likewise for other words before a colon.
[[nodiscard]] QString namedKey(const QString& what, const QString& name);
/// Adds each property as a member.
[[nodiscard]] QJsonObject withPropertyMembers(QJsonObject members, const Properties& properties, const QString& folder);

/// Those that only one of the two has, or that they have with different values.
[[nodiscard]] QStringList differingKeys(const QJsonObject& before, const QJsonObject& after);
/// "tile size from 16×16 to 32×32"
[[nodiscard]] QString changeInWords(const QString& key, const QJsonValue& before, const QJsonValue& after);
/// Of all that differ.
[[nodiscard]] QString changesInWords(const QJsonObject& before, const QJsonObject& after);

} // namespace tilestride
