#include "core/merge/merge.h"

#include "core/base/text.h"
#include "core/formats/json/json_text.h"
#include "core/formats/project/level_file.h"
#include "core/merge/alignment.h"
#include "core/merge/copy_alignment.h"
#include "core/merge/layer_mending.h"
#include "core/merge/terrain_merge.h"
#include "core/merge/trace_merge.h"

#include <QRegularExpression>

namespace tilestride {

namespace {

/// Every key of both sides. The order is ours unless only they changed it; what the other side adds follows the key
/// that it followed there.
QStringList mergedOrder(const QStringList& base, const QStringList& ours, const QStringList& theirs)
{
    const auto among = [](QStringList keys, const QStringList& others) {
        const QSet<QString> kept(others.begin(), others.end());
        keys.removeIf([&](const QString& key) { return !kept.contains(key); });
        return keys;
    };
    const bool theirsLeads = among(ours, base) == among(base, ours) && among(theirs, base) != among(base, theirs);
    const QStringList& leading = theirsLeads ? theirs : ours;
    const QSet<QString> known(leading.begin(), leading.end());
    QHash<QString, QStringList> following;
    QString anchor;
    for (const QString& key : theirsLeads ? ours : theirs) {
        if (known.contains(key))
            anchor = key;
        else
            following[anchor] << key;
    }
    QStringList order = following.value({});
    for (const QString& key : leading)
        order << key << following.value(key);
    return order;
}

class Merger {
public:
    Merger(IsInUse isInUse, OurDeletions deletions) : m_isInUse(std::move(isInUse)), m_deletions(deletions) {}

    Merged merge(RecordNode base, RecordNode ours, RecordNode theirs)
    {
        if (!lineUp(base, ours, theirs, m_conflicts))
            return {recordTreeText(ours), m_conflicts};
        lineUpCopies(base, ours, theirs, m_deletions, m_conflicts);
        noteChanges(ours, base);
        noteChanges(theirs, base);
        const QString& laterHeading = std::ranges::max(
            ours.line, theirs.line, {}, [](const QString& heading) { return heading.section(u' ', -1).toInt(); });
        RecordNode root{.line = laterHeading, .children = childrenOfRoot(base, ours, theirs)};
        liftOrphans(root);
        giveLayersOwnIds(root, m_conflicts);
        return {recordTreeText(root), m_conflicts};
    }

private:
    void conflict(const QString& what, const QString& outcome, std::optional<Cell> cell = std::nullopt)
    {
        m_conflicts.push_back({what, outcome, cell});
    }

    /// Notes a record's words, among which are the ids that it refers to.
    void noteMentions(const RecordNode& node, bool withChildren = true)
    {
        static const QRegularExpression word("[0-9a-z]+");
        const QString text = node.line + u' ' + (node.keyword == "stamp" ? node.rows.join(u' ') : QString());
        for (const auto& match : word.globalMatch(text))
            m_mentions.insert(match.captured());
        m_anyLegend |= node.keyword == "level";
        for (std::size_t child = 0; withChildren && child < node.children.size(); ++child)
            noteMentions(node.children[child]);
    }

    /// For the records that a side added or changed.
    void noteChanges(const RecordNode& side, const RecordNode& base)
    {
        QHash<QString, const RecordNode*> before;
        for (const RecordNode& child : base.children)
            before[child.key] = &child;
        for (const RecordNode& child : side.children) {
            const RecordNode* old = before.value(child.key);
            if (!old || old->fields != child.fields || old->rows != child.rows)
                noteMentions(child, !old);
            if (old)
                noteChanges(child, *old);
        }
    }

    /// A record that one side deleted stays if the other has begun to use it. Any legend or rule set may be a new
    /// level's.
    [[nodiscard]] bool isNeeded(const RecordNode& node) const
    {
        if (m_spared.contains(node.key))
            return true;
        if (!QStringList{"sheet", "sprite", "legend", "tile", "prefab", "ruleset", "rulegroup"}.contains(node.keyword))
            return false;
        const QString id = node.fields["id"].toString();
        return m_mentions.contains(id) ||
               (m_isInUse ? m_isInUse(id) : (node.keyword == "legend" || node.keyword == "ruleset") && m_anyLegend);
    }

