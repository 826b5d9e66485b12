#include "core/formats/tiled/tilesets.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/tiled/wang_sets.h"

#include <QFileInfo>

namespace tilestride::tiled {
namespace {

/// "@size" is what the image measured when the map was read. What the file declares says what its ids mean.
QSize imageSizeIn(const QJsonObject& record)
{
    const QSize measured(record["@size"][0].toInt(), record["@size"][1].toInt());
    const int width = record["imagewidth"].toInt();
    return QSize(width > 0 ? width : measured.width(), std::max(record["imageheight"].toInt(), measured.height()))
        .boundedTo({limits::imageSide, limits::imageSide});
}

/// Tiled renumbers gids and moves paths, so an external tileset is known by its file's name.
QStringList changeKeys(const std::vector<Tileset>& tilesets)
{
    QStringList keys;
    for (const Tileset& tileset : tilesets)
        keys << (tileset.source().isEmpty() ? QString() : uniqueName(fileNameOf(tileset.source()), keys));
    return keys;
}

} // namespace

bool Art::isWithinLimits() const
{
    const QSize drawn = size.value_or(QSize());
    return std::max({drawn.width(), drawn.height(), std::abs(offset.y()), std::abs(offset.x())}) <= limits::spriteSide;
}

Tileset::Tileset(QJsonObject record, const Lattice& map, ReadLog& log, Classes classes)
    : m_record(std::move(record)), m_content(source().isEmpty() ? m_record : m_record.value("@content").toObject()),
      m_map(map), m_mapTile(map.boxSize()), m_classes(std::move(classes))
{
    m_firstGid = fieldsOf(m_record, fmt(Tr::tr("tileset “%1”"), name()), log).integer("firstgid", 1, 1, gidMask);
    const QString file = log.file;
    log.file = source().isEmpty() ? file : source();
    if (!isMissing())
        check(log);
    log.file = file;
}

void Tileset::check(ReadLog& log)
{
    const QString subject = fmt(Tr::tr("tileset “%1”"), name());
    Fields fields = fieldsOf(m_content, subject, log);
    std::ignore = fields.text("image");
    m_sheet = {.image = imagePathOf(m_content), .transparent = colorFrom(fields.value("transparentcolor"))};
    if (!m_sheet.image.isEmpty()) {
        m_sheet.grid = {{fields.integer("tilewidth", m_mapTile.width(), 1, limits::imageSide),
                         fields.integer("tileheight", m_mapTile.height(), 1, limits::imageSide)},
                        fields.integer("margin", 0, 0, limits::tileSide),
                        fields.integer("spacing", 0, 0, limits::tileSide)};
        m_cells = m_sheet.grid->cellsIn(imageSizeIn(m_content));
    }
    Fields offset = fields.object("tileoffset");
    m_offset = {offset.integer("x", 0, -limits::spriteSide, limits::spriteSide),
                offset.integer("y", 0, -limits::spriteSide, limits::spriteSide)};
    for (const auto& item : fields.list("tiles")) {
        const QJsonObject record = item.toObject();
        Fields tile = fieldsOf(record, fmt(Tr::tr("%1: tile %2"), subject, record["id"].toInt()), log);
        m_tiles[tile.integer("id", 0, 0, static_cast<int>(gidMask - m_firstGid))] = record;
        for (const char* key : {"x", "y", "width", "height"})
            std::ignore = tile.integer(key, 0, 0, limits::imageSide);
        for (const auto& frame : tile.list("animation"))
            if (Fields(frame, tile.subject(), log).integer("duration", 0, 0, std::numeric_limits<int>::max()) >
                limits::frameMs)
                warn(log.warnings,
                     {"frame-shortened",
                      fmt(Tr::tr("%1: a frame is shown for %2 ms at the most; the tileset keeps its own time"),
                          tile.subject(), limits::frameMs),
                      log.file, log.line});
        if (tile.list("animation").size() > std::numeric_limits<int>::max() / limits::frameMs)
            tile.reject(
                fmt(Tr::tr("an animation has at most %1 frames"), std::numeric_limits<int>::max() / limits::frameMs));
    }
}

QString Tileset::name() const
{
    return m_content["name"].toString(stemOf(source()));
}

int Tileset::span() const
{
    const qint64 highest = std::max<qint64>(areaOf(m_cells), m_tiles.isEmpty() ? 0 : m_tiles.lastKey() + 1);
    return static_cast<int>(std::min<qint64>(highest, gidMask + 1 - m_firstGid));
}

std::vector<int> Tileset::ids(int most) const
{
    std::vector<int> all;
    // A count that ends within the last row leaves out the blank cells after it.
    const int declared = m_content["tilecount"].toInt();
    const qint64 cells = areaOf(m_cells);
    const qint64 count = declared > cells - m_cells.width() && declared < cells ? declared : cells;
    for (int id = 0; id < std::min<qint64>({count, most, span()}); ++id)
        all.push_back(id);
    for (auto tile = m_tiles.lowerBound(static_cast<int>(count)); tile != m_tiles.end() && std::ssize(all) < most;
         ++tile)
        all.push_back(tile.key());
    return all;
}

std::optional<Art::Still> Tileset::stillOf(int id) const
{
    if (m_sheet.grid) {
        if (id < 0 || id >= areaOf(m_cells))
            return std::nullopt;
        return Art::Still{m_sheet, m_sheet.grid->rectAt({id % m_cells.width(), id / m_cells.width()})};
    }
    const QJsonObject tile = m_tiles.value(id);
    const QSize whole = imageSizeIn(tile["@size"][0].toInt() > 0 ? without(tile, {"imagewidth", "imageheight"}) : tile);
    const QRect rect(tile["x"].toInt(), tile["y"].toInt(), tile["width"].toInt(whole.width()),
                     tile["height"].toInt(whole.height()));
    const QString image = imagePathOf(tile);
    if (image.isEmpty() || rect.isEmpty())
        return std::nullopt;
    return Art::Still{{.image = image, .transparent = colorFrom(tile["transparentcolor"])}, rect};
}

std::optional<int> Tileset::tileShowing(const QString& image, const QRect& rect) const
{
    const auto showsIt = [&](int id) {
        const auto still = stillOf(id);
        return still && still->rect == rect && realPath(still->sheet.image) == realPath(image);
    };
    const QList<int> ids = m_sheet.grid
                               ? QList<int>{static_cast<int>(indexOf(m_sheet.grid->cellAt(rect.topLeft()), m_cells))}
                               : m_tiles.keys();
    const auto found = std::ranges::find_if(ids, showsIt);
    return found == ids.end() ? std::nullopt : std::optional(*found);
}

QJsonArray Tileset::setAnimation(int id, const QJsonArray& frames)
{
    QJsonObject& tile = m_tiles[id];
    QJsonArray former = tile.value("animation").toArray();
    tile["id"] = id;
    setIf(tile, !frames.isEmpty(), "animation", frames);
    if (tile.size() == 1)
        m_tiles.remove(id);
    return former;
}

std::vector<TerrainSet> Tileset::terrainSets() const
{
    return terrainSetsIn(m_content, {m_firstGid, span()});
}

bool Tileset::setTerrainSets(const std::vector<TerrainSet>& sets)
{
    if (sets.empty() && terrainSets().empty())
        return false;
    QJsonObject content = m_content;
    QJsonArray tiles;
    for (const QJsonObject& tile : std::as_const(m_tiles))
        tiles.append(tile);
    content["tiles"] = tiles;
    const QJsonObject changed = withTerrainSets(content, {m_firstGid, span()}, sets);
    if (changed == content || isMissing())
        return changed != content;
    m_content = changed;
    m_tiles.clear();
    for (const QJsonValue tile : changed["tiles"].toArray())
        m_tiles[tile["id"].toInt()] = tile.toObject();
    return true;
}

Art Tileset::artOf(int id) const
{
    Art art;
    for (const auto& frame : m_tiles.value(id)["animation"].toArray()) {
        if (auto still = stillOf(frame.toObject().value("tileid").toInt())) {
            still->durationMs = std::min(frame.toObject().value("duration").toInt(), limits::frameMs);
            art.frames.push_back(*still);
        }
    }
    if (const auto still = art.frames.empty() ? stillOf(id) : std::nullopt)
        art.frames.push_back(*still);
    if (art.frames.empty())
        return art;
    art.own = stillOf(id).value_or(art.frames.front()).rect.size();
    QSize size = art.own;
    QPoint inset;
    if (m_content["tilerendersize"] == "grid") {
        size = size.scaled(m_mapTile, keepsAspect() ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio).expandedTo({1, 1});
        inset = {(m_mapTile.width() - size.width()) / 2, (size.height() - m_mapTile.height()) / 2};
    }
    const QPointF offset(double(m_offset.x()) * size.width() / art.own.width(),
                         double(m_offset.y()) * size.height() / art.own.height());
    // Tiled stands a tile on its cell's bottom left corner. A turned tile that is not square leaves its cell.
    art.offset = offset.toPoint() + inset + QPoint(0, m_mapTile.height() - size.height());
    if (size != m_mapTile || size.width() != size.height() ||
        (!m_map.isSquare() && size != art.frames.front().rect.size()))
        art.size = size;
    return art;
}

QPointF Tileset::anchorOf(int id, QPointF anchor) const
{
    const QString alignment = m_content["objectalignment"].toString();

    if (!alignment.isEmpty() && alignment != "unspecified")
        anchor = {alignment.endsWith("left")    ? 0
                  : alignment.endsWith("right") ? 1
                                                : 0.5,
                  alignment.startsWith("top")      ? 0
                  : alignment.startsWith("bottom") ? 1
                                                   : 0.5};
    if (const auto still = stillOf(id)) // The tileset's offset grows with the object.
        anchor -= QPointF(double(m_offset.x()) / still->rect.width(), double(m_offset.y()) / still->rect.height());
    return anchor;
}

QString Tileset::plainName(int id) const
{
    const QJsonObject tile = m_tiles.value(id);
    const QString kind = tile["class"].toString(tile["type"].toString());
    return fmt("%1 %2", kind.isEmpty() ? name() : kind, id).trimmed();
}

CollisionShape Tileset::collisionOf(int id) const
{
    const QJsonArray objects = m_tiles.value(id).value("objectgroup")["objects"].toArray();
    const Art art = objects.isEmpty() ? Art() : artOf(id);
    if (!m_map.isSquare()) // There, a shape fills its cell.
        return {};
    const QSizeF own = art.frames.empty() ? m_mapTile : art.own;
    const QSizeF drawn = art.size.value_or(m_mapTile);
    return collisionShapeOf(objects, QTransform::fromScale(1.0 / m_mapTile.width(), 1.0 / m_mapTile.height())
                                         .translate(art.offset.x(), art.offset.y())
                                         .scale(drawn.width() / own.width(), drawn.height() / own.height()));
}

QList<QRectF> Tileset::solidPartsOf(int id) const
{
    const QJsonArray objects = m_tiles.value(id).value("objectgroup")["objects"].toArray();
    const auto still = objects.isEmpty() ? std::nullopt : stillOf(id);
    return boxesOf(
        still ? collisionShapeOf(objects, QTransform::fromScale(1.0 / still->rect.width(), 1.0 / still->rect.height()))
                    .mechanics
              : mechanicsIn(properties(id).traits));
}

Traits Tileset::impliedTraits(int id) const
{
    const QJsonArray ofClass = m_classes.defaultsOf(classOf(id), "tile");
    const auto withClass = [&](const Traits& traits) { return sortProperties(ofClass, Owner::Tile, traits).traits; };
    if (m_tiles.value(id).value("objectgroup")["objects"].toArray().isEmpty())
        return withClass({});
    const Traits blocks = withClass(traitsOf(Passage::Blocked, Role::None));
    // The shape of a tile that is said not to block is the game's own business.
    return passageIn(sortProperties(ownProperties(id), Owner::Tile, blocks).traits) == Passage::Blocked
               ? withClass(traitsOf(Passage::Blocked, Role::None, collisionOf(id).mechanics))
               : blocks;
}

QJsonArray Tileset::classProperties(int id) const
{
    return sortProperties(m_classes.defaultsOf(classOf(id), "tile"), Owner::Tile).others;
}

SortedProperties Tileset::properties(int id) const
{
    const auto changed = changes.find(id);
    return sortProperties(changed == changes.end() ? ownProperties(id) : changed->second, Owner::Tile,
                          impliedTraits(id));
}

bool Tileset::staysExternal() const
{
    return !source().isEmpty() && (isMissing() || isSavedToo || QFileInfo::exists(locate(source())));
}

bool Tileset::keepsChangeInMap(int id) const
{
    return staysExternal() && (!isSavedToo || isMissing() || changedByMap.contains(id));
}

QJsonObject Tileset::changedContent() const
{
    QMap<int, QJsonObject> tiles = m_tiles;
    for (const auto& [id, properties] : changes) {
        if (keepsChangeInMap(id))
            continue;
        tiles[id]["id"] = id;
        setIf(tiles[id], !properties.isEmpty(), "properties", properties);
    }
    QJsonArray list;
    for (const QJsonObject& tile : std::as_const(tiles))
        list.append(tile);
    QJsonObject content = m_content;
    setIf(content, !list.isEmpty(), "tiles", list);
    return content;
}

QJsonObject Tileset::written() const
{
    if (staysExternal())
        return without(m_record, {"@content"});
    QJsonObject record =
        source().isEmpty() ? changedContent() : without(changedContent(), {"type", "version", "tiledversion"});
    record["firstgid"] = qint64{m_firstGid};
    return record;
}

Tilesets::Tilesets(const QJsonObject& root, const Lattice& map, ReadLog& log)
{
    const Classes classes(root);
    for (const auto& record : root["tilesets"].toArray())
        all.emplace_back(record.toObject(), map, log, classes);
    std::ranges::stable_sort(all, {}, &Tileset::firstGid);
}

Tilesets::Place Tilesets::placeOf(quint32 gid)
{
    const auto after = std::ranges::upper_bound(all, gid & gidMask, {}, &Tileset::firstGid);
    if (after == all.begin())
        return {};
    return {&after[-1], static_cast<int>((gid & gidMask) - after[-1].firstGid())};
}

quint32 Tilesets::endGid() const
{
    return all.empty() ? 1 : all.back().firstGid() + std::max(1, all.back().span());
}

QString Tilesets::changesText(Paths& paths) const
{
    const QStringList keys = changeKeys(all);
    QJsonObject byFile;
    for (int position = 0; position < keys.size(); ++position) {
        QJsonArray tiles;
        for (const auto& [id, properties] : all[position].changes)
            if (all[position].keepsChangeInMap(id))
                tiles.append(paths.relative({{"id", id}, {"properties", properties}}));
        if (!tiles.isEmpty())
            byFile[keys[position]] = tiles;
    }
    return byFile.isEmpty() ? QString() : jsonText(byFile);
}

void Tilesets::readChanges(const QString& text, Paths& paths, ReadLog& log)
{
    if (text.isEmpty())
        return;
    const auto byFile = parseJsonObject(text, log.file);
    if (!byFile)
        return log.reject(fmt(Tr::tr("property “%1”: %2"), tileChangesTrait, byFile.error().message));
    const QStringList keys = changeKeys(all);
    for (int position = 0; position < keys.size(); ++position) {
        for (const auto& item : byFile->value(keys[position]).toArray()) {
            const QJsonObject tile = paths.absolute(item.toObject());
            const int id =
                Fields(tile, tileChangesTrait, log).integer("id", 0, 0, int(gidMask - all[position].firstGid()));
            all[position].changes[id] = tile["properties"].toArray();
            all[position].changedByMap.insert(id);
        }
    }
}

} // namespace tilestride::tiled
