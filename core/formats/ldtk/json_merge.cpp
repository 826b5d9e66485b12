#include "core/formats/ldtk/json_merge.h"

#include "core/formats/ldtk/blanks.h"
#include <QHash>
#include <QSet>
#include <map>

namespace tilestride::ldtk {

namespace {

/// The member by which the items of a list are known. Empty for a list that only changes as a whole.
std::string_view identityIn(std::string_view list)
{
    static const std::map<std::string_view, std::string_view> identities{{"layers", "uid"},
                                                                         {"entities", "uid"},
                                                                         {"tilesets", "uid"},
                                                                         {"enums", "uid"},
                                                                         {"externalEnums", "uid"},
                                                                         {"levelFields", "uid"},
                                                                         {"fieldDefs", "uid"},
                                                                         {"autoRuleGroups", "uid"},
                                                                         {"rules", "uid"},
                                                                         {"intGridValuesGroups", "uid"},
                                                                         {"intGridValues", "value"},
                                                                         {"values", "id"},
                                                                         {"enumTags", "enumValueId"},
                                                                         {"customData", "tileId"},
                                                                         {"worlds", "iid"},
                                                                         {"levels", "iid"},
                                                                         {"entityInstances", "iid"},
                                                                         {"layerInstances", "layerDefUid"},
                                                                         {"fieldInstances", "defUid"},
                                                                         {"toc", "identifier"}};
    const auto found = identities.find(list);
    return found == identities.end() ? std::string_view() : found->second;
}

struct KnownItems {
    KnownItems(const Json& list, std::string_view identity)
    {
        QHash<QString, int> repeats;
        for (const Json& item : list.items()) {
            const Json& value = item.has(formerKey) ? item[formerKey] : item[identity];
            const QString text = value.isText() ? value.text() : toText(value.whole());
            order << text + u' ' + toText(repeats[text]++);
            items[order.last()] = &item;
        }
    }

    [[nodiscard]] QStringList orderAmong(const KnownItems& other) const
    {
        QStringList shared = order;
        shared.removeIf([&](const QString& key) { return !other.items.contains(key); });
        return shared;
    }

    QStringList order;
    QHash<QString, const Json*> items;
};

Json filledUp(const Json& value, std::string_view name)
{
    if (identityIn(name).empty() || !value.isList())
        return value;
    Json::List items;
    for (const Json& item : value.items()) {
        Json& full = items.emplace_back(blankItemOf(name));
        for (const auto& [key, member] : item.members())
            if (key != formerKey)
                full.edit(key) = filledUp(member, key);
    }
    return items;
}

/// In the order of `leading`, and each that only `other` has right after the one that it follows there.
QStringList interleaved(const KnownItems& leading, const KnownItems& other)
{
    QHash<QString, QStringList> followers;
    QString last;
    for (const QString& key : other.order) {
        if (leading.items.contains(key))
            last = key;
        else
            followers[last] << key;
    }
    QStringList order = followers.value({});
    for (const QString& key : leading.order)
        order << key << followers.value(key);
    return order;
}

Json withChangedItems(const Json& keptList, const Json& beforeList, const Json& afterList, std::string_view name)
{
    const KnownItems kept(keptList, identityIn(name));
    const KnownItems before(beforeList, identityIn(name));
    const KnownItems after(afterList, identityIn(name));
    const bool isReordered = before.orderAmong(after) != after.orderAmong(before);
    Json::List items;
    for (const QString& key : isReordered ? interleaved(after, kept) : interleaved(kept, after)) {
        const Json* own = kept.items.value(key);
        const Json* was = before.items.value(key);
        const Json* now = after.items.value(key);
        if (own && now)
            items.push_back(withChanges(*own, was ? *was : Json(Json::Members()), *now));
        else if (own && !was)
            items.push_back(*own);
        else if (now && (!was || *was != *now))
            items.push_back(filledUp(Json::List{*now}, name).at(0));
    }
    return items;
}

std::map<int, Json::List> stacksOf(const Json& tiles)
{
    std::map<int, Json::List> stacks;
    for (const Json& tile : tiles.items())
        stacks[tile["d"].at(0).whole()].push_back(tile);
    return stacks;
}

Json withChangedStacks(const Json& kept, const Json& before, const Json& after)
{
    std::map<int, Json::List> stacks = stacksOf(kept);
    std::map<int, Json::List> was = stacksOf(before);
    for (const auto& [cell, stack] : stacksOf(after))
        if (const auto old = was.extract(cell); !old || old.mapped() != stack)
            stacks[cell] = stack;
    for (const auto& emptied : was)
        stacks.erase(emptied.first);
    Json::List tiles;
    for (const auto& [cell, stack] : stacks)
        tiles.insert(tiles.end(), stack.begin(), stack.end());
    return tiles;
}

/// An item that is still there stays as the file has it, be that null.
Json withChangedValues(const Json::List& kept, const Json::List& before, Json::List after)
{
    std::vector<bool> isTaken(before.size());
    std::vector<bool> isKnown(after.size());
    for (const bool isInPlace : {true, false})
        for (std::size_t now = 0; now < after.size(); ++now)
            for (std::size_t was = isInPlace ? now : 0;
                 was < (isInPlace ? std::min(now + 1, before.size()) : before.size()) && !isKnown[now]; ++was)
                if (!isTaken[was] && before[was] == after[now]) {
                    isTaken[was] = isKnown[now] = true;
                    after[now] = kept[was];
                }
    return after;
}

Json withChangedMembers(Json kept, const Json& before, const Json& after)
{
    const bool hasSameCells = before["__cWid"] == after["__cWid"] && before["__cHei"] == after["__cHei"];
    for (const auto& [key, now] : after.members()) {
        const Json& was = before[key];
        const bool isDerivedLater = (key.starts_with("__") || key == "toc" || key.starts_with("instances")) &&
                                    before.has(key) && !kept.has(key);
        if (key == formerKey || isDerivedLater)
            continue;
        if (!hasSameCells && (key == "intGridCsv" || key == "gridTiles"))
            kept.edit(key) = now;
        else if (!before.has(key) || was != now)
            kept.edit(key) = before.has(key) || now.isList() ? withChanges(kept[key], was, now, key) : now;
    }
    return kept;
}

} // namespace

Json withChanges(const Json& kept, const Json& before, const Json& after, std::string_view name)
{
    if (before == after)
        return kept;
    if (kept.isRecord() && before.isRecord() && after.isRecord())
        return withChangedMembers(kept, before, after);
    if (!after.isList())
        return after;
    if (!identityIn(name).empty())
        return withChangedItems(kept, before, after, name);
    if (name == "gridTiles")
        return withChangedStacks(kept, before, after);
    if (name == "realEditorValues" && kept.items().size() == before.items().size())
        return withChangedValues(kept.items(), before.items(), after.items());
    if (name != "intGridCsv" || kept.items().size() != after.items().size())
        return after;
    Json::List cells = kept.items();
    for (qsizetype cell = 0; cell < std::ssize(cells); ++cell)
        if (before.at(cell) != after.at(cell))
            cells[cell] = after.at(cell);
    return cells;
}

} // namespace tilestride::ldtk
