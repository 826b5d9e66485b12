#pragma once

#include "core/review/difference.h"
#include "core/review/member_words.h"

namespace tilestride {

/// What the walks over the levels and over the rest of a project share.
struct Differ {
    struct Side {
        const Project& project;
        const QString& folder;
    };

    Side before;
    Side after;
    bool isExact;
    Differences found;

    /// Notes how a record differs, if it does. `title` is "the tile Water", and `membersOn` describes a side's record.
    /// Gives the difference, for more to be said about it.
    template <typename Record, typename Describe>
    Difference* compare(Difference place, const Record* old, const Record* now, const QString& title,
                        const Describe& membersOn)
    {
        if (old == now || (old && now && *old == *now))
            return nullptr;
        place.subject = title;
        place.way = !old ? Difference::Added : !now ? Difference::Removed : Difference::Changed;
        const QString changes =
            old && now ? changesInWords(membersOn(before, *old), membersOn(after, *now)) : QString();
        if (old && now && changes.isEmpty() && !isExact)
            return nullptr;
        place.words = !changes.isEmpty() ? fmt("%1: %2", title, changes)
                                         : fmt(!old   ? Tr::tr("%1 was added")
                                               : !now ? Tr::tr("%1 was removed")
                                                      : Tr::tr("%1 changed"),
                                               title);
        return &found.emplace_back(std::move(place));
    }

    /// Notes it if the records that both have are in another order.
    template <typename Record>
    void compareOrder(Difference place, const Table<Record>& old, const Table<Record>& now, const QString& words)
    {
        std::vector<int> positions;
        for (const Record& record : now)
            if (old.find(record.id))
                positions.push_back(old.positionOf(record.id));
        place.part.kind = Part::Order;
        place.words = words;
        if (!std::ranges::is_sorted(positions))
            found.push_back(std::move(place));
    }
};

/// Visits the records that the two do not share, with null for one that a side lacks.
template <typename Record, typename Visit>
void forEachPair(const Table<Record>& old, const Table<Record>& now, const Visit& visit)
{
    for (const Record& record : now)
        if (const Record* earlier = old.find(record.id); earlier != &record)
            visit(earlier, &record, record);
    for (const Record& record : old)
        if (!now.find(record.id))
            visit(&record, static_cast<const Record*>(nullptr), record);
}

/// The two have one frame.
void addLevelDifferences(Differ& differ, const Level& old, const Level& now);
/// Of all that lies in no level.
void addProjectDifferences(Differ& differ);

[[nodiscard]] QJsonObject settingsOfLevel(const Level& level, const QString& folder);

} // namespace tilestride
