#include "core/base/limits.h"
#include "core/checks/checks.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/rule_edits.h"
#include "core/edits/rule_presets.h"
#include "core/edits/rules_from_example.h"
#include "core/edits/tile_edits.h"
#include "core/formats/features.h"
#include "core/formats/project/project_file.h"
#include "core/merge/project_merge.h"
#include "core/model/record_copier.h"
#include "core/resolve/look_resolver.h"
#include "tests/support/art_files.h"
#include "tests/support/maps.h"
#include "tests/support/rules.h"
#include <QJsonDocument>

namespace tilestride {

namespace {

EditState stateOnLayer(const Project& project, int layer = 0)
{
    return {project, project.startLevel, tileLayers(firstLevel(project).layers).at(layer)->id};
}

TEST(RuleStamps, ABlockOfTheSheetLiesOnHexagonsAsTheBrushWouldPutIt)
{
    const TempFolder folder;
    Project project = projectForRules(folder, {6, 6}, 1);
    Level& level = project.levels.edit(project.startLevel);
    level.settings.tiling = {CellShape::Hexagonal, false, false, 8};
    const Lattice lattice = level.lattice();
    const LayerId layer = addRulesTo(project, project.startLevel, {PatternRule()});
    const RuleSet set = rulesOfLayer(project, layer);
    assignChoice(project, {.kind = ArtSlot::ChoiceOfRule, .ruleSet = set.id, .rule = set.rules.at(0).id},
                 std::vector(4, project.sprites.at(0)), 2);
    std::vector<Cell> cells;
    for (const RulePart& part : rulesOfLayer(project, layer).rules.at(0).choices.at(0))
        cells.push_back(lattice.moved({2, 2}, part.at.toPoint()));
    EXPECT_THAT(cells, testing::ElementsAre(Cell(2, 2), Cell(3, 2), Cell(2, 3), Cell(3, 3)));
}

class RuleEdits : public testing::Test {
protected:
    RuleEdits()
    {
        std::vector<PatternRule> rules;
        std::generate_n(std::back_inserter(rules), 40, [&] { return randomRule(state.project, random); });
        layer = addRulesTo(state.project, state.level, rules);
        RuleSet& set = rulesOfLayer(state.project, layer);
        const RuleGroupId group = set.groups.add({{}, "all set", false, true, {"snow", "cave"}, true});
        set = {set.id, set.source, "upper", "biome", false, true, true, set.groups, set.rules};
        *findLayer(editLevel(state).layers, layer)->rules() = {set.id, -7, {group}, {}, QSize(8, 8)};
    }

    [[nodiscard]] const RuleSet& set() const { return state.project.ruleSets.at(0); }

