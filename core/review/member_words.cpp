#include "core/review/member_words.h"

#include "core/base/text.h"
#include "core/formats/json/members.h"
#include "core/formats/json/object_records.h"
#include <QRegularExpression>

namespace tilestride {

namespace {

QString keyInWords(QString key)
{
    static const QRegularExpression capital("([A-Z])");
    if (key.contains(u':'))
        return fmt(Tr::tr("the %1 “%2”"), key.section(u':', 0, 0), key.section(u':', 1));
    if (key == "foreign")
        return Tr::tr("what only another editor uses");
    return key == "color" ? Tr::tr("colour") : key.replace(capital, " \\1").toLower();
}

QString valueInWords(const QString& key, const QJsonValue& value)
{
    QStringList items;
    if (value.isObject()) {
        for (const QString& member : value.toObject().keys())
            items << fmt("%1 %2", member, valueInWords(member, value[member]));
        return items.size() == 1 ? items.first() : fmt("(%1)", items.join(", "));
    }
    if (!value.isArray())
        return value.isString()   ? fmt("“%1”", value.toString())
               : value.isBool()   ? (value.toBool() ? Tr::tr("on") : Tr::tr("off"))
               : value.isDouble() ? jsonText(value)
                                  : Tr::tr("none");
    for (const QJsonValue item : value.toArray())
        items << valueInWords({}, item);
    const bool isSize = key.endsWith("size", Qt::CaseInsensitive) || key == "viewport" || key == "cell";
    return isSize && items.size() == 2 ? items.join(u'×')
           : items.size() == 1         ? items.first()
                                       : fmt("(%1)", items.join(", "));
}

/// What a member is where a record leaves it out, as far as that is something.
QJsonValue usualValue(const QString& key, const QJsonValue& other)
{
    static const QJsonObject usual{
        {"movement", "walk"}, {"camera", "follow"}, {"drawOrder", "right-down"}, {"blend", "normal"},
        {"opacity", 1},       {"rotation", 0},      {"lattice", "square"},       {"parallax", QJsonArray{1, 1}}};
    return other.isBool() && !key.contains(u':') ? QJsonValue(!other.toBool()) : usual.value(key);
}

} // namespace

QString namedKey(const QString& what, const QString& name)
{
    return what + u':' + name;
}

QJsonObject withPropertyMembers(QJsonObject members, const Properties& properties, const QString& folder)
{
    for (Property property : properties) {
        property.foreign = {};
        Record record;
        writeProperties(record, {property}, folder);
        members[namedKey("property", property.name)] = membersOf(record).value("properties")[0];
    }
    return members;
}

QStringList differingKeys(const QJsonObject& before, const QJsonObject& after)
{
    QStringList keys = before.keys() + after.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString& key) { return before[key] == after[key]; });
    return keys;
}

QString changeInWords(const QString& key, const QJsonValue& before, const QJsonValue& after)
{
    constexpr int longest = 90;
    const QString subject = keyInWords(key);
    const bool isProperty = key.startsWith("property:");
    if (key.contains(u':') && (before.isUndefined() || after.isUndefined())) {
        const QString value = isProperty ? valueInWords({}, after["value"]) : QString();
        return after.isUndefined()                     ? fmt(Tr::tr("%1 was removed"), subject)
               : isProperty && value.size() <= longest ? fmt(Tr::tr("%1 was added, with %2"), subject, value)
                                                       : fmt(Tr::tr("%1 was added"), subject);
    }
    if (!key.contains(u':') && key != "foreign" && before.isObject() && after.isObject())
        if (const QString inner = changesInWords(before.toObject(), after.toObject()); inner.size() <= 2 * longest)
            return fmt("%1 (%2)", subject, inner);
    const auto side = [&](const QJsonValue& own, const QJsonValue& other) {
        return isProperty ? valueInWords({}, own["value"])
                          : valueInWords(key, own.isUndefined() ? usualValue(key, other) : own);
    };
    const QString from = side(before, after);
    const QString to = side(after, before);
    if (key == "foreign" || (key.contains(u':') && !isProperty) || from == to ||
        std::max(from.size(), to.size()) > longest)
        return fmt(Tr::tr("%1 changed"), subject);
    return fmt(Tr::tr("%1 from %2 to %3"), subject, from, to);
}

QString changesInWords(const QJsonObject& before, const QJsonObject& after)
{
    constexpr qsizetype mostNamed = 6;
    const QStringList keys = differingKeys(before, after);
    QStringList changes;
    for (const QString& key : keys.mid(0, mostNamed))
        changes << changeInWords(key, before[key], after[key]);
    if (keys.size() > mostNamed)
        changes << fmt(Tr::tr("and %1 more"), keys.size() - mostNamed);
    return changes.join("; ");
}

} // namespace tilestride
