#include "core/edits/transition_templates.h"
#include "core/resolve/look_resolver.h"
#include "tests/support/art_files.h"
#include "tests/support/maps.h"
#include "tests/support/rules.h"
#include "tests/support/window.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/layout_choice.h"
#include "widgets/fields/pattern_view.h"
#include "widgets/fields/terrain_mark_view.h"

namespace tilestride {

namespace {

class RuleStory : public WindowTest {
protected:
    void openRoom()
    {
        openDrawn(projectWithArt(folder, {"########", "#aaaaaa#", "#aaaaaa#", "#aaaaaa#", "#aaaaaa#", "########"}));
    }

    [[nodiscard]] std::vector<RuleSprite> fired() const
    {
        return LookResolver({document.project(), document.level().id})
            .ruleSpritesIn(ruleLayers(document.level().layers).back()->id, document.level().bounds());
    }

    [[nodiscard]] bool firesAt(Cell cell) const { return std::ranges::count(fired(), cell, &RuleSprite::cell) > 0; }

    void choose(char symbol)
    {
        window.editor.toolbox.chooseTile(tileOfSymbol(document.legend(), symbol));
        settle();
    }

    /// A menu and its item.
    void command(const QString& id)
    {
        actions += 2;
        window.commands[id]->trigger();
        settle();
    }

