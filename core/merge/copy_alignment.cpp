#include "core/merge/copy_alignment.h"

#include "core/base/text.h"
#include "core/merge/copy_side.h"

namespace tilestride {
namespace {

bool liesAlike(const PrefabCopy& one, const PrefabCopy& other)
{
    return one.cell == other.cell && one.flips == other.flips;
}

class CopyAligner {
public:
    CopyAligner(std::array<CopySide, 3> sides, OurDeletions deletions)
        : m_sides(std::move(sides)), m_deletions(deletions)
    {
    }

    void align(Conflicts& conflicts)
    {
        for (const PrefabCopy& copy : base().copies())
            settleDeletion(copy);
        // The order of the side that moved a copy says which lies on top.
        for (CopySide* side : {&theirs(), &ours()})
            for (const PrefabCopy& copy : side->copies())
                settleMove(copy, *side);
        if (m_moved.empty() && m_removed[0].isEmpty())
            return;
        std::array<CopySide::Poses, 3> moved;
        for (std::size_t side = 0; side < m_sides.size(); ++side) {
            std::ranges::copy_if(m_moved, std::back_inserter(moved.at(side)), [&](const PrefabCopy& pose) {
                return !liesAlike(m_sides.at(side).copies()[pose.id], pose);
            });
            m_sides.at(side).rearrange(moved.at(side), m_removed.at(side));
        }
        for (const std::size_t side : {1, 2})
            for (const PrefabCopy& pose : moved.at(side))
                noteWhatIsCovered(m_sides.at(side).copies()[pose.id]);
        if (!std::ranges::all_of(m_sides, &CopySide::isSound))
            return;
        std::ranges::for_each(m_sides, &CopySide::write);
        conflicts.insert(conflicts.end(), m_conflicts.begin(), m_conflicts.end());
    }

private:
    CopySide& base() { return m_sides[0]; }
    CopySide& ours() { return m_sides[1]; }
    CopySide& theirs() { return m_sides[2]; }

    void settleDeletion(const PrefabCopy& copy)
    {
        const bool oursLacks = !ours().copies().find(copy.id);
        CopySide& lacking = oursLacks ? ours() : theirs();
        CopySide& keeping = oursLacks ? theirs() : ours();
        if (lacking.copies().find(copy.id) || !keeping.copies().find(copy.id) || keeping.hasUnchanged(copy, base()) ||
            !lacking.hasTakenAway(copy, base()))
            return;
        // Once the ancestor lacks it too, it counts as added.
        m_removed[0] << copy.id;
        if (oursLacks && m_deletions == OurDeletions::Win) {
            m_removed[2] << copy.id;
            return;
        }
        m_conflicts.push_back({Tr::tr("this copy of a prefab was deleted on one side and changed on the other"),
                               Tr::tr("it is kept"), keeping.copies()[copy.id].cell});
    }

    void settleMove(const PrefabCopy& copy, const CopySide& mover)
    {
        CopySide& other = &mover == &ours() ? theirs() : ours();
        const PrefabCopy* old = base().copies().find(copy.id);
        const PrefabCopy* same = other.copies().find(copy.id);
        if (!old || !same || liesAlike(copy, *old) || other.hasUnchanged(*old, base()))
            return;
        const bool bothMoved = !liesAlike(*same, *old);
        if (bothMoved && &mover == &theirs())
            return;
        m_moved.push_back(copy);
        if (bothMoved && !liesAlike(*same, copy))
            m_conflicts.push_back(
                {Tr::tr("this copy of a prefab was moved on both sides"), Tr::tr("ours is kept"), copy.cell});
    }

    void noteWhatIsCovered(const PrefabCopy& copy)
    {
        const PrefabCopy& old = base().copies()[copy.id];
        for (const auto& [name, layer] : old.layers.asKeyValueRange()) {
            const CopiedLayer now = copy.layers.value(name);
            for (const auto& [way, content] : now.under.asKeyValueRange()) {
                if (layer.placed.contains(way) && layer.under.value(way) != content) {
                    m_conflicts.push_back(
                        {.what = Tr::tr("one side moved a copy of a prefab onto cells that the other has painted"),
                         .outcome = Tr::tr("they are kept under it"),
                         .cell = copy.cell,
                         .leavesNoChoice = true});
                    return;
                }
            }
        }
    }

    std::array<CopySide, 3> m_sides;
    OurDeletions m_deletions;
    CopySide::Poses m_moved;
    std::array<QSet<CopyId>, 3> m_removed;
    Conflicts m_conflicts;
};

QHash<QString, QJsonValue> posesIn(const RecordNode& root)
{
    QHash<QString, QJsonValue> poses;
    for (const RecordNode& node : root.children)
        if (node.keyword == "copy")
            poses[node.key] = QJsonArray{node.fields["cell"], node.fields["flips"]};
    return poses;
}

/// The words that are not empty, by their columns.
std::optional<std::map<int, QStringView>> wordsOfLooseRow(const QString& row)
{
    std::map<int, QStringView> words;
    const qsizetype space = row.indexOf(u' ');
    bool hasColumn = false;
    int column = QStringView(row).left(space).toShort(&hasColumn);
    const QList<QStringView> cells = cellsOfRow(QStringView(row).mid(space + 1));
    if (!row.isEmpty() && (space < 0 || !hasColumn || cells.isEmpty()))
        return std::nullopt;
    for (const QStringView cell : row.isEmpty() ? QList<QStringView>() : cells)
        if (const int at = column++; cell != u".")
            words[at] = cell;
    return words;
}

} // namespace

void lineUpCopies(RecordNode& base, RecordNode& ours, RecordNode& theirs, OurDeletions deletions, Conflicts& conflicts)
{
    const auto poses = posesIn(base);
    if (poses.isEmpty() || (posesIn(ours) == poses && posesIn(theirs) == poses))
        return;
    const std::array sides{LevelSide::of(base), LevelSide::of(ours), LevelSide::of(theirs)};
    const auto isLinedUp = [&](const std::optional<LevelSide>& side) {
        return side && side->size == sides[0]->size && side->moves == sides[0]->moves &&
               side->tiling == sides[0]->tiling && side->tileSize == sides[0]->tileSize;
    };
    if (std::ranges::all_of(sides, isLinedUp))
        CopyAligner({CopySide(base, *sides[0]), CopySide(ours, *sides[1]), CopySide(theirs, *sides[2])}, deletions)
            .align(conflicts);
}

std::optional<QString> mergedLooseRow(const QString& base, const QString& ours, const QString& theirs)
{
    auto old = wordsOfLooseRow(base);
    auto merged = wordsOfLooseRow(ours);
    auto other = wordsOfLooseRow(theirs);
    if (!old || !merged || !other)
        return std::nullopt;
    for (const auto& [column, word] : *old)
        other->try_emplace(column);
    for (const auto& [column, word] : *other) {
        QStringView& own = (*merged)[column];
        if (own == (*old)[column])
            own = word;
        else if (word != (*old)[column] && word != own)
            return std::nullopt;
    }
    std::erase_if(*merged, [](const auto& cell) { return cell.second.isEmpty(); });
    if (merged->empty())
        return QString();
    const int first = merged->begin()->first;
    QList<QStringView> cells(merged->rbegin()->first - first + 1, u".");
    for (const auto& [column, word] : *merged)
        cells[column - first] = word;
    return fmt("%1 %2", first, rowOfCells(cells));
}

} // namespace tilestride
