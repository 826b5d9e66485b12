#include "app/window/welcome_page.h"
#include "core/edits/level_edits.h"
#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include "tests/support/maps.h"
#include "tests/support/window.h"
#include "widgets/dialogs/form_dialog.h"

namespace tilestride {
namespace {

using FirstImpression = WindowTest;

TEST_F(FirstImpression, CommandSearchRunsTheExactMatch)
{
    withDialog([&] { press("Ctrl+Shift+P"); },
               [&](QWidget&) {
                   type(find("search"), "solid");
                   press("Return");
               });
    EXPECT_TRUE(document.layer().solid);
    EXPECT_FALSE(window.editor.view.options().solid);
}

TEST_F(FirstImpression, NewTransitionOpensWithNoErrorAndCreateIsOffWhileThereIsOne)
{
    for (const Project& project : {drawnProject({"ab"}), newProject({"Town"})}) {
        openDrawn(project);
        withDialog([&] { window.commands["tile.transition"]->trigger(); },
                   [&](QWidget& dialog) {
                       const QPushButton& create = static_cast<FormDialog&>(dialog).acceptButton();
                       EXPECT_TRUE(dialog.findChild<QLabel*>("error")->isHidden() && create.isEnabled());
                       find<QComboBox>("neighbour")->setCurrentIndex(find<QComboBox>("tile")->currentIndex() + 1);
                       EXPECT_FALSE(create.isEnabled());
                       press("Esc");
                   });
    }
}

TEST_F(FirstImpression, ADoorIsLabelledOnlyUnderThePointer)
{
    Project project = drawnProject(QStringList(6, "........"));
    openDrawn(project);
    press("Q");
    const auto above = [&] {
        return canvas
            .grab(QRect(canvas.positionOf({3, 1}), canvas.positionOf({5, 3}))
                      .adjusted(0, 0, 0, -(canvas.positionOf({0, 1}) - canvas.positionOf({0, 0})).y() / 2 - 3))
            .toImage();
    };
    const QImage plain = above();
    addDoor(project, project.startLevel, {4, 3}, project.startLevel, Cell(0, 0));
    relinkExits(project);
    openDrawn(project);
    EXPECT_EQ(above(), plain);
    QMouseEvent move(QEvent::MouseMove, canvas.positionOf({4, 3}), QPointF(), Qt::NoButton, Qt::NoButton, {});
    QCoreApplication::sendEvent(&canvas, &move);
    EXPECT_NE(above(), plain);
}

TEST_F(FirstImpression, PanelsHaveTheSameSizesAtTheNextStart)
{
    const auto sizesIn = [](const MainWindow& shown) {
        QList<QSize> sizes;
        for (const char* id : {"levels", "layers", "tiles", "sheet"})
            sizes << shown.docks[id].size();
        return sizes;
    };
    window.docks.rememberLayout();
    for (const bool welcomes : {false, true}) {
        MainWindow next;
        next.resize(window.size());
        next.showWelcome(welcomes);
        next.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&next));
        next.showWelcome(false);
        QCoreApplication::processEvents();
        EXPECT_EQ(sizesIn(next), sizesIn(window)) << welcomes;
    }
}

TEST_F(FirstImpression, ANewProjectHasArtOnEveryUsualShapeOfCell)
{
    for (int shape = 0; shape < 5; ++shape) {
        withDialog([&] { press("Ctrl+N"); },
                   [&](QWidget&) {
                       click(find(fmt("shape%1", shape)));
                       press("Return");
                   });
        for (const Legend& legend : document.project().legends)
            for (const Tile& tile : legend.tiles)
                EXPECT_TRUE(
                    tile.role == Role::Patrol ||
                    (baseSprite(tile) &&
                     !window.editor.images.frame(document.project(), document.project().sprites[baseSprite(tile)], 0)
                          .isNull()))
                    << shape << tile.name.toStdString();
    }
}

TEST_F(FirstImpression, ASampleThatIsMissingSaysSo)
{
    WelcomePage page(window.commands, folder.path("nowhere"));
    std::ignore = page.findChild<QAbstractButton*>("thumbnail")->grab();
    EXPECT_THAT(page.findChild<QAbstractButton*>("thumbnail")->text(),
                testing::AllOf(Mentions("not installed"), Mentions("nowhere")));
    EXPECT_FALSE(page.findChild<QPushButton*>("open world.tilestride")->isEnabled());
}

} // namespace
} // namespace tilestride
