#include "core/model/reframing.h"
#include "core/resolve/look_resolver.h"
#include "core/resolve/rule_probe.h"
#include "core/resolve/rule_random.h"
#include "tests/support/art_files.h"
#include "tests/support/maps.h"
#include "tests/support/rules.h"

namespace tilestride {

namespace {

TEST(RuleRandom, GivesTheNumbersThatLdtkDoes)
{
    EXPECT_EQ(ruleRoll(1, {0, 0}, 100), 92);
    EXPECT_EQ(ruleRoll(1234567, {3, 5}, 100), 24);
    EXPECT_EQ(ruleRoll(9999999, {255, 1000}, 7), 6);
    EXPECT_EQ(ruleRoll(42, {17, 9}, 1000000), 446472);
    EXPECT_NEAR(ruleNoise(12345, {0.6, 1.4}, 2), -0.3511159, 1e-7);
    EXPECT_NEAR(ruleNoise(9876543, {52, 0.8}, 3), 0.0475747, 1e-7);
}

class Rules : public testing::Test {
protected:
    void draw(const QStringList& rows) { project = projectWithArt(folder, rows); }
    [[nodiscard]] std::vector<TileId> tiles(char symbol) const { return {tileOfSymbol(firstLegend(project), symbol)}; }
    [[nodiscard]] std::vector<RuleChoice> art(char symbol = 'a') const
    {
        return {{{spriteOfSymbol(project, symbol).id}}};
    }

    [[nodiscard]] std::vector<RuleSprite> fired() const
    {
        return LookResolver({project, project.startLevel}).ruleSpritesIn(layer, firstLevel(project).bounds());
    }

    /// How many sprites each cell fires.
    [[nodiscard]] QStringList counts() const
    {
        QStringList rows(firstLevel(project).size.height(), QString(firstLevel(project).size.width(), u'.'));
        for (const RuleSprite& each : fired()) {
            QChar& letter = rows[each.cell.y()][each.cell.x()];
            letter = letter == u'.' ? QChar(u'1') : QChar(letter.unicode() + 1);
        }
        return rows;
    }

    QStringList countsWith(const std::vector<PatternRule>& rules)
    {
        layer = addRulesTo(project, project.startLevel, rules);
        return counts();
    }

