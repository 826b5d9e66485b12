#include "core/merge/alignment.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/record_writers.h"
#include "core/formats/project/level_file.h"
#include "core/merge/level_side.h"
#include "core/merge/unrecorded_shift.h"

namespace tilestride {
namespace {

struct LevelVersion {
    RecordNode& root;
    LevelSide side;
    LayerCells cells;
};

/// Visits the doors and the objects, each with a key that is the same on every branch.
template <typename Root, typename Visit>
void forEachPlacedRecord(Root& root, const Visit& visit)
{
    for (auto& node : root.children) {
        if (node.keyword == "door")
            visit(node.key, node);
        for (auto& object : node.children)
            visit(node.key + object.key, object);
    }
}

void changeField(RecordNode& node, const QString& key, const QJsonValue& value)
{
    QJsonObject fields = node.fields;
    fields.insert(key, value); // An undefined value removes it.
    if (fields != node.fields)
        setFields(node, fields);
}

QJsonValue unlessNull(QPoint point)
{
    return point.isNull() ? QJsonValue(QJsonValue::Undefined) : toJson(point);
}

QPointF positionOfObject(const RecordNode& object)
{
    const QJsonValue pair = object.fields["position"];
    return {pair[0].toDouble(), pair[1].toDouble()};
}

QPoint randomOriginIn(const RecordNode& root)
{
    return pointIn(root.children.front().fields["random"]["origin"]);
}

bool hasLayerWithOwnCells(const RecordNode& root)
{
    return std::ranges::any_of(root.children, [](const RecordNode& node) { return node.fields.contains("cellSize"); });
}

/// One side of the merged level. Where both made room there, the wider has room for both.
std::optional<int> mergedEdge(int base, int ours, int theirs, int outwards)
{
    if (ours == base || theirs == base || ours == theirs)
        return ours == base ? theirs : ours;
    if ((ours - base) * outwards > 0 && (theirs - base) * outwards > 0)
        return outwards * std::max(ours * outwards, theirs * outwards);
    return std::nullopt;
}

class Aligner {
public:
    Aligner(LevelVersion base, LevelVersion ours, LevelVersion theirs, Conflicts& conflicts)
        : m_base(std::move(base)), m_ours(std::move(ours)), m_theirs(std::move(theirs)), m_conflicts(conflicts)
    {
    }

    bool align()
    {
        const bool sameFrames = isFramedLikeBase(m_ours) && isFramedLikeBase(m_theirs);
        const auto [basePlaces, ourPlaces, theirPlaces] =
            std::tuple(placesIn(m_base.root), placesIn(m_ours.root), placesIn(m_theirs.root));
        const bool oneSideDecides = ourPlaces == basePlaces || theirPlaces == basePlaces || ourPlaces == theirPlaces;
        const bool unrecorded = isResizedUnrecorded(m_ours) || isResizedUnrecorded(m_theirs);
        if (oneSideDecides && (sameFrames || unrecorded))
            return true;
        if (unrecorded)
            return giveUp(
                Tr::tr("the level was resized on one side, with no record of where, and edited on the other"));
        if (!readCells())
            return sameFrames || giveUp(Tr::tr("the level was resized, and a row of it is damaged"));
        if (!oneSideDecides && (isShiftedUnrecorded(m_ours) || isShiftedUnrecorded(m_theirs)))
            return giveUp(Tr::tr("all of the level's cells were moved on one side, and it was edited on the other"));
        if (sameFrames)
            return true;
        if (hasLayerWithOwnCells(m_ours.root) || hasLayerWithOwnCells(m_theirs.root))
            return oneSideDecides ||
                   giveUp(Tr::tr("the level has a layer with a cell size of its own, and was resized on "
                                 "one side and edited on the other"));
        if (wrapsAgainst(m_ours, m_theirs) || wrapsAgainst(m_theirs, m_ours))
            return giveUp(Tr::tr("the level was wrapped around on one side, and resized or shifted on the other"));
        if (!chooseFrame())
            return giveUp(Tr::tr("the level was resized on both sides, past the limits together"));
        mergeOriginCorner();
        m_keepsPicks = randomOriginIn(m_ours.root) != randomOriginIn(m_base.root) ||
                       randomOriginIn(m_theirs.root) != randomOriginIn(m_base.root);
        for (LevelVersion* version : {&m_base, &m_ours, &m_theirs})
            moveIntoFrame(*version);
        forgetRounding(m_theirs.root, m_ours.root);
        forgetRounding(m_base.root, m_theirs.root);
        forgetRounding(m_base.root, m_ours.root);
        return true;
    }

private:
    bool giveUp(const QString& why)
    {
        m_conflicts = {{.what = why, .outcome = Tr::tr("all of ours is kept"), .takesWholeLevel = true}};
        return false;
    }

