#include "core/formats/tiled/mechanics_traits.h"

#include "core/formats/json/mechanics_records.h"
#include <QJsonDocument>

namespace tilestride::tiled {
namespace {

bool holdsItems(const QString& key)
{
    return key == "gives" || key == "needs";
}

/// Tiled has no lists, so these are JSON in a text.
bool holdsList(const QString& key)
{
    return key == "slope" || key == "collision";
}

QJsonValue listOfTrait(const QJsonValue& text)
{
    const QString trimmed = text.toString().trimmed();
    const QJsonDocument list =
        QJsonDocument::fromJson((trimmed.startsWith(u'[') ? trimmed : u'[' + trimmed + u']').toUtf8());
    return list.isArray() && text.isString() ? list.array() : text;
}

/// Nothing, if a value makes no sense.
std::optional<Mechanics> parseMechanics(const QJsonObject& traits)
{
    QJsonObject members;
    for (auto trait = traits.constBegin(); trait != traits.constEnd(); ++trait) {
        if (!isMechanicsTrait(trait.key()))
            continue;
        const QString key = trait.key().mid(ownPrefix.size());
        const std::optional<Items> items = holdsItems(key) ? itemsOfTrait(trait.value()) : Items();
        if (!items)
            return std::nullopt;
        members[key] = holdsItems(key)  ? itemsJson(*items)
                       : holdsList(key) ? listOfTrait(trait.value())
                                        : QJsonValue(trait.value());
    }
    if (members.isEmpty())
        return Mechanics();
    ReadLog log;
    Fields fields(members, {}, log);
    const Mechanics mechanics = readMechanics(fields);
    return log.error ? std::nullopt : std::optional(mechanics);
}

} // namespace

bool isMechanicsTrait(const QString& name)
{
    static const QStringList keys{"gives",     "needs",    "spends",   "toggles", "oneWay", "slides",
                                  "carries",   "block",    "plate",    "says",    "solid",  "slope",
                                  "collision", "launches", "crumbles", "moves",   "span"};
    return name.startsWith(ownPrefix) && keys.contains(name.mid(ownPrefix.size()));
}

QJsonValue mechanicsTraitValue(const QString& name, const QJsonValue& value)
{
    const std::optional<Mechanics> mechanics = value == "" ? Mechanics() : parseMechanics({{name, value}});
    if (!mechanics)
        return {};
    QJsonObject traits{{name, ""}};
    addMechanicsTraits(traits, *mechanics);
    return traits.value(name);
}

void addMechanicsTraits(QJsonObject& traits, const Mechanics& mechanics)
{
    if (mechanics.isEmpty())
        return;
    Record record;
    writeMechanics(record, mechanics);
    const QJsonObject members = parseJsonObject(record.text(), {}).value_or(QJsonObject());
    for (const QString& key : members.keys())
        traits[ownPrefix + key] = holdsItems(key)  ? itemsTrait(key == "gives" ? mechanics.gives : mechanics.needs)
                                  : holdsList(key) ? jsonText(members[key])
                                                   : members[key];
}

Mechanics mechanicsIn(const QJsonObject& traits)
{
    return parseMechanics(traits).value_or(Mechanics());
}

QString itemsTrait(const Items& items)
{
    const QString text = itemsText(items);
    return itemsOfTrait(text) == items ? text : jsonText(itemsJson(items));
}

std::optional<Items> itemsOfTrait(const QJsonValue& text)
{
    if (!text.toString().trimmed().startsWith(u'{'))
        return text.isString() ? parseItems(text.toString()) : std::nullopt;
    const auto counts = parseJsonObject(text.toString(), {});
    ReadLog log;
    Fields fields(QJsonObject{{"items", counts.value_or(QJsonObject())}}, {}, log);
    const Items items = readItems(fields, "items");
    return counts && !log.error ? std::optional(items) : std::nullopt;
}

} // namespace tilestride::tiled
