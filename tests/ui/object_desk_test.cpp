#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/edits/object_edits.h"
#include "tests/support/maps.h"
#include "tests/support/villages.h"
#include "tests/support/window.h"

#include <QPlainTextEdit>

namespace tilestride {
namespace {

class ObjectDesk : public WindowTest {
protected:
    ObjectDesk()
    {
        EditState state;
        state.level = state.project.startLevel = addDrawnLevel(state.project, "Town", QStringList(8, "............"));
        state.layer = editLevel(state).layers.front().id;
        must(addObjectLayer(state, "things"));
        for (const auto& [name, cell] : {std::pair("well", Cell(1, 1)), {"gate", {3, 2}}, {"lever", {9, 4}}})
            addObject(state, {.name = name, .position = cell * 32, .size = {32, 32}});
        EditState cave{state.project};
        cave.level = addDrawnLevel(cave.project, "Cave", QStringList(8, "............"));
        cave.layer = editLevel(cave).layers.front().id;
        must(addObjectLayer(cave, "props"));
        addObject(cave, {.name = "idol", .position = {160, 160}, .size = {32, 32}});
        openDrawn(cave.project);
        press("Q");
    }

    [[nodiscard]] const MapObject& object(const QString& name, int skipped = 0) const
    {
        return objectNamed(document.level(), name, skipped);
    }
    void run(const QString& action) { window.commands[action]->trigger(); }

