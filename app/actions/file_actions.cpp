#include "app/actions/tables.h"
#include "widgets/dialogs/export_targets.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/picture_dialog.h"

namespace tilestride {

ActionTable fileActions(const Parts& parts)
{
    FileFlow& files = parts.files;
    SaveFlow& saving = parts.saving;
    ExportFlow& exports = parts.exports;
    Editor& editor = parts.editor;
    const auto hasTargets = [&editor] { return !rememberedExports(editor.document.project()).empty(); };
    return {
        {"file.new", Tr::tr("&New Project…"), "new", shortcut("Ctrl+N"), [&files] { files.newProject(); }},
        {"file.open", Tr::tr("&Open…"), "open", shortcut("Ctrl+O"), [&files] { files.chooseAndOpen(); }},
        {"file.save", Tr::tr("&Save"), "save", shortcut("Ctrl+S"), [&saving] { saving.save(); }},
        {"file.saveAs",
         Tr::tr("Save &As Project…"),
         {},
         shortcut("Ctrl+Shift+S"),
         [&saving] { saving.saveAsProject(); }},
        {"file.recover",
         Tr::tr("Recover &Unsaved Work…"),
         {},
         {},
         [&recovery = parts.recovery, &window = parts.window] {
             if (!recovery.offerAll())
                 ask(&window, Tr::tr("Recover Unsaved Work"), Tr::tr("There is no unsaved work from an earlier start."),
                     {Tr::tr("Close")});
         }},
        {},
        {"file.import", Tr::tr("&Import…"), "import", shortcut("Ctrl+Shift+I"), [&files] { files.chooseAndImport(); }},
        {"file.export", Tr::tr("&Export Level…"), "export", shortcut("Ctrl+Shift+E"),
         [&exports] { exports.exportLevels(); }},
        {"file.exportAll", Tr::tr("Export A&ll Levels…"), {}, {}, [&exports] { exports.exportLevels(true); }},
        {"file.exportAgain",
         Tr::tr("Export A&gain"),
         {},
         shortcut("Ctrl+E"),
         [&exports, hasTargets] { hasTargets() ? exports.exportAgain() : exports.exportLevels(); }},
        {"file.exportOnSave",
         Tr::tr("Export on Sa&ve"),
         {},
         {},
         editing(editor, Tr::tr("Export on save"), [](EditState& state) { state.project.exportOnSave ^= true; }),
         [&storage = parts.storage] { return !storage.isInPlace(); },
         [&editor] { return editor.document.project().exportOnSave; }},
        {"file.forgetTargets",
         Tr::tr("&Forget This Level's Export Targets"),
         {},
         {},
         editing(editor, Tr::tr("Forget export targets"), [](EditState& state) { editLevel(state).exports.clear(); }),
         [&editor] { return !editor.document.level().exports.empty(); }},
        {"file.targets",
         Tr::tr("Export Targets…"),
         {},
         {},
         [&editor, window = &parts.window] {
             if (askAboutTargets(window, editor.document.project()))
                 editor.edit(Tr::tr("Forget export targets"), [](EditState& state) { forgetExports(state.project); });
         },
         hasTargets},
        {"file.picture",
         Tr::tr("E&xport Picture…"),
         {},
         {},
         [&editor, &stage = parts.stage, window = &parts.window] {
             askExportPicture(window, editor, editor.storage.folder(), stage.showsWorld());
         }},
        {"file.palette",
         Tr::tr("Export Layer's Colours as a GIMP &Palette…"),
         {},
         {},
         [&exports] { exports.exportPalette(); }},
        {},
        {"file.gitSetup",
         Tr::tr("Se&t Up Git"),
         {},
         {},
         [&reviews = parts.reviews] { reviews.setUpGit(); },
         [&storage = parts.storage] { return !storage.isUntitled(); }},
        {},
        {"file.close", Tr::tr("&Close"), {}, shortcut("Ctrl+W"), [&files] { files.close(); }},
        {"file.quit", Tr::tr("&Quit"), {}, shortcut("Ctrl+Q"), [&window = parts.window] { window.close(); }},
    };
}

} // namespace tilestride