    TempFolder folder;
    QRandomGenerator random{3};
    EditState state = stateOnLayer(projectForRules(folder, {10, 8}, 1));
    LayerId layer;
};

TEST_F(RuleEdits, AProjectAndALegendFileGiveEveryFieldBack)
{
    must(writeProject(state.project, folder.path("game.tilestride")));
    const Project read = folder.open("game.tilestride");
    EXPECT_TRUE(read.ruleSets == state.project.ruleSets && read.levels == state.project.levels);
    EXPECT_THAT(folder.read("game.tilestride").toStdString(), testing::StartsWith("tilestride 9"));

    exportMap(state.project, {"png", folder.path("map"), true});
    const Project again = folder.open("map/legend.json");
    exportMap(again, {"png", folder.path("again"), true});
    const auto rulesIn = [&](const char* file) { return QJsonDocument::fromJson(folder.read(file))["ruleLayers"]; };
    EXPECT_EQ(rulesIn("again/legend.json"), rulesIn("map/legend.json"));
    EXPECT_EQ(rulesIn("map/legend.json")[0]["groups"][1]["on"], true);
    EXPECT_EQ(pictureOf(again), pictureOf(state.project));
}

TEST_F(RuleEdits, AKeyMapKeepsThemBesideItAndItsOwnFileStaysAsItWas)
{
    folder.write("map.txt", "aab\nabb\n");
    const Project saved = folder.open("map.txt");
    state = stateOnLayer(saved);
    must(addPreset(state, RulePreset::WallShadows, {tileOfSymbol(firstLegend(saved), 'a')}));
    EXPECT_THAT(saveMapInPlace(state.project, saved).losses, testing::IsEmpty());
    EXPECT_EQ(folder.read("map.txt"), "aab\nabb\n");
    const Project read = folder.open("map.txt");
    EXPECT_EQ(pictureOf(read), pictureOf(state.project));
    EXPECT_NE(pictureOf(read), pictureOf(saved));
    Project changed = read;
    changeRules(changed.ruleSets.edit(read.ruleSets.at(0).id), [](PatternRule& rule) { rule.opacity = 1; });
    saveMapInPlace(changed, read);
    EXPECT_EQ(pictureOf(folder.open("map.txt")), pictureOf(changed));
}

TEST_F(RuleEdits, TwoSidesThatChangeOtherRulesAreMerged)
{
    const Project base = state.project;
    Project ours = base;
    Project theirs = base;
    editRule(ours, set().id, set().rules.at(0).id).chance = 11;
    editRule(theirs, set().id, set().rules.at(0).id).opacity = 0.125;
    removeRuleGroup(ours, set().id, set().groups.at(1).id);
    const RuleId added = must(addRule(theirs.ruleSets.edit(set().id), {.group = set().groups.at(1).id}));
    const MergedProject merged = must(mergeProjects(base, ours, theirs));
    EXPECT_TRUE(merged.conflicts.empty());
    const RuleSet& both = merged.project.ruleSets.at(0);
    EXPECT_EQ(std::pair(both.rules.at(0).chance, both.rules.at(0).opacity), std::pair(11.0, 0.125));
    EXPECT_EQ(both.groups[both.rules[added].group].name, "all set")
        << "a group stays if the other side has put a rule into it";
}

TEST_F(RuleEdits, RulesThatAreAddedOnTwoBranchesRollDifferently)
{
    QSet<int> salts;
    for (int branch = 0; branch < 3; ++branch) {
        RuleSet changed = set();
        const RuleId added = must(addRule(changed, {.group = set().groups.at(0).id}));
        salts.insert(changed.rules[added].salt);
    }
    EXPECT_GT(salts.size(), 1);
}

TEST_F(RuleEdits, TheCopyOfAGroupReadsItsOwnLayersAndATwinLayerIsNotMistaken)
{
    Layers& layers = editLevel(state).layers;
    const LayerId twin = LayerId::make();
    layers = {{.id = LayerId::make(), .name = "all", .content = GroupLayer{layers}}};
    state.otherLayer = layers.front().id;
    must(duplicateLayer(state));
    const auto sourceIn = [&](int group) {
        const Layers& all = firstLevel(state.project).layers;
        const RuleLayer& rules = *all.at(group).group()->layers.back().rules();
        return tileLayerNamed(all, rules.nameHere(state.project.ruleSets[rules.rules].source))->id;
    };
    for (const int group : {0, 1})
        EXPECT_EQ(sourceIn(group), firstLevel(state.project).layers.at(group).group()->layers.front().id);

    const LayerId source = sourceIn(0);
    editLevel(state).layers.push_back(*findLayer(editLevel(state).layers, source));
    state.layer = editLevel(state).layers.back().id = twin;
    state.otherLayer = {};
    EXPECT_THAT(refusal(addRuleLayer(state, "more")).message, Mentions("rename one"));
    must(renameLayer(state, "twin"));
    EXPECT_EQ(sourceIn(0), source);
}

TEST_F(RuleEdits, AnExportNamesTheirOwnCellsAndRefusesWhatCouldNotBeOpenedAgain)
{
    rulesOfLayer(state.project, layer).rules = {};
    PatternRule rule{.group = set().groups.at(0).id, .choices = {{{state.project.sprites.at(0).id}}}, .stops = false};
    must(addRule(rulesOfLayer(state.project, layer), rule));
    const ExportTarget target{"tmx", folder.path("map.tmx")};
    EXPECT_THAT(exportMap(state.project, target).losses,
                testing::Contains(testing::Field(&Problem::message, Mentions(nameOf(Feature::LayerCells)))));
    for (int more = 0; more < limits::layers; ++more)
        must(addRule(rulesOfLayer(state.project, layer), rule));
    EXPECT_THAT(refusal(planExport(state.project, state.level, target)).message, Mentions("layers"));
}

TEST_F(RuleEdits, ALevelThatComesToShareThemGetsTheLayersThatTheyRead)
{
    Level other = firstLevel(state.project);
    other.layers.resize(1);
    const LevelId added = state.project.levels.add(other);
    shareRuleLayer(state, layer);
    const Layers& layers = state.project.levels[added].layers;
    ASSERT_EQ(layers.size(), 3);
    EXPECT_TRUE(layers[1].name == "upper" && layers[1].tiles()->cells.isEmpty());
    EXPECT_EQ(layers[2].rules()->rules, set().id);
}

TEST_F(RuleEdits, TheyFollowARenamedLayerInOneLevelAndThenInAll)
{
    const QImage before = pictureOf(state.project);
    const LevelId first = state.level;
    must(duplicateLevel(state));
    const LevelId second = state.level;
    for (const LevelId level : {first, second}) {
        state.level = level;
        must(renameLayer(state, "ground"));
        EXPECT_EQ(pictureOf(state.project), before);
        EXPECT_EQ(set().source == "ground", level == second);
        must(writeProject(state.project, folder.path("game.tilestride")));
        EXPECT_EQ(pictureOf(folder.open("game.tilestride")), before);
    }
}

TEST_F(RuleEdits, TheyComeAlongIntoAnotherProjectAndGoWithTheirLastLayer)
{
    Project other;
    must(copyLevels(other, state.project, {state.level}));
    EXPECT_EQ(pictureOf(other), pictureOf(state.project));
    state.otherLayer = layer;
    must(duplicateLayer(state));
    EXPECT_EQ(state.project.ruleSets.size(), 2);
    removeLayer(state);
    EXPECT_EQ(state.project.ruleSets.size(), 1);
}

TEST_F(RuleEdits, ADeletedTileGivesWayAndADeletedLayerIsReported)
{
    const Legend legend = firstLegend(state.project);
    const auto uses = [&](char symbol) {
        int count = 0;
        for (const PatternRule& rule : set().rules)
            count += static_cast<int>(
                std::ranges::count(rule.pattern, std::vector{tileOfSymbol(legend, symbol)}, &PatternTest::tiles));
        return count;
    };
    const int both = uses('a') + uses('b');
    removeTile(state, legend.id, tileOfSymbol(legend, 'a'), tileOfSymbol(legend, 'b'));
    EXPECT_EQ(uses('b'), both);
    state.layer = firstLevel(state.project).layers.at(1).id;
    removeLayer(state);
    Findings findings;
    checkRuleSources(Game(state.project), findings);
    ASSERT_EQ(findings.size(), 1);
    EXPECT_THAT(findings[0].problem.message, Mentions("“upper”"));
}

TEST_F(RuleEdits, ARuleMovesThroughItsGroupAndIntoTheNext)
{
    RuleSet& edited = rulesOfLayer(state.project, layer);
    const RuleId rule = edited.rules.at(38).id;
    moveRule(edited, rule, 1);
    EXPECT_EQ(rulesInOrder(edited).back()->id, rule);
    moveRule(edited, rule, 1);
    EXPECT_EQ(edited.rules[rule].group, edited.groups.at(1).id);
    moveRuleGroup(edited, edited.groups.at(1).id, -1);
    EXPECT_EQ(rulesInOrder(edited).front()->id, rule);
}

/// Two rooms and a corridor, of which the left room is decorated by hand.
class RulesFromExample : public testing::Test {
protected:
    RulesFromExample()
    {
        Project& project = state.project;
        editLevel(state).layers.push_back(makeTileLayer("decor", project.legends.add({}), firstLevel(project).size));
        state = stateOnLayer(project, 1);
        state.selection = QRect(0, 0, 11, 9);
    }

