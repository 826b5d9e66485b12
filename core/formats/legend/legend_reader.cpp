#include "core/art/named_parts.h"
#include "core/art/sheet_images.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text_file.h"
#include "core/files/files.h"
#include "core/formats/json/record_readers.h"
#include "core/formats/json/terrain_records.h"
#include "core/formats/legend/legend_file.h"
#include "core/formats/legend/legend_rules.h"
#include "core/images/images.h"
#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"

#include <QDir>

namespace tilestride {
namespace {

class LegendReader {
public:
    LegendReader(const QString& path, SheetOverride art) : m_log{path}, m_folder(folderOf(path)), m_art(std::move(art))
    {
    }

    Result<Blueprint> read(const QJsonObject& object)
    {
        Fields top(object, {}, m_log);
        if (const QJsonValue version = top.value("legend"); version.toInt() > 1)
            top.reject(fmt(Tr::tr("this legend has version %1, which needs a newer Tilestride"), version.toInt()));
        else if (version.toInt() != 1)
            top.expect("legend", Tr::tr("1, the version of the legend format"), version);

        const SheetId mainSheet = readMainSheet(top);
        Fields sheets = top.object("sheets");
        for (const QString& name : sheets.keys()) {
            Fields fields = sheets.object(name);
            addSheet(name, readSheet(fields, m_folder));
            fields.warnOfOthers();
        }
        Fields sprites = top.object("sprites");
        for (const QString& name : sprites.keys())
            readSprite(name, Fields(sprites.value(name), fmt(Tr::tr("sprite “%1”"), name), m_log));

        const Sheet* sheet = m_read.project.sheets.find(mainSheet);
        const bool hasCells = sheet && sheet->grid;
        m_read.givesTileSize = hasCells || top.has("tileSize");
        m_read.level.settings =
            readSettings(top, hasCells ? sheet->grid->cell.boundedTo({limits::tileSide, limits::tileSide})
                                       : LevelSettings().tileSize);
        m_read.level.name = top.text("name");
        m_read.level.origin.format = top.text("format");
        m_read.choice = readGridChoice(top.object("reading"));
        for (const auto& item : top.list("levels")) {
            Fields fields(item, fmt(Tr::tr("level “%1”"), item[u"title"].toString()), m_log);
            m_read.levels.push_back(
                {fields.text("title"), fields.text("name"), readSettings(fields, m_read.level.settings.tileSize)});
            fields.warnOfOthers();
        }
        m_read.project.hero = readPoses(top.object("hero"), m_findSprite);

        const QJsonArray layers = top.list("layers");
        if (layers.isEmpty() || layers.size() > limits::layers)
            top.expect("layers", fmt(Tr::tr("a list of 1 to %1 layers"), limits::layers), top.value("layers"));
        for (int position = 0; position < layers.size() && !m_log.error; ++position)
            readLayer(Fields(layers[position], fmt(Tr::tr("layer %1"), position + 1), m_log));
        if (layers.size() + top.list("ruleLayers").size() > limits::layers)
            top.reject(fmt(Tr::tr("a level holds at most %1 layers"), limits::layers));
        for (const auto& item : m_log.error ? QJsonArray() : top.list("ruleLayers"))
            m_read.ruleLayers.push_back(
                readLegendRules({item, "\"ruleLayers\"", m_log}, m_read.project, m_read.level, m_findSprite));
        top.warnOfOthers();

        if (m_log.error)
            return fail(*m_log.error);
        refreshGeneratedSprites(m_read.project);
        m_read.warnings = m_log.warnings;
        return std::move(m_read);
    }

private:
    struct NamedSheet {
        SheetId id;
        int columns = 0; ///< 0 if there is no image to count them in.
    };

    SheetId addSheet(const QString& name, const Sheet& sheet)
    {
        const int columns = sheet.grid ? numberedCellsOf(sheet.image, *sheet.grid).width() : 0;
        return (m_sheets[name] = {m_read.project.sheets.add(sheet), columns}).id;
    }