    void addPreset(const QString& id, const QString& button = "Add")
    {
        withDialog([&] { command(id); }, [&](QWidget& dialog) { clickButton(dialog, button); });
    }
};

TEST_F(RuleStory, EachPresetTakesThreeActionsAndFollowsThePainting)
{
    for (const char* preset : {"rules.flowers", "rules.tufts", "rules.shadows"}) {
        openDrawn(projectWithArt(folder, QStringList(12, "#" + QString(20, u'a'))));
        actions = 0;
        addPreset(preset);
        EXPECT_EQ(actions, 3);
        EXPECT_GT(fired().size(), 4) << preset;
    }
    EXPECT_FALSE(firesAt({5, 4}));
    choose('#');
    clickCell({5, 3});
    EXPECT_TRUE(firesAt({5, 4}));
}

TEST_F(RuleStory, APatternIsPaintedItsArtIsPickedAndThePointerNamesTheRule)
{
    openRoom();
    choose('a');
    command("rules.add");
    dragSheet({0, 1}, {2, 1});
    settle();
    EXPECT_EQ(fired().size(), 24);
    EXPECT_EQ(document.project().ruleSets.at(0).rules.at(0).choices.size(), 3);
    auto* pattern = find<PatternView>("pattern");
    dragIn(*pattern, pattern->positionOf({0, -1}), pattern->positionOf({0, -1}), Qt::RightButton);
    settle();
    EXPECT_EQ(fired().size(), 6);
    find<QComboBox>("rule Mirror")->setCurrentIndex(2);
    emit find<QComboBox>("rule Mirror")->activated(2);
    EXPECT_EQ(fired().size(), 12);
    window.editor.toolbox.move({{3, 4}});
    EXPECT_THAT(find<QLabel>("cellStatus")->text(), Mentions("rule “Rule 1”"));
    press("Ctrl+Z");
    EXPECT_EQ(fired().size(), 6);
    const QImage before = pictureOf(document.project());
    command("rules.apply");
    EXPECT_TRUE(document.project().ruleSets.empty());
    EXPECT_EQ(pictureOf(document.project()), before);
}

TEST_F(RuleStory, AGroupIsTurnedOffForOneLevel)
{
    openRoom();
    addPreset("rules.shadows");
    command("level.duplicate");
    auto* tree = find<QTreeWidget>("rules");
    click(tree->viewport(), tree->visualItemRect(tree->topLevelItem(0)->child(0)).center());
    find<QComboBox>("rule Runs")->setCurrentIndex(1);
    emit find<QComboBox>("rule Runs")->activated(1);
    settle();
    EXPECT_FALSE(fired().empty());
    document.showLevel(document.project().startLevel);
    settle();
    EXPECT_TRUE(fired().empty());
    click(find("rule On in this level"), QPoint(6, 8));
    EXPECT_FALSE(fired().empty());
}

TEST_F(RuleStory, AnExampleIsSelectedAndBecomesRules)
{
    openRoom();
    must(document.edit({}, [](EditState& state) {
        const Legend legend = firstLegend(state.project);
        state.layer =
            state.project.levels.edit(state.level).layers.emplace_back(makeTileLayer("decor", legend.id, {8, 6})).id;
        editCells(state.project, 1).fill({1, 1, 3, 1}, CellContent(tileOfSymbol(legend, 'b')));
    }));
    press("R");
    dragCells({0, 0}, {3, 5});
    addPreset("rules.example", "Make Rules");
    EXPECT_EQ(fired().size(), 6);
    EXPECT_TRUE(firesAt({6, 1}));
}

TEST_F(RuleStory, ASetIsMarkedOnTheSheetAndThenPainted)
{
    openDrawn(projectWithArt(folder, QStringList(5, "     ")));
    withDialog([&] { command("tile.terrains"); },
               [&](QWidget& dialog) {
                   auto* view = find<TerrainMarkView>("terrainMarks");
                   dragIn(*view, view->positionOfMark({1, 1}, 1), view->positionOfMark({1, 1}, 1), Qt::LeftButton,
                          Qt::ShiftModifier);
                   dragIn(*view, view->positionOfMark({2, 1}, 7), view->positionOfMark({2, 1}, 5));
                   clickButton(dialog, "Close");
               });
    const TerrainSet set = document.legend().terrainSets.at(0);
    EXPECT_EQ(document.history().count(), 3);
    std::vector<TerrainMarks> marks;
    for (const TerrainTile& tile : set.tiles)
        marks.push_back(tile.marks);
    EXPECT_THAT(marks, testing::UnorderedElementsAre(TerrainMarks{0, 1, 0, 1, 0, 1, 0, 1},
                                                     TerrainMarks{0, 0, 0, 0, 0, 1, 0, 1}));
    choose('a');
    clickRow(find<QListWidget>("terrains"), "Terrain 1");
    dragCells({0, 0}, {0, 4});
    EXPECT_EQ(set.tiles.value(document.layer().tiles()->cells.at({1, 2}).tile()).marks,
              TerrainMarks({0, 0, 0, 0, 0, 1, 0, 1}));
}

TEST_F(RuleStory, ANewTransitionWaitsForItsArt)
{
    openRoom();
    choose('a');
    withDialog([&] { window.commands["tile.transition"]->trigger(); },
               [&](QWidget& dialog) {
                   static_cast<LayoutChoice*>(dialog.findChild<QComboBox*>("art"))->choose(TransitionLayout::RpgFloor);
                   static_cast<FormDialog&>(dialog).acceptButton().click();
               });
    settle();
    EXPECT_EQ(window.editor.art.artSlot()->kind, ArtSlot::TransitionSlot);
    EXPECT_TRUE(find("layout")->isVisible() && find("layout")->height() > 0);
}

TEST_F(RuleStory, WithNoTransitionThereIsNoneToDelete)
{
    openRoom();
    window.docks.bringUp("transitions");
    settle();
    click(find("removeTransition"));
    EXPECT_EQ(document.history().count(), 0);
}

TEST_F(RuleStory, ADroppedTemplateGetsItsLayoutAndItsFrames)
{
    openRoom();
    choose('a');
    QImage frames(3 * 32, 48, QImage::Format_ARGB32);
    frames.fill(Qt::black);
    QPainter painter(&frames);
    forEachCell({0, 0, 6, 3}, [&](Cell cell) {
        if (const int slot = cell.y() * 2 + cell.x() % 2 - 1; slot >= 0)
            painter.drawImage(cell * 16, diagramOfSlot(slotsOf(TransitionLayout::RpgFloor).at(slot), {}, {16, 16}));
    });
    painter.end();
    window.docks.bringUp("transitions");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(folder.write("water.png", frames))});
    drop(*window.docks.transitions->viewport(), data, {20, 60});
    settle();
    const auto transition = [&] { return document.legend().transitions.at(0); };
    EXPECT_EQ(transition().layout, TransitionLayout::RpgFloor);
    EXPECT_EQ(document.project().sprites[transition().art["inner"]].frames.size(), 3);
    click(find("asVariants"));
    EXPECT_EQ(variantsIn(transition(), "inner").size(), 3);
    EXPECT_EQ(document.history().count(), 1);
}

} // namespace

} // namespace tilestride
