#include "app/actions/tables.h"
#include "core/base/paths.h"
#include "core/formats/replay/replay_file.h"
#include "core/load_save/used_files.h"
#include "core/playtests/folders.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/note_dialog.h"
#include <QDir>
#include <QFileDialog>
#include <QSettings>

namespace tilestride {

ActionTable testActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Stage& stage = parts.stage;
    const auto pointing = [&stage] { return stage.pointedCell().has_value(); };
    return {
        {"play.start", Tr::tr("&Play"), "play", shortcut("F5"), [&stage] { stage.play(); }},
        {"play.here",
         Tr::tr("Play from the P&ointer"),
         {},
         shortcut("Shift+F5"),
         [&stage] { stage.play(stage.pointedCell()); }},
        {"play.withItems",
         Tr::tr("Play with &Items…"),
         {},
         shortcut("Ctrl+Shift+F5"),
         [&stage] { stage.playWithItems(); }},
        {"play.stop",
         Tr::tr("S&top"),
         "stop",
         {},
         [&stage] { stage.stopPlaying(); },
         [&stage] { return stage.isPlaying(); }},
        {"play.beside",
         Tr::tr("Play &Beside the Canvas"),
         "beside",
         shortcut("Ctrl+F5"),
         [&stage] { stage.playBeside(); },
         {},
         [&stage] { return stage.isPlaying() && !stage.isPlayingAlone(); }},
        {"play.tune", Tr::tr("Tune the Mo&vement"), "settings", shortcut("F10"),
         [&view = stage.playView()] { view.setShowsTuning(!view.showsTuning()); },
         [&stage] { return stage.isPlaying(); }, [&stage] { return stage.playView().showsTuning(); }},
        {"play.lastStop",
         Tr::tr("&Jump to Where the Hero Stopped"),
         {},
         shortcut("J"),
         [&stage] { stage.goToLastStop(); },
         [&stage] { return stage.playView().player.run() != nullptr; }},
        {},
        {"game.run", Tr::tr("Run in My Game"), "play", shortcut("Ctrl+Return"), [&game = parts.game] { game.run({}); }},
        {"game.runHere",
         Tr::tr("Run in My Game from the Pointer"),
         {},
         shortcut("Ctrl+Shift+Return"),
         [&game = parts.game, &stage] { game.run(stage.pointedCell()); }},
        {"game.stop",
         Tr::tr("Stop My Game"),
         "stop",
         {},
         [&editor] { editor.ownGame.stop(); },
         [&editor] { return editor.ownGame.isRunning(); }},
        {"game.command", Tr::tr("My Game's Command…"), "settings", {}, [&game = parts.game] { game.chooseCommand(); }},
        {},
        {"play.showMe",
         Tr::tr("Show &Me the Way to the Pointer"),
         {},
         shortcut("G"),
         [&editor, &stage, &checker = parts.checker, pointing] {
             emit editor.notice(pointing() ? Tr::tr("Looking for a way…") : Tr::tr("Point at a cell first."));
             if (pointing())
                 checker.seekRoute({editor.document.level().id, *stage.pointedCell()});
         }},
        viewToggle(editor, {"view.reach", Tr::tr("Shade What the Hero Can R&each"), {}, shortcut("Shift+G")},
                   &ViewOptions::reach),
        {"play.progression",
         Tr::tr("Pro&gression"),
         {},
         shortcut("Ctrl+Shift+G"),
         [&editor, &docks = parts.docks] {
             editor.view.set(&ViewOptions::progression, !editor.view.options().progression);
             if (editor.view.options().progression)
                 docks.bringUp("progression");
         },
         {},
         [&editor] { return editor.view.options().progression; }},
        viewToggle(editor, {"view.jumpArc", Tr::tr("Jump &Arc"), {}, shortcut("Shift+J")}, &ViewOptions::jumpArc),
        {"view.heat",
         Tr::tr("Heat Map of the Replays"),
         {},
         {},
         [&editor, &docks = parts.docks] {
             editor.view.set(&ViewOptions::heat, !editor.view.options().heat);
             if (editor.view.options().heat)
                 docks.bringUp("replays");
         },
         {},
         [&editor] { return editor.view.options().heat; }},
        {},
        {"play.openReplay",
         Tr::tr("Open Repla&y…"),
         {},
         {},
         [&stage, &storage = parts.storage] {
             if (const QString path = QFileDialog::getOpenFileName(&stage, Tr::tr("Open Replay"), storage.folder(),
                                                                   Tr::tr("Replays (*.replay)"));
                 !path.isEmpty())
                 stage.watch(readReplay(path));
         }},
    };
}