    /// A level needs a tile layer, and a project a level. Ours stay if each side deleted those that the other kept.
    std::vector<RecordNode> childrenOfRoot(const RecordNode& base, const RecordNode& ours, const RecordNode& theirs)
    {
        const bool isLevel = ours.line.startsWith(levelHeading);
        const QString essential = isLevel ? "layer" : "level";
        const std::size_t earlierConflicts = m_conflicts.size();
        std::vector<RecordNode> merged = children(base, ours, theirs);
        if (std::ranges::count(merged, essential, &RecordNode::keyword) > 0)
            return merged;
        for (const RecordNode& child : ours.children)
            if (child.keyword == essential)
                m_spared << child.key;
        if (m_spared.isEmpty())
            return merged;
        m_conflicts.resize(earlierConflicts);
        conflict(isLevel ? Tr::tr("each side deleted the tile layers that the other kept")
                         : Tr::tr("each side deleted the levels that the other kept"),
                 isLevel || m_isInUse ? Tr::tr("ours are kept")
                                      : Tr::tr("ours are still listed, and you must restore their files with git"));
        return children(base, ours, theirs);
    }

    std::vector<RecordNode> children(const RecordNode& base, const RecordNode& ours, const RecordNode& theirs)
    {
        std::array<QStringList, 3> keys;
        std::array<QHash<QString, const RecordNode*>, 3> nodes;
        for (int side = 0; const RecordNode* parent : {&base, &ours, &theirs}) {
            for (const RecordNode& child : parent->children) {
                keys.at(side) << child.key;
                nodes.at(side)[child.key] = &child;
            }
            ++side;
        }
        std::vector<RecordNode> merged;
        // Backwards, since what a kept record refers to comes before it, and is needed in turn.
        QStringList order = mergedOrder(keys[0], keys[1], keys[2]);
        std::ranges::reverse(order);
        for (const QString& key : order) {
            const RecordNode* old = nodes[0].value(key);
            if (nodes[1].contains(key) && nodes[2].contains(key)) {
                merged.push_back(node(old ? *old : RecordNode(), *nodes[1][key], *nodes[2][key]));
                continue;
            }
            const RecordNode& only = *nodes[1].value(key, nodes[2].value(key));
            const bool isChanged = old && isEdited(only, *old);
            const bool deletionWins = isChanged && m_deletions == OurDeletions::Win && !nodes[1].contains(key);
            if (deletionWins && !isNeeded(only))
                continue;
            if (isChanged)
                m_conflicts.push_back(
                    {.what = fmt(Tr::tr("%1 was deleted on one side and changed on the other"), only.title()),
                     .outcome = Tr::tr("it is kept"),
                     .leavesNoChoice = deletionWins});
            if (isChanged || (old && isNeeded(only)))
                noteMentions(only);
            if (!old || isChanged || isNeeded(only))
                merged.push_back(only);
        }
        std::ranges::reverse(merged);
        return merged;
    }

    RecordNode node(const RecordNode& base, const RecordNode& ours, const RecordNode& theirs)
    {
        if (ours.keyword == "stamp") {
            if (ours != base && theirs != base && ours != theirs)
                conflict(fmt(Tr::tr("%1 was stored on both sides"), ours.title()), Tr::tr("ours is kept"));
            return ours == base ? theirs : ours;
        }
        const QJsonObject fields = fieldsOf(base, ours, theirs);
        RecordNode merged{ours.key,
                          ours.keyword,
                          fields != ours.fields && fields == theirs.fields ? theirs.line : ours.line,
                          fields,
                          rows(base, ours, theirs),
                          children(base, ours, theirs)};
        if (fields != ours.fields && fields != theirs.fields)
            setFields(merged, fields, theirs.line);
        return merged;
    }

    QJsonObject fieldsOf(const RecordNode& base, const RecordNode& ours, const RecordNode& theirs)
    {
        std::array sides{baseForTraces(base, ours, theirs), ours.fields, theirs.fields};
        const bool renumbers = ours.keyword == "terrains" && sides[1] != sides[0] && sides[2] != sides[0];
        if (renumbers)
            numberTerrainsAlike(sides);
        const QJsonObject fields = value(sides[0], sides[1], sides[2], ours.title(), {}).toObject();
        return renumbers ? withTerrainsInTurn(fields) : fields;
    }

    QStringList rows(const RecordNode& base, const RecordNode& ours, const RecordNode& theirs)
    {
        if (ours.rows == base.rows || theirs.rows == base.rows || ours.rows == theirs.rows)
            return ours.rows == base.rows ? theirs.rows : ours.rows;
        QStringList merged = ours.rows;
        for (int y = 0; y < merged.size(); ++y) {
            const std::array<QString, 2> others{base.rows.value(y), theirs.rows.value(y)};
            if (others[0] == others[1])
                continue;
            const QList<QStringView> old = cellsOfRow(others[0]);
            const QList<QStringView> their = cellsOfRow(others[1]);
            QList<QStringView> cells = cellsOfRow(ours.rows[y]);
            if (cells.isEmpty() || cells.size() != their.size()) {
                conflict(fmt(Tr::tr("%1: row %2 is not as long on both sides"), ours.title(), y),
                         Tr::tr("ours is kept"));
                continue;
            }
            for (int x = 0; x < cells.size(); ++x) {
                if (cells[x] == old.value(x))
                    cells[x] = their[x];
                else if (their[x] != old.value(x) && their[x] != cells[x])
                    conflict(fmt(Tr::tr("%1: this cell was painted on both sides"), ours.title()),
                             Tr::tr("ours is kept"), Cell(x, y));
            }
            merged[y] = rowOfCells(cells);
        }
        return merged;
    }

