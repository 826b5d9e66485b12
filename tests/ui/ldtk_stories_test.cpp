#include "tests/support/ldtk.h"
#include "tests/support/window.h"
#include <QComboBox>
#include <QLabel>

namespace tilestride {

namespace {

using LdtkStory = WindowTest;

TEST_F(LdtkStory, TheFirstPlayAsksWhatThingsAreAndSavingKeepsThatBesideTheProject)
{
    writeKeep(folder);
    const QByteArray original = folder.read("keep.ldtk");
    open("keep.ldtk");
    withDialog([&] { window.commands["play.start"]->trigger(); },
               [&](QWidget&) {
                   EXPECT_EQ(find<QComboBox>("is Door")->currentText(), "A locked door");
                   EXPECT_EQ(find<QComboBox>("by Door")->currentText(), "Its field “lockedWith”");
                   find<QComboBox>("is Exit")->setCurrentText("Nothing in play");
                   EXPECT_THAT(find<QLabel>("summary")->text(), Mentions("no goal"));
                   find<QComboBox>("is Sign")->setCurrentText("A goal");
                   press("Return");
               });
    EXPECT_TRUE(window.stage->isPlaying());
    window.stage->stopPlaying();
    EXPECT_TRUE(window.saving.save());
    EXPECT_EQ(folder.read("keep.ldtk"), original);
    EXPECT_EQ(typeNamed(folder.open("keep.ldtk").objectTypes, "Sign")->model.role, Role::Goal);
}

} // namespace

} // namespace tilestride
