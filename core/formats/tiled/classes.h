#pragma once

#include "core/formats/tiled/custom_properties.h"

namespace tilestride::tiled {

/// The custom classes of a map's Tiled project, which give their members as default properties.
class Classes {
public:
    Classes() = default;
    /// From the root's "@classes".
    explicit Classes(const QJsonObject& root);

    /// `use` is "map", "layer", "tile" or "object".
    [[nodiscard]] QJsonArray defaultsOf(const QString& name, const char* use) const;

    /// Of a map or a layer.
    [[nodiscard]] SortedProperties defaultsOf(const QJsonObject& record, Owner owner) const;

private:
    QHash<QString, QJsonObject> m_byName;
};

/// Gives the root "@classes": those that it names, from the nearest .tiled-project in its folder or above.
void readClasses(QJsonObject& root, ReadLog& log);

} // namespace tilestride::tiled
