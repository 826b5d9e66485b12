#include "core/formats/json/mechanics_records.h"

#include "core/base/limits.h"

namespace tilestride {
namespace {

/// Nothing, unless it is so many numbers from 0 to 1.
std::optional<std::vector<double>> sharesIn(const QJsonValue& list, int count)
{
    std::vector<double> shares;
    for (const auto& item : list.toArray())
        if (const double share = item.toDouble(-1); share >= 0 && share <= 1)
            shares.push_back(share);
    return std::ssize(shares) == count && list.toArray().size() == count ? std::optional(shares) : std::nullopt;
}

std::optional<Slope> readSlope(Fields& fields)
{
    const auto heights = sharesIn(fields.value("slope"), 2);
    if (!heights && fields.has("slope"))
        fields.expect("slope", Tr::tr("two heights from 0 to 1, such as [0, 1]"), fields.value("slope"));
    return heights ? std::optional(Slope{heights->front(), heights->back()}) : std::nullopt;
}

QList<QRectF> readCollision(Fields& fields)
{
    QJsonArray list = fields.list("collision");
    if (list.at(0).isDouble()) // One box alone.
        list = QJsonArray() << QJsonValue(list);
    QList<QRectF> boxes;
    for (const auto& item : std::as_const(list)) {
        const std::vector<double> box = sharesIn(item, 4).value_or(std::vector<double>(4));
        boxes << QRectF(box[0], box[1], box[2], box[3]);
        if ((boxes.back() & QRectF(0, 0, 1, 1)).isEmpty() || boxes.size() > Mechanics::mostBoxes) {
            fields.expect(
                "collision",
                fmt(Tr::tr("up to %1 boxes of x, y, width and height in shares of a cell, such as [[0, 0.5, 1, 0.5]]"),
                    Mechanics::mostBoxes),
                item);
            return {};
        }
    }
    return boxes;
}

} // namespace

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
                key, fmt(Tr::tr("items with counts from %1 to %2, such as {\"key\": 1}"), least, limits::itemCount),
                value);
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
            .solid = fields.flag("solid"),
            .slope = readSlope(fields),
            .collision = readCollision(fields),
            .launches = fields.number("launches", 0, 0, limits::launchCells),
            .crumbles = fields.number("crumbles", 0, 0, limits::crumbleSeconds),
            .moves = fields.number("moves", 0, 0, limits::platformSpeed),
            .span = fields.number("span", 0, 0, limits::platformSpan)};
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
    QJsonArray boxes;
    for (const QRectF& box : mechanics.collision)
        boxes.append(QJsonArray{box.x(), box.y(), box.width(), box.height()});
    if (mechanics.slope)
        record.add("slope", QJsonArray{mechanics.slope->left, mechanics.slope->right});
    record.addIf(!boxes.isEmpty(), "collision", boxes)
        .addIf(mechanics.launches > 0, "launches", mechanics.launches)
        .addIf(mechanics.crumbles > 0, "crumbles", mechanics.crumbles)
        .addIf(mechanics.moves > 0, "moves", mechanics.moves)
        .addIf(mechanics.span > 0, "span", mechanics.span);
}

} // namespace tilestride
