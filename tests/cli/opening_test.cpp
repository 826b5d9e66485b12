#include "tests/cli/file_commands.h"

namespace tilestride {
namespace {

OpenEditor editorAskedBy(const QStringList& words)
{
    QString printed;
    QTextStream out(&printed);
    const Outcome outcome = runCommandLine(QStringList("tilestride") << words, out, out);
    if (!std::holds_alternative<OpenEditor>(outcome))
        throw std::runtime_error(printed.toStdString());
    return std::get<OpenEditor>(outcome);
}

TEST(Opening, QtsOwnOptionsAreLeftToQt)
{
    const QString map = sampleMap("rooms/Cellar.txt");
    const OpenEditor asked = editorAskedBy({"-platform", "wayland", "--style=fusion", "--name", "-reverse", map,
                                            "-reverse", "-qwindowgeometry", "800x600"});
    EXPECT_EQ(asked.inputs, QStringList{map});
    EXPECT_EQ(asked.options.name, "-reverse");
    EXPECT_EQ(asked.ownOptions, QStringList{"--name=-reverse"});
    EXPECT_EQ(asked.qtOptions,
              (QStringList{"-platform", "wayland", "--style=fusion", "-reverse", "-qwindowgeometry", "800x600"}));
    EXPECT_THROW(editorAskedBy({map, "-platform"}), std::runtime_error);
    EXPECT_THROW(editorAskedBy({"--", "-reverse"}), std::runtime_error);
}

TEST(Opening, FilesThatAreNamedTogetherShareAWindowOnlyAsLayers)
{
    const TempFolder folder;
    folder.copySamples();
    folder.write("ground.txt", QByteArray("1,2\n3,4\n"));
    folder.write("things.txt", QByteArray("0,0\n0,7\n"));
    const auto windowsOf = [&](const QString& names) {
        QStringList paths;
        for (const QString& name : names.split(u' '))
            paths << folder.path(name);
        QStringList windows;
        for (const QStringList& inputs : inputsByWindow(paths))
            windows << inputs.join(u' ').remove(folder.path() + u'/');
        return windows;
    };
    EXPECT_EQ(windowsOf("world.tilestride isles.tilestride"), (QStringList{"world.tilestride", "isles.tilestride"}));
    EXPECT_EQ(windowsOf("town_keys/terrain.png rooms/Cellar.txt town_keys/mobs.png"),
              (QStringList{"town_keys/terrain.png town_keys/mobs.png", "rooms/Cellar.txt"}));
    EXPECT_EQ(windowsOf("ground.txt things.txt"), QStringList{"ground.txt things.txt"});
    EXPECT_EQ(windowsOf("side_scroller/cliffs.txt.legend.json side_scroller/cliffs.txt"),
              QStringList{"side_scroller/cliffs.txt"});
}

} // namespace
} // namespace tilestride
