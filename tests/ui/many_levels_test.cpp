#include "core/checks/checks.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "core/images/images.h"
#include "core/render/world_picture.h"
#include "tests/support/maps.h"
#include "tests/support/villages.h"
#include "tests/support/window.h"
#include "widgets/panels/tile_list.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tilestride {
namespace {

using testing::ElementsAre;

class ManyLevels : public WindowTest {
protected:
    ManyLevels()
    {
        EditState state{newProject({"Town", {8, 6}})};
        for (const char* name : {"Inn", "Dungeon 2", "Cave", "Shore"})
            must(addLevel(state, {.name = name, .size = {8, 6}, .tilesOf = state.project.startLevel}));
        openDrawn(state.project);
    }

    QPoint placeOfRow(const QString& list, const QString& text, double share = 0.5)
    {
        auto* tree = find<QTreeWidget>(list);
        const QTreeWidgetItem* item = tree->findItems(text, Qt::MatchExactly | Qt::MatchRecursive).at(0);
        tree->scrollToItem(item);
        const QRect row = tree->visualItemRect(item);
        return {row.center().x(), row.top() + qRound(row.height() * share)};
    }

    void clickIn(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers = {})
    {
        dragIn(*find<QTreeWidget>(list)->viewport(), placeOfRow(list, text), placeOfRow(list, text), Qt::LeftButton,
               modifiers);
    }

    void dragRow(const QString& list, const QString& text, const QString& onto, double share)
    {
        dragIn(*find<QTreeWidget>(list)->viewport(), placeOfRow(list, text), placeOfRow(list, onto, share));
        settle();
    }

    void typeName(const QString& name)
    {
        settle();
        QTest::keyClicks(QApplication::focusWidget(), name);
        press("Return");
        settle();
    }

    /// Bottom first, with a group before its members.
    [[nodiscard]] QString layersOf(int level) const
    {
        QStringList names;
        forEachLayer(document.project().levels.at(level).layers, [&](const Layer& layer) { names << layer.name; });
        return names.join(u' ');
    }