    [[nodiscard]] bool isFramedLikeBase(const LevelVersion& version) const
    {
        return version.side.size == m_base.side.size && version.side.moves == m_base.side.moves;
    }

    [[nodiscard]] bool isResizedUnrecorded(const LevelVersion& version) const
    {
        return version.side.size != m_base.side.size && !version.side.recorded;
    }

    [[nodiscard]] bool isShiftedUnrecorded(const LevelVersion& version) const
    {
        return isFramedLikeBase(version) && looksShifted(m_base.cells, version.cells, version.side.size);
    }

    /// A wrap puts other cells at the edges, so the other side's new edges would no longer mean what they did.
    [[nodiscard]] bool wrapsAgainst(const LevelVersion& version, const LevelVersion& other) const
    {
        return version.side.moves.wraps != m_base.side.moves.wraps && !isFramedLikeBase(other) &&
               (other.side.moves != version.side.moves || other.side.size != version.side.size);
    }

    bool readCells()
    {
        for (LevelVersion* version : {&m_base, &m_ours, &m_theirs}) {
            const auto cells = cellsOfLayers(version->root, version->side.size, m_words);
            if (!cells)
                return false;
            version->cells = *cells;
        }
        return true;
    }

    void setFrame(const QRect& frame)
    {
        m_merged.moves.corner = frame.topLeft();
        m_merged.size = frame.size();
    }

    bool chooseFrame()
    {
        const bool oursWraps = m_ours.side.moves.wraps != m_base.side.moves.wraps;
        m_merged.moves.wraps = (oursWraps ? m_ours : m_theirs).side.moves.wraps;
        const QRect base = m_base.side.frame();
        const QRect ours = m_ours.side.frame();
        const QRect theirs = m_theirs.side.frame();
        const auto left = mergedEdge(base.left(), ours.left(), theirs.left(), -1);
        const auto top = mergedEdge(base.top(), ours.top(), theirs.top(), -1);
        const auto right = mergedEdge(base.right(), ours.right(), theirs.right(), 1);
        const auto bottom = mergedEdge(base.bottom(), ours.bottom(), theirs.bottom(), 1);
        const bool agree = left && top && right && bottom && *left <= *right && *top <= *bottom;
        setFrame(agree ? QRect(Cell(*left, *top), Cell(*right, *bottom)) : ours);
        if (!agree)
            m_conflicts.push_back({Tr::tr("the level was resized or shifted on both sides, in different ways"),
                                   Tr::tr("it has our size, and the edits of both")});
        if (const QRect cut = editsOutside(m_ours) | editsOutside(m_theirs); !cut.isNull()) {
            const Cell first = cut.topLeft() + m_merged.moves.corner;
            setFrame(m_merged.frame() | cut.translated(m_merged.moves.corner));
            m_conflicts.push_back({Tr::tr("one side cut off a part of the level that the other has edited"),
                                   Tr::tr("that part is kept"), first - m_merged.moves.corner});
            m_conflicts.back().leavesNoChoice = true;
        }
        return limits::checkLevelSize(m_merged.size.width(), m_merged.size.height()).has_value();
    }

