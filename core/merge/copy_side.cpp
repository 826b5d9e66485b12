#include "core/merge/copy_side.h"

#include "core/formats/json/object_records.h"
#include "core/formats/project/prefab_records.h"
#include "core/formats/project/record_lines.h"

#include <ranges>

namespace tilestride {
namespace {

QStringList keysOfMembers(const PrefabCopy& copy)
{
    QStringList keys;
    for (const ObjectId object : copy.objects)
        keys << "object " + object.text();
    for (const DoorId door : copy.doors)
        keys << "door " + door.text();
    return keys;
}

QJsonObject fieldsOfRecord(const Record& record)
{
    return parseJsonObject(record.text(), {}).value_or(QJsonObject());
}

void moveObjectRecord(RecordNode& node, QPoint offset, const CopyPose& from, const CopyPose& to)
{
    ReadLog log;
    Fields fields(node.fields, {}, log);
    MapObject object = readObject(fields, SpriteId::fromText);
    if (log.error)
        return;
    object.position += offset;
    object = to.inLevel(from.inPrefab(object));
    object.position -= offset;
    Record record;
    writeObject(record, object, {.sprite = [](SpriteId id) { return id.text(); }});
    const QJsonObject moved = fieldsOfRecord(record);
    QJsonObject all = node.fields;
    for (const char* key : {"position", "size", "rotation", "points", "flips"})
        all.insert(key, moved.value(key)); // An undefined value removes it.
    setFields(node, all, record.text());
}

std::optional<Grid> gridOfRows(const QStringList& rows, QSize size)
{
    Grid cells(size);
    for (int y = 0; y < size.height(); ++y) {
        std::vector<CellContent> row;
        for (const QString& word : rows.value(y).split(u' ')) {
            const std::optional<CellRun> run = parseCellRun(word);
            if (!run || run->count > size.width() - std::ssize(row))
                return std::nullopt;
            row.insert(row.end(), run->count, run->content);
        }
        if (std::ssize(row) != size.width())
            return std::nullopt;
        cells.writeRow(y, row);
    }
    return cells;
}

QString rowOfGrid(const Grid& cells, int y)
{
    QStringList words;
    for (int x = 0; x < cells.size().width(); ++x)
        words << cellText(cells.at({x, y}));
    return rowOfCells({words.begin(), words.end()});
}

} // namespace

CopySide::CopySide(RecordNode& root, const LevelSide& side)
    : m_root(root), m_level{.size = side.size, .settings = {.tileSize = side.tileSize, .tiling = side.tiling}}
{
    ReadLog log;
    QList<QPoint> offsets; // Of the groups around a layer, and its own.
    for (RecordNode& node : root.children) {
        if (node.keyword == "copy") {
            Fields fields(node.fields, {}, log);
            m_level.copies.add(readCopy(fields, m_level));
        } else if (node.keyword == "door") {
            m_members[node.key] = {{}, node};
        }
        offsets.resize(std::clamp<qsizetype>(node.fields.value("depth").toInt(), 0, offsets.size()));
        offsets << offsets.value(offsets.size() - 1) + pointIn(node.fields.value("offset"));
        m_layers[node.key] = &node;
        for (const RecordNode& object : node.children)
            m_members[object.key] = {offsets.last(), object};
    }
    m_isSound = !log.error;
}

Grid* CopySide::cellsOf(LayerId layer)
{
    if (!m_cells.contains(layer)) {
        const RecordNode* node = m_layers.value("layer " + layer.text());
        if (!node || node->fields.contains("cellSize"))
            return nullptr;
        const std::optional<Grid> cells = m_isSound ? gridOfRows(node->rows, m_level.size) : std::nullopt;
        m_isSound = cells.has_value();
        if (!cells)
            return nullptr;
        m_cells[layer] = {*cells, *cells};
    }
    return &m_cells[layer].second;
}

std::vector<CopySide::Part> CopySide::partsOf(const PrefabCopy& copy)
{
    const Lattice lattice = m_level.lattice();
    const CopyPose pose = poseOf(copy);
    std::vector<Part> parts;
    for (const auto& [name, layer] : copy.layers.asKeyValueRange()) {
        const Grid* cells = cellsOf(layer.layer);
        for (const auto& [way, placed] : layer.placed.asKeyValueRange()) {
            const Cell cell = lattice.moved(copy.cell, toQt(way));
            const CellContent shown = cells && cells->bounds().contains(cell) ? cells->at(cell) : placed;
            parts.push_back({name, pose.wayTo(cell), pose.flipped(placed), pose.flipped(shown)});
        }
    }
    return parts;
}

bool CopySide::hasUnchanged(const PrefabCopy& copy, CopySide& base)
{
    const auto isUnchanged = [&](const QString& key) {
        return m_members.value(key).node == base.m_members.value(key).node;
    };
    return copies().find(copy.id) && copies()[copy.id] == copy &&
           std::ranges::all_of(keysOfMembers(copy), isUnchanged) &&
           std::ranges::equal(partsOf(copy), base.partsOf(copy), {}, &Part::shown, &Part::shown);
}

bool CopySide::hasTakenAway(const PrefabCopy& copy, CopySide& base)
{
    const std::vector<Part> before = base.partsOf(copy);
    const std::vector<Part> now = partsOf(copy);
    const CopyPose pose = poseOf(copy);
    int goneLessKept = 0;
    for (std::size_t at = 0; at < now.size(); ++at) {
        const Point way = plain(m_level.lattice().wayBetween(copy.cell, pose.cellOf(now[at].way)));
        if (pose.flipped(copy.layers[now[at].layer].under.value(way)) != before[at].shown)
            goneLessKept += now[at].shown == before[at].shown ? -1 : 1;
    }
    for (const QString& key : keysOfMembers(copy))
        if (base.m_members.contains(key))
            goneLessKept += m_members.contains(key) ? -1 : 1;
    return goneLessKept > 0;
}

void CopySide::uncover(const PrefabCopy& copy)
{
    const Lattice lattice = m_level.lattice();
    for (const CopiedLayer& layer : copy.layers)
        if (Grid* cells = cellsOf(layer.layer))
            for (auto way = layer.placed.keyBegin(); way != layer.placed.keyEnd(); ++way)
                cells->set(lattice.moved(copy.cell, toQt(*way)), layer.under.value(*way));
}

void CopySide::putDown(PrefabCopy& copy, const std::vector<Part>& parts)
{
    const Lattice lattice = m_level.lattice();
    const CopyPose pose = poseOf(copy);
    for (CopiedLayer& layer : copy.layers)
        layer = {layer.layer};
    for (const Part& part : parts) {
        CopiedLayer& layer = copy.layers[part.layer];
        const Cell cell = pose.cellOf(part.way);
        Grid* cells = cellsOf(layer.layer);
        if (!cells || !cells->bounds().contains(cell))
            continue;
        const Point way = plain(lattice.wayBetween(copy.cell, cell));
        layer.placed[way] = pose.flipped(part.placed);
        if (cells->at(cell))
            layer.under[way] = cells->at(cell);
        cells->set(cell, pose.flipped(part.shown));
    }
    m_rewritten << copy.id;
}

void CopySide::moveMembers(const PrefabCopy& before, const PrefabCopy& after)
{
    const CopyPose from = poseOf(before);
    const CopyPose to = poseOf(after);
    for (const QString& key : keysOfMembers(before)) {
        const auto member = m_members.find(key);
        if (member == m_members.end())
            continue;
        if (member->node.keyword != "door") {
            moveObjectRecord(member->node, member->offset, from, to);
        } else if (const QRect area = to.inLevel(from.inPrefab(areaOfDoor(member->node))) & m_level.bounds();
                   !area.isEmpty()) {
            QJsonObject fields = member->node.fields;
            fields["area"] = toJson(area);
            setFields(member->node, fields);
        }
    }
}

void CopySide::rearrange(const Poses& moved, const QSet<CopyId>& removed)
{
    QSet<CopyId> leaving = removed;
    for (const PrefabCopy& pose : moved)
        leaving << pose.id;
    // Later copies may lie over those.
    std::vector<CopyId> lifted;
    QRect disturbed;
    for (const PrefabCopy& copy : copies()) {
        if (const QRect frame = frameOfCopy(m_level, copy); leaving.contains(copy.id) || frame.intersects(disturbed)) {
            disturbed |= frame;
            lifted.push_back(copy.id);
        }
    }
    QHash<CopyId, std::vector<Part>> parts;
    for (const CopyId id : std::views::reverse(lifted)) {
        parts[id] = partsOf(copies()[id]);
        uncover(copies()[id]);
    }
    for (const CopyId id : lifted)
        if (!leaving.contains(id))
            putDown(m_level.copies.edit(id), parts[id]);
    for (const PrefabCopy& pose : moved) {
        PrefabCopy& copy = m_level.copies.edit(pose.id);
        moveMembers(copy, pose);
        std::tie(copy.cell, copy.flips) = std::tie(pose.cell, pose.flips);
        putDown(copy, parts[pose.id]);
    }
    for (const PrefabCopy& copy : copies())
        for (const QString& key : removed.contains(copy.id) ? keysOfMembers(copy) : QStringList())
            m_members.remove(key);
    m_level.copies.removeIf([&](const PrefabCopy& copy) { return removed.contains(copy.id); });
}

void CopySide::write()
{
    for (const auto& [layer, cells] : m_cells) {
        QSet<int> rows;
        for (const QRect& area : cells.first.differences(cells.second))
            for (int y = area.top(); y <= std::min(area.bottom(), m_level.size.height() - 1); ++y)
                rows << y;
        for (const int y : std::as_const(rows))
            m_layers["layer " + layer.text()]->rows[y] = rowOfGrid(cells.second, y);
    }
    const auto renew = [&](std::vector<RecordNode>& nodes) {
        const auto isMember = [](const RecordNode& node) { return node.keyword == "door" || node.keyword == "object"; };
        std::erase_if(nodes, [&](const RecordNode& node) { return isMember(node) && !m_members.contains(node.key); });
        for (RecordNode& node : nodes)
            if (isMember(node))
                node = m_members[node.key].node;
    };
    QHash<CopyId, RecordNode> records;
    for (RecordNode& node : m_root.children) {
        renew(node.children);
        if (node.keyword == "copy")
            records[CopyId::fromText(node.fields.value("id").toString())] = node;
    }
    std::erase_if(m_root.children, [](const RecordNode& node) { return node.keyword == "copy"; });
    renew(m_root.children);
    for (const PrefabCopy& copy : copies()) {
        const Record record = copyRecord(copy);
        m_root.children.push_back(
            m_rewritten.contains(copy.id)
                ? RecordNode{"copy " + copy.id.text(), "copy", "copy " + record.text(), fieldsOfRecord(record)}
                : records.value(copy.id));
    }
}

} // namespace tilestride
