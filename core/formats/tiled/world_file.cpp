#include "core/formats/tiled/world_file.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/patch/tree_patch.h"
#include "core/formats/tiled/conversion.h"

#include "core/files/files.h"
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tilestride::tiled {
namespace {

struct PlacedMap {
    QString path;
    QPoint place;
    int entry = -1; ///< Its position in "maps". None if a pattern places it.
};

Result<QJsonObject> worldIn(const QByteArray& bytes, const QString& path)
{
    return decodeText(bytes, path).and_then([&](const DecodedText& decoded) {
        return parseJsonObject(decoded.text, path);
    });
}

void addMapsOfPattern(Fields pattern, const QString& folder, std::vector<PlacedMap>& maps)
{
    const QRegularExpression names(pattern.text("regexp"));
    if (names.captureCount() != 2)
        return pattern.reject(Tr::tr("its \"regexp\" has to capture two numbers"));
    const auto along = [&](const QString& number, const QString& axis) {
        constexpr int most = limits::worldCoordinate;
        const qint64 place = qint64{number.toInt()} * pattern.integer("multiplier" + axis, 1, -most, most) +
                             pattern.integer("offset" + axis, 0, -most, most);
        return static_cast<int>(std::clamp<qint64>(place, -most, most));
    };
    for (const QString& name : fileNamesIn(folder))
        if (const auto found = names.match(name); found.hasMatch())
            maps.push_back({folder + u'/' + name, {along(found.captured(1), "X"), along(found.captured(2), "Y")}});
}

Result<std::vector<PlacedMap>> mapsOfWorld(const QJsonObject& world, const QString& path)
{
    ReadLog log{path};
    Fields fields(world, Tr::tr("the world"), log);
    std::vector<PlacedMap> maps;
    for (const QJsonValue item : fields.list("maps")) {
        const int entry = static_cast<int>(maps.size());
        Fields map(item, fmt(Tr::tr("map %1"), entry + 1), log);
        const auto along = [&](const char* axis) {
            return qRound(map.number(axis, 0, -limits::worldCoordinate, limits::worldCoordinate));
        };
        const QString file = map.text("fileName").replace(u'\\', u'/');
        if (file.isEmpty())
            map.reject(Tr::tr("it has no \"fileName\""));
        maps.push_back({locate(resolveStoredPath(folderOf(path), file)), {along("x"), along("y")}, entry});
    }
    for (const QJsonValue item : fields.list("patterns"))
        addMapsOfPattern(Fields(item, Tr::tr("a pattern"), log), folderOf(path), maps);
    if (log.error)
        return fail(*log.error);
    return maps;
}

/// A world places the point from which a map counts, which in an infinite map need not be its top left.
QPoint cornerInPixels(const Level& level)
{
    const QPointF corner = MapFrame(level.origin.layout, level, cornerInMap(level)).cornerPixels();
    const auto along = [](double pixels) {
        return qRound(std::clamp<double>(pixels, -limits::worldCoordinate, limits::worldCoordinate));
    };
    return {along(corner.x()), along(corner.y())};
}

QJsonObject entryFor(QJsonObject entry, const Level& level, const Level* saved, const QString& world)
{
    const bool isNew = entry.isEmpty();
    if (isNew)
        entry["fileName"] = storedPath(folderOf(world), level.origin.path);
    const auto set = [&](const char* key, int value) {
        if (isNew || qRound(entry.value(key).toDouble()) != value)
            entry[key] = value;
    };
    if (level.settings.place || isNew) {
        const QPoint place = level.settings.place.value_or(QPoint()) - cornerInPixels(level);
        set("x", place.x());
        set("y", place.y());
    }
    if (isNew || (entry.contains("width") && saved && saved->sizeInPixels() != level.sizeInPixels())) {
        set("width", level.sizeInPixels().width());
        set("height", level.sizeInPixels().height());
    }
    return entry;
}

Result<QByteArray> patchedWorld(const FileContent& file, const QJsonObject& before, const QJsonObject& after)
{
    const auto kept = KeptText::of(file.bytes, file.path);
    TILESTRIDE_CHECK(kept);
    std::vector<ParsedText> texts;
    for (const QByteArray& text : {kept->text, QJsonDocument(before).toJson(), QJsonDocument(after).toJson()}) {
        auto root = parseJsonTree(text, file.path);
        TILESTRIDE_CHECK(root);
        texts.push_back({text, std::move(*root)});
    }
    return kept->fileWith(patchedTree(texts[0], texts[1], texts[2], {{sameFields({"fileName"}), sameNameWithout({})}}));
}

/// A world whose file has gone is made anew, of all its levels.
QJsonObject worldOfLevels(const Project& project, const QString& path)
{
    QJsonArray maps;
    for (const Level& level : project.levels)
        if (worldFileOf(level) == path)
            maps.append(entryFor({}, level, nullptr, path));
    return {{"maps", maps}, {"type", "world"}};
}

} // namespace

Status readWorld(FileContent&& file, int /*layer*/, Draft& draft)
{
    const auto maps = worldIn(file.bytes, file.path).and_then([&](const QJsonObject& world) {
        return mapsOfWorld(world, file.path);
    });
    TILESTRIDE_CHECK(maps);
    if (maps->empty())
        return fail("no-map", Tr::tr("this world has no maps"), file.path);
    if (std::ssize(*maps) > limits::levels)
        return fail("limit", fmt(Tr::tr("a world has at most %1 maps"), limits::levels), file.path);
    QSet<QString> paths;
    QHash<QString, int> namesakes;
    for (const PlacedMap& map : *maps) {
        if (paths.contains(map.path)) {
            warn(draft.plan.warnings,
                 {"map-twice",
                  fmt(Tr::tr("“%1” is in this world twice, and is shown in its first place"), fileNameOf(map.path)),
                  file.path});
            continue;
        }
        paths.insert(map.path);
        const int number = ++namesakes[stemOf(map.path).toCaseFolded()];
        draft.members.push_back({map.path, [map, number, world = file.path](Level& level) {
                                     const QString name =
                                         number == 1 ? stemOf(map.path) : fmt("%1 %2", stemOf(map.path), number);
                                     if (level.name == stemOf(map.path))
                                         level.name = name;
                                     level.settings.place = limits::withinWorld(map.place + cornerInPixels(level));
                                     level.origin.layout[worldKey] =
                                         QJsonObject{{"file", storedPath(folderOf(map.path), world)}, {"name", name}};
                                 }});
    }
    return {};
}

QString worldFileOf(const Level& level)
{
    return resolveStoredPath(folderOf(level.origin.path), level.origin.layout[worldKey]["file"].toString());
}

std::optional<Origin> homeInWorld(const Level& level, const QString& name)
{
    const Origin& origin = level.origin;
    const QString path = fmt("%1/%2.%3", folderOf(origin.path), safeFileName(name), suffixOf(origin.path));
    if (worldFileOf(level).isEmpty() || QFileInfo::exists(path))
        return std::nullopt;
    return Origin{origin.format, path, {}, {}, {{worldKey, without(origin.layout[worldKey].toObject(), {"name"})}}};
}

Status saveWorldEntry(Writing& writing)
{
    const Level& level = writing.level;
    const QString path = worldFileOf(level);
    if (path.isEmpty())
        return {};
    const auto bytes = writing.inPlace->read(path);
    if (!bytes && !QFileInfo::exists(path)) {
        writing.files.push_back({path, QJsonDocument(worldOfLevels(writing.project, path)).toJson()});
        return {};
    }
    const auto before = bytes.and_then([&](const QByteArray& read) { return worldIn(read, path); });
    const auto maps = before.and_then([&](const QJsonObject& world) { return mapsOfWorld(world, path); });
    TILESTRIDE_CHECK(maps);

    const auto own = std::ranges::find(*maps, level.origin.path, &PlacedMap::path);
    const Level* saved = writing.inPlace->saved.levels.find(level.id);
    QJsonArray entries = before->value("maps").toArray();
    if (own == maps->end())
        entries.append(entryFor({}, level, saved, path));
    else if (own->entry >= 0)
        entries[own->entry] = entryFor(entries.at(own->entry).toObject(), level, saved, path);
    else if (level.settings.place != own->place + cornerInPixels(level))
        warn(writing.losses,
             {"not-held", fmt(Tr::tr("the world places “%1” by its file's name, so it cannot be moved"), level.name),
              path});
    if (!level.settings.place)
        warn(writing.losses,
             {"not-held", fmt(Tr::tr("every map of a world has a place, and “%1” will have one too"), level.name),
              path});

    QSet<QString> deleted;
    for (const Level& old : writing.inPlace->saved.levels)
        if (!writing.project.levels.find(old.id) && old.origin.path != level.origin.path)
            deleted.insert(old.origin.path);
    int removed = 0;
    for (const PlacedMap& map : *maps)
        if (map.entry >= 0 && deleted.contains(map.path))
            entries.removeAt(map.entry - removed++);
    if (entries == before->value("maps").toArray())
        return {};
    QJsonObject after = *before;
    after["maps"] = entries;
    return patchedWorld({path, *bytes}, *before, after).map([&](const QByteArray& text) {
        writing.files.push_back({path, text});
    });
}

} // namespace tilestride::tiled