    /// The bounds of what a side has painted or placed, and the merged level has no room for.
    [[nodiscard]] QRect editsOutside(const LevelVersion& version) const
    {
        const LevelSide& side = version.side;
        QRect outside;
        const auto note = [&](Cell cell) {
            if (const Cell there = side.cellIn(m_merged, cell);
                boundsOf(side.size).contains(cell) && !boundsOf(m_merged.size).contains(there))
                outside |= rectOf(there);
        };
        for (const QString& key : version.cells.keys()) {
            const Grid cells = version.cells[key];
            const Grid old = m_base.cells.value(key);
            forEachCell(cells.bounds(), [&](Cell cell) {
                if (cells.at(cell) && cells.at(cell) != old.at(side.cellIn(m_base.side, cell)))
                    note(cell);
            });
        }
        QHash<QString, const RecordNode*> before;
        forEachPlacedRecord(std::as_const(m_base.root),
                            [&](const QString& key, const RecordNode& node) { before[key] = &node; });
        forEachPlacedRecord(std::as_const(version.root), [&](const QString& key, const RecordNode& node) {
            const RecordNode* old = before.value(key);
            if (node.keyword != "door") {
                const Cell cell = cellOfObject(node, side.lattice());
                if (!old || cell != m_base.side.cellIn(side, cellOfObject(*old, m_base.side.lattice())))
                    note(cell);
                return;
            }
            const QRect area = areaOfDoor(node);
            if (!old || old->fields["exit"] != node.fields["exit"] ||
                area != movedArea(areaOfDoor(*old), m_base.side, side)) {
                note(area.topLeft());
                note(area.bottomRight());
            }
        });
        const QJsonValue start = std::as_const(version.root.children.front().fields)["start"];
        const QJsonValue oldStart = std::as_const(m_base.root.children.front().fields)["start"];
        if (start.isArray() && (!oldStart.isArray() || pointIn(start) != m_base.side.cellIn(side, pointIn(oldStart))))
            note(pointIn(start));
        return outside;
    }

    /// As resizing cuts a door. One that is cut off whole has been deleted by that side.
    static QRect movedArea(const QRect& area, const LevelSide& from, const LevelSide& to)
    {
        const QRect moved(from.cellIn(to, area.topLeft()), area.size());
        return moved.intersects(boundsOf(to.size)) ? moved & boundsOf(to.size) : moved;
    }

    /// Each side's shifts count, and the resizes are those of the merged frame.
    void mergeOriginCorner()
    {
        std::vector<std::pair<RecordNode*, QPoint>> origins;
        for (LevelVersion* version : {&m_base, &m_ours, &m_theirs})
            for (RecordNode& node : version->root.children)
                if (node.keyword == "origin")
                    origins.emplace_back(&node, pointIn(node.fields.value("cornerMoved")) + m_merged.moves.corner -
                                                    version->side.moves.corner);
        if (origins.size() != 3)
            return;
        const auto [base, ours, theirs] = std::tuple(origins[0].second, origins[1].second, origins[2].second);
        const QPoint merged(ours.x() == base.x() ? theirs.x() : ours.x(), ours.y() == base.y() ? theirs.y() : ours.y());
        for (const auto& origin : origins)
            changeField(*origin.first, "cornerMoved", unlessNull(merged));
    }