    QJsonValue value(const QJsonValue& base, const QJsonValue& ours, const QJsonValue& theirs, const QString& title,
                     const QStringList& path)
    {
        if (ours == theirs || theirs == base)
            return ours;
        if (ours == base)
            return theirs;
        // A prefab that both sides edited is a third edition. A copy that had both edits comes to the same one.
        if (path == QStringList{"edition"})
            return EditionId{EditionId::fromText(ours.toString()).value ^ EditionId::fromText(theirs.toString()).value}
                .text();
        const auto fits = [&](QJsonValue::Type type) {
            return (ours.type() == type || ours.isUndefined()) && (theirs.type() == type || theirs.isUndefined());
        };
        // An exit is one choice: half of each side's would lead where nobody meant.
        if (fits(QJsonValue::Object) && !path.endsWith("exit") &&
            (base.isUndefined() || (ours.isObject() && theirs.isObject()))) {
            QJsonObject merged;
            for (const QString& key : mergedOrder({}, ours.toObject().keys(), theirs.toObject().keys()))
                merged.insert(key, value(base[key], ours[key], theirs[key], title, path + QStringList{key}));
            return merged;
        }
        if (fits(QJsonValue::Array) && path.size() == 1 &&
            QStringList{"properties", "tiles", "against", "joins", "values", "groupsOn"}.contains(path[0]))
            return list({base.toArray(), ours.toArray(), theirs.toArray()}, title, path);
        const bool isLooseRow =
            path.size() == 4 && path[0] == "layers" && QStringList{"cells", "placed", "under"}.contains(path[2]);
        if (const auto row = isLooseRow && fits(QJsonValue::String)
                                 ? mergedLooseRow(base.toString(), ours.toString(), theirs.toString())
                                 : std::nullopt)
            return row->isEmpty() ? QJsonValue(QJsonValue::Undefined) : *row;
        const auto shown = [](const QJsonValue& side) {
            return side.isUndefined() ? Tr::tr("nothing") : excerpt(jsonText(side));
        };
        m_conflicts.push_back({fmt(Tr::tr("%1: \"%2\" was changed on both sides"), title, path.join(u'.')),
                               fmt(Tr::tr("ours is kept, %1, and theirs was %2"), shown(ours), shown(theirs)),
                               std::nullopt, shown(ours), shown(theirs)});
        return ours;
    }

    /// Of ids, or of records with names.
    QJsonArray list(const std::array<QJsonArray, 3>& sides, const QString& title, const QStringList& path)
    {
        std::array<QStringList, 3> keys;
        std::array<QJsonObject, 3> items;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            for (const QJsonValue item : sides.at(side)) {
                keys.at(side) << u':' + item["name"].toString(item.toString());
                items.at(side).insert(keys.at(side).last(), item);
            }
            keys.at(side).removeDuplicates();
        }
        QJsonArray merged;
        for (const QString& key : mergedOrder(keys[0], keys[1], keys[2]))
            if (const QJsonValue item = value(items[0].value(key), items[1].value(key), items[2].value(key), title,
                                              path + QStringList{key.mid(1)});
                !item.isUndefined())
                merged.append(item);
        return merged;
    }

    IsInUse m_isInUse;
    OurDeletions m_deletions;
    QSet<QString> m_mentions;
    QSet<QString> m_spared; ///< Keys of records that stay, though the other side deleted them.
    bool m_anyLegend = false;
    Conflicts m_conflicts;
};

} // namespace

Result<Merged> mergeFiles(const FileContent& base, const FileContent& ours, const FileContent& theirs,
                          const IsInUse& isInUse, OurDeletions deletions)
{
    std::vector<RecordNode> trees;
    for (const FileContent* file : {&base, &ours, &theirs}) {
        auto tree = readRecordTree(*file);
        TILESTRIDE_CHECK(tree);
        trees.push_back(std::move(*tree));
    }
    if (trees[1].line.isEmpty() || trees[1].line.section(u' ', 0, 0) != trees[2].line.section(u' ', 0, 0))
        return fail("bad-project", Tr::tr("the two sides are not files of one kind"), ours.path);
    return Merger(isInUse, deletions).merge(std::move(trees[0]), std::move(trees[1]), std::move(trees[2]));
}

} // namespace tilestride
