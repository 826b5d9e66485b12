#include "core/formats/game/runtime_level.h"

#include "core/formats/game/number_list.h"
#include "core/runtime/speed_fields.h"

namespace tilestride {

namespace {

QJsonArray pointJson(Point point)
{
    return {point.x, point.y};
}

QString amountsJson(const World& world, const Amounts& amounts)
{
    Record counts;
    for (const auto [item, count] : amounts)
        counts.add(QString::fromStdString(world.itemNames()[item]), count);
    return counts.text();
}

QString ruleJson(const World& world, const Rule& rule)
{
    Record record;
    if (rule.exit)
        record.addJson("exit",
                       Record()
                           .add("level", world.levelWithId(rule.exit->level))
                           .addIf(rule.exit->entry.has_value(), "entry", pointJson(rule.exit->entry.value_or(Point())))
                           .text());
    if (!rule.gives.empty())
        record.addJson("gives", amountsJson(world, rule.gives));
    if (!rule.needs.empty())
        record.addJson("needs", amountsJson(world, rule.needs));
    if (rule.toggles != none)
        record.add("toggles", QString::fromStdString(world.itemNames()[rule.toggles]));
    return record.addIf(rule.goal, "goal", true)
        .addIf(rule.pickup, "pickup", true)
        .addIf(rule.checkpoint, "checkpoint", true)
        .addIf(rule.stillMob, "stillMob", true)
        .addIf(rule.spends, "spends", true)
        .addIf(rule.oneWay != Direction::None, "oneWay", directionNames.at(static_cast<int>(rule.oneWay)))
        .addIf(rule.slides, "slides", true)
        .addIf(rule.carries != Direction::None, "carries", directionNames.at(static_cast<int>(rule.carries)))
        .addIf(rule.launches > 0, "launches", rule.launches)
        .addIf(rule.crumbles > 0, "crumbles", rule.crumbles)
        .addIf(!rule.says.empty(), "says", QString::fromStdString(rule.says))
        .text();
}

/// Each row is pairs of a count and a Ground's bits, or null if it repeats the one above.
QString groundJson(const CompiledLevel& level)
{
    QStringList rows;
    for (int y = 0; y < level.size.y; ++y) {
        const GroundRow& row = *level.rows[y];
        NumberList runs;
        for (auto from = row.begin(); from != row.end() && (y == 0 || row != *level.rows[y - 1]);) {
            const auto to = std::find_if(from, row.end(), [&](Ground ground) { return ground != *from; });
            runs.add(static_cast<int>(to - from), from->bits());
            from = to;
        }
        rows << (runs.isEmpty() ? "null" : runs.json());
    }
    return jsonBlock(rows, 1);
}

void addMovement(Record& record, const World& world, const CompiledLevel& level)
{
    Record speeds;
    for (const SpeedField& field : speedFields)
        speeds.add(field.name, level.speeds.*field.value);
    Record abilities;
    for (const Ability& ability : level.abilities) {
        Record numbers;
        for (const auto& [number, value] : ability.numbers)
            numbers.add(std::ranges::find(speedFields, number, &SpeedField::value)->name, value);
        abilities.addJson(QString::fromStdString(world.itemNames()[ability.item]), numbers.text());
    }
    record.add("movement", movementNames.at(static_cast<int>(level.movement)))
        .addJson("speeds", speeds.text())
        .addJson("abilities", abilities.text());
}

template <typename Items, typename TextOf>
QString listJson(const Items& items, const TextOf& textOf)
{
    QStringList texts;
    for (const auto& item : items)
        texts << textOf(item);
    return jsonBlock(texts, 1);
}

QString shapeJson(const Slabs& shape)
{
    NumberList numbers;
    for (const Slab& slab : shape)
        numbers.add(slab.left, slab.right, slab.topLeft, slab.topRight, slab.bottom);
    return numbers.json();
}

QString mobJson(const MobHome& mob)
{
    return Record()
        .add("cell", pointJson(mob.cell))
        .add("seed", static_cast<qint32>(mob.seed))
        .addIf(mob.harmful, "harmful", true)
        .addIf(mob.moves, "moves", true)
        .addIf(!mob.says.empty(), "says", QString::fromStdString(mob.says))
        .text();
}

QJsonArray pointsJson(const std::vector<Point>& points)
{
    QJsonArray list;
    for (const Point point : points)
        list.append(pointJson(point));
    return list;
}

QString platformJson(const MovingPlatform& platform)
{
    NumberList ticks;
    for (const int tick : platform.ticks)
        ticks.add(tick);
    return Record()
        .add("path", pointsJson(platform.path))
        .addJson("ticks", ticks.json())
        .add("halfWidth", platform.halfWidth)
        .text();
}

} // namespace

Record runtimeRecordOf(const World& world, int index)
{
    const CompiledLevel& level = world[index];
    const Tiling& tiling = level.tiling();
    Record record;
    record.add("size", pointJson(level.size))
        .add("tileSize", pointJson(level.tileSize))
        .add("lattice", QJsonObject{{"shape", cellShapeNames.at(static_cast<int>(tiling.shape))},
                                    {"byColumns", tiling.byColumns},
                                    {"shiftsEven", tiling.shiftsEven},
                                    {"side", tiling.side}})
        .add("viewport", pointJson(level.viewport))
        .add("camera", cameraModeNames.at(static_cast<int>(level.camera)))
        .add("start", pointJson(level.start))
        .addIf(level.place.has_value(), "place", pointJson(level.place.value_or(Point())))
        .addJson("finish", amountsJson(world, level.finish));
    addMovement(record, world, level);
    NumberList triggers;
    for (const Trigger& trigger : level.triggers)
        triggers.add(trigger.cell.x, trigger.cell.y, trigger.rule, trigger.thing);
    Record plates;
    for (const Plates& each : level.plates)
        plates.add(QString::fromStdString(world.itemNames()[each.item]), pointsJson(each.cells));
    return record.addJson("shapes", listJson(level.shapes, shapeJson))
        .addJson("ground", groundJson(level))
        .addJson("rules", listJson(level.rules, [&](const Rule& rule) { return ruleJson(world, rule); }))
        .addJson("triggers", triggers.json())
        .addJson("mobs", listJson(level.mobs, mobJson))
        .addJson("blocks", listJson(level.blocks, [](const Home& block) { return jsonText(pointJson(block.cell)); }))
        .addJson("plates", plates.text())
        .addJson("platforms", listJson(level.platforms, platformJson));
}

} // namespace tilestride
