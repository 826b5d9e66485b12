#include "tests/bench/bench.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/background_pool.h"

#include <QApplication>
#include <QTextStream>

int main(int argc, char** argv)
{
    using namespace tilestride;
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Tilestride");
    applyTheme();
    const std::vector<std::pair<QString, void (*)(Bench&)>> groups{
        {"frames", benchFrames},       {"zoom", benchZooming},
        {"edits", benchEditing},       {"flood", benchFlood},
        {"commands", benchCommands},   {"export", benchKeyExport},
        {"save", benchSaving},         {"start", benchStart},
        {"memory", benchMemory},       {"route", benchRoute},
        {"quests", benchQuests},       {"scaling", benchScaling},
        {"isometric", benchIsometric}, {"growing", benchGrowing},
        {"prefabs", benchPrefabs},     {"art", benchArt},
        {"rules", benchRules},         {"ldtk", benchLdtk},
        {"engines", benchEngines},     {"team", benchTeam},
        {"crowds", benchCrowds},       {"dragging", benchDragging},
        {"waiting", benchWaiting}};
    QStringList names;
    for (const auto& [name, run] : groups)
        names << name;
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("groups", "By default all of: " + names.join(", ") + '.', "[GROUP...]");
    parser.addOptions(
        {{"json", "Prints the table as JSON."},
         {"map", "The Tiled map for frames and import. By default one of 2048² cells is made.", "FILE"},
         {"render-map", "The Tiled map to render. By default one of 256² cells is made.", "FILE"},
         {"peer-frames", "A program that times Tiled's frames; see docs/performance.md.", "PROGRAM"},
         {"route-map", "The platformer to prove.", "FILE",
          TILESTRIDE_SOURCE_DIR "/sample_maps/side_scroller/cliffs.txt"},
         {"puzzles", "A file of Sokoban puzzles, each after a line that begins with a semicolon.", "FILE"},
         {"first-release", "A build of the first release, to compare the platformer's proof with.", "PROGRAM"},
         {"ldtk", "The LDtk project to open, paint and save. Its folder is copied.", "FILE",
          TILESTRIDE_SOURCE_DIR "/tests/formats/version_10/keep.ldtk"},
         {"legend", "Its legend.", "NAME-or-FILE"}});
    QCommandLineOption world("show-world", {}, "FILE");
    world.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(world);
    parser.process(application);
    if (parser.isSet(world)) {
        showWorldOf(parser.value(world));
        BackgroundPool::leftJobsEndWithin(-1);
        return 0;
    }
    const QStringList chosen = parser.positionalArguments();
    if (!std::ranges::all_of(chosen, [&](const QString& name) { return names.contains(name); }))
        parser.showHelp(2);
    Bench bench{parser};
    try {
        for (const auto& [name, run] : groups) {
            if (chosen.isEmpty() || chosen.contains(name)) {
                qInfo("Measuring: %s", qPrintable(name));
                run(bench);
            }
        }
    } catch (const std::runtime_error& error) {
        qCritical("%s", error.what());
        return 1;
    }
    BackgroundPool::leftJobsEndWithin(-1);
    QTextStream(stdout) << (parser.isSet("json") ? jsonOf(bench.rows) : tableOf(bench.rows));
    return 0;
}
