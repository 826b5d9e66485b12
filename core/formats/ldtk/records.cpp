#include "core/formats/ldtk/records.h"

#include "core/art/sheet_images.h"
#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/ldtk/names.h"

namespace tilestride::ldtk {

namespace {

constexpr int tileNumberBits = 24;

template <typename Key>
Key idOfText(const QString& text)
{
    return {idOfIid(text)};
}

bool asksForUngrouped(const Definitions& definitions, const Json& source)
{
    for (const Json& layer : definitions.layers())
        for (const Json& group : layer["autoRuleGroups"].items())
            for (const Json& rule : group["rules"].items())
                for (const Json& entry : rule["pattern"].items())
                    if (std::abs(entry.whole()) == firstGroupEntry &&
                        definitions.sourceOf(layer)["uid"] == source["uid"])
                        return true;
    return false;
}

std::vector<PatternTest> patternOf(const Json& rule, const Json& source)
{
    std::vector<PatternTest> tests;
    const int size = rule["size"].whole();
    for (int position = 0; position < size * size; ++position) {
        const int entry = rule["pattern"].at(position).whole();
        const int wanted = std::abs(entry);
        if (entry == 0)
            continue;
        PatternTest& test =
            tests.emplace_back(PatternTest{.at = {position % size - size / 2, position / size - size / 2},
                                           .anything = wanted == anyValue,
                                           .negated = entry < 0});
        if (wanted < firstGroupEntry)
            test.tiles = {TileId{static_cast<quint64>(wanted)}};
        else if (!test.anything)
            test.tag = tagOfGroup(source, wanted / firstGroupEntry - 1);
    }
    return tests;
}

} // namespace

QString tagOfGroup(const Json& layer, int group)
{
    const Json& groups = layer["intGridValuesGroups"];
    const QString name = groups.itemWith("uid", group)["identifier"].text().trimmed();
    const bool isItsOwn = std::ranges::count(groups.items(), name.toCaseFolded(), [](const Json& each) {
                              return each["identifier"].text().trimmed().toCaseFolded();
                          }) == 1;
    return group == 0 ? "Ungrouped" : !name.isEmpty() && isItsOwn ? name : fmt("Group %1", group);
}

QString nameOfTile(const Tileset& tileset, int tile)
{
    return fmt("%1 %2", tileset.name, tile);
}

QPointF placeInStamp(const Tileset& tileset, const Json& tiles, int part, QPointF pivot, const Json& layer)
{
    const QRect stamp = tileset.cellsOf(tiles);
    const Cell within = tileset.cellOf(tiles.at(part).whole()) - stamp.topLeft();
    return {within.x() - pivot.x() * (stamp.width() - 1) + layer["tilePivotX"].number(),
            within.y() - pivot.y() * (stamp.height() - 1) + layer["tilePivotY"].number()};
}

QString opaqueTilesOf(const Tileset& tileset)
{
    if (!tileset.opaqueTiles.isEmpty())
        return tileset.opaqueTiles;
    if (const Json& cached = tileset.record["cachedPixelData"]["opaqueTiles"];
        cached.isText() || areaOf(tileset.cells()) > limits::legendTiles)
        return cached.text();
    const QImage image = SheetImages().still({.image = tileset.image}).convertToFormat(QImage::Format_Alpha8);
    QString marks;
    for (int tile = 0; tile < areaOf(tileset.cells()) && !image.isNull(); ++tile) {
        const QRect rect(tileset.cornerOf(tile), tileset.grid.cell);
        bool isOpaque = image.rect().contains(rect);
        for (int y = rect.top(); isOpaque && y <= rect.bottom(); ++y)
            isOpaque =
                std::count(image.scanLine(y) + rect.left(), image.scanLine(y) + rect.right() + 1, 255) == rect.width();
        marks += isOpaque ? u'1' : u'0';
    }
    return marks;
}

LegendId legendIdOfValues(int layer)
{
    return idOfUid<LegendId>(2 * layer + 1);
}

LegendId legendIdOfTiles(int tileset)
{
    return idOfUid<LegendId>(2 * tileset + 2);
}

RecordMaker::RecordMaker(const Definitions& definitions, Purpose purpose)
    : m_definitions(definitions), m_purpose(purpose)
{
    for (const Json& layer : definitions.layers())
        if (const Tileset* tileset = definitions.tilesetOf(layer);
            purpose == Purpose::Editing && tileset && tileset->grid.cell.width() != layer["gridSize"].whole())
            m_unscaled.insert(tileset->uid);
}

SheetId RecordMaker::sheetOf(const Tileset& tileset)
{
    const auto id = idOfUid<SheetId>(tileset.uid);
    return project.sheets.find(id) ? id : project.sheets.add({id, tileset.image, tileset.grid});
}

SheetId RecordMaker::sheetOfImage(const QString& image)
{
    const auto id = idOfText<SheetId>(storedPath(m_definitions.folder, image));
    return project.sheets.find(id) ? id : project.sheets.add({id, image});
}

SpriteId RecordMaker::spriteOf(const Tileset& tileset, int tile)
{
    const SpriteId id{idOfUid<SpriteId>(tileset.uid).value << tileNumberBits | static_cast<quint64>(tile)};
    if (project.sprites.find(id))
        return id;
    const QRect whole(tileset.cornerOf(tile), tileset.grid.cell);
    const QRect rect = whole.intersects(boundsOf(tileset.pixels)) ? whole & boundsOf(tileset.pixels) : whole;
    return project.sprites.add(
        {.id = id,
         .name = nameOfTile(tileset, tile),
         .frames = {{sheetOf(tileset), rect}},
         .size = m_unscaled.contains(tileset.uid) || (rect != whole && m_purpose == Purpose::Editing)
                     ? std::optional(rect.size())
                     : std::nullopt});
}

int RecordMaker::tileNumberOf(SpriteId sprite)
{
    return static_cast<int>(sprite.value & ((1 << tileNumberBits) - 1));
}

SpriteId RecordMaker::spriteOfRect(const Json& rect, const QString& name)
{
    const Tileset* tileset = m_definitions.tileset(rect["tilesetUid"]);
    const auto along = [&](const char* key) { return std::clamp(rect[key].whole(), 0, limits::imageSide); };
    const QRect area(along("x"), along("y"), along("w"), along("h"));
    if (!tileset || tileset->image.isEmpty() || area.isEmpty())
        return {};
    const auto id = idOfText<SpriteId>(fmt("%1 %2 %3", tileset->uid, area.topLeft(), area.size()));
    return project.sprites.find(id) ? id : project.sprites.add({id, name, {{sheetOf(*tileset), area}}});
}

SpriteId RecordMaker::spriteOfImage(const QString& image, const QRect& rect)
{
    const SheetId sheet = sheetOfImage(image);
    const auto id = idOfText<SpriteId>(fmt("%1 %2 %3", sheet.text(), rect.topLeft(), rect.size()));
    return project.sprites.find(id) ? id : project.sprites.add({id, stemOf(image), {{sheet, rect}}});
}

LegendId RecordMaker::legendOfValues(const Json& layer)
{
    Legend legend{legendIdOfValues(layer["uid"].whole())};
    if (project.legends.find(legend.id))
        return legend.id;
    const bool tagsUngrouped = asksForUngrouped(m_definitions, layer);
    QSet<QRgb> colors;
    for (const Json& value : layer["intGridValues"].items()) {
        const int number = value["value"].whole();
        // A colour is a key here, so two values cannot share one.
        QRgb color = colorIn(value["color"]);
        for (QRgb nudge = 1; colors.contains(color); ++nudge)
            color = colorIn(value["color"]) ^ nudge;
        colors.insert(color);
        Tile tile{.id = {static_cast<quint64>(number)},
                  .name = value["identifier"].text().isEmpty() ? toText(number) : value["identifier"].text(),
                  .keys = {{color, {}, number}}};
        if (m_definitions.hasRules(layer)) {
            tile.looks = Looks();
            tile.foreign[drawnByRulesKey] = true;
        }
        if (const int group = value["groupUid"].whole(); group != 0 || tagsUngrouped)
            tile.tags << tagOfGroup(layer, group);
        legend.tiles.add(tile);
    }
    return project.legends.add(legend);
}

std::optional<TileId> RecordMaker::tileOfValue(LegendId legend, int value)
{
    const TileId id{static_cast<quint64>(value)};
    if (project.legends[legend].tiles.find(id))
        return id;
    if (project.legends[legend].tiles.size() >= limits::legendTiles)
        return std::nullopt;
    return project.legends.edit(legend).tiles.add({.id = id,
                                                   .name = toText(value),
                                                   .keys = {{std::nullopt, std::nullopt, value}},
                                                   .looks = Looks(),
                                                   .unknown = true});
}

LegendId RecordMaker::legendOfTiles(const Tileset* tileset)
{
    const LegendId id = legendIdOfTiles(tileset ? tileset->uid : -1);
    if (project.legends.find(id))
        return id;
    project.legends.add({id});
    if (!tileset)
        return id;
    // A sheet with more tiles than a legend holds offers only those that are used.
    if (const QSize whole = tileset->grid.cellsIn(tileset->pixels);
        areaOf(tileset->cells()) <= limits::legendTiles && !tileset->image.isEmpty())
        forEachCell(boundsOf(whole), [&](Cell cell) {
            std::ignore = tileOfNumber(*tileset, static_cast<int>(indexOf(cell, tileset->cells())));
        });
    for (const Json& tag : tileset->record["enumTags"].items())
        for (const Json& number : tag["tileIds"].items())
            if (const std::optional<TileId> tile = tileOfNumber(*tileset, number.whole()))
                project.legends.edit(id).tiles.edit(*tile).tags << tag["enumValueId"].text();
    for (const Json& data : tileset->record["customData"].items())
        if (const std::optional<TileId> tile = tileOfNumber(*tileset, data["tileId"].whole()))
            project.legends.edit(id).tiles.edit(*tile).properties = {
                {tileDataProperty, PropertyType::Text, data["data"].text()}};
    return id;
}

std::optional<TileId> RecordMaker::tileOfNumber(const Tileset& tileset, int tile)
{
    const LegendId legend = legendOfTiles(&tileset);
    const auto id = idOfUid<TileId>(tile);
    if (project.legends[legend].tiles.find(id))
        return id;
    if (project.legends[legend].tiles.size() >= limits::legendTiles)
        return std::nullopt;
    const Looks looks{lookOf(spriteOf(tileset, tile))};
    return project.legends.edit(legend).tiles.add({.id = id,
                                                   .name = nameOfTile(tileset, tile),
                                                   .keys = {{std::nullopt, std::nullopt, tile}},
                                                   .looks = looks,
                                                   .foreign = {{ofTilesetKey, true}}});
}

RuleChoice RecordMaker::choiceOf(const Json& tiles, const Json& rule, const Json& layer, const Tileset& tileset)
{
    if (!m_opaqueTiles.contains(tileset.uid))
        m_opaqueTiles[tileset.uid] = opaqueTilesOf(tileset);
    const QPointF pivot(rule["pivotX"].number(), rule["pivotY"].number());
    RuleChoice parts;
    for (const Json& tile : tiles.items())
        parts.push_back({.sprite = spriteOf(tileset, tile.whole()),
                         .at = rule["tileMode"] == "Stamp"
                                   ? placeInStamp(tileset, tiles, static_cast<int>(parts.size()), pivot, layer)
                                   : QPointF(),
                         .covers = m_opaqueTiles[tileset.uid].mid(tile.whole(), 1) == "1"});
    return parts;
}

PatternRule RecordMaker::ruleOf(const Json& rule, const Json& layer, const Tileset* tileset)
{
    const Json& outside = rule["outOfBoundsValue"];
    const QRect jitter = rectBetween({rule["tileRandomXMin"].whole(), rule["tileRandomYMin"].whole()},
                                     {rule["tileRandomXMax"].whole(), rule["tileRandomYMax"].whole()});
    PatternRule made{.id = idOfUid<RuleId>(rule["uid"].whole()),
                     .enabled = rule["active"].flag(true),
                     .pattern = patternOf(rule, m_definitions.sourceOf(layer)),
                     .outside = outside.whole(-1) < 0  ? RuleOutside::Fails
                                : outside.whole() == 0 ? RuleOutside::Empty
                                                       : RuleOutside::Tile,
                     .outsideTile = {static_cast<quint64>(std::max(0, outside.whole()))},
                     .mirrors = flipsOf(rule["flipX"].flag(), rule["flipY"].flag()),
                     .chance = 100 * rule["chance"].number(1),
                     .every = QSize(rule["xModulo"].whole(), rule["yModulo"].whole()).expandedTo({1, 1}),
                     .firstCell = {rule["xOffset"].whole(), rule["yOffset"].whole()},
                     .stagger = rule["checker"] == "Horizontal" ? RuleStagger::Rows
                                : rule["checker"] == "Vertical" ? RuleStagger::Columns
                                                                : RuleStagger::None,
                     .offset = {rule["tileXOffset"].whole(), rule["tileYOffset"].whole()},
                     .leastJitter = jitter.topLeft(),
                     .mostJitter = jitter.bottomRight(),
                     .opacity = rule["alpha"].number(1),
                     .stops = rule["breakOnMatch"].flag(),
                     .salt = rule["uid"].whole()};
    if (rule["perlinActive"].flag())
        made.noise = {rule["perlinSeed"].whole(), rule["perlinScale"].number(RuleNoise().scale),
                      rule["perlinOctaves"].whole(RuleNoise().octaves)};
    for (const Json choices = tileset ? choicesOfRule(rule) : Json(); const Json& tiles : choices.items())
        made.choices.push_back(choiceOf(tiles, rule, layer, *tileset));
    return made;
}

RuleSetId RecordMaker::rulesOf(const Json& layer, const Tileset* tileset)
{
    const RuleSetId id{idOfUid<RuleSetId>(layer["uid"].whole()).value << (tileNumberBits + 1) |
                       (tileset ? idOfUid<RuleSetId>(tileset->uid).value : 0)};
    if (project.ruleSets.find(id))
        return id;
    RuleSet set{.id = id,
                .source = m_definitions.sourceOf(layer)["identifier"].text(),
                .blockedBy = m_definitions.layer(layer["autoTilesKilledByOtherLayerUid"])["identifier"].text(),
                .biomeProperty =
                    m_definitions["levelFields"].itemWith("uid", layer["biomeFieldUid"])["identifier"].text(),
                .seesNeighbours = false,
                .mirrorsRollAlike = m_definitions.isOlderThan({1, 3, 4}),
                .firstMirrorOnly = m_definitions.isOlderThan({1, 3})};
    for (const Json& group : layer["autoRuleGroups"].items()) {
        const RuleGroupId groupId =
            set.groups.add({idOfUid<RuleGroupId>(group["uid"].whole()), group["name"].text(),
                            group["active"].flag(true), group["isOptional"].flag(),
                            group["requiredBiomeValues"].texts(), group["biomeRequirementMode"].whole() == 1});
        for (const Json& rule : group["rules"].items()) {
            PatternRule made = ruleOf(rule, layer, tileset);
            made.group = groupId;
            set.rules.add(std::move(made));
        }
    }
    return project.ruleSets.add(std::move(set));
}

} // namespace tilestride::ldtk
