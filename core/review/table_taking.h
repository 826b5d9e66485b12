#pragma once

#include "core/base/table.h"
#include <QSet>

namespace tilestride {

/// Gives the records with these ids what the source has, which may be nothing. One that comes back follows the record
/// that it follows there.
template <typename Record>
void takeRecords(Table<Record>& table, const Table<Record>& source, const QSet<typename Table<Record>::Key>& ids)
{
    using Key = typename Table<Record>::Key;
    table.removeIf([&](const Record& record) { return ids.contains(record.id) && !source.find(record.id); });
    const std::vector<Key> present = table.ids();
    QHash<Key, std::vector<Key>> following;
    Key anchor;
    for (const Record& record : source) {
        const bool isThere = table.find(record.id) != nullptr;
        anchor = isThere ? record.id : anchor;
        if (ids.contains(record.id) && isThere)
            table.edit(record.id) = record;
        else if (ids.contains(record.id))
            following[anchor].push_back(table.add(record));
    }
    if (following.isEmpty())
        return;
    std::vector<Key> order = following.value({});
    for (const Key id : present) {
        order.push_back(id);
        std::ranges::copy(following.value(id), std::back_inserter(order));
    }
    table.arrange(order);
}

/// Those that the source has too change places among themselves.
template <typename Record>
void takeOrder(Table<Record>& table, const Table<Record>& source)
{
    auto order = table.ids();
    auto common = source.ids();
    std::erase_if(common, [&](auto id) { return !table.find(id); });
    for (auto next = common.begin(); auto& id : order)
        id = source.find(id) ? *next++ : id;
    if (order != table.ids())
        table.arrange(order);
}

/// The same as takeRecords(), for one record of a list that knows them by their names.
template <typename Record, typename Name>
void takeNamed(std::vector<Record>& list, const std::vector<Record>& source, const QString& name, const Name& nameOf)
{
    const auto own = std::ranges::find(list, name, nameOf);
    const auto wanted = std::ranges::find(source, name, nameOf);
    if (own != list.end() && wanted != source.end())
        *own = *wanted;
    else if (own != list.end())
        list.erase(own);
    else if (wanted != source.end())
        list.insert(list.begin() + std::min(wanted - source.begin(), std::ssize(list)), *wanted);
}

} // namespace tilestride
