#include "core/checks/checks.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/property_edits.h"
#include "core/edits/type_edits.h"
#include "core/runtime/sights.h"
#include "core/tools/toolbox.h"
#include "tests/support/maps.h"

namespace tilestride {
namespace {

class ObjectTools : public testing::Test {
protected:
    void use(Tool tool, ObjectShape shape = ObjectShape::Rectangle)
    {
        toolbox.configure([&](ToolSettings& settings) {
            settings.tool = tool;
            settings.objectShape = shape;
        });
    }

    void drag(QPointF from, QPointF to, bool shift = false, bool control = false)
    {
        const auto pointerAt = [&](QPointF pixel) {
            return Pointer{{qFloor(pixel.x() / 32), qFloor(pixel.y() / 32)}, shift, control, pixel, 6};
        };
        toolbox.press(pointerAt(from), Toolbox::Primary);
        toolbox.move(pointerAt(to));
        toolbox.release();
    }

    void click(QPointF at, bool shift = false) { drag(at, at, shift); }

    [[nodiscard]] const Table<MapObject>& objects() const { return document.level().layers.back().objects()->objects; }
    [[nodiscard]] QRectF boundsOfObject(int position) const { return objects().at(position).outline().boundingRect(); }

    Document document{drawnProject(QStringList(8, "........"))};
    Toolbox toolbox{document};
};

TEST_F(ObjectTools, AClickPlacesOnACellAndADragGivesASizeInOneStepEach)
{
    use(Tool::PlaceObject);
    click({40, 70});
    use(Tool::PlaceObject, ObjectShape::Ellipse);
    drag({99, 3}, {158, 50});
    use(Tool::PlaceObject, ObjectShape::Point);
    click({3, 3});
    drag({101, 103}, {101, 103}, false, true);
    EXPECT_EQ(boundsOfObject(0), QRectF(32, 64, 32, 32));
    EXPECT_EQ(boundsOfObject(1), QRectF(96, 0, 64, 48));
    EXPECT_EQ(objects().at(2).position, QPointF(16, 16));
    EXPECT_EQ(objects().at(3).position, QPointF(101, 103));
    EXPECT_EQ(document.history().count(), 4);
    document.history().setIndex(0);
    EXPECT_EQ(document.level().layers.size(), 1U);
}

TEST_F(ObjectTools, APolygonIsClickedOutAndItsVerticesAreMovedAddedAndRemoved)
{
    use(Tool::PlaceObject, ObjectShape::Polygon);
    for (const QPointF vertex : {QPointF(32, 32), QPointF(160, 32), QPointF(160, 160), QPointF(33, 31)})
        click(vertex);
    EXPECT_EQ(document.history().count(), 1);
    use(Tool::Objects);
    click({140, 60});
    drag({160, 160}, {192, 160});
    drag({96, 32}, {96, 0});
    click({160, 32}, true);
    EXPECT_EQ(objects().at(0).toLevel().map(objects().at(0).points), QPolygonF({{32, 32}, {96, 0}, {192, 160}}));
}

TEST_F(ObjectTools, ThePointsOfAnObjectAreDraggedOutMovedAndRemoved)
{
    use(Tool::PlaceObject);
    click({40, 40});
    must(document.edit("Fields", [&](EditState& state) {
        editObject(state, objects().at(0).id).properties = {{"patrol", PropertyType::Point, QJsonArray()},
                                                            {"home", PropertyType::Point}};
    }));
    const auto valueOf = [&](const char* name) { return findProperty(objects().at(0).properties, name)->value; };
    use(Tool::Objects);
    drag({91, 66}, {10, 900});
    EXPECT_EQ(valueOf("home"), "0,7");
    drag({91, 48}, {176, 48});
    drag({194, 48}, {176, 176});
    drag({176, 112}, {240, 112});
    EXPECT_EQ(valueOf("patrol"), (QJsonArray{"5,1", "7,3", "5,5"}));
    drag({176, 176}, {144, 208});
    click({176, 48}, true);
    click({16, 240}, true);
    EXPECT_EQ(valueOf("patrol"), (QJsonArray{"7,3", "4,6"}));
    EXPECT_EQ(valueOf("home"), "");
    EXPECT_EQ(boundsOfObject(0), QRectF(32, 32, 32, 32));
    document.history().undo();
    EXPECT_EQ(valueOf("home"), "0,7");
}

TEST_F(ObjectTools, ObjectsAreMovedResizedRotatedDuplicatedAndDeleted)
{
    use(Tool::PlaceObject);
    click({70, 70});
    use(Tool::Objects);
    drag({80, 80}, {114, 79});
    drag({128, 96}, {160, 97});
    EXPECT_EQ(boundsOfObject(0), QRectF(96, 64, 64, 32));
    drag({128, 64 - 18}, {200, 82});
    EXPECT_EQ(objects().at(0).rotation, 90);
    EXPECT_EQ(boundsOfObject(0), QRectF(112, 48, 32, 64));

    must(document.edit("", [](EditState& state) { duplicateObjects(state, {64, 0}); }));
    drag({10, 10}, {250, 250});
    EXPECT_EQ(document.state().objects.size(), 2);
    drag({128, 80}, {128, 112});
    EXPECT_EQ(boundsOfObject(1), QRectF(176, 80, 32, 64));
    must(document.edit("", [](EditState& state) { return reframeLevel(state, {1, 0, 7, 8}); }));
    EXPECT_EQ(boundsOfObject(1), QRectF(144, 80, 32, 64));
    must(document.edit("", removeObjects));
    EXPECT_TRUE(objects().empty());
}

TEST_F(ObjectTools, ATypeIsPlacedInOneClickAndItsObjectsFollowItsDefaults)
{
    use(Tool::PlaceObject, ObjectShape::Point);
    click({3, 3});
    const ObjectId first = objects().at(0).id;
    must(document.edit("", [&](EditState& state) {
        editObject(state, first).role = Role::Pickup;
        must(defineProperty(state, {Holder::Object, first}, {"gold", PropertyType::Integer}));
        EXPECT_EQ(refusal(defineProperty(state, {Holder::Object, first}, {"gold"})).code, "name-taken");
        return defineObjectType(state, first, "Chest");
    }));
    toolbox.configure([](ToolSettings& settings) { settings.objectType = "Chest"; });
    click({100, 3});
    must(document.edit("", [](EditState& state) {
        editProperties(state, {.holder = Holder::Type, .type = "Chest"})->front().value = 50;
        return renameObjectType(state.project, "Chest", "Casket");
    }));
    EXPECT_EQ(objects().at(1).type, "Casket");
    EXPECT_EQ(propertiesOf(objects().at(1), document.project().objectTypes).at(0).value, 50);
    must(document.edit("", [](EditState& state) { removeObjectType(state.project, "Casket"); }));
    EXPECT_EQ(objects().at(1).properties.at(0).value, 50);
    EXPECT_EQ(objects().at(1).role, Role::Pickup);
}

TEST(ObjectRoles, PlayAndProofsHonourThem)
{
    Project project = drawnProject({"......", "......"});
    ObjectLayer things;
    for (const auto& [role, x] : {std::pair(Role::Start, 16), {Role::Pickup, 48}, {Role::Goal, 176}})
        things.objects.add({.shape = ObjectShape::Point, .position = QPointF(x, 16), .role = role});
    things.objects.add({.shape = ObjectShape::Point, .position = {16, 48}, .role = Role::Mob});
    Layers& layers = project.levels.edit(project.startLevel).layers;
    layers.push_back({.id = LayerId::make(), .content = things});
    {
        const Game game(project);
        GameState state = game.begin(project.startLevel, std::nullopt, true);
        EXPECT_EQ(state.mobs.at(0).position, middleOf({0, 1}));
        for (int tick = 0; tick < 100; ++tick)
            state = game.tick(state, ButtonRight);
        EXPECT_EQ(pickupsTaken(game.world(), state.ledger), 1);
        EXPECT_EQ(state.happening, Happening::Finished);
        EXPECT_TRUE(runChecks(Survey(project, {})).empty());
    }
    ObjectLayer walls;
    walls.objects.add({.position = {96, 0}, .size = {32, 64}});
    project.levels.edit(project.startLevel).layers.push_back({.id = LayerId::make(), .content = walls, .solid = true});
    EXPECT_EQ(runChecks(Survey(project, {})).at(0).problem.code, "unwinnable");
}

} // namespace

} // namespace tilestride
