#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/record_readers.h"
#include "core/formats/json/terrain_records.h"
#include "core/formats/project/export_records.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/prefab_records.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/record_lines.h"
#include "core/formats/project/rule_lines.h"
#include "core/formats/project/sprite_records.h"
#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include "core/model/key_clashes.h"

namespace tilestride {
namespace {

class ProjectReader {
public:
    explicit ProjectReader(const QString& path) : m_log{path}, m_folder(folderOf(realPath(path)))
    {
        m_log.folder = m_folder;
    }

    Result<Loaded> read(const FileSource& source)
    {
        const auto bytes = source(m_log.file);
        TILESTRIDE_CHECK(bytes);
        TILESTRIDE_CHECK(readLines(*bytes, projectSuffix, m_log,
                                   {[this](QStringView keyword, Fields& fields) { return readRecord(keyword, fields); },
                                    [this](QStringView cells) { m_rows.read(cells, m_log); }}));
        m_rows.finish(m_log);
        if (m_levelFiles.isEmpty())
            m_log.reject(Tr::tr("the project has no level"));
        if (m_levelFiles.size() > limits::levels)
            m_log.reject(fmt(Tr::tr("a project holds at most %1 levels"), limits::levels));
        if (m_log.error)
            return fail(*m_log.error);
        m_rows.addLackingTiles(m_project, m_log);
        for (const Legend& legend : m_project.legends)
            for (const KeyClash& clash : keyClashesIn(legend))
                warn(m_log.warnings, {"key-clash", clash.message, m_log.file});
        UnreadLevels& unread = m_project.unread;
        for (int position = 0; position < m_levelFiles.size(); ++position) {
            const ProgressPart part(position, m_levelFiles.size());
            const QString& file = m_levelFiles[position];
            const Status read = source(file).and_then([&](const QByteArray& text) {
                return readLevelFile({file, text}, m_project, m_folder, m_log.warnings);
            });
            if (read)
                continue;
            Problem problem = read.error();
            unread.files.push_back({position, file, problem});
            problem.message = fmt(Tr::tr("%1. The level is left out, and its file is left as it is"), problem.message);
            warn(m_log.warnings, problem);
        }
        if (m_project.levels.empty())
            return fail(unread.files.front().problem);
        if (!m_project.levels.find(m_project.startLevel)) {
            const LevelId named = std::exchange(m_project.startLevel, m_project.levels.at(0).id);
            if (!unread.files.empty())
                unread = {unread.files, named, m_project.startLevel};
        }
        relinkExits(m_project);
        refreshGeneratedSprites(m_project);
        return Loaded{withCurrentArrivals(m_project), m_log.warnings};
    }

private:
    bool readRecord(QStringView keyword, Fields& fields)
    {
        m_rows.finish(m_log);
        if (keyword == u"sheet") {
            Sheet sheet = readSheet(fields, m_folder);
            sheet.id = readNewId(fields, m_project.sheets);
            m_project.sheets.add(std::move(sheet));
        } else if (keyword == u"sprite") {
            m_project.sprites.add(readSprite(fields, m_project));
        } else if (keyword == u"legend") {
            Fields otherwise = fields.object("otherwise");
            m_legend = m_project.legends.add({.id = readNewId(fields, m_project.legends),
                                              .otherwise = readTile(otherwise, m_findSprite),
                                              .hasTakenTerrains = fields.flag("hasTakenTerrains")});
        } else if (keyword == u"tile" && m_legend) {
            addTile(fields, m_project.legends.edit(m_legend));
        } else if (keyword == u"transition" && m_legend) {
            addTransition(fields, m_project.legends.edit(m_legend));
        } else if (keyword == u"terrains" && m_legend) {
            Legend& legend = m_project.legends.edit(m_legend);
            TerrainSet set = readTerrainSet(fields, findTileIn(legend));
            set.id = readNewId(fields, legend.terrainSets);
            legend.terrainSets.add(std::move(set));
        } else if (keyword == u"type") {
            m_project.objectTypes.push_back(
                {readObject(fields, m_findSprite), fields.color("color").value_or(ObjectType().color)});
            readDuty(fields, m_project.objectTypes.back());
        } else if (keyword == u"enum") {
            readEnum(fields);
        } else if (keyword == u"prefab") {
            m_project.prefabs.add(readPrefab(fields, m_project, m_findSprite));
        } else if (keyword == u"stamp") {
            readStampPlane(fields);
        } else if (keyword == u"level") {
            m_levelFiles << resolveStoredPath(m_folder, fields.text("file"));
        } else if (keyword == u"project") {
            m_project.startLevel = LevelId::fromText(fields.text("start"));
            m_project.exportOnSave = fields.flag("exportOnSave");
            m_project.gameCommand = fields.text("run");
            m_project.hero = readPoses(fields.object("hero"), m_findSprite);
        } else if (keyword == u"export") {
            m_project.exports.emplace_back(readExport(fields, m_folder)).allLevels = true;
        } else {
            return readRuleLine(keyword, fields, m_project, m_findSprite);
        }
        return true;
    }

