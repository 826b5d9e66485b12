#include "app/actions/tables.h"
#include "widgets/dialogs/export_targets.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/picture_dialog.h"

namespace tilestride {

ActionTable fileActions(const Parts& parts)
{
    FileFlow& files = parts.files;
    Editor& editor = parts.editor;
    const auto hasTargets = [&editor] { return !rememberedExports(editor.document.project()).empty(); };
    return {
        {"file.new", tr("&New Project…"), "new", shortcut("Ctrl+N"), [&files] { files.newProject(); }},
        {"file.open", tr("&Open…"), "open", shortcut("Ctrl+O"), [&files] { files.chooseAndOpen(); }},
        {"file.save", tr("&Save"), "save", shortcut("Ctrl+S"), [&files] { files.save(); }},
        {"file.saveAs", tr("Save &As Project…"), {}, shortcut("Ctrl+Shift+S"), [&files] { files.saveAsProject(); }},
        {"file.recover",
         tr("Recover &Unsaved Work…"),
         {},
         {},
         [&recovery = parts.recovery, &window = parts.window] {
             if (!recovery.offerAll())
                 ask(&window, tr("Recover Unsaved Work"), tr("There is no unsaved work from an earlier start."),
                     {tr("Close")});
         }},
        {},
        {"file.import", tr("&Import…"), "import", shortcut("Ctrl+Shift+I"), [&files] { files.chooseAndImport(); }},
        {"file.export", tr("&Export Level…"), "export", shortcut("Ctrl+Shift+E"), [&files] { files.exportLevels(); }},
        {"file.exportAll", tr("Export A&ll Levels…"), {}, {}, [&files] { files.exportLevels(true); }},
        {"file.exportAgain",
         tr("Export A&gain"),
         {},
         shortcut("Ctrl+E"),
         [&files, hasTargets] { hasTargets() ? files.exportAgain() : files.exportLevels(); }},
        {"file.exportOnSave",
         tr("Export on Sa&ve"),
         {},
         {},
         editing(editor, tr("Export on save"), [](EditState& state) { state.project.exportOnSave ^= true; }),
         [&storage = parts.storage] { return !storage.isInPlace(); },
         [&editor] { return editor.document.project().exportOnSave; }},
        {"file.forgetTargets",
         tr("&Forget This Level's Export Targets"),
         {},
         {},
         editing(editor, tr("Forget export targets"), [](EditState& state) { editLevel(state).exports.clear(); }),
         [&editor] { return !editor.document.level().exports.empty(); }},
        {"file.targets",
         tr("Export Targets…"),
         {},
         {},
         [&editor, window = &parts.window] {
             if (askAboutTargets(window, editor.document.project()))
                 editor.edit(tr("Forget export targets"), [](EditState& state) { forgetExports(state.project); });
         },
         hasTargets},
        {"file.picture",
         tr("E&xport Picture…"),
         {},
         {},
         [&editor, &files, &stage = parts.stage, window = &parts.window] {
             askExportPicture(window, editor, files.folder(), stage.showsWorld());
         }},
        {"file.palette", tr("Export Layer's Colours as a GIMP &Palette…"), {}, {}, [&files] { files.exportPalette(); }},
        {},
        {"file.gitSetup",
         tr("Se&t Up Git"),
         {},
         {},
         [&files] { files.setUpGit(); },
         [&storage = parts.storage] { return !storage.isUntitled(); }},
        {},
        {"file.close", tr("&Close"), {}, shortcut("Ctrl+W"), [&files] { files.close(); }},
        {"file.quit", tr("&Quit"), {}, shortcut("Ctrl+Q"), [&window = parts.window] { window.close(); }},
    };
}

} // namespace tilestride
