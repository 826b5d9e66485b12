#pragma once

#include <QJsonObject>
#include <QStringList>

#include <QJsonValue>
#include <array>
#include <vector>

namespace tilestride {

enum class PropertyType { Text, Integer, Number, Boolean, Color, File, Choice, Object };
inline constexpr std::array propertyTypeNames{"text",  "integer", "number", "boolean",
                                              "color", "file",    "choice", "object"};

struct Property {
    QString name;
    PropertyType type = PropertyType::Text;
    /// A number or a boolean for those types, and otherwise a string, which may be empty: a colour as colorText() gives
    /// it, an absolute path, one of the choices, or the text of an ObjectId of the same level.
    QJsonValue value = QString();
    QStringList choices;
    QJsonObject foreign; ///< What another editor's file said that is not modelled here, to be written back.

    bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

[[nodiscard]] const Property* findProperty(const Properties& properties, const QString& name);
/// Replaces the property of that name, or adds it.
void setProperty(Properties& properties, const Property& property);
/// What a new property of a type holds.
[[nodiscard]] QJsonValue blankValue(PropertyType type);

} // namespace tilestride