    void moveIntoFrame(LevelVersion& version) const
    {
        const LevelSide& side = version.side;
        const Tiling tiling = side.lattice().tilingAfter([&](Cell cell) { return side.cellIn(m_merged, cell); });
        const Lattice merged(tiling, side.tileSize, m_merged.size);
        const auto pixelsMoved = [&](Cell cell) {
            return merged.boxOf(side.cellIn(m_merged, cell)).topLeft() - side.lattice().boxOf(cell).topLeft();
        };
        RecordNode& head = version.root.children.front();
        if (head.fields.contains("start"))
            changeField(head, "start", toJson(side.cellIn(m_merged, pointIn(head.fields.value("start")))));
        if (head.fields.contains("place"))
            changeField(head, "place", toJson(pointIn(head.fields.value("place")) - pixelsMoved({})));
        if (tiling != side.tiling)
            changeField(head, "lattice", tilingJson(tiling));
        changeField(head, "size", toJson(m_merged.size));
        if (m_keepsPicks) {
            QJsonObject random = head.fields.value("random").toObject({{"mode", "hash"}, {"seed", 0}});
            random["origin"] = toJson(pointIn(random.value("origin")) + m_merged.moves.corner - side.moves.corner);
            changeField(head, "random", random);
        }
        for (const char* key : {"corner", "wraps"})
            changeField(head, key, displacementJson(m_merged.moves).value(key));
        if (side.size == m_merged.size && side.moves == m_merged.moves)
            return;
        for (RecordNode& node : version.root.children) {
            if (node.keyword == "layer")
                node.rows = movedRows(version, node.key);
            else if (node.keyword == "copy")
                changeField(node, "cell", toJson(side.cellIn(m_merged, pointIn(node.fields.value("cell")))));
            else if (node.keyword == "image")
                changeField(node, "offset", unlessNull(pointIn(node.fields.value("offset")) + pixelsMoved({})));
        }
        forEachPlacedRecord(version.root, [&](const QString&, RecordNode& node) {
            if (node.keyword == "door")
                changeField(node, "area", toJson(movedArea(areaOfDoor(node), side, m_merged)));
            else
                changeField(node, "position",
                            pairJson(positionOfObject(node) + pixelsMoved(cellOfObject(node, side.lattice()))));
        });
    }

    /// A side has changed nothing in the cells that it does not have.
    [[nodiscard]] QStringList movedRows(const LevelVersion& version, const QString& layer) const
    {
        const Grid cells = version.cells[layer];
        const Grid old = m_base.cells.value(layer);
        QStringList rows;
        QList<QStringView> row(m_merged.size.width());
        for (int y = 0; y < m_merged.size.height(); ++y) {
            for (int x = 0; x < row.size(); ++x) {
                const Cell own = m_merged.cellIn(version.side, {x, y});
                row[x] = m_words.wordOf(cells.bounds().contains(own) ? cells.at(own)
                                                                     : old.at(m_merged.cellIn(m_base.side, {x, y})));
            }
            rows << rowOfCells(row);
        }
        return rows;
    }

    /// An object that was moved in two steps and one that was moved in one may differ in their last digits.
    static void forgetRounding(RecordNode& root, const RecordNode& model)
    {
        constexpr double unnoticed = 1e-6;
        QHash<QString, QPointF> positions;
        forEachPlacedRecord(
            model, [&](const QString& key, const RecordNode& node) { positions[key] = positionOfObject(node); });
        forEachPlacedRecord(root, [&](const QString& key, RecordNode& node) {
            if (node.fields.contains("position") && positions.contains(key) &&
                (positions[key] - positionOfObject(node)).manhattanLength() < unnoticed)
                changeField(node, "position", pairJson(positions[key]));
        });
    }

    LevelVersion m_base;
    LevelVersion m_ours;
    LevelVersion m_theirs;
    Conflicts& m_conflicts;
    CellWords m_words;
    LevelSide m_merged;
    bool m_keepsPicks = false; ///< A side has kept its random picks through a resize.
};

} // namespace

bool lineUp(RecordNode& base, RecordNode& ours, RecordNode& theirs, Conflicts& conflicts)
{
    const auto baseSide = LevelSide::of(base);
    const auto ourSide = LevelSide::of(ours);
    const auto theirSide = LevelSide::of(theirs);
    if (!ourSide || !theirSide)
        return true;
    if (baseSide)
        return Aligner({base, *baseSide}, {ours, *ourSide}, {theirs, *theirSide}, conflicts).align();
    if (ourSide->size == theirSide->size && ourSide->moves == theirSide->moves)
        return true;
    conflicts.push_back({.what = Tr::tr("the level was added on both sides, and resized on one"),
                         .outcome = Tr::tr("all of ours is kept"),
                         .takesWholeLevel = true});
    return false;
}

} // namespace tilestride
