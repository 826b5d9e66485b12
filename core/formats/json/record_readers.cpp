#include "core/formats/json/record_readers.h"

#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/tuning_records.h"

namespace tilestride {
namespace {

SpriteId spriteIn(Fields& fields, const QString& key, const QJsonValue& name, const FindSprite& findSprite)
{
    const SpriteId sprite = findSprite(name.toString());
    if (!sprite)
        fields.reject(
            fmt(Tr::tr("\"%1\" names the sprite %2, which is not among the sprites"), key, excerpt(jsonText(name))));
    return sprite;
}

Look readLook(Fields& tile, const QJsonValue& value, const FindSprite& findSprite)
{
    if (value.isString())
        return lookOf(spriteIn(tile, "looks", value, findSprite));
    Fields fields(value, tile.subject() + ": \"looks\"", tile.log());
    Look look{.oneOf = !fields.has("sprite")};
    if (fields.has("chance"))
        look.chance = fields.number("chance", 100, 0, 100);
    if (!look.oneOf)
        look.picks.push_back({spriteIn(fields, "sprite", fields.value("sprite"), findSprite)});
    qint64 total = 0;
    for (const auto& item : fields.list("oneOf")) {
        const QJsonArray pair = item.isString() ? QJsonArray{item.toString(), 1} : item.toArray();
        const int weight = pair.size() == 2 ? pair[1].toInt(-1) : -1;
        if (weight < 0)
            fields.expect("oneOf", Tr::tr("pairs of a sprite and a whole weight, such as [\"Moss\", 3]"), item);
        look.picks.push_back({spriteIn(fields, "oneOf", pair.at(0), findSprite), weight});
        total += weight;
    }
    if (look.oneOf && (total < 1 || total > std::numeric_limits<int>::max()))
        fields.expect("oneOf", Tr::tr("sprites whose weights add up to between 1 and 2 billion"),
                      fields.value("oneOf"));
    fields.warnOfOthers();
    return look;
}

SheetGrid readSheetGrid(Fields& fields)
{
    return {fields.size("cell", limits::imageSide).value_or(SheetGrid().cell),
            fields.integer("margin", 0, 0, limits::tileSide), fields.integer("spacing", 0, 0, limits::tileSide)};
}

QString readImagePath(Fields& fields, const QString& folder)
{
    const QString written = fields.text("image");
    const QString found = written.isEmpty() ? QString() : findLoosely(folder, written);
    return found.isEmpty() ? resolveStoredPath(folder, written) : found;
}

} // namespace

Keys readKeys(Fields& fields)
{
    Keys keys;
    if (const auto color = fields.color("color"))
        keys[KeyKind::Color] = normalKey(*color);
    if (fields.has("symbol") && !(keys[KeyKind::Symbol] = parseKey(KeyKind::Symbol, fields.value("symbol").toString())))
        fields.expect("symbol", Tr::tr("one character in quotes"), fields.value("symbol"));
    if (fields.has("number") && !(keys[KeyKind::Number] = parseKey(KeyKind::Number, jsonText(fields.value("number")))))
        fields.expect("number", Tr::tr("a whole number other than -1, which is an empty cell"), fields.value("number"));
    return keys;
}

Exit readExit(Fields fields)
{
    Exit exit{LevelId::fromText(fields.text("levelId")), fields.text("level"), fields.point("entry", Fields::largest)};
    if (exit.levelName.isEmpty())
        fields.expect("level", Tr::tr("the name of a level"), fields.value("level"));
    fields.warnOfOthers();
    return exit;
}

Poses readPoses(Fields fields, const FindSprite& findSprite)
{
    Poses poses{};
    for (std::size_t pose = 0; pose < poses.size(); ++pose)
        if (fields.has(poseNames[pose]))
            poses[pose] = spriteIn(fields, poseNames[pose], fields.value(poseNames[pose]), findSprite);
    fields.warnOfOthers();
    return poses;
}

Tile readTile(Fields& fields, const FindSprite& findSprite)
{
    Tile tile{.name = fields.text("name"), .keys = readKeys(fields)};
    if (fields.has("looks")) {
        tile.looks.emplace();
        const QJsonValue looks = fields.value("looks");
        for (const auto& look : looks.isString() ? QJsonArray{looks} : fields.list("looks"))
            tile.looks->push_back(readLook(fields, look, findSprite));
    }
    tile.passage = fields.choice<Passage>("passage", passageNames);
    tile.role = fields.choice<Role>("role", roleNames);
    if (fields.has("exit"))
        tile.exit = readExit(fields.object("exit"));
    tile.poses = readPoses(fields.object("poses"), findSprite);
    tile.properties = readProperties(fields);
    tile.mechanics = readMechanics(fields);
    for (const auto& tag : fields.value("tags").isString() ? QJsonArray{fields.value("tags")} : fields.list("tags")) {
        if (!tag.isString())
            fields.expect("tags", Tr::tr("a list of words in quotes"), tag);
        tile.tags << tag.toString();
    }
    tile.isFavourite = fields.flag("favourite");
    return tile;
}

BandStyle readBandStyle(Fields& fields)
{
    return {fields.integer("band", BandStyle().width, 1, BandStyle::cellSide / 2), fields.color("rim"),
            fields.flag("ragged")};
}

Transition readTransition(Fields& fields, const FindTile& findTile)
{
    const auto tileIn = [&](const QString& key, const QJsonValue& name) {
        const TileId tile = findTile(name.toString());
        if (!tile)
            fields.reject(
                fmt(Tr::tr("\"%1\" names the tile %2, which this layer does not have"), key, excerpt(jsonText(name))));
        return tile;
    };
    const auto group = [&](const QString& key) {
        std::vector<TileId> tiles;
        for (const auto& name : fields.list(key))
            tiles.push_back(tileIn(key, name));
        return tiles;
    };
    Transition transition{.name = fields.text("name"),
                          .tiles = group("tiles"),
                          .against = group("against"),
                          .joins = group("joins"),
                          .layout = fields.choice<TransitionLayout>("layout", layoutNames),
                          .outside = fields.choice<Outside>("outside", outsideNames)};
    if (fields.has("generate")) {
        Fields recipe = fields.object("generate");
        transition.recipe = {tileIn("from", recipe.value("from")), readBandStyle(recipe)};
        recipe.warnOfOthers();
    }
    if (fields.has("under"))
        transition.under = tileIn("under", fields.value("under"));
    return transition;
}

Sheet readSheet(Fields& fields, const QString& folder)
{
    Sheet sheet{.image = readImagePath(fields, folder), .transparent = fields.color("transparent")};
    if (fields.has("cell"))
        sheet.grid = readSheetGrid(fields);
    for (const auto& item : fields.list("alternates")) {
        Fields alternate(item, fields.subject() + ": \"alternates\"", fields.log());
        sheet.alternates.push_back({readImagePath(alternate, folder), readSheetGrid(alternate)});
        alternate.warnOfOthers();
    }
    return sheet;
}

void readSpriteStyle(Fields& fields, Sprite& sprite)
{
    sprite.loops = fields.flag("loops", true);
    sprite.size = fields.size("size", limits::spriteSide);
    sprite.forCell = fields.size("forCell", limits::spriteSide);
    if (fields.has("offset")) {
        const auto offset =
            fields.integers("offset", fields.value("offset"), 2, -limits::spriteSide, limits::spriteSide);
        sprite.offset = {offset[0], offset[1]};
    }
}

void readLayerStyle(Fields& fields, Layer& layer)
{
    layer.visible = fields.flag("visible", true);
    layer.locked = fields.flag("locked");
    layer.aboveHero = fields.flag("aboveHero");
    layer.byDepth = fields.flag("byDepth");
    layer.opacity = fields.number("opacity", 1, 0, 1);
    layer.offset = fields.point("offset").value_or(QPoint());
    layer.solid = fields.flag("solid");
    layer.tint = fields.color("tint");
    layer.parallax = readPair(fields, "parallax", {1, 1});
    layer.blend = fields.choice<Blend>("blend", blendNames);
    if (TileLayer* tiles = layer.tiles())
        tiles->seed = static_cast<quint32>(
            fields.wideInteger("seed", seedFromName(layer.name), 0, std::numeric_limits<quint32>::max()));
}

Tiling readTiling(Fields& owner, QSize tileSize)
{
    // A name alone stands for that shape with its odd rows shifted.
    const QJsonValue value = owner.value("lattice");
    Fields fields = value.isString()
                        ? Fields(QJsonObject{{"shape", value}}, owner.subject() + ": \"lattice\"", owner.log())
                        : owner.object("lattice");
    if (value.isObject() && !fields.has("shape"))
        fields.expect("shape", Tr::tr("the shape of the cells, such as \"hexagonal\""), {});
    Tiling tiling{fields.choice<CellShape>("shape", cellShapeNames)};
    if (tiling.shiftsLines()) {
        tiling.byColumns = fields.choice<bool>("axis", shiftAxisNames);
        tiling.shiftsEven = fields.choice<bool>("shifted", shiftedLineNames);
    }
    if (tiling.isHexagonal())
        tiling.side =
            fields.integer("side", (tiling.byColumns ? tileSize.width() : tileSize.height()) / 2, 0, limits::tileSide);
    fields.warnOfOthers();
    return tiling;
}

LevelSettings readSettings(Fields& fields, QSize tileSize)
{
    LevelSettings settings;
    settings.tileSize = fields.size("tileSize", limits::tileSide).value_or(tileSize);
    settings.viewport = fields.size("viewport", limits::viewportSide).value_or(settings.viewport);
    settings.movement = fields.choice<Movement>("movement", movementNames);
    settings.camera = fields.choice<CameraMode>("camera", cameraModeNames);
    settings.drawOrder = fields.choice<DrawOrder>("drawOrder", drawOrderNames);
    settings.tiling = readTiling(fields, settings.tileSize);
    settings.grows = fields.flag("grows");
    settings.start = fields.point("start");
    settings.background = fields.color("background");
    settings.finish = readItems(fields, "finish");
    settings.place = fields.point("place", limits::worldCoordinate);
    settings.parallaxOrigin = fields.point("parallaxOrigin", limits::worldCoordinate);

    settings.tuning = changed({}, readTuningChanges(fields.object("tuning")));
    settings.abilities = readAbilities(fields.object("abilities"));

    Fields random = fields.object("random");
    settings.randomMode = random.choice<RandomMode>("mode", randomModeNames);
    settings.randomSeed = random.integer("seed", 0, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    settings.randomOrigin = random.point("origin", limits::worldCoordinate).value_or(Cell());
    random.warnOfOthers();
    return settings;
}

} // namespace tilestride