    SheetId readMainSheet(Fields& top)
    {
        if (!top.has("sheet") && m_art.image.isEmpty())
            return {};
        Fields fields = top.object("sheet");
        Sheet sheet = readSheet(fields, m_folder);
        fields.warnOfOthers();
        if (!m_art.image.isEmpty())
            sheet.image = absolutePath(m_art.image);
        if (m_art.cell) {
            sheet.grid = sheet.grid.value_or(SheetGrid());
            sheet.grid->cell = *m_art.cell;
        }
        return addSheet({}, sheet);
    }

    /// A cell is [column, row], or its number in reading order.
    QRect readCell(Fields& fields, QJsonValue cell, NamedSheet named) const
    {
        const Sheet& sheet = m_read.project.sheets[named.id];
        if (const int index = cell.toInt(-1); index >= 0) {
            // A guess would be saved, and then be wrong for good. A built-in legend's sheet is a strip by default.
            if (named.columns == 0 && index > 0 && !m_folder.startsWith(u':'))
                fields.reject(fmt(Tr::tr("\"cells\": the number %1 needs the sheet's columns, and “%2” cannot be read; "
                                         "restore it, or write [column, row]"),
                                  index, fileNameOf(sheet.image)));
            const int columns = std::max(1, named.columns);
            cell = toJson(Cell(index % columns, index / columns));
        }
        const auto at = fields.integers("cells", cell, 2, 0, limits::imageSide);
        const QRect rect = sheet.grid.value_or(SheetGrid()).rectAt({at[0], at[1]});
        if (std::max(rect.x(), rect.y()) > Fields::largest)
            fields.expect("cells", Tr::tr("within the sheet"), cell);
        return rect;
    }

    /// Each names the picture of a collection that one of the "rects" lies in. With none of those, they are whole.
    void readPictures(Fields& fields, SheetId sheet, Sprite& sprite)
    {
        const QJsonArray names = fields.list("pictures");
        if (!names.isEmpty() && !sprite.frames.empty() && names.size() != std::ssize(sprite.frames))
            return fields.expect("pictures", Tr::tr("one name for each of the \"rects\""), names);
        for (int position = 0; position < names.size(); ++position) {
            const QString name = names[position].toString();
            if (position == std::ssize(sprite.frames))
                sprite.frames.push_back(
                    {sheet, m_images.art(m_read.project.sheets[sheet]).pictures.value(name).rect()});
            if (sprite.frames[position].rect.isEmpty())
                fields.expect("pictures", Tr::tr("names of the sheet's pictures"), names[position]);
            sprite.frames[position].picture = name;
        }
    }

    /// Null if the sheet lacks it. The sprite then keeps the frames that it has, so that the map still opens.
    const ArtPart* readTag(Fields& fields, SheetId id, Sprite& sprite)
    {
        const Sheet& sheet = m_read.project.sheets[id];
        const ArtFile& art = m_images.art(sheet);
        sprite.part = fields.text("tag");
        if (const ArtPart* part = art.partNamed(sprite.part)) {
            takePart(sprite, id, *part);
            return part;
        }
        if (m_images.problem(sheet) || sheet.image.isEmpty()) {
            if (sprite.frames.empty())
                sprite.frames.push_back({id, {0, 0, 1, 1}});
            return nullptr;
        }
        QStringList names;
        for (const ArtPart& each : art.parts)
            names << each.name;
        const QString lack =
            fmt(Tr::tr("\"tag\" names “%1”, and %2 has %3"), std::exchange(sprite.part, {}), fileNameOf(sheet.image),
                names.isEmpty() ? Tr::tr("no tags or slices") : fmt(Tr::tr("only %1"), excerpt(names.join(", "))));
        if (sprite.frames.empty())
            fields.reject(lack);
        else
            warn(m_log.warnings, {"sheet-changed", fields.subject() + ": " + lack, m_log.file});
        return nullptr;
    }