    /// Each letter is a cell of the sheet's second row, in order.
    TileId tileOf(char letter)
    {
        const LegendId legend = legendsOf(firstLevel(state.project)).back();
        if (const Tile* known = state.project.legends[legend].tiles.findIf(
                [&](const Tile& tile) { return tile.name == QChar(letter); }))
            return known->id;
        const int number = letter - 'p';
        const SpriteId sprite = state.project.sprites.add(
            {.name = QChar(letter),
             .frames = {{state.project.sheets.at(0).id, SheetGrid().rectAt({number % 4, 1 + number / 4})}}});
        return must(addTile(state.project, legend, {.name = QChar(letter), .looks = Looks{lookOf(sprite)}}));
    }

    void decorate(const QStringList& rows)
    {
        forEachCell({0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, [&](Cell cell) {
            if (const char letter = rows[cell.y()][cell.x()].toLatin1(); letter != ' ') {
                const TileId tile = tileOf(letter);
                editCells(state.project, 1).set(cell, CellContent(tile));
            }
        });
    }

    /// What the rules draw to the right of the example.
    QStringList dressing()
    {
        QStringList rows(9, QString(13, u' '));
        for (const RuleSprite& each :
             LookResolver({state.project, state.level}).ruleSpritesIn(state.otherLayer, {11, 0, 13, 9}))
            rows[each.home.y()][each.home.x() - 11] = state.project.sprites[each.sprite].name.at(0);
        return rows;
    }

    [[nodiscard]] QImage pictureOfExample() const
    {
        const QSize tile = firstLevel(state.project).settings.tileSize;
        return pictureOf(state.project).copy({QPoint(), QSize(11 * tile.width(), 9 * tile.height())});
    }

    TempFolder folder;
    EditState state = stateOnLayer(
        projectWithArt(folder, {"bbbbbbbbbbbbbbbbbbbbbbbb", "baaaaaaaaabbaaaaabbbbbbb", "baaaaaaaaabbaaaaaaaaaaab",
                                "baaaaaaaaabbaaaaaaaaaaab", "baaaaaaaaabbaaaaaaaaaaab", "baaaaaaaaabbaaaaaaaaaaab",
                                "baaaaaaaaabbbbbaaaaaaaab", "baaaaaaaaabbbbbaaaaaaaab", "bbbbbbbbbbbbbbbbbbbbbbbb"}));
};

TEST_F(RulesFromExample, ShadowsBecomeExactRulesThatDressARoomOfAnotherShape)
{
    decorate({"          ", " rpppppppp", " q        ", " q        ", " q        ", " q        ", " q        ",
              " q        "});
    const QImage before = pictureOfExample();
    const LearntRules learnt = must(addRulesFromExample(state, true));
    EXPECT_EQ(std::tuple(learnt.exact, learnt.scattered, learnt.matched, learnt.cells), std::tuple(3, 0, 15, 15));
    EXPECT_TRUE(editCells(state.project, 1).isEmpty());
    EXPECT_EQ(pictureOfExample(), before);
    EXPECT_EQ(dressing(),
              QStringList({"             ", " rpppp       ", " q    pppppp ", " q           ", " q           ",
                           " q           ", "    q        ", "    q        ", "             "}));
}

TEST_F(RulesFromExample, WhatHasNoPatternIsScatteredAsOftenAndTheRoomStaysAsItWas)
{
    decorate({"          ", "          ", "   p   q  ", "          ", "  q  tu   ", "        p ", "    p     ",
              "          "});
    const QImage before = pictureOfExample();
    const LearntRules learnt = must(addRulesFromExample(state, true));
    EXPECT_EQ(std::pair(learnt.exact, learnt.scattered), std::pair(0, 2));
    EXPECT_EQ(pictureOfExample(), before);
    const RuleSet& set = state.project.ruleSets.at(0);
    EXPECT_EQ(set.rules.at(0).choices.at(0).size(), 2) << "neighbours on the sheet are one stamp";
    EXPECT_EQ(std::pair(set.rules.at(1).chance, set.rules.at(1).choices.size()), std::pair(9.0, std::size_t{3}));
    EXPECT_GT(dressing().join("").remove(u' ').size(), 1);
}

TEST_F(RulesFromExample, TorchesOnSomeWallsStayOnSuchWalls)
{
    decorate({"  s  s  s ", "          "});
    const Project before = state.project;
    must(addRulesFromExample(state, false));
    EXPECT_TRUE(editCells(state.project, 1) == before.levels.at(0).layers[1].tiles()->cells);
    changeRules(state.project.ruleSets.edit(state.project.ruleSets.at(0).id),
                [](PatternRule& rule) { rule.chance = 100; });
    EXPECT_EQ(dressing().join(u'|').simplified(), "sssss | ssssss | | | | | | |");
}

TEST_F(RulesFromExample, WhatBlocksIsNoDecoration)
{
    decorate({"  ", " p"});
    editTile(state.project, legendsOf(firstLevel(state.project)).back(), tileOf('p')).passage = Passage::Blocked;
    EXPECT_THAT(refusal(addRulesFromExample(state, true)).message, Mentions("“p” has a passage"));
}

TEST_F(RulesFromExample, AnyExampleLooksTheSameAfterwards)
{
    const EditState blank = state;
    for (quint32 seed = 0; seed < 12; ++seed) {
        state = blank;
        decorate(randomRows(seed, {11, 9}, QString("pqrs").left(seed % 4 + 1) + QString(seed * 3, u' ')));
        const QImage before = pictureOfExample();
        must(addRulesFromExample(state, true));
        EXPECT_EQ(pictureOfExample(), before) << seed;
    }
}

} // namespace

} // namespace tilestride
