#include "tests/support/window.h"

namespace tilestride {
namespace {

using ObjectStory = WindowTest;

TEST_F(ObjectStory, AChestIsGivenAFieldSavedAsATypePlacedAgainAndKept)
{
    openDrawn(drawnProject(QStringList(6, "........")));
    press("A");
    clickCell({2, 2});
    press("Shift+P");
    withDialog([&] { click(find("addProperty")); },
               [&](QWidget&) {
                   type(find("name"), "weight");
                   QTest::keyClick(find("type"), Qt::Key_N);
                   press("Return");
               });
    type(find("property weight"), "80,5");
    press("Return");
    withDialog([&] { click(find("defineType")); },
               [&](QWidget&) {
                   type(find("name"), "Chest <&>");
                   press("Return");
               });
    clickCell({5, 3});
    press("Q");
    dragCells({5, 3}, {6, 4});
    press("Ctrl+D");
    clickCell({2, 2});
    press("Del");
    saveAs([&] { press("Ctrl+S"); }, "game");

    const Project saved = folder.open("game.tilestride");
    const Table<MapObject>& objects = firstLevel(saved).layers.back().objects()->objects;
    ASSERT_EQ(objects.size(), 2);
    EXPECT_EQ(objects.at(1).position, QPointF(7 * 32, 4 * 32));
    EXPECT_EQ(objects.at(1).type, "Chest <&>");
    EXPECT_EQ(propertiesOf(objects.at(1), saved.objectTypes).at(0).value, 80.5);
}

TEST_F(ObjectStory, OneActionMakesALayerSolid)
{
    openDrawn(drawnProject({"a "}));
    window.commands["layer.solid"]->trigger();
    const LevelView view(document.project(), document.level().id);
    EXPECT_TRUE(view.isSolid({0, 0}));
    EXPECT_FALSE(view.isSolid({1, 0}));
}

} // namespace

} // namespace tilestride
