#include "core/formats/json/mechanics_records.h"

#include "core/base/limits.h"

namespace tilestride {

Items readItems(Fields& fields, const QString& key, int least)
{
    if (!fields.has(key))
        return {};
    const QJsonValue value = fields.value(key);
    QJsonObject counts = value.toObject();
    for (const auto& name : value.isObject() ? QJsonArray() : value.isArray() ? value.toArray() : QJsonArray{value})
        counts[name.toString()] = counts.value(name.toString()).toInt() + 1;
    Items items;
    for (auto entry = counts.constBegin(); entry != counts.constEnd(); ++entry) {
        const int count = entry.value().toInt(-1);
        if (entry.key().trimmed().isEmpty() || count < least || count > limits::itemCount) {
            fields.expect(
                key, fmt(tr("items with counts from %1 to %2, such as {\"key\": 1}"), least, limits::itemCount), value);
            return {};
        }
        items[entry.key().trimmed()] = count;
    }
    return items;
}

QJsonObject itemsJson(const Items& items)
{
    QJsonObject counts;
    for (const auto& [name, count] : items.asKeyValueRange())
        counts[name] = count;
    return counts;
}

Mechanics readMechanics(Fields& fields)
{
    return {.gives = readItems(fields, "gives", 1),
            .needs = readItems(fields, "needs"),
            .spends = fields.flag("spends"),
            .toggles = fields.text("toggles").trimmed(),
            .oneWay = fields.choice<Direction>("oneWay", directionNames),
            .slides = fields.flag("slides"),
            .carries = fields.choice<Direction>("carries", directionNames),
            .block = fields.flag("block"),
            .plate = fields.text("plate").trimmed(),
            .says = fields.text("says"),
            .solid = fields.flag("solid")};
}

void writeMechanics(Record& record, const Mechanics& mechanics)
{
    if (mechanics.isEmpty())
        return;
    const auto nameOfWay = [](Direction direction) { return directionNames.at(static_cast<int>(direction)); };
    record.addIf(!mechanics.gives.isEmpty(), "gives", itemsJson(mechanics.gives))
        .addIf(!mechanics.needs.isEmpty(), "needs", itemsJson(mechanics.needs))
        .addIf(mechanics.spends, "spends", true)
        .addIf(!mechanics.toggles.isEmpty(), "toggles", mechanics.toggles)
        .addIf(mechanics.oneWay != Direction::None, "oneWay", nameOfWay(mechanics.oneWay))
        .addIf(mechanics.slides, "slides", true)
        .addIf(mechanics.carries != Direction::None, "carries", nameOfWay(mechanics.carries))
        .addIf(mechanics.block, "block", true)
        .addIf(!mechanics.plate.isEmpty(), "plate", mechanics.plate)
        .addIf(!mechanics.says.isEmpty(), "says", mechanics.says)
        .addIf(mechanics.solid, "solid", true);
}

} // namespace tilestride
