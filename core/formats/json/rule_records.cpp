#include "core/formats/json/rule_records.h"

#include "core/base/limits.h"
#include "core/formats/json/object_records.h"

namespace tilestride {

namespace {

constexpr int leastInt = std::numeric_limits<int>::min();
constexpr int mostInt = std::numeric_limits<int>::max();

/// A list, of which one item may be given without its brackets.
QJsonArray listOrOne(Fields& fields, const QString& key)
{
    return fields.value(key).isString() ? QJsonArray{fields.value(key)} : fields.list(key);
}

TileId tileOfRule(Fields& fields, const QString& key, const QString& layer, const QJsonValue& name,
                  const FindTileOn& findTile)
{
    const TileId tile = findTile(layer, name.toString());
    if (!tile)
        fields.reject(fmt(Tr::tr("\"%1\" names the tile %2, which the layer that it reads does not have"), key,
                          excerpt(jsonText(name))));
    return tile;
}

PatternTest readPatternTest(Fields fields, const FindTileOn& findTile)
{
    PatternTest test{.at = fields.point("at", limits::patternReach).value_or(QPoint()),
                     .layer = fields.text("layer"),
                     .tag = fields.text("tag"),
                     .anything = fields.flag("anything"),
                     .negated = fields.flag("not")};
    for (const auto& name : listOrOne(fields, "tiles"))
        test.tiles.push_back(tileOfRule(fields, "tiles", test.layer, name, findTile));
    if (!fields.has("tiles") && test.tag.isEmpty() && !test.anything)
        fields.reject(Tr::tr(R"(it needs "tiles", a "tag", or "anything": true)"));
    fields.warnOfOthers();
    return test;
}

RulePart readRulePart(Fields& rule, const QJsonValue& value, const FindSprite& findSprite)
{
    Fields fields(value.isString() ? QJsonObject{{"sprite", value}} : value, rule.subject() + ": \"choices\"",
                  rule.log());
    const RulePart part{findSprite(fields.text("sprite")), readPair(fields, "at", {}),
                        static_cast<unsigned>(fields.integer("flips", 0, 0, squareFlips | hexTurns)),
                        fields.flag("covers")};
    if (!part.sprite)
        fields.expect("sprite", Tr::tr("one of the sprites"), fields.value("sprite"));
    if (std::max(std::abs(part.at.x()), std::abs(part.at.y())) > limits::ruleStampReach)
        fields.expect("at", fmt(Tr::tr("within %1 cells"), limits::ruleStampReach), fields.value("at"));
    fields.warnOfOthers();
    return part;
}

void readRuleArt(Fields& fields, PatternRule& rule, const FindSprite& findSprite)
{
    const QJsonArray choices = listOrOne(fields, "choices");
    if (choices.size() > limits::ruleChoices)
        return fields.reject(fmt(Tr::tr("a rule has at most %1 choices"), limits::ruleChoices));
    for (const QJsonValue choice : choices) {
        RuleChoice& parts = rule.choices.emplace_back();
        for (const QJsonValue part : choice.isArray() ? choice.toArray() : QJsonArray{choice})
            parts.push_back(readRulePart(fields, part, findSprite));
    }
    rule.offset = fields.point("offset", limits::ruleShift).value_or(QPoint());
    if (fields.has("jitter")) {
        const auto ends = fields.integers("jitter", fields.value("jitter"), 4, -limits::ruleShift, limits::ruleShift);
        const QRect range = rectBetween({ends[0], ends[1]}, {ends[2], ends[3]});
        rule.leastJitter = range.topLeft();
        rule.mostJitter = range.bottomRight();
    }
    rule.opacity = fields.number("opacity", 1, 0, 1);
}

QString patternText(const PatternRule& rule, const NameTileOn& nameTile)
{
    QStringList tests;
    for (const PatternTest& test : rule.pattern) {
        QStringList tiles;
        for (const TileId tile : test.tiles)
            tiles << nameTile(test.layer, tile);
        tiles.removeAll(QString());
        tests << Record()
                     .add("at", toJson(test.at))
                     .addIf(!test.layer.isEmpty(), "layer", test.layer)
                     .addIf(test.negated, "not", true)
                     .addIf(!tiles.isEmpty() || (test.tag.isEmpty() && !test.anything), "tiles",
                            QJsonArray::fromStringList(tiles))
                     .addIf(!test.tag.isEmpty(), "tag", test.tag)
                     .addIf(test.anything, "anything", true)
                     .text();
    }
    return u'[' + tests.join(", ") + u']';
}

QString choicesText(const PatternRule& rule, const References& references)
{
    QStringList choices;
    for (const RuleChoice& choice : rule.choices) {
        QStringList parts;
        for (const RulePart& part : choice)
            parts << (part == RulePart{part.sprite} ? jsonText(references.sprite(part.sprite))
                                                    : Record()
                                                          .add("sprite", references.sprite(part.sprite))
                                                          .addIf(!part.at.isNull(), "at", pairJson(part.at))
                                                          .addIf(part.flips != 0, "flips", static_cast<int>(part.flips))
                                                          .addIf(part.covers, "covers", true)
                                                          .text());
        choices << (parts.size() == 1 ? parts.front() : u'[' + parts.join(", ") + u']');
    }
    return u'[' + choices.join(", ") + u']';
}

} // namespace

RuleSet readRuleSet(Fields& fields)
{
    if (!fields.has("reads"))
        fields.expect("reads", Tr::tr("the name of a layer"), fields.value("reads"));
    return {.source = fields.text("reads"),
            .blockedBy = fields.text("blockedBy"),
            .biomeProperty = fields.text("biomeProperty"),
            .seesNeighbours = fields.flag("seesNeighbours", true),
            .mirrorsRollAlike = fields.flag("mirrorsRollAlike"),
            .firstMirrorOnly = fields.flag("firstMirrorOnly")};
}

RuleGroup readRuleGroup(Fields& fields)
{
    RuleGroup group{.name = fields.text("name"),
                    .enabled = fields.flag("enabled", true),
                    .isOptional = fields.flag("optional"),
                    .needsAll = fields.flag("needsAll")};
    for (const auto& biome : listOrOne(fields, "biomes")) {
        if (!biome.isString())
            fields.expect("biomes", Tr::tr("a list of words in quotes"), biome);
        group.biomes << biome.toString();
    }
    return group;
}

PatternRule readRule(Fields& fields, const FindSprite& findSprite, const FindTileOn& findTile)
{
    PatternRule rule{.name = fields.text("name"),
                     .enabled = fields.flag("enabled", true),
                     .outside = fields.choice("outside", ruleOutsideNames,
                                              fields.has("outsideTile") ? RuleOutside::Tile : RuleOutside::Nearest),
                     .mirrors =
                         (fields.flag("flipX") ? FlipHorizontal : 0U) | (fields.flag("flipY") ? FlipVertical : 0U),
                     .chance = fields.number("chance", 100, 0, 100),
                     .every = fields.size("every", limits::levelSide).value_or(QSize(1, 1)),
                     .firstCell = fields.point("from").value_or(Cell()),
                     .stagger = fields.choice<RuleStagger>("stagger", ruleStaggerNames),
                     .stops = fields.flag("stop", true),
                     .salt = fields.integer("salt", 0, leastInt, mostInt)};
    for (const auto& test : fields.list("pattern"))
        rule.pattern.push_back(readPatternTest({test, fields.subject() + ": \"pattern\"", fields.log()}, findTile));
    if (fields.has("outsideTile"))
        rule.outsideTile = tileOfRule(fields, "outsideTile", {}, fields.value("outsideTile"), findTile);
    if (Fields noise = fields.object("noise"); fields.has("noise")) {
        rule.noise = {noise.integer("seed", 0, leastInt, mostInt), noise.number("scale", RuleNoise().scale, 0, 1),
                      noise.integer("octaves", RuleNoise().octaves, 1, 8)};
        noise.warnOfOthers();
    }
    readRuleArt(fields, rule, findSprite);
    return rule;
}

RuleLayer readRuleLayer(Fields& fields)
{
    return {.seed = fields.integer("seed", 0, leastInt, mostInt),
            .cellSize = fields.size("cellSize", limits::tileSide),
            .arithmetic = fields.choice<RuleArithmetic>("arithmetic", ruleArithmeticNames)};
}

void addReadRule(RuleSet& set, PatternRule rule, Fields& fields)
{
    if (set.rules.size() >= limits::rules)
        return fields.reject(fmt(Tr::tr("a layer has at most %1 rules"), limits::rules));
    set.rules.add(std::move(rule));
}

void writeRuleSet(Record& record, const RuleSet& set)
{
    record.add("reads", set.source)
        .addIf(!set.blockedBy.isEmpty(), "blockedBy", set.blockedBy)
        .addIf(!set.biomeProperty.isEmpty(), "biomeProperty", set.biomeProperty)
        .addIf(!set.seesNeighbours, "seesNeighbours", false)
        .addIf(set.mirrorsRollAlike, "mirrorsRollAlike", true)
        .addIf(set.firstMirrorOnly, "firstMirrorOnly", true);
}

void writeRuleGroup(Record& record, const RuleGroup& group)
{
    record.add("name", group.name)
        .addIf(!group.enabled, "enabled", false)
        .addIf(group.isOptional, "optional", true)
        .addIf(!group.biomes.isEmpty(), "biomes", QJsonArray::fromStringList(group.biomes))
        .addIf(group.needsAll, "needsAll", true);
}

void writeRule(Record& record, const PatternRule& rule, const References& references, const NameTileOn& nameTile)
{
    const QString outsideTile = rule.outsideTile ? nameTile({}, rule.outsideTile) : QString();
    record.addIf(!rule.name.isEmpty(), "name", rule.name)
        .addIf(!rule.enabled, "enabled", false)
        .addJson("pattern", patternText(rule, nameTile))
        .addJson("choices", choicesText(rule, references))
        .addIf(rule.outside != RuleOutside::Nearest || !outsideTile.isEmpty(), "outside",
               ruleOutsideNames.at(static_cast<int>(rule.outside)))
        .addIf(!outsideTile.isEmpty(), "outsideTile", outsideTile)
        .addIf(rule.mirrors & FlipHorizontal, "flipX", true)
        .addIf(rule.mirrors & FlipVertical, "flipY", true)
        .addIf(rule.chance < 100, "chance", rule.chance);
    if (rule.noise)
        record.add(
            "noise",
            QJsonObject{{"seed", rule.noise->seed}, {"scale", rule.noise->scale}, {"octaves", rule.noise->octaves}});
    record.addIf(rule.every != QSize(1, 1), "every", toJson(rule.every))
        .addIf(!rule.firstCell.isNull(), "from", toJson(rule.firstCell))
        .addIf(rule.stagger != RuleStagger::None, "stagger", ruleStaggerNames.at(static_cast<int>(rule.stagger)))
        .addIf(!rule.offset.isNull(), "offset", toJson(rule.offset))
        .addIf(!rule.leastJitter.isNull() || !rule.mostJitter.isNull(), "jitter",
               QJsonArray{rule.leastJitter.x(), rule.leastJitter.y(), rule.mostJitter.x(), rule.mostJitter.y()})
        .addIf(rule.opacity < 1, "opacity", rule.opacity)
        .addIf(!rule.stops, "stop", false)
        .add("salt", rule.salt);
}

void writeRuleLayer(Record& record, const RuleLayer& layer)
{
    record.addIf(layer.seed != 0, "seed", layer.seed)
        .addIf(layer.cellSize.has_value(), "cellSize", toJson(layer.cellSize.value_or(QSize())))
        .addIf(layer.arithmetic != RuleArithmetic::Current, "arithmetic",
               ruleArithmeticNames.at(static_cast<int>(layer.arithmetic)));
}

} // namespace tilestride
