#include "core/formats/ldtk/description.h"

#include "core/base/paths.h"
#include "core/formats/ldtk/background.h"
#include "core/formats/ldtk/layer_book.h"
#include "core/formats/ldtk/regions.h"
#include "core/images/art_file.h"

namespace tilestride::ldtk {

namespace {

class Describer {
public:
    explicit Describer(Job& job)
        : m_job(job), m_slots(slotsOf(job)), m_tilesets(job), m_fields(job), m_layers(job, m_slots, m_tilesets),
          m_entities(job, m_slots, m_fields, m_tilesets),
          m_placements(placementsOf(job.project, job.root, job.read.levels)),
          m_names(job.identifiers(job.root["levels"].items(), levelNames(job.project)))
    {
    }

    Description describe()
    {
        for (const Level& level : m_job.project.levels)
            for (const Property& property : level.properties)
                m_levelFields.add(property, false);
        const Json::List levelFields =
            m_fields.definitionsOf(m_levelFields, m_job.definitions["levelFields"], "level", false);
        const Json::List layers = m_layers.definitions(m_levelFields);
        Json::List levels;
        for (int position = 0; position < m_job.project.levels.size() && !m_job.error; ++position) {
            const ProgressPart part(position, m_job.project.levels.size());
            levels.push_back(describeLevel(position));
        }
        Json::List enums = m_fields.enums(false);
        std::ranges::copy(m_fields.enums(true), std::back_inserter(enums));
        const Json definitions = Json::Members{{"layers", layers},
                                               {"entities", m_entities.definitions()},
                                               {"tilesets", m_tilesets.records(enums)},
                                               {"enums", m_fields.enums(false)},
                                               {"externalEnums", m_fields.enums(true)},
                                               {"levelFields", levelFields}};
        gatherPlayFacts();
        return {Json::Members{{"defs", definitions}, {"levels", levels}}, m_play};
    }

private:
    /// A level need not be whole cells, and stays so until it is resized.
    [[nodiscard]] QSize pixelsOfLevel(const Level& level, const Json& kept) const
    {
        const Level* read = m_job.read.project.levels.find(level.id);
        const QSize now = level.sizeInPixels();
        const QSize was = read ? read->sizeInPixels() : QSize();
        return {now.width() == was.width() ? pixelsOf(kept).width() : now.width(),
                now.height() == was.height() ? pixelsOf(kept).height() : now.height()};
    }

    [[nodiscard]] Properties withoutDefaults(Properties properties) const
    {
        std::erase_if(properties, [this](const Property& own) {
            const Json& field = m_job.definitions["levelFields"].itemWith("identifier", own.name);
            return !field.isNull() && propertyOfField(field, m_job.definitions) == own;
        });
        return properties;
    }

    Json describeLevel(int position)
    {
        const Level& level = m_job.project.levels.at(position);
        const Json kept = m_job.read.levels.value(level.id);
        const Level* read = m_job.read.project.levels.find(level.id);
        const Placement placement = m_placements.value(level.id);
        const QSize pixels = pixelsOfLevel(level, kept);
        const bool keepsName = read && read->name == level.name;
        const QRgb usualGround = colorIn(m_job.root["defaultLevelBgColor"]);
        const QRgb ground = level.settings.background.value_or(usualGround);
        Json record = Json::Members{
            {"identifier", m_job.identifierOf(m_names, keepsName ? kept["identifier"].text() : level.name, kept)},
            {"iid", read ? kept["iid"] : iidFor(level.id.value, 0)},
            {"uid", read ? kept["uid"] : m_job.uids.uidFor("level " + level.id.text())},
            {"worldX", placement.position.value_or(QPoint(-1, -1)).x()},
            {"worldY", placement.position.value_or(QPoint(-1, -1)).y()},
            {"worldDepth", placement.depth},
            {"pxWid", pixels.width()},
            {"pxHei", pixels.height()},
            {"bgColor", ground == usualGround ? Json() : colorSpelling(ground)},
            {"useAutoIdentifier", keepsName},
            {worldKey, placement.world},
            {"fieldInstances",
             m_fields.instancesOf(m_levelFields, read ? level.properties : withoutDefaults(level.properties),
                                  m_entities.placeIn(level, level.settings.tileSize.width()))}};
        describeBackground(record, level, read);
        PlayFacts::OfLevel& facts = m_play.levels.emplace_back(PlayFacts::OfLevel{record["iid"].text(), level});
        if (placement.position)
            facts.level.settings.place.reset();
        if (placement.position || !m_job.isInPlace)
            facts.level.worldPosition.reset();
        if (placement.position && !level.settings.place) {
            m_job.settled.levels.edit(level.id).settings.place = placement.place;
            m_job.settled.levels.edit(level.id).worldPosition.reset();
        }
        record.edit("layerInstances") = m_layers.instancesOf(position, Json(record), m_entities, facts);
        for (const PlayFacts::OfLayer& each : facts.layers)
            for (const MapObject& object : each.layer.objects() ? each.layer.objects()->objects : Table<MapObject>())
                facts.entities.emplace_back(m_entities.iidOf({level.id, object.id}), object);
        nameLosses(level, record, kept);
        return record;
    }