    void run(const QString& action) { window.commands[action]->trigger(); }
};

TEST_F(ManyLevels, ANewLayerIsNamedAsItIsTyped)
{
    run("layer.add");
    typeName("roofs");
    EXPECT_EQ(layersOf(0), "terrain roofs overlay objects mobs");
}

TEST_F(ManyLevels, SeveralLayersAreDraggedGroupedAndHiddenAsOne)
{
    clickIn("layers", "terrain");
    clickIn("layers", "objects", Qt::ControlModifier);
    dragRow("layers", "terrain", "mobs", 0.1);
    EXPECT_EQ(layersOf(0), "overlay mobs terrain objects");
    run("layer.visible");
    EXPECT_EQ(std::ranges::count(document.level().layers, false, &Layer::visible), 2);
    run("layer.group");
    typeName("back");
    dragRow("layers", "overlay", "back", 0.5);
    EXPECT_EQ(layersOf(0), "mobs back terrain objects overlay");
    EXPECT_EQ(layersOf(1), "terrain overlay objects mobs");
}

TEST_F(ManyLevels, AddingRenamingAndReorderingReachEveryLevelInOneStepEach)
{
    click(find("everyLevel"));
    run("layer.add");
    typeName("roofs");
    dragRow("layers", "roofs", "mobs", 0.1);
    EXPECT_EQ(layersOf(4), "terrain overlay objects mobs roofs");
    EXPECT_EQ(document.history().count(), 3);
    run("layer.remove");
    EXPECT_EQ(layersOf(4), "terrain overlay objects mobs");
    EXPECT_EQ(window.stage->notice().text(), "Delete layer: done in 5 levels.");
}

TEST_F(ManyLevels, ALayerIsShownAloneAndMergedDown)
{
    clickCell({1, 1});
    clickIn("layers", "overlay");
    clickCell({2, 1});
    const auto seenAt = [&](Cell cell) { return canvas.grab().toImage().pixel(canvas.positionOf(cell)); };
    const QRgb grass = seenAt({1, 1});
    press("Shift+H");
    EXPECT_NE(seenAt({1, 1}), grass);
    EXPECT_EQ(document.history().count(), 2);
    run("layer.mergeDown");
    EXPECT_EQ(layersOf(0), "terrain objects mobs");
    EXPECT_EQ(tileNameAt({1, 1}) + tileNameAt({2, 1}), "GrassBridge");
}

TEST_F(ManyLevels, AnImageLayerGoesBehindAndGetsParallax)
{
    withDialog([&] { run("layer.addImage"); },
               [&](QWidget& dialog) {
                   find<QLineEdit>("fileNameEdit")->setText(folder.write("sky.png", patternedSheet({2, 2})));
                   clickButton(dialog, "Open");
               });
    settle();
    type(find("property Parallax X"), "0.5");
    press("Return");
    click(find("property Repeat across"));
    EXPECT_THROW(find("property Solid"), std::runtime_error);
    const Layer& sky = document.level().layers.front();
    ASSERT_TRUE(sky.image());
    EXPECT_TRUE(sky.name == "sky" && sky.parallax.x() == 0.5 && sky.image()->repeatsAcross);
}

TEST_F(ManyLevels, LevelsAreDraggedPutInFoldersAndFiltered)
{
    window.docks["layers"].hide();
    settle();
    dragRow("levels", "Shore", "Town", 0.1);
    clickIn("levels", "Dungeon 2");
    run("level.folder");
    typeName("Below");
    dragRow("levels", "Inn", "Below", 0.5);
    EXPECT_THAT(levelNames(document.project()), ElementsAre("Shore", "Town", "Dungeon 2", "Inn", "Cave"));
    EXPECT_EQ(document.level().folder, "Below");
    type(find("levelFilter"), "below");
    QStringList shown;
    for (QTreeWidgetItemIterator row(find<QTreeWidget>("levels"), QTreeWidgetItemIterator::NotHidden); *row; ++row)
        shown << (*row)->text(0);
    EXPECT_THAT(shown, ElementsAre("Below", "Dungeon 2", "Inn"));
}

TEST_F(ManyLevels, ADuplicateCountsItsNumberUpAndFollowsItsOriginal)
{
    clickIn("levels", "Dungeon 2");
    run("level.duplicate");
    EXPECT_THAT(levelNames(document.project()), ElementsAre("Town", "Inn", "Dungeon 2", "Dungeon 3", "Cave", "Shore"));
}

TEST_F(ManyLevels, ALevelsPictureFollowsItsCells)
{
    press("F");
    clickCell({1, 1});
    EXPECT_TRUE(eventually([&] {
        const QColor middle =
            find<QTreeWidget>("levels")->topLevelItem(0)->icon(0).pixmap(36, 24).toImage().pixelColor(18, 12);
        return middle.green() > middle.blue() + 40;
    }));
}

TEST_F(ManyLevels, ANewLevelStartsFromATemplateWhichTheChecksLeaveAlone)
{
    clickIn("levels", "Inn");
    clickCell({1, 1});
    run("level.template");
    withDialog([&] { run("level.fromTemplate"); },
               [&](QWidget&) {
                   type(find("name"), "Shop");
                   press("Return");
               });
    EXPECT_TRUE(document.level().name == "Shop" && !document.level().isTemplate && tileNameAt({1, 1}) == "Grass");
    must(document.edit("Door", [](EditState& state) {
        addDoor(state.project, state.project.startLevel, {1, 1}, state.level, Cell(2, 2));
    }));
    QStringList unreachable;
    for (const Finding& finding : runChecks(Survey(document.project(), {})))
        if (finding.problem.code == "level-unreachable")
            unreachable << document.project().levels[finding.level].name;
    EXPECT_THAT(unreachable, ElementsAre("Dungeon 2", "Cave", "Shore"));
}

TEST_F(ManyLevels, NewLevelOffersTheTemplateIfTheLastLevelCameFromIt)
{
    clickIn("levels", "Inn");
    run("level.template");
    const auto offeredAndThenMadeFrom = [&](int source) {
        QString offered;
        withDialog([&] { run("level.add"); },
                   [&](QWidget& dialog) {
                       offered = find<QComboBox>("template")->currentText();
                       find<QComboBox>("template")->setCurrentIndex(source);
                       clickButton(dialog, "Create");
                   });
        return offered;
    };
    EXPECT_EQ(offeredAndThenMadeFrom(1), "An empty level");
    EXPECT_EQ(offeredAndThenMadeFrom(0), "The template Inn");
    EXPECT_EQ(offeredAndThenMadeFrom(0), "An empty level");
}

TEST_F(ManyLevels, TheWorldsPictureKeepsNoRoomForATemplate)
{
    Project without = document.project();
    without.levels.removeIf([](const Level& level) { return level.name == "Inn" || level.name == "Cave"; });
    ASSERT_NE(sizeOfWorld(document.project()), sizeOfWorld(without));
    for (const char* name : {"Inn", "Cave"}) {
        clickIn("levels", name);
        run("level.template");
    }
    EXPECT_EQ(sizeOfWorld(document.project()), sizeOfWorld(without));
}

TEST_F(ManyLevels, AnObjectLayerStaysChosenInTheNextLevel)
{
    click(find("everyLevel"));
    run("layer.addObjects");
    typeName("props");
    clickIn("levels", "Cave");
    EXPECT_EQ(findLayer(document.level().layers, document.state().chosenLayer())->name, "props");
}

TEST_F(ManyLevels, EachLevelsViewIsThereAtTheNextStart)
{
    saveAs([&] { press("Ctrl+S"); }, "game");
    run("level.next");
    canvas.setViewpoint({{2, 3}, 4, false});
    settle();
    press("Ctrl+W");
    MainWindow later;
    later.show();
    ASSERT_TRUE(later.files.open({folder.path("game.tilestride")}));
    EXPECT_EQ(later.editor.document.level().name, "Inn");
    EXPECT_EQ(later.stage->canvas().viewpoint().centre, QPointF(2, 3));
    EXPECT_EQ(later.stage->canvas().viewpoint().zoom, 4);
    later.commands["level.next"]->trigger();
    EXPECT_TRUE(later.stage->canvas().viewpoint().fitted);
}

TEST_F(ManyLevels, EveryUseOfATileIsListedAndAClickSelectsItsCells)
{
    clickIn("levels", "Cave");
    dragCells({2, 2}, {4, 2});
    clickIn("levels", "Town");
    press("Ctrl+F");
    settle();
    EXPECT_EQ(find<QLabel>("useCount")->text(), "1 use");
    clickIn("uses", "3 cells of Grass, on terrain");
    EXPECT_EQ(document.level().name, "Cave");
    EXPECT_EQ(document.selection(), QRegion(2, 2, 3, 1));
}

TEST_F(ManyLevels, WithSeveralTilesChosenFindLooksForOneOfThem)
{
    auto* tiles = find<TileList>("tiles");
    clickRow(tiles, "Sand");
    const QPoint wall = tiles->visualRect(tiles->model()->index(3, 0)).center();
    dragIn(*tiles->viewport(), wall, wall, Qt::LeftButton, Qt::ControlModifier);
    press("Ctrl+F");
    settle();
    EXPECT_EQ(find<QComboBox>("useName")->currentText(), "Sand");
}

TEST_F(ManyLevels, SeveralTilesAreMadeSolidAtOnceAndMarkedInTheList)
{
    auto* tiles = find<TileList>("tiles");
    const auto pictureOf = [&](int row) {
        return tiles->viewport()->grab(tiles->visualRect(tiles->model()->index(row, 0))).toImage();
    };
    clickRow(tiles, "Grass");
    const QPoint sand = tiles->visualRect(tiles->model()->index(2, 0)).center();
    dragIn(*tiles->viewport(), sand, sand, Qt::LeftButton, Qt::ControlModifier);
    press("I");
    settle();
    const QImage before = pictureOf(0);
    QTest::keyClick(find("passage"), Qt::Key_Down);
    settle();
    for (const int row : {0, 2})
        EXPECT_EQ(document.legend().tiles.at(row).passage, Passage::Blocked);
    EXPECT_EQ(document.history().count(), 1);
    EXPECT_NE(pictureOf(0), before);
}

TEST_F(ManyLevels, TheLevelAndTheWorldAreExportedAsPictures)
{
    clickCell({1, 1});
    for (const int subject : {0, 1}) {
        // The second dialog opens once the first has closed.
        QTimer::singleShot(0, &window, [&] {
            find<QComboBox>("subject")->setCurrentIndex(subject);
            find<QSpinBox>("scale")->setValue(50);
            QTimer::singleShot(50, &window, [&] {
                find<QLineEdit>("fileNameEdit")->setText(folder.path(fmt("%1.png", subject)));
                clickButton(*QApplication::activeModalWidget(), "Save");
            });
            clickButton(*QApplication::activeModalWidget(), "Export");
        });
        run("file.picture");
    }
    const QImage level = must(readImage(folder.path("0.png")));
    EXPECT_EQ(level.size(), QSize(128, 96));
    EXPECT_TRUE(qAlpha(level.pixel(24, 24)) == 255 && qAlpha(level.pixel(60, 60)) == 0);
    EXPECT_GE(areaOf(imageSizeOf(folder.path("1.png"))), 5 * areaOf(level.size()));
}

TEST_F(ManyLevels, TheLayersPanelHasRoomForTwelveRowsOnAScreenOf900Pixels)
{
    window.resize(1424, 852);
    run("panel.reset");
    settle();
    auto* layers = find<QTreeWidget>("layers");
    EXPECT_GE(layers->viewport()->height() / layers->sizeHintForRow(0), 12);
}

} // namespace
} // namespace tilestride
