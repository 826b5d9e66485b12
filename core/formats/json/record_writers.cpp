#include "core/formats/json/record_writers.h"

#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/tuning_records.h"

namespace tilestride {
namespace {

QJsonValue lookJson(const Look& look, const References& references)
{
    if (!look.oneOf && !look.chance)
        return references.sprite(look.picks.front().sprite);
    QJsonObject object;
    if (look.chance)
        object["chance"] = *look.chance;
    QJsonArray picks;
    for (const Pick& pick : look.picks)
        picks.append(QJsonArray{references.sprite(pick.sprite), pick.weight});
    if (look.oneOf)
        object["oneOf"] = picks;
    else
        object["sprite"] = references.sprite(look.picks.front().sprite);
    return object;
}

void writeSheetGrid(Record& record, const SheetGrid& grid)
{
    record.add("cell", toJson(grid.cell))
        .addIf(grid.margin != 0, "margin", grid.margin)
        .addIf(grid.spacing != 0, "spacing", grid.spacing);
}

template <typename Enum, typename Names>
void writeChoice(Record& record, const QString& key, Enum value, const Names& names)
{
    record.addIf(value != Enum{}, key, names[static_cast<int>(value)]);
}

} // namespace

QJsonValue keyJson(KeyKind kind, Key key)
{
    return kind == KeyKind::Number ? QJsonValue(key) : QJsonValue(keyText(kind, key));
}

void writeKeys(Record& record, const Keys& keys)
{
    for (const KeyKind kind : keyKinds)
        if (keys[kind])
            record.add(keyKindNames[static_cast<int>(kind)], keyJson(kind, *keys[kind]));
}

QString exitJson(const Exit& exit, const References& references)
{
    Record record;
    record.add("level", exit.levelName).addIf(references.levelIds && exit.level, "levelId", exit.level.text());
    if (exit.entry)
        record.add("entry", toJson(*exit.entry));
    return record.text();
}

void writeDoor(Record& record, const Door& door)
{
    record.add("area", toJson(door.area)).addJson("exit", exitJson(door.exit, {.levelIds = true}));
    writeMechanics(record, door.mechanics);
}

void writePoses(Record& record, const QString& key, const Poses& poses, const References& references)
{
    Record named;
    for (std::size_t pose = 0; pose < poses.size(); ++pose)
        if (poses[pose])
            named.add(poseNames[pose], references.sprite(poses[pose]));
    if (!named.isEmpty())
        record.addJson(key, named.text());
}

void writeTile(Record& record, const Tile& tile, const References& references)
{
    record.addIf(!tile.name.isEmpty(), "name", tile.name);
    writeKeys(record, tile.keys);
    if (tile.looks) {
        QJsonArray looks;
        for (const Look& look : *tile.looks)
            looks.append(lookJson(look, references));
        record.add("looks", looks);
    }
    writeChoice(record, "passage", tile.passage, passageNames);
    writeChoice(record, "role", tile.role, roleNames);
    if (tile.exit)
        record.addJson("exit", exitJson(*tile.exit, references));
    writeMechanics(record, tile.mechanics);
    writePoses(record, "poses", tile.poses, references);
    writeProperties(record, tile.properties, references.folder);
    record.addIf(!tile.tags.isEmpty(), "tags", QJsonArray::fromStringList(tile.tags))
        .addIf(tile.isFavourite, "favourite", true);
}

void writeBandStyle(Record& record, const BandStyle& style)
{
    record.add("band", style.width)
        .addIf(style.rim.has_value(), "rim", colorText(style.rim.value_or(0)))
        .addIf(style.ragged, "ragged", true);
}

void writeTransition(Record& record, const Transition& transition, const References& references)
{
    const auto group = [&](const QString& key, const std::vector<TileId>& tiles) {
        QJsonArray names;
        for (const TileId tile : tiles)
            names.append(references.tile(tile));
        record.addIf(!names.isEmpty(), key, names);
    };
    record.add("name", transition.name);
    group("tiles", transition.tiles);
    group("against", transition.against);
    group("joins", transition.joins);
    writeChoice(record, "layout", transition.layout, layoutNames);
    writeChoice(record, "outside", transition.outside, outsideNames);
    record.addIf(bool(transition.under), "under", references.tile(transition.under));
    if (transition.recipe) {
        Record recipe;
        writeBandStyle(recipe.add("from", references.tile(transition.recipe->from)), transition.recipe->style);
        record.addJson("generate", recipe.text());
    }
}

void writeSheet(Record& record, const Sheet& sheet, const QString& folder)
{
    record.addIf(!sheet.image.isEmpty(), "image", storedPath(folder, sheet.image));
    if (sheet.grid)
        writeSheetGrid(record, *sheet.grid);
    if (sheet.transparent)
        record.add("transparent", colorText(*sheet.transparent));
    QStringList alternates;
    for (const AlternateSheet& alternate : sheet.alternates) {
        Record other;
        writeSheetGrid(other.add("image", storedPath(folder, alternate.image)), alternate.grid);
        alternates << other.text();
    }
    if (!alternates.isEmpty())
        record.addJson("alternates", u'[' + alternates.join(", ") + u']');
}

void writeSpriteStyle(Record& record, const Sprite& sprite)
{
    record.addIf(!sprite.loops, "loops", false)
        .addIf(sprite.size.has_value(), "size", toJson(sprite.size.value_or(QSize())))
        .addIf(!sprite.offset.isNull(), "offset", toJson(sprite.offset))
        .addIf(sprite.forCell.has_value(), "forCell", toJson(sprite.forCell.value_or(QSize())));
}

void writeLayerStyle(Record& record, const Layer& layer)
{
    record.addIf(!layer.visible, "visible", false)
        .addIf(layer.locked, "locked", true)
        .addIf(layer.aboveHero, "aboveHero", true)
        .addIf(layer.byDepth, "byDepth", true)
        .addIf(layer.opacity < 1, "opacity", layer.opacity)
        .addIf(!layer.offset.isNull(), "offset", toJson(layer.offset))
        .addIf(layer.solid, "solid", true)
        .addIf(layer.tint.has_value(), "tint", colorText(layer.tint.value_or(0)))
        .addIf(layer.parallax != QPointF(1, 1), "parallax", pairJson(layer.parallax));
    writeChoice(record, "blend", layer.blend, blendNames);
    if (const TileLayer* tiles = layer.tiles(); tiles && tiles->seed != seedFromName(layer.name))
        record.add("seed", qint64{tiles->seed});
}

QJsonObject tilingJson(const Tiling& tiling)
{
    QJsonObject members{{"shape", cellShapeNames.at(static_cast<int>(tiling.shape))}};
    if (tiling.shiftsLines()) {
        members["axis"] = shiftAxisNames.at(tiling.byColumns ? 1 : 0);
        members["shifted"] = shiftedLineNames.at(tiling.shiftsEven ? 1 : 0);
    }
    if (tiling.isHexagonal())
        members["side"] = tiling.side;
    return members;
}

void writePlaySettings(Record& record, const LevelSettings& settings)
{
    record.addIf(!settings.tiling.isSquare(), "lattice", tilingJson(settings.tiling));
    writeChoice(record, "camera", settings.camera, cameraModeNames);
    if (settings.tuning != Tuning())
        record.addJson("tuning", tuningChangesJson(changesBetween({}, settings.tuning)));
    if (!settings.abilities.isEmpty())
        record.addJson("abilities", abilitiesJson(settings.abilities));
    if (settings.background)
        record.add("background", colorText(*settings.background));
    writeChoice(record, "drawOrder", settings.drawOrder, drawOrderNames);
    record.addIf(!settings.finish.isEmpty(), "finish", itemsJson(settings.finish))
        .addIf(settings.place.has_value(), "place", toJson(settings.place.value_or(QPoint())))
        .addIf(settings.parallaxOrigin.has_value(), "parallaxOrigin",
               toJson(settings.parallaxOrigin.value_or(QPoint())));
}

void writeSettings(Record& record, const LevelSettings& settings)
{
    record.add("tileSize", toJson(settings.tileSize)).add("viewport", toJson(settings.viewport));
    if (settings.start)
        record.add("start", toJson(*settings.start));
    writeChoice(record, "movement", settings.movement, movementNames);
    writePlaySettings(record, settings);
    record.addIf(settings.grows, "grows", true);
    if (settings.randomMode != RandomMode::Hash || settings.randomSeed != 0 || !settings.randomOrigin.isNull())
        record.addJson("random", Record()
                                     .add("mode", randomModeNames[static_cast<int>(settings.randomMode)])
                                     .add("seed", settings.randomSeed)
                                     .addIf(!settings.randomOrigin.isNull(), "origin", toJson(settings.randomOrigin))
                                     .text());
}

} // namespace tilestride