    void readSprite(const QString& name, Fields fields)
    {
        const QString sheetName = fields.text("sheet");
        if (!m_sheets.contains(sheetName)) {
            fields.reject(sheetName.isEmpty()
                              ? Tr::tr("the legend has no \"sheet\" to take it from")
                              : fmt(Tr::tr("\"sheet\" names “%1”, which is not among the \"sheets\""), sheetName));
            return;
        }
        const NamedSheet sheet = m_sheets[sheetName];
        if (fields.has("cells") && !m_read.project.sheets[sheet.id].grid)
            fields.reject(Tr::tr("\"cells\" needs a sheet with a \"cell\" size"));

        Sprite sprite{.name = name};
        for (const auto& cell : fields.list("cells"))
            sprite.frames.push_back({sheet.id, readCell(fields, cell, sheet)});
        for (const auto& rect : fields.list("rects"))
            sprite.frames.push_back({sheet.id, fields.rect("rects", rect)});
        readPictures(fields, sheet.id, sprite);
        readSpriteStyle(fields, sprite);
        const Sprite written = sprite;
        const ArtPart* part = fields.has("tag") ? readTag(fields, sheet.id, sprite) : nullptr;
        if (sprite.frames.empty())
            return fields.expect("cells", Tr::tr("a list of at least one [column, row]"), fields.value("cells"));

        const int count = static_cast<int>(sprite.frames.size());
        if (!part || fields.has("durationMs"))
            shareDuration(sprite, fields.integer("durationMs", count > 1 ? count * defaultFrameMs : 0));
        if (fields.has("frameMs")) {
            const auto times = fields.integers("frameMs", fields.value("frameMs"), count, 0, limits::frameMs);
            for (int frame = 0; frame < count; ++frame)
                sprite.frames[frame].durationMs = times[frame];
        }
        sprite.loops = fields.flag("loops", sprite.loops);
        const bool movesPivot = written.frames.empty() && fields.has("offset") &&
                                std::exchange(sprite.offset, written.offset) != written.offset;
        if (part && (fields.has("durationMs") || fields.has("frameMs") || sprite.loops != part->loops || movesPivot))
            sprite.part.clear(); // What the legend says stays, whatever the sheet says later.
        if (sprite.forCell && !sprite.size && !fields.has("offset"))
            standOnCell(sprite, *sprite.forCell, part ? part->pivot : std::nullopt);
        fields.warnOfOthers();
        m_sprites[name] = m_read.project.sprites.add(std::move(sprite));
    }

    void readTiles(Fields& layer, Legend& legend)
    {
        const QJsonArray tiles = layer.list("tiles");
        if (tiles.size() > limits::legendTiles)
            layer.reject(fmt(Tr::tr("it has %1 tiles, and the limit is %2"), tiles.size(), limits::legendTiles));
        QHash<std::pair<int, Key>, QString> owners;
        for (int position = 0; position < tiles.size() && !m_log.error; ++position) {
            const QString name = tiles[position][u"name"].toString();
            Fields fields(tiles[position],
                          layer.subject() + ", " +
                              (name.isEmpty() ? fmt(Tr::tr("tile %1"), position + 1) : fmt(Tr::tr("tile “%1”"), name)),
                          m_log);
            Tile tile = readTile(fields, m_findSprite);
            fields.warnOfOthers();
            for (const KeyKind kind : keyKinds) {
                if (!tile.keys[kind])
                    continue;
                if (tile.name.isEmpty())
                    tile.name = nameFromKey(kind, *tile.keys[kind]);
                const std::pair key(static_cast<int>(kind), *tile.keys[kind]);
                if (owners.contains(key))
                    fields.reject(fmt(Tr::tr("\"%1\": the %2 already belongs to the tile “%3”"),
                                      keyKindNames[key.first], describeKey(kind, key.second), owners[key]));
                owners[key] = tile.name;
            }
            legend.tiles.add(std::move(tile));
        }
    }