    void addProperty(const QString& button, const QString& name, PropertyType kind,
                     const std::function<void()>& more = {})
    {
        withDialog([&] { click(find(button)); },
                   [&](QWidget&) {
                       type(find("name"), name);
                       find<QComboBox>("type")->setCurrentIndex(static_cast<int>(kind));
                       if (more)
                           more();
                       press("Return");
                   });
        settle();
    }
};

TEST_F(ObjectDesk, ObjectsAreCutPastedUnderThePointerInAnotherLevelAndNudged)
{
    dragCells({0, 0}, {4, 3});
    press("Ctrl+X");
    EXPECT_EQ(objectsOf(document.level()).size(), 1);
    press("Alt+Right");
    QMouseEvent move(QEvent::MouseMove, canvas.positionOf({8, 2}), QPointF(), Qt::NoButton, Qt::NoButton, {});
    QCoreApplication::sendEvent(&canvas, &move);
    press("Ctrl+V");
    EXPECT_EQ(object("well").position, QPointF(7 * 32, 2 * 32));
    const int steps = document.history().count();
    canvas.setFocus();
    press("Right");
    press("Shift+Down");
    EXPECT_EQ(object("gate").position, QPointF(9 * 32 + 1, 4 * 32));
    EXPECT_EQ(document.history().count(), steps + 1);
}

TEST_F(ObjectDesk, ObjectsAreAlignedDistributedFlippedRaisedAndMovedToALayer)
{
    press("Ctrl+A");
    run("object.alignTops");
    run("object.distributeAcross");
    EXPECT_EQ(object("gate").position, QPointF(5 * 32, 32));
    press("X");
    EXPECT_EQ(object("well").position, QPointF(9 * 32, 32));
    press("Esc");
    clickCell({9, 1});
    run("object.toTop");
    EXPECT_EQ(objectsOf(document.level()).last().name, "well");
    press("Ctrl+[");
    EXPECT_EQ(objectsOf(document.level()).at(1).name, "well");
    withDialog([&] { run("object.toLayer"); }, [&](QWidget&) { press("Return"); });
    EXPECT_EQ(document.level().layers.back().objects()->objects.at(0).name, "well");
    EXPECT_EQ(document.level().layers.size(), 3);
}

TEST_F(ObjectDesk, TheListFindsAnObjectInAnyLevel)
{
    press("Ctrl+Shift+F");
    settle();
    EXPECT_EQ(find<QTreeView>("objects")->model()->rowCount(), 3);
    find<QComboBox>("objectScope")->setCurrentIndex(1);
    type(find("objectSearch"), "IDO");
    clickRow(find<QTreeView>("objects"), "idol");
    EXPECT_EQ(document.level().name, "Cave");
    EXPECT_EQ(document.state().objects, QList{object("idol").id});
}

TEST_F(ObjectDesk, SeveralObjectsAreEditedAtOnce)
{
    dragCells({0, 0}, {4, 3});
    press("Shift+P");
    settle();
    EXPECT_EQ(find<QLineEdit>("property X (px)")->placeholderText(), "Several");
    const int steps = document.history().count();
    type(find("property Rotation"), "45");
    press("Return");
    EXPECT_EQ(document.history().count(), steps + 1);
    addProperty("addProperty", "hidden", PropertyType::Boolean);
    click(find("property hidden"));
    for (const char* name : {"well", "gate"})
        EXPECT_TRUE(object(name).rotation == 45 && object(name).properties.at(0).value.toBool()) << name;
    EXPECT_THAT(object("lever").properties, testing::IsEmpty());
}

TEST_F(ObjectDesk, ObjectsWithUnlikeShapesAndPropertiesShowOnlyWhatTheyShare)
{
    press("Shift+A");
    clickCell({5, 6});
    settle();
    addProperty("addProperty", "worth", PropertyType::Integer);
    canvas.setFocus();
    press("Q");
    clickCell({1, 1});
    settle();
    addProperty("addProperty", "depth", PropertyType::Integer);
    canvas.setFocus();
    press("Ctrl+A");
    settle();
    for (const char* row : {"property worth", "property depth", "property Letters (px)"})
        EXPECT_THROW(find(row), std::runtime_error) << row;
    type(find("property Rotation"), "90");
    press("Return");
    EXPECT_EQ(std::ranges::count(objectsOf(document.level()), 90, &MapObject::rotation), 4);
}

TEST_F(ObjectDesk, NoPropertyCanBeAddedWhileNothingIsSelected)
{
    clickCell({1, 1});
    press("Shift+P");
    settle();
    EXPECT_TRUE(find("addProperty")->isEnabled());
    canvas.setFocus();
    press("Del");
    settle();
    EXPECT_FALSE(find("addProperty")->isEnabled());
}

TEST_F(ObjectDesk, TextIsPlacedAndTypedAtOnce)
{
    press("Shift+A");
    clickCell({5, 6});
    settle();
    QTest::keyClicks(QApplication::focusWidget(), "Keep out");
    press("Return");
    EXPECT_EQ(objectsOf(document.level()).last().text.value_or(ObjectText()).words, "Keep out");
    settle();
    type(find("property Letters (px)"), "60");
    press("Return");
    EXPECT_GE(objectsOf(document.level()).last().size.height(), 120);
}

TEST_F(ObjectDesk, AReferenceIsPickedOnTheCanvasInAnyLevelAndDrawn)
{
    clickCell({9, 4});
    press("Shift+P");
    settle();
    addProperty("addProperty", "opens", PropertyType::Object);
    const auto between = [&] {
        return canvas.grab(QRect(canvas.positionOf({6, 3}) - QPoint(4, 4), QSize(9, 9))).toImage();
    };
    const QImage before = between();
    click(find("pick"));
    clickCell({3, 2});
    EXPECT_EQ(object("lever").properties.at(0).value, object("gate").id.text());
    EXPECT_NE(between(), before);

    settle();
    click(find("pick"));
    press("Alt+Right");
    const Reference idol{document.level().id, object("idol").id};
    clickCell({5, 5});
    EXPECT_EQ(document.level().name, "Town");
    EXPECT_THAT(referencesIn(object("lever").properties, document.level().id), testing::ElementsAre(idol));
    settle();
    EXPECT_EQ(find<QPushButton>("pick")->text(), "idol, in Cave");

    press("Alt+Right");
    clickCell({5, 5});
    press("Ctrl+X");
    press("Alt+Left");
    press("Ctrl+V");
    EXPECT_EQ(object("lever").properties.at(0).value, object("idol").id.text());
}

TEST_F(ObjectDesk, ATypeIsMadeOnItsPagePlacedFromThePaletteAndItsValuesShowAsInherited)
{
    openDrawn(newProject({"Town"}));
    withDialog([&] { run("type.add"); },
               [&](QWidget& page) {
                   QTest::keyClicks(page.focusWidget(), "Chest");
                   press("Return");
                   settle();
                   withDialog([&] { click(find("property Sprite")); },
                              [&](QWidget&) {
                                  type(find("search"), "Goal");
                                  press("Return");
                              });
                   settle();
                   auto* role = find<QComboBox>("property Role");
                   for (int row = 0; row < static_cast<int>(Role::Pickup); ++row)
                       QTest::keyClick(role, Qt::Key_Down);
                   addProperty("addField", "gold", PropertyType::Integer, [&] { type(find("most"), "50"); });
                   withDialog([&] { click(find("addEnum")); },
                              [&](QWidget& dialog) {
                                  type(find("name"), "Metal");
                                  find<QPlainTextEdit>("values")->setPlainText("iron\ngold");
                                  clickButton(dialog, "Create");
                              });
                   addProperty("addField", "locks", PropertyType::Choice, [&] {
                       find<QComboBox>("enum")->setCurrentIndex(1);
                       click(find("isList"));
                   });
                   click(find("addItem"));
                   settle();
                   EXPECT_EQ(page.focusWidget(), find("item 0"));
                   clickButton(page, "Close");
               });
    press("Q");
    settle();
    clickRow(find<QListWidget>("typePalette"), "Chest");
    clickCell({2, 2});
    press("Shift+P");
    settle();
    EXPECT_EQ(find<QComboBox>("property Role")->currentText(), "Pickup, as its type");
    EXPECT_TRUE(find("property gold")->property("inherited").toBool());
    EXPECT_TRUE(std::ranges::any_of(window.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->isVisible() && label->text() == " ≤ 50";
    }));
    type(find("property gold"), "70");
    press("Return");
    settle();
    EXPECT_EQ(find<QLineEdit>("property gold")->text(), "50");
    EXPECT_FALSE(find("property gold")->property("inherited").toBool());
    const MapObject placed = withTypeFilledIn(objectsOf(document.level()).at(0), document.project().objectTypes);
    EXPECT_EQ(document.project().sprites[placed.sprite].name, "Goal");
    EXPECT_EQ(placed.properties.at(1).value, QJsonArray{"iron"});
    click(find("remove gold"));
    EXPECT_THAT(objectsOf(document.level()).at(0).properties, testing::IsEmpty());
}

} // namespace
} // namespace tilestride