    TempFolder folder;
    Project project;
    LayerId layer;
};

TEST_F(Rules, ATestWantsATileAGroupAnythingNothingOrTheOpposite)
{
    draw({"abc "});
    const Legend legend = firstLegend(project);
    project.legends.edit(legend.id).tiles.edit(tiles('c')[0]).tags = QStringList{"Wet"};
    const std::vector<std::pair<PatternTest, QString>> cases{{{.tiles = tiles('a')}, "1..."},
                                                             {{.tiles = {tiles('a')[0], tiles('b')[0]}}, "11.."},
                                                             {{.tiles = tiles('a'), .negated = true}, ".111"},
                                                             {{.tag = "wet"}, "..1."},
                                                             {{.tag = "wet", .negated = true}, "11.1"},
                                                             {{.anything = true}, "111."},
                                                             {{.anything = true, .negated = true}, "...1"},
                                                             {{.at = {1, 0}, .tiles = tiles('c')}, ".1.."},
                                                             {{.layer = "gone", .anything = true}, "...."}};
    for (const auto& [test, expected] : cases)
        EXPECT_EQ(countsWith({{.pattern = {test}, .choices = art()}}), QStringList{expected});
}

TEST_F(Rules, OutsideIsTheNearestCellATileNothingOrNoMatch)
{
    draw({"ab"});
    const auto atTheLeft = [&](RuleOutside outside, const PatternTest& test) {
        return countsWith({{.pattern = {test}, .outside = outside, .outsideTile = tiles('b')[0], .choices = art()}})
                   .first()
                   .at(0) == u'1';
    };
    const PatternTest isA{{-4, 0}, {}, tiles('a')};
    const PatternTest isB{{-1, 0}, {}, tiles('b')};
    const PatternTest isEmpty{.at = {-1, 0}, .anything = true, .negated = true};
    EXPECT_TRUE(atTheLeft(RuleOutside::Nearest, isA) && !atTheLeft(RuleOutside::Nearest, isB));
    EXPECT_TRUE(atTheLeft(RuleOutside::Tile, isB) && !atTheLeft(RuleOutside::Tile, isA));
    EXPECT_TRUE(atTheLeft(RuleOutside::Empty, isEmpty));
    EXPECT_FALSE(atTheLeft(RuleOutside::Fails, isEmpty));
}

TEST_F(Rules, AMirrorImageDrawsMirroredAndOnlyTheFirstIfItStops)
{
    draw({"bab", "aab"});
    PatternRule rule{.pattern = {{.tiles = tiles('a')}, {{-1, 0}, {}, tiles('b')}},
                     .mirrors = FlipHorizontal,
                     .choices = art(),
                     .offset = {3, 1}};
    EXPECT_EQ(countsWith({rule}), QStringList({".1.", ".1."}));
    EXPECT_EQ(std::pair(fired()[0].flips, fired()[0].shift), std::pair(0U, QPoint(3, 1)));
    EXPECT_EQ(std::pair(fired()[1].flips, fired()[1].shift), std::pair(unsigned{FlipHorizontal}, QPoint(-3, 1)));
    rule.stops = false;
    EXPECT_EQ(countsWith({rule}), QStringList({".2.", ".1."}));
    rulesOfLayer(project, layer).firstMirrorOnly = true;
    EXPECT_EQ(counts(), QStringList({".1.", ".1."}));
}

TEST_F(Rules, ACellIsClosedByAStopOrByArtThatCoversItAndTheFirstRuleIsOnTop)
{
    draw({"a"});
    PatternRule first{.choices = art('b'), .stops = false};
    const PatternRule second{.choices = art('c')};
    EXPECT_EQ(countsWith({first, second, first}), QStringList{"2"});
    EXPECT_EQ(fired().back().sprite, spriteOfSymbol(project, 'b').id);
    first.choices[0][0].covers = true;
    EXPECT_EQ(countsWith({first, second}), QStringList{"1"});
    first.offset = {1, 0};
    EXPECT_EQ(countsWith({first, second}), QStringList{"2"});
}

TEST_F(Rules, EveryNthCellMayBeStaggered)
{
    draw({"aaaaaa", "aaaaaa", "aaaaaa"});
    EXPECT_EQ(countsWith({{.every = {3, 2}, .firstCell = {1, 1}, .choices = art()}}),
              QStringList({"......", ".1..1.", "......"}));
    EXPECT_EQ(countsWith({{.every = {2, 1}, .stagger = RuleStagger::Rows, .choices = art()}}),
              QStringList({"1.1.1.", ".1.1.1", "1.1.1."}));
    EXPECT_EQ(countsWith({{.every = {3, 2}, .stagger = RuleStagger::Columns, .choices = art()}}),
              QStringList({"1.....", "...1..", "1....."}));
}

TEST_F(Rules, AChanceIsThatShareAndResizingLeavesThePicksAlone)
{
    draw(QStringList(50, QString(50, u'a')));
    const QStringList before = countsWith({{.chance = 30, .choices = art()}});
    EXPECT_NEAR(static_cast<double>(fired().size()), 750, 75);
    reframe(Project(project), project.levels.edit(project.startLevel), {7, 3, 20, 20});
    EXPECT_EQ(counts()[2], before[5].mid(7, 20));
}

TEST_F(Rules, AGroupRunsByItsSwitchOrByTheLevelsBiome)
{
    RuleSet set{.biomeProperty = "biome"};
    Level level;
    RuleLayer here;
    RuleGroup group{.id = RuleGroupId::make(), .isOptional = true};
    EXPECT_FALSE(groupRuns(set, group, level, here));
    here.groupsOn = {group.id};
    EXPECT_TRUE(groupRuns(set, group, level, here));
    group.biomes = QStringList{"snow", "cave"};
    EXPECT_TRUE(groupRuns(set, group, level, here)) << "the level has no such property";
    level.properties = {{"biome", PropertyType::Text, "desert"}};
    EXPECT_FALSE(groupRuns(set, group, level, here));
    level.properties = {{"biome", PropertyType::Text, QJsonArray{"snow", "night"}}};
    EXPECT_TRUE(groupRuns(set, group, level, {}));
    group.needsAll = true;
    EXPECT_FALSE(groupRuns(set, group, level, here));
}

TEST_F(Rules, TheyKeepOffALayerAndSeeFourCellsIntoTheNeighbour)
{
    draw({"aaaaa", "aaaaa"});
    const LevelId other = addDrawnLevel(project, "Other", {"baaa", "aaab"});
    project.levels.edit(project.startLevel).settings.place = QPoint(0, 0);
    project.levels.edit(other).settings.place = QPoint(firstLevel(project).sizeInPixels().width(), 0);
    project.levels.edit(other).settings.tileSize = firstLevel(project).settings.tileSize;
    EXPECT_EQ(countsWith({{.pattern = {{{4, 0}, {}, tiles('b')}}, .choices = art()}}), QStringList({".1...", "....1"}));
    project.levels.edit(project.startLevel).layers.push_back(makeTileLayer("clear", firstLegend(project).id, {5, 2}));
    editCells(project, 1).set({1, 0}, CellContent(tiles('a')[0]));
    rulesOfLayer(project, layer).blockedBy = "clear";
    EXPECT_EQ(counts(), QStringList({".....", "....1"}));
    rulesOfLayer(project, layer).seesNeighbours = false;
    EXPECT_EQ(counts(), QStringList({".....", "....."}));
}

TEST_F(Rules, TheProbeNamesTheRuleOfEachPartOfAStamp)
{
    draw({"baa", "aaa"});
    const SpriteId sprite = spriteOfSymbol(project, 'a').id;
    countsWith({{.pattern = {{.tiles = tiles('b')}}, .choices = {{{sprite}, {sprite, {2, 1}}}}}});
    RuleProbe probe;
    EXPECT_EQ(probe.rulesAt(project, project.startLevel, {2, 1}).at(0).rule, project.ruleSets.at(0).rules.at(0).id);
    EXPECT_TRUE(probe.rulesAt(project, project.startLevel, {1, 1}).empty());
}

} // namespace

} // namespace tilestride
