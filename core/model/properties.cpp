#include "core/model/properties.h"

#include <QRegularExpression>
#include <QtMath>
#include <algorithm>
#include <cmath>

namespace tilestride {

const Property* findProperty(const Properties& properties, const QString& name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

void setProperty(Properties& properties, const Property& property)
{
    const auto found = std::ranges::find(properties, property.name, &Property::name);
    (found == properties.end() ? properties.emplace_back() : *found) = property;
}

QJsonValue blankValue(PropertyType type)
{
    if (type == PropertyType::Boolean)
        return false;
    return type == PropertyType::Integer || type == PropertyType::Number ? QJsonValue(0) : QJsonValue(QString());
}

const Enum* enumNamed(const Enums& enums, const QString& name)
{
    const auto found = std::ranges::find(enums, name, &Enum::name);
    return found == enums.end() ? nullptr : &*found;
}

QStringList choicesOf(const Property& property, const Enums& enums)
{
    const Enum* shared = enumNamed(enums, property.enumName);
    return shared ? shared->values : property.choices;
}

QJsonArray itemsOf(const QJsonValue& value)
{
    return value.isArray() ? value.toArray() : QJsonArray{value};
}

QJsonValue withEachItem(const QJsonValue& value, const std::function<QJsonValue(const QJsonValue&)>& change)
{
    if (!value.isArray())
        return change(value);
    QJsonArray items;
    for (const QJsonValue item : value.toArray())
        items.append(change(item));
    return items;
}

QJsonValue fittedValue(const Property& property, const QJsonValue& value, const Enums& enums)
{
    const QJsonValue blank = blankValue(property.type);
    const QStringList choices = choicesOf(property, enums);
    const auto fitted = [&](const QJsonValue& item) -> QJsonValue {
        const QJsonValue typed = item.type() == blank.type() ? item : blank;
        const bool isLeftEmpty = item == QString() && !property.enumName.isEmpty();
        if (property.type == PropertyType::Choice && !choices.isEmpty() && !choices.contains(typed.toString()) &&
            !isLeftEmpty)
            return choices.first();
        if (property.type == PropertyType::Point)
            return pointIn(typed.toString()) ? pointText(*pointIn(typed.toString())) : QString();
        if (!typed.isDouble())
            return typed;
        double number = std::max(typed.toDouble(), property.range.least.value_or(typed.toDouble()));
        number = std::min(number, property.range.most.value_or(number));
        return property.type == PropertyType::Integer ? std::round(number) : number;
    };
    const QJsonArray items = itemsOf(value);
    return property.isList() ? withEachItem(items, fitted) : fitted(items.isEmpty() ? QJsonValue() : items.first());
}

QString pointText(QPointF cell)
{
    constexpr int digits = 12;
    return QString::number(cell.x(), 'g', digits) + u',' + QString::number(cell.y(), 'g', digits);
}

std::optional<QPointF> pointIn(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^[\s(\[]*(-?\d{1,7}(?:\.\d+)?)\s*[,; ]\s*(-?\d{1,7}(?:\.\d+)?)[\s)\]]*$)");
    const QRegularExpressionMatch found = pattern.match(text);
    return found.hasMatch() ? std::optional(QPointF(found.captured(1).toDouble(), found.captured(2).toDouble()))
                            : std::nullopt;
}

bool hasPoints(const Properties& properties)
{
    return std::ranges::count(properties, PropertyType::Point, &Property::type) > 0;
}

void movePoints(Properties& properties, const std::function<QPoint(QPoint)>& moved)
{
    const auto movedItem = [&](const QJsonValue& item) -> QJsonValue {
        const std::optional<QPointF> point = pointIn(item.toString());
        if (!point)
            return item;
        const QPoint cell(qFloor(point->x()), qFloor(point->y()));
        return pointText(*point + (moved(cell) - cell));
    };
    for (Property& property : properties)
        if (property.type == PropertyType::Point)
            property.value = withEachItem(property.value, movedItem);
}

Reference Reference::fromText(const QString& text, LevelId home)
{
    const qsizetype slash = text.indexOf(u'/');
    return {slash < 0 ? home : LevelId::fromText(text.left(slash)), ObjectId::fromText(text.mid(slash + 1))};
}

QString Reference::text(LevelId home) const
{
    if (!object)
        return {};
    return level == home ? object.text() : level.text() + u'/' + object.text();
}

std::vector<Reference> referencesIn(const Properties& properties, LevelId home)
{
    std::vector<Reference> found;
    for (const Property& property : properties)
        for (const QJsonValue item : property.type == PropertyType::Object ? itemsOf(property.value) : QJsonArray())
            if (const Reference reference = Reference::fromText(item.toString(), home); reference.object)
                found.push_back(reference);
    return found;
}

void changeReferences(Properties& properties, LevelId home, const std::function<QString(Reference)>& change)
{
    for (Property& property : properties) {
        if (property.type != PropertyType::Object)
            continue;
        QJsonArray kept;
        for (const QJsonValue item : itemsOf(property.value)) {
            const Reference reference = Reference::fromText(item.toString(), home);
            if (const QString text = reference.object ? change(reference) : item.toString();
                !text.isEmpty() || !reference.object)
                kept.append(text);
        }
        property.value = property.isList() ? QJsonValue(kept) : kept.at(0).toString();
    }
}

} // namespace tilestride