    void describeBackground(Json& record, const Level& level, const Level* read)
    {
        record.set({{"bgRelPath", Json()}, {"bgPos", Json()}});
        const Layers layers = effectiveLayers(level.layers);
        for (const Layer& layer : layers) {
            const Sheet* sheet = isBackground(layer) ? sheetOfBackground(m_job.project, layer) : nullptr;
            if (!sheet)
                continue;
            if (!record["bgRelPath"].isNull() || isBuiltIn(sheet->image) || !isArtName(sheet->image)) {
                m_job.lose(Tr::tr("images besides one background file in each level"));
                continue;
            }
            record.edit("bgRelPath") = storedPath(m_job.definitions.folder, sheet->image);
            record.set(fitOfBackground(layer));
            const Layer* was = read && read->size == level.size ? findLayer(read->layers, layer.id) : nullptr;
            const bool isOfResized = read && read->size != level.size;
            m_job.lose(Tr::tr("the places and settings of images (one lies behind all, where LDtk fits it)"),
                       &layer != &layers.front() || !layer.visible || layer.opacity < 1 ||
                           layer.parallax != QPointF(1, 1) || (!layer.offset.isNull() && !isOfResized) ||
                           (layer.image() ? layer.image()->repeatsAcross != layer.image()->repeatsDown
                                          : layer.objects()->objects.size() > 1 ||
                                                (was && was->objects() &&
                                                 was->objects()->objects.at(0).outline() !=
                                                     layer.objects()->objects.at(0).outline())));
        }
    }

    void nameLosses(const Level& level, const Json& record, const Json& kept)
    {
        const LevelSettings& settings = level.settings;
        const Json& world = worldOf(m_job.root, record[worldKey]);
        m_job.lose(Feature::Folder, !level.folder.isEmpty() && world["identifier"] != level.folder);

        m_job.lose(Feature::RandomSeed, settings.randomMode != RandomMode::Hash || settings.randomSeed != 0);
        if (!settings.randomOrigin.isNull() && m_job.isInPlace) {
            m_job.note(
                Tr::tr("LDtk counts its random seed from a level's top left, so a level that was resized there gets "
                       "other random tiles"));
            m_job.settled.levels.edit(level.id).settings.randomOrigin = {};
        }
        const Level* saved = m_job.saved.levels.find(level.id);
        if (!kept.isNull() && (kept["worldDepth"] != record["worldDepth"] || kept[worldKey] != record[worldKey]) &&
            saved && saved->folder == level.folder && saved->settings.place != settings.place)
            m_job.note(
                fmt(Tr::tr("“%1” now lies among the levels of another storey or world, and is saved as one of them"),
                    level.name));
        const QSize grid =
            QSize(world["worldGridWidth"].whole(1), world["worldGridHeight"].whole(1)).expandedTo({1, 1});
        const QRect bounds(record.pair("world"), pixelsOf(record));
        const bool isOffGrid = bounds.x() % grid.width() != 0 || bounds.y() % grid.height() != 0 ||
                               bounds.width() % grid.width() != 0 || bounds.height() % grid.height() != 0;
        if (world["worldLayout"] == "GridVania" && isOffGrid &&
            (!saved || saved->settings.place != settings.place || saved->size != level.size))
            m_job.note(fmt(Tr::tr("“%1” is off the world's grid of %2 pixels, and LDtk will snap it to that"),
                           level.name, grid));
        for (const Property& field : m_levelFields.models())
            if (!findProperty(level.properties, field.name)) {
                const Json& definition =
                    m_job.definitions["levelFields"].itemWith("uid", m_levelFields.uidOf(field.name));
                m_job.settled.levels.edit(level.id).properties.push_back(
                    definition["identifier"] == field.name ? propertyOfField(definition, m_job.definitions) : field);
            }
    }

    void gatherPlayFacts()
    {
        m_layers.addValuesTo(m_play);
        m_play.tiles = m_tilesets.tiles();
        for (auto& [uid, tiles] : m_play.tiles)
            for (auto& [number, tile] : tiles)
                if (tile.name == nameOfTile(*m_tilesets.find(uid), number))
                    tile.name.clear();
        m_play.types = m_entities.types();
        m_play.startLevel = m_job.project.startLevel;
    }

    Job& m_job;
    std::vector<Slot> m_slots;
    TilesetBook m_tilesets;
    FieldBook m_fields;
    LayerBook m_layers;
    EntityBook m_entities;
    QHash<LevelId, Placement> m_placements;
    Identifiers m_names;
    FieldList m_levelFields;
    PlayFacts m_play;
};

} // namespace

Description describe(Job& job)
{
    return Describer(job).describe();
}

} // namespace tilestride::ldtk
