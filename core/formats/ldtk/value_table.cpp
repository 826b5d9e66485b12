#include "core/formats/ldtk/value_table.h"

#include "core/formats/ldtk/records.h"
#include "core/formats/ldtk/validation.h"

namespace tilestride::ldtk {

namespace {

constexpr int largestInRules = firstGroupEntry - 1;
/// Of a longer legend, only the tiles in use become values.
constexpr int mostValuesOffered = 256;

} // namespace

ValueTable::ValueTable(Job& job, const Slot& slot)
    : m_definition(slot.definition), m_groups{{tagOfGroup({}, 0).toCaseFolded(), 0}}
{
    for (const Json& group : m_definition["intGridValuesGroups"].items())
        m_groupRecords.emplace_back(Json::Members{{"uid", group["uid"]}});
    for (const char* list : {"intGridValuesGroups", "intGridValues"})
        for (const Json& each : m_definition[list].items()) {
            const int group = (each.has("groupUid") ? each["groupUid"] : each["uid"]).whole();
            m_groups[tagOfGroup(m_definition, group).toCaseFolded()] = group;
        }
    std::vector<LegendId> legends;
    QHash<LegendId, QSet<TileId>> used;
    for (const LayerUse* use : slot.allUses()) {
        const TileLayer* tiles = use->layer.tiles();
        if (tiles && std::ranges::count(legends, tiles->legend) == 0)
            legends.push_back(tiles->legend);
        if (tiles && slot.definition.isNull())
            for (const TileId tile : tiles->cells.uses().keys())
                used[tiles->legend].insert(tile);
    }
    for (const LegendId legend : legends)
        addLegend(job, slot, legend, used.value(legend));
}

void ValueTable::addLegend(Job& job, const Slot& slot, LegendId legend, const QSet<TileId>& used)
{
    const Table<Tile>& tiles = job.project.legends[legend].tiles;
    QSet<int> taken;
    QHash<QString, std::pair<int, Tile>> earlier;
    int highest = 0;
    for (const auto& value : m_values) {
        taken.insert(value.first);
        earlier.insert(value.second.name, value);
        highest = std::max(highest, value.first);
    }
    const auto keyOf = [&](const Tile& tile) {
        const Key key = tile.keys[KeyKind::Number].value_or(0);
        return key >= 1 && key <= (slot.definition.isNull() ? largestInRules : largestUid) ? static_cast<int>(key) : 0;
    };
    for (const Tile& tile : tiles)
        highest = std::max(highest, keyOf(tile));
    for (const Json& value : m_definition["intGridValues"].items())
        highest = std::max(highest, value["value"].whole());
    for (const Tile& tile : tiles) {
        if (slot.definition.isNull() && tiles.size() > mostValuesOffered && !used.contains(tile.id))
            continue;
        const auto& [known, namesake] = earlier.value(tile.name);
        const bool isKnown =
            known > 0 &&
            std::tie(tile.passage, tile.role, tile.exit, tile.mechanics, tile.properties) ==
                std::tie(namesake.passage, namesake.role, namesake.exit, namesake.mechanics, namesake.properties);
        const int number = isKnown ? known : keyOf(tile) > 0 && !taken.contains(keyOf(tile)) ? keyOf(tile) : ++highest;
        m_numbers[{legend, tile.id}] = m_numbersInAnyLegend[tile.id] = number;
        if (isKnown)
            continue;
        taken.insert(number);
        Tile& value = m_values.emplace_back(number, tile).second;
        value.keys[KeyKind::Number] = number;
        value.keys[KeyKind::Color] = swatchColor(tile.keys);
        if (value.keys != tile.keys)
            job.settled.legends.edit(legend).tiles.edit(tile.id).keys = value.keys;
        job.lose(Feature::TileKeys, tile.keys[KeyKind::Symbol].has_value());
        job.lose(Feature::TileTags, tile.isFavourite || tile.tags.size() > 1);
        job.lose(Feature::TileNames,
                 tile.name != toText(number) && identifierFor(tile.name) != QString(tile.name).replace(u' ', u'_') &&
                     !tile.name.isEmpty() && m_definition["intGridValues"].itemWith("identifier", tile.name).isNull(),
                 Tr::tr("they get only letters, digits and _"));
        if (const QString tag = tile.tags.value(0); !tag.isEmpty() && !m_groups.contains(tag.toCaseFolded())) {
            const int group = *std::ranges::max_element(m_groups.cbegin(), m_groups.cend()) + 1;
            if (group < largestInRules)
                m_groupRecords.emplace_back(
                    Json::Members{{"uid", m_groups[tag.toCaseFolded()] = group}, {"identifier", tag}});
        }
    }
}

int ValueTable::groupOf(const Tile& tile) const
{
    return m_groups.value(tile.tags.value(0).toCaseFolded());
}

int ValueTable::numberOf(TileId tile) const
{
    return m_numbersInAnyLegend.value(tile, static_cast<int>(std::min<quint64>(tile.value, largestInRules)));
}

std::optional<int> ValueTable::entryFor(const PatternTest& test) const
{
    const auto asksFor = [&](const std::pair<int, Tile>& value) {
        return test.asksFor(value.second) ||
               std::ranges::any_of(test.tiles, [&](TileId tile) { return numberOf(tile) == value.first; });
    };
    const auto isGroup = [&](int group) {
        return std::ranges::all_of(m_values, [&](const auto& value) {
            return value.second.unknown || asksFor(value) == (groupOf(value.second) == group);
        });
    };
    const int named = m_groups.value(test.tag.toCaseFolded(), -1);
    if (!test.anything && test.tiles.empty() && named >= 0 && isGroup(named))
        return (named + 1) * firstGroupEntry;
    const auto count = std::ranges::count_if(m_values, asksFor);
    const auto first = std::ranges::find_if(m_values, asksFor);
    if (!test.anything && count <= 1) {
        const int number = count == 1           ? first->first
                           : test.tiles.empty() ? largestInRules
                                                : numberOf(test.tiles.front());
        return number <= largestInRules ? std::optional(number) : std::nullopt;
    }
    if (test.anything || count == std::ssize(m_values))
        return anyValue;
    return isGroup(groupOf(first->second)) ? std::optional((groupOf(first->second) + 1) * firstGroupEntry)
                                           : std::nullopt;
}

Json::Members ValueTable::members() const
{
    Json::List values;
    for (const auto& [number, tile] : m_values)
        if (!tile.unknown || m_definition.isNull())
            values.emplace_back(Json::Members{
                {"value", number},
                {"identifier", tile.name.isEmpty() || tile.name == toText(number) ? Json() : identifierFor(tile.name)},
                {"color", colorSpelling(swatchColor(tile.keys))},
                {"groupUid", groupOf(tile)}});
    return {{"intGridValues", values}, {"intGridValuesGroups", m_groupRecords}};
}

} // namespace tilestride::ldtk
