#pragma once

#include <QJsonObject>
#include <QStringList>

#include "core/model/ids.h"
#include <QJsonArray>
#include <QJsonValue>
#include <QPointF>
#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace tilestride {

enum class PropertyType { Text, Integer, Number, Boolean, Color, File, Choice, Object, Point };
inline constexpr std::array propertyTypeNames{"text", "integer", "number", "boolean", "color",
                                              "file", "choice",  "object", "point"};

/// What a number may be.
struct Range {
    std::optional<double> least;
    std::optional<double> most;

    bool operator==(const Range&) const = default;
};

struct Property {
    QString name;
    PropertyType type = PropertyType::Text;
    /// A number or a boolean for those types, and otherwise a string, which may be empty: a colour as colorText() gives
    /// it, an absolute path, one of the choices, the text of a Reference, or a pointText(). An array of such values
    /// makes it a list.
    QJsonValue value = QString();
    QStringList choices;
    QJsonObject foreign; ///< What another editor's file said that is not modelled here, to be written back.
    Range range;
    QString enumName; ///< Of the project's enum that has its choices, if they are not its own.

    [[nodiscard]] bool isList() const { return value.isArray(); }
    bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

[[nodiscard]] const Property* findProperty(const Properties& properties, const QString& name);
/// Replaces the property of that name, or adds it.
void setProperty(Properties& properties, const Property& property);
/// What a new property of a type holds.
[[nodiscard]] QJsonValue blankValue(PropertyType type);

/// A list of choices that properties share.
struct Enum {
    QString name;
    QStringList values;

    bool operator==(const Enum&) const = default;
};

using Enums = std::vector<Enum>;

[[nodiscard]] const Enum* enumNamed(const Enums& enums, const QString& name);
/// Its enum's, or else its own.
[[nodiscard]] QStringList choicesOf(const Property& property, const Enums& enums);

/// The items of a list, or else the one value.
[[nodiscard]] QJsonArray itemsOf(const QJsonValue& value);
/// The value, or each item of a list, after `change`.
[[nodiscard]] QJsonValue withEachItem(const QJsonValue& value,
                                      const std::function<QJsonValue(const QJsonValue&)>& change);
/// The nearest value that a property allows. What is nothing like its type becomes its first choice, or blank.
[[nodiscard]] QJsonValue fittedValue(const Property& property, const QJsonValue& value, const Enums& enums);

/// A place in a level, in its cells: "4,17".
[[nodiscard]] QString pointText(QPointF cell);
/// Nothing for any other text. Brackets and spaces do not matter.
[[nodiscard]] std::optional<QPointF> pointIn(const QString& text);
[[nodiscard]] bool hasPoints(const Properties& properties);
/// Moves each point by the way that its cell has gone.
void movePoints(Properties& properties, const std::function<QPoint(QPoint)>& moved);

/// An object of any level.
struct Reference {
    LevelId level;
    ObjectId object;

    /// `home` is the level of whatever has the property.
    [[nodiscard]] static Reference fromText(const QString& text, LevelId home);
    /// "object" within `home`, and otherwise "level/object". Empty without an object.
    [[nodiscard]] QString text(LevelId home) const;

    bool operator==(const Reference&) const = default;
};

/// Those that are not empty.
[[nodiscard]] std::vector<Reference> referencesIn(const Properties& properties, LevelId home);
/// Gives each reference that is not empty the text that `change` makes of it. A list loses those that become empty.
void changeReferences(Properties& properties, LevelId home, const std::function<QString(Reference)>& change);

} // namespace tilestride