    void readTransitionsAndTerrains(Fields& layer, Legend& legend)
    {
        QHash<QString, TileId> tiles;
        for (const Tile& tile : legend.tiles)
            tiles.insert(tile.name, tiles.value(tile.name, tile.id));
        for (const auto& item : layer.list("transitions")) {
            Fields fields(item, layer.subject() + ", " + fmt(Tr::tr("transition “%1”"), item[u"name"].toString()),
                          m_log);
            Transition transition = readTransition(fields, [&](const QString& name) { return tiles.value(name); });
            Fields art = fields.object("art");
            const auto take = [&](const QString& slot) {
                const SpriteId sprite = m_sprites.value(art.text(slot, transition.name + u'-' + slot));
                if (sprite)
                    transition.art[slot] = sprite;
                else if (art.has(slot))
                    art.expect(slot, Tr::tr("the name of a sprite"), art.value(slot));
                return bool(sprite);
            };
            for (const Slot& slot : everySlotOf(transition.layout))
                for (int variant = 0; take(variantSlot(slot.name, variant));)
                    ++variant;
            art.warnOfOthers();
            fields.warnOfOthers();
            legend.transitions.add(std::move(transition));
        }
        for (const auto& item : layer.list("terrainSets")) {
            Fields fields(item, layer.subject() + ", " + fmt(Tr::tr("terrain set “%1”"), item[u"name"].toString()),
                          m_log);
            legend.terrainSets.add(readTerrainSet(fields, [&](const QString& name) {
                if (!tiles.contains(name))
                    fields.reject(fmt(Tr::tr("it names the tile “%1”, which this layer does not have"), excerpt(name)));
                return tiles.value(name);
            }));
            fields.warnOfOthers();
        }
    }

    void readLayer(Fields fields)
    {
        QString name = fields.text("name");
        if (name.isEmpty())
            name = defaultLayerName(static_cast<int>(m_read.level.layers.size()));
        fields.setSubject(fmt(Tr::tr("layer “%1”"), name));
        Legend legend;
        if (fields.has("otherwise")) {
            Fields otherwise = fields.object("otherwise");
            legend.otherwise = readTile(otherwise, m_findSprite);
            legend.otherwise.looks = legend.otherwise.looks.value_or(Looks());
            otherwise.warnOfOthers();
        }
        readTiles(fields, legend);
        readTransitionsAndTerrains(fields, legend);
        Layer layer = makeTileLayer(name, m_read.project.legends.add(std::move(legend)), {0, 0});
        readLayerStyle(fields, layer);
        if (fields.has("file"))
            m_read.level.origin.layerFiles[layer.id] = resolveStoredPath(m_folder, fields.text("file"));
        fields.warnOfOthers();
        m_read.level.layers.push_back(std::move(layer));
    }

    ReadLog m_log;
    QString m_folder;
    SheetOverride m_art;
    SheetImages m_images;
    Blueprint m_read;
    QHash<QString, NamedSheet> m_sheets; ///< The main sheet has no name.
    QHash<QString, SpriteId> m_sprites;
    FindSprite m_findSprite = [this](const QString& name) { return m_sprites.value(name); };
};

} // namespace

QStringList builtInLegends()
{
    QStringList names;
    for (const QString& file : QDir(":/legends").entryList())
        names << stemOf(file);
    return names;
}

QString legendPath(const QString& nameOrPath)
{
    const QString name = nameOrPath.toLower();
    return builtInLegends().contains(name) ? ":/legends/" + name + ".json" : absolutePath(nameOrPath);
}

QString legendBeside(const QString& mapPath)
{
    return mapPath + ".legend.json";
}

Result<Blueprint> readLegend(const QString& nameOrPath, const SheetOverride& art)
{
    const QString path = legendPath(nameOrPath);
    if (!fileExists(path) && !QFileInfo::exists(path))
        return fail(
            "file-missing",
            fmt(Tr::tr("there is no such legend file; the built-in legends are %1"), builtInLegends().join(", ")),
            path);
    return readFile(path).and_then([&](const QByteArray& bytes) { return parseLegend(bytes, path, art); });
}

Result<Blueprint> parseLegend(const QByteArray& bytes, const QString& path, const SheetOverride& art)
{
    return decodeText(bytes, path)
        .and_then([&](const DecodedText& decoded) { return parseJsonObject(decoded.text, path); })
        .and_then([&](const QJsonObject& object) { return LegendReader(path, art).read(object); });
}

} // namespace tilestride