    void addTile(Fields& fields, Legend& legend)
    {
        Tile tile = readTile(fields, m_findSprite);
        tile.id = readNewId(fields, legend.tiles);
        tile.unknown = fields.flag("unknown");
        tile.foreign = fields.value("foreign").toObject();
        legend.tiles.add(std::move(tile));
        if (legend.tiles.size() > limits::legendTiles)
            fields.reject(fmt(Tr::tr("a legend holds at most %1 tiles"), limits::legendTiles));
    }

    [[nodiscard]] static FindTile findTileIn(const Legend& legend)
    {
        return [&legend](const QString& text) {
            const TileId id = TileId::fromText(text);
            return legend.tiles.find(id) ? id : TileId();
        };
    }

    void addTransition(Fields& fields, Legend& legend)
    {
        Transition transition = readTransition(fields, findTileIn(legend));
        transition.id = readNewId(fields, legend.transitions);
        Fields art = fields.object("art");
        for (const QString& slot : art.keys())
            transition.art[slot] = readReference(art, slot, m_project.sprites);
        legend.transitions.add(std::move(transition));
    }

    void readEnum(Fields& fields)
    {
        Enum read{fields.text("name")};
        if (read.name.isEmpty() || enumNamed(m_project.enums, read.name))
            fields.expect("name", Tr::tr("a name that no other enum has"), fields.value("name"));
        for (const QJsonValue value : fields.list("values")) {
            if (!value.isString())
                fields.expect("values", Tr::tr("a list of texts"), value);
            read.values << value.toString();
        }
        m_project.enums.push_back(read);
    }

    void readStampPlane(Fields& fields)
    {
        const auto size = fields.integers("size", fields.value("size"), 2, 1, limits::levelSide);
        if (const Status fits = limits::checkLevelSize(size[0], size[1]); !fits)
            return fields.reject(fits.error().message);
        Stamp& stamp = m_project.stamps[fields.integer("digit", 1, 1, 9)];
        stamp.tiling = readTiling(fields, {0, 0});
        StampPlane& plane = stamp.planes.emplace_back(StampPlane{
            fields.text("layer"), readReference(fields, "legend", m_project.legends), Grid({size[0], size[1]})});
        if (plane.cells.size() != stamp.size())
            fields.reject(Tr::tr("the layers of a stamp must have one size"));
        if (!m_log.error)
            m_rows.begin(plane.cells, m_project.legends[plane.legend]);
    }

    ReadLog m_log;
    QString m_folder;
    Project m_project;
    LegendId m_legend; ///< The one that the next tiles belong to.

    RowReader m_rows;
    QStringList m_levelFiles;
    FindSprite m_findSprite = [this](const QString& text) {
        const SpriteId id = SpriteId::fromText(text);
        return m_project.sprites.find(id) ? id : SpriteId();
    };
};

} // namespace

bool isProjectName(const QString& path)
{
    return suffixOf(path) == projectSuffix;
}

Result<Loaded> readProject(const QString& path, const FileSource& source)
{
    return ProjectReader(absolutePath(path)).read(source);
}

} // namespace tilestride
