#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/property_edits.h"
#include "core/edits/selected_things.h"
#include "core/edits/type_edits.h"
#include "core/edits/uses.h"
#include "core/formats/project/project_file.h"
#include "core/load_save/exporting.h"
#include "core/merge/project_merge.h"
#include "tests/support/files.h"
#include "tests/support/maps.h"
#include "tests/support/villages.h"

#include <QJsonDocument>

namespace tilestride {
namespace {

class TypesAndFields : public testing::Test {
protected:
    TypesAndFields()
    {
        state.project.objectTypes.push_back({{.type = "Chest", .size = {16, 16}}});
        must(chooseObjectLayer(state));
        plain = addObject(state, {.type = "Chest", .size = {16, 16}});
        special = addObject(state, {.type = "Chest", .size = {20, 20}});
    }

    [[nodiscard]] QJsonValue valueOf(ObjectId object, const QString& name)
    {
        const Properties all = propertiesOf(editObject(state, object), state.project.objectTypes);
        return findProperty(all, name) ? findProperty(all, name)->value : QJsonValue();
    }

    EditState state = villageWithAHut();
    PropertyOwner chest{.holder = Holder::Type, .type = "Chest"};
    ObjectId plain;
    ObjectId special;
};

TEST_F(TypesAndFields, ASpriteAndASizeReachTheObjectsThatHaveNoneOfTheirOwn)
{
    const SpriteId sprite = state.project.sprites.add({.frames = {{state.project.sheets.add({}), {0, 0, 8, 8}}}});
    changeTypeModel(state.project, "Chest", [&](MapObject& model) {
        setSprite(model, sprite);
        model.size = {32, 48};
    });
    EXPECT_EQ(editObject(state, plain).size, QSizeF(32, 48));
    EXPECT_EQ(editObject(state, special).size, QSizeF(20, 20));
    EXPECT_EQ(editObject(state, special).sprite, sprite);
}

TEST_F(TypesAndFields, ValuesFollowAFieldThatIsRenamedNarrowedOrMadeAList)
{
    must(defineProperty(state, chest, {.name = "gold", .type = PropertyType::Number, .range = {1, 100}}));
    editObject(state, special).properties = {{"gold", PropertyType::Number, 80.6}};
    must(defineProperty(state, chest,
                        {.name = "coins", .type = PropertyType::Integer, .value = QJsonArray(), .range = {2, 50}},
                        "gold"));
    EXPECT_EQ(valueOf(plain, "coins"), QJsonArray{2});
    EXPECT_EQ(valueOf(special, "coins"), QJsonArray{50});
    EXPECT_TRUE(valueOf(special, "gold").isNull());
    EXPECT_EQ(refusal(defineProperty(state, chest, {.name = "x", .type = PropertyType::Integer, .range = {2, 1}})).code,
              "bad-range");
}

TEST_F(TypesAndFields, ValuesFollowAnEnumThatIsChangedOrDeleted)
{
    must(defineEnum(state.project, {}, {"Metal", {"iron", "gold", "tin"}}));
    must(defineProperty(state, chest, {.name = "lock", .type = PropertyType::Choice, .enumName = "Metal"}));
    editObject(state, special).properties = {
        {.name = "lock", .type = PropertyType::Choice, .value = "gold", .enumName = "Metal"}};
    must(defineEnum(state.project, "Metal", {"Ore", {"tin", "brass"}}, {{"gold", "brass"}}));
    EXPECT_EQ(valueOf(plain, "lock"), "tin");
    EXPECT_EQ(valueOf(special, "lock"), "brass");
    removeEnum(state.project, "Ore");
    EXPECT_EQ(choicesOf(state.project.objectTypes.at(0).model.properties.at(0), {}), QStringList({"tin", "brass"}));
}

TEST_F(TypesAndFields, TwoBranchesMayEachAddAValueToAnEnum)
{
    must(defineEnum(state.project, {}, {"Metal", {"iron"}}));
    Project ours = state.project;
    Project theirs = state.project;
    ours.enums.at(0).values << "gold";
    theirs.enums.at(0).values << "tin";
    const MergedProject merged = must(mergeProjects(state.project, ours, theirs));
    EXPECT_THAT(merged.conflicts, testing::IsEmpty());
    EXPECT_THAT(merged.project.enums.at(0).values, testing::UnorderedElementsAre("iron", "gold", "tin"));
}

TEST_F(TypesAndFields, PastedObjectsBringTheirTypeAndEnumIntoAnotherProgram)
{
    must(defineEnum(state.project, {}, {"Metal", {"iron", "gold"}}));
    must(defineProperty(state, chest, {.name = "lock", .type = PropertyType::Choice, .enumName = "Metal"}));
    state.objects = {plain};
    Document other(drawnProject(QStringList(5, ".....")));
    must(other.edit("Paste", [&](EditState& edited) {
        return pasteObjects(edited, decodeClip(encodeClip(captureObjects(state))), Cell(3, 2));
    }));
    EXPECT_EQ(objectsOf(other.level()).at(0).position, QPointF(96, 64));
    EXPECT_THAT(objectsOf(other.level()).at(0).properties, testing::IsEmpty());
    EXPECT_TRUE(other.project().objectTypes == state.project.objectTypes &&
                other.project().enums == state.project.enums);
}

TEST_F(TypesAndFields, AReferenceCrossesLevelsIsBakedByNameAndGoesWithItsObject)
{
    const LevelId village = state.level;
    const ObjectId target = objectNamed(editLevel(state), "chest").id;
    state.objects = {objectNamed(editLevel(state), "lever").id};
    EditState inn{state.project, state.project.levels.at(1).id, state.project.levels.at(1).layers.front().id};
    must(pasteObjects(inn, captureObjects(state), Cell(4, 4)));
    EXPECT_THAT(referencesIn(objectNamed(editLevel(inn), "lever").properties, inn.level),
                testing::ElementsAre(Reference{village, target}));

    const TempFolder folder;
    const QJsonDocument baked = QJsonDocument::fromJson(
        must(planExport(inn.project, inn.level, {"baked", folder.path("inn.json")})).files.back().bytes);
    EXPECT_EQ(baked["objectLayers"][0]["objects"][0]["properties"]["opens"],
              QJsonObject({{"level", "Village"}, {"object", target.text()}}));
    EXPECT_THAT(must(planExport(inn.project, inn.level, {"tmx", folder.path("inn.tmx")})).losses,
                testing::Contains(testing::Field(&Problem::message, Mentions("references to other levels"))));

    state.project = inn.project;
    state.objects = {target};
    removeObjects(state);
    EXPECT_EQ(objectNamed(state.project.levels[inn.level], "lever").properties.at(0).value, "");
}

TEST_F(TypesAndFields, UsesAreFoundInLevelsTypesAndPrefabs)
{
    state.project.objectTypes.at(0).model.mechanics.gives = {{"ruby", 1}};
    editLevel(state).settings.finish = {{"ruby", 2}};
    const auto found = [&](UseKind kind, const QString& name) {
        QStringList words;
        for (const Use& use : findUses(state.project, kind, name))
            words << use.what;
        return words;
    };
    EXPECT_THAT(found(UseKind::Item, "ruby"), testing::ElementsAre("Chest, on things", "Chest, on things",
                                                                   "What finishes the level", "The type Chest"));
    EXPECT_EQ(found(UseKind::Type, "Chest").size(), 2);
    const QString wall = firstLegend(state.project).tiles[tileOfSymbol(firstLegend(state.project), '#')].name;
    EXPECT_THAT(found(UseKind::Tile, wall),
                testing::ElementsAre("4 cells of " + wall + ", on ground", "The prefab Hut"));
}

} // namespace
} // namespace tilestride