ActionTable runActions(QWidget& window, PlayView& view, const std::function<QString()>& home)
{
    Player& player = view.player;
    const auto running = [&player] { return player.isRunning(); };
    const auto fileANote = [&window, &view, &player, home] {
        const bool wasPaused = player.isPaused();
        player.setPaused(true);
        askForNote(&window, home(), Run(*player.run()), view.gameScreen().picture());
        player.setPaused(wasPaused);
    };
    const auto saveReplay = [&window, &player, home] {
        const Replay replay = player.run()->replay();
        player.setPaused(true);
        const QString suite = replaysFolderOf(home());
        // The dialog can only open in a folder that exists.
        const bool isNewFolder = !suite.isEmpty() && QDir().mkdir(suite);
        QStringList taken = filesIn(suite, "replay");
        std::ranges::transform(taken, taken.begin(), stemOf);
        const QString path =
            askSavePath(&window, Tr::tr("Save Replay"),
                        QDir(suite).filePath(uniqueName(safeFileName(replay.level), taken) + ".replay"),
                        Tr::tr("Replays"), "replay");
        if (isNewFolder)
            QDir().rmdir(suite);
        if (path.isEmpty())
            return;
        const WritePlan plan = WritePlan::of({{path, replayText(replay)}}, player.run()->game().project());
        if (const Status written = checkOutputs(plan, {}).and_then([&] { return writeFiles(plan.files); }); !written)
            ask(&window, Tr::tr("Could Not Save"), sentenceOf(written.error()), {Tr::tr("Close")});
    };
    return {
        {"run.save", Tr::tr("&Save Replay…"), "save", {}, saveReplay, [&player] { return player.run() != nullptr; }},
        {"run.note", Tr::tr("File a Note…"), "pin", shortcut("F12"), fileANote, running},
        {},
        {"run.pause", Tr::tr("Pa&use"), "pause", shortcut("F6"), [&player] { player.setPaused(!player.isPaused()); },
         running, [&player] { return player.isPaused(); }},
        {"run.step", Tr::tr("Single Step"), "step", shortcut("F7"), [&player] { player.step(); }, running},
        {"run.slower", Tr::tr("S&lower"), "slower", shortcut("F8"), [&player] { player.setSpeed(player.speed() / 2); },
         running},
        {"run.faster", Tr::tr("&Faster"), "faster", shortcut("F9"), [&player] { player.setSpeed(player.speed() * 2); },
         running},
        {"run.restart", Tr::tr("&Restart"), "restart", shortcut("Ctrl+R"), [&player] { player.restart(); }, running},
        {"run.takeOver", Tr::tr("Ta&ke Over from the Replay"), "take-over", shortcut("F4"),
         [&player] { player.takeOver(); }, [&player] { return player.isRunning() && player.isWatching(); }},
        {"run.noClip", Tr::tr("&No-Clip"), "ghost", shortcut("N"), [&player] { player.setNoClip(!player.isNoClip()); },
         running, [&player] { return player.isNoClip(); }},
        {"run.mobs",
         Tr::tr("Mobs Move and Harm"),
         {},
         {},
         [&player] { player.setMobs(!player.hasMobs()); },
         {},
         [&player] { return player.hasMobs(); }},
        {"run.fit",
         Tr::tr("Fit the Game to the &Window"),
         "zoom-fit",
         {},
         [&screen = view.gameScreen()] {
             QSettings().setValue("play/fit", screen.fitsWindow ^= true);
             screen.update();
         },
         {},
         [&view] { return view.gameScreen().fitsWindow; }},
        {"run.fullScreen", Tr::tr("Full S&creen"), "full-screen", shortcut("F11"),
         [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); }, running,
         [&window] { return window.isFullScreen(); }},
    };
}

ActionTable playOverlayActions(PlayView& view)
{
    PlayScreen& screen = view.gameScreen();
    const auto overlay = [&screen](ActionSpec spec, bool PlayOverlays::*which) {
        spec.run = [&screen, which] {
            screen.overlays.*which ^= true;
            screen.update();
        };
        spec.checked = [&screen, which] { return screen.overlays.*which; };
        return spec;
    };
    return {
        {"overlay.all", Tr::tr("&All"), "eye", shortcut("F3"),
         [&screen] {
             const bool on = !screen.overlays.heroBox;
             screen.overlays = {on, on, on, on, on, on};
             screen.update();
         }},
        overlay({"overlay.solid", Tr::tr("&Solid Cells")}, &PlayOverlays::solid),
        overlay({"overlay.box", Tr::tr("The Hero's &Box")}, &PlayOverlays::heroBox),
        overlay({"overlay.doors", Tr::tr("&Doors")}, &PlayOverlays::doors),
        overlay({"overlay.patrols", Tr::tr("&Patrol Areas")}, &PlayOverlays::patrols),
        overlay({"overlay.rate", Tr::tr("&Tick Rate")}, &PlayOverlays::tickRate),
        overlay({"overlay.numbers", Tr::tr("&Cell, Speed, Tick and Items")}, &PlayOverlays::numbers),
    };
}

QStringList runControls()
{
    return {"run.pause",  "run.step",    "run.slower", "run.faster", "run.restart", "run.takeOver",  "",
            "run.noClip", "overlay.all", "run.note",   "run.save",   "run.fit",     "run.fullScreen"};
}

} // namespace tilestride
