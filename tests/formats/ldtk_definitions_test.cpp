#include "core/edits/object_edits.h"
#include "core/edits/rule_edits.h"
#include "core/edits/type_edits.h"
#include "tests/support/ldtk_saving.h"

namespace tilestride {

namespace {

using testing::ElementsAre;

TEST_F(LdtkSaving, EditedAndNewRulesRedrawEveryLevelAndKeepTheirUids)
{
    PatternRule rule = rulesOfWalls().rules.at(3);
    rule.chance = 50;
    rule.choices = rulesOfWalls().rules.at(0).choices;
    rule.outside = RuleOutside::Nearest;
    rule.pattern.push_back({.at = {0, 2}, .anything = true, .negated = true});
    const RuleId first = must(addRule(rulesOfWalls(), rule, rulesOfWalls().rules.at(0).id));
    rulesOfWalls().rules.edit({15}).enabled = false;
    EXPECT_THAT(save(), Mentions("nearest cell"));
    expectSound();
    EXPECT_EQ(rulesOfWalls().rules[first].salt, 70);
    must(addRule(rulesOfWalls(), rulesOfWalls().rules[first], rulesOfWalls().rules.at(0).id));
    EXPECT_EQ(save(), "");
    expectSound();
    const Json rules = file()["defs"]["layers"].at(3)["autoRuleGroups"].at(1)["rules"];
    EXPECT_EQ(rules.at(0)["uid"], Json(71));
    EXPECT_EQ(rules.at(1)["uid"], Json(70));
    EXPECT_EQ(rules.at(1)["size"], Json(5));
}

TEST_F(LdtkSaving, ARuleThatLdtkCannotSayStaysAsItWas)
{
    rulesOfWalls().rules.edit({15}).pattern.push_back({.layer = "Fine", .anything = true});
    EXPECT_THAT(save(), Mentions("stays as it was: LDtk's rules read one layer"));
    EXPECT_EQ(folder.read("keep.ldtk"), original);
}

TEST_F(LdtkSaving, WhatOneLevelChangesOfALayerAllLevelsGet)
{
    goTo("Vault");
    must(renameLayer(state, "Rock"));
    goTo("Attic", "Decor");
    editLayer(state).opacity = 0.5;
    must(addLayer(state, "More", true));
    paint({2, 3}, 5);
    EXPECT_THAT(save(), Mentions("in all of them"));
    expectSound();
    EXPECT_EQ(file()["defs"]["layers"].itemWith("uid", 5)["identifier"], Json("Rock"));
    EXPECT_EQ(instance(0, "Decor")["__opacity"], Json(0.5));
    EXPECT_EQ(instance(2, "More")["__tilesetDefUid"], Json(1));
    EXPECT_EQ(instance(0, "More")["gridTiles"], Json(Json::List()));
    paint({3, 3}, 5);
    EXPECT_EQ(save(), "");
    EXPECT_EQ(file()["nextUid"], Json(71));
    must(setCellSize(state = stateAt(state.project, "Hall", "Fine"), {16, 16}));
    EXPECT_THAT(refusal(planSaveInPlace(state.project, saved)).message, Mentions("need one size"));
}

TEST_F(LdtkSaving, RenamedDefinitionsKeepTheirUidsAndNewOnesTakeTheNext)
{
    must(renameObjectType(state.project, "Item", "Loot"));
    must(defineEnum(state.project, "Metal", {"Ore", {"Gilt", "Iron", "Tin"}}, {{"Gold", "Gilt"}}));
    editObjectOfType(state.project, "Hall", "Loot").properties.push_back({"price", PropertyType::Integer, 4});
    state.project.legends.edit(editLayer(state).tiles()->legend).tiles.add({.name = "ice"});
    EXPECT_EQ(save(), "");
    expectSound();
    const Json definitions = file()["defs"];
    EXPECT_EQ(definitions["entities"].at(1)["uid"], Json(33));
    EXPECT_EQ(definitions["entities"].at(1)["fieldDefs"].at(1)["uid"], Json(70));
    EXPECT_EQ(definitions["enums"].at(0)["values"].at(0)["color"], Json(0xffd700));
    EXPECT_EQ(definitions["tilesets"].at(0)["enumTags"].itemWith("enumValueId", "Gilt")["tileIds"],
              Json(Json::List{15}));
    EXPECT_EQ(definitions["layers"].at(3)["intGridValues"].at(3)["value"], Json(4));
    EXPECT_EQ(field(0, "Loot")["__type"], Json("LocalEnum.Ore"));
    EXPECT_EQ(field(0, "Loot")["__value"], Json("Gilt"));
}

TEST_F(LdtkSaving, ADefinitionNeverTakesOverWhatADeletedOneHad)
{
    std::erase_if(state.project.objectTypes, [](const ObjectType& type) { return type.model.type == "Exit"; });
    goTo("Attic", "Things");
    state.objects = {editObjectOfType(state.project, "Attic", "Exit").id};
    removeObjects(state);
    must(renameObjectType(state.project, "Sign", "Board"));
    state.project.objectTypes.front().model.properties.insert(
        state.project.objectTypes.front().model.properties.begin(), {"life ", PropertyType::Boolean, false});
    save();
    expectSound();
    EXPECT_EQ(file()["defs"]["entities"].itemWith("identifier", "Board")["uid"], Json(38));
    EXPECT_EQ(field(0, "Player", 0)["__identifier"], Json("life_2"));
    EXPECT_EQ(field(0, "Player", 1)["defUid"], Json(40));
}

TEST_F(LdtkSaving, ChangingAnEnumLeavesEmptyFieldsAloneAndItsRulesFollow)
{
    const Json tiles = instance(1, "Walls")["autoLayerTiles"];
    must(defineEnum(state.project, "Biome", {"Biome", {"Cave", "ice"}}, {{"Snow", "ice"}}));
    must(defineEnum(state.project, "Metal", {"Metal", {"Gold", "Iron", "Tin"}}, {}));
    EXPECT_EQ(save(), "");
    expectSound();
    EXPECT_EQ(instance(1, "Walls")["autoLayerTiles"], tiles);
    EXPECT_EQ(file()["levels"].at(1)["fieldInstances"].at(0)["__value"], Json("Ice"));
    EXPECT_TRUE(file()["levels"].at(2)["fieldInstances"].at(0)["__value"].isNull());
    EXPECT_TRUE(field(2, "Door")["__value"].isNull());
}

TEST_F(LdtkSaving, ALayerBetweenValuesAndTheirRulesLiesUnderThoseRules)
{
    must(addLayer(state, "Between", true));
    EXPECT_EQ(save(), "");
    QStringList names;
    for (const Json layers = file()["defs"]["layers"]; const Json& layer : layers.items())
        names << layer["identifier"].text();
    EXPECT_THAT(names, ElementsAre("Things", "Decor", "Fine", "Walls", "Between", "Moss"));
}

TEST_F(LdtkSaving, NewRulesWithArtOfAnotherSheetStayRules)
{
    const RuleSetId set = must(addRuleLayer(state, "Shade"));
    const SheetId sheet = state.project.sheets.add({.image = folder.write("other.bmp", patternedSheet({2, 1}, 32))});
    const SpriteId sprite = state.project.sprites.add({.frames = {{sheet, {32, 0, 32, 32}}}});
    RuleSet& rules = state.project.ruleSets.edit(set);
    rules.seesNeighbours = false;
    must(addRule(rules,
                 {.group = addRuleGroup(rules, "All"),
                  .pattern = {{.tiles = {{3}}}},
                  .choices = {{{sprite}}, {{sprite, {}, FlipVertical}}}},
                 {}));
    EXPECT_EQ(save(), "");
    expectSound();
    EXPECT_EQ(instance(0, "Shade")["__type"], Json("AutoLayer"));
    EXPECT_EQ(instance(0, "Shade")["autoLayerTiles"].items().size(), 2);
    EXPECT_EQ(instance(0, "Shade")["__tilesetRelPath"], Json("keep.Shade.png"));
}

TEST_F(LdtkSaving, ALayerThatOneLevelDeletesIsSaidToStay)
{
    goTo("Hall", "Fine");
    removeLayer(state);
    EXPECT_THAT(save(), Mentions("“Fine” is only emptied"));
    EXPECT_EQ(instance(0, "Fine")["intGridCsv"].at(45), Json(0));
}

TEST_F(LdtkSaving, TheLimitsOnEntitiesThatASaveBreaksAreNamed)
{
    start([](Json& root) {
        Json::List& entities = root.edit("defs").edit("entities").editItems();
        entities[0].edit("maxCount") = 1;
        entities[2].edit("fieldDefs").editItems()[0].edit("canBeNull") = false; // The door in the attic is so already.
    });
    goTo("Hall", "Things");
    addObject(state, MapObject(editObjectOfType(state.project, "Hall", "Player")));
    editObjectOfType(state.project, "Vault", "Door").properties.clear();
    EXPECT_THAT(save().split(u'\n'), ElementsAre(Mentions("“Hall” may have at most 1 of Player"),
                                                 Mentions("in “Vault” needs a value for “lockedWith”")));
}

} // namespace

} // namespace tilestride
