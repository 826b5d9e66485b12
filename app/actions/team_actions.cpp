#include "app/actions/tables.h"
#include "core/scripts/script_folders.h"
#include "widgets/controls/controls.h"

namespace tilestride {

ActionTable compareActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Review& review = editor.review;
    ReviewFlow& flow = parts.reviews;
    const auto telling = [&editor](const std::function<Status()>& act) {
        return [&editor, act] {
            editor.toolbox.cancel();
            if (const Status done = act(); !done)
                emit editor.notice(sentenceOf(done.error()));
        };
    };
    const auto mayCompare = [&review, &storage = parts.storage] {
        return !storage.isUntitled() && review.mode() != Review::Merging;
    };
    const auto comparing = [&](const QString& id, const QString& text, const QString& keys, Review::Mode mode) {
        return ActionSpec{id,
                          text,
                          {},
                          shortcut(keys),
                          [&flow, mode] { flow.compare(mode); },
                          mayCompare,
                          [&review, mode] { return review.mode() == mode; }};
    };
    const auto hasChanges = [&review] { return review.mode() != Review::Merging && !review.places().empty(); };
    const auto hasConflicts = [&review] { return !review.unsettled().empty(); };
    const auto stepping = [&review](int step) {
        return [&review, step] {
            const int count = static_cast<int>(review.places().size());
            review.choose(review.chosen() < 0 && step < 0 ? count - 1 : (review.chosen() + step + count) % count);
        };
    };
    const auto hasPlaces = [&review] { return !review.places().empty(); };
    return {
        comparing("compare.save", Tr::tr("Compare with the Last &Save"), "Ctrl+Shift+K", Review::SinceSave),
        comparing("compare.commit", Tr::tr("Compare with the Last &Commit"), {}, Review::SinceCommit),
        {"compare.next", Tr::tr("&Next Change or Conflict"), "down", shortcut("Alt+Down"), stepping(1), hasPlaces},
        {"compare.previous", Tr::tr("&Previous Change or Conflict"), "up", shortcut("Alt+Up"), stepping(-1), hasPlaces},
        {"compare.revertSelection",
         Tr::tr("&Revert the Selection"),
         {},
         {},
         telling([&review] { return review.revertSelection(); }),
         [&editor, hasChanges] {
             return hasChanges() &&
                    (!editor.document.selection().isEmpty() || !editor.document.state().objects.isEmpty());
         }},
        {"compare.revertAll",
         Tr::tr("Revert &All Changes"),
         {},
         {},
         telling([&review] { return review.revertAll(); }),
         hasChanges},
        {"compare.end",
         Tr::tr("&End Comparing"),
         "close",
         {},
         [&review] { review.end(); },
         [&review] { return review.mode() != Review::Off; }},
        {},
        {"merge.settle", Tr::tr("Settle &Merge Conflicts…"), {}, {}, [&flow] { flow.settle(); }, mayCompare},
        {"merge.ours",
         Tr::tr("Keep &Ours in All That Are Left"),
         {},
         {},
         telling([&review] { return review.take(review.unsettled(), Whose::Ours); }),
         hasConflicts},
        {"merge.theirs",
         Tr::tr("Take &Theirs in All That Are Left"),
         {},
         {},
         telling([&review] { return review.take(review.unsettled(), Whose::Theirs); }),
         hasConflicts},
        {"merge.finish",
         Tr::tr("&Finish the Merge"),
         {},
         {},
         [&flow] { flow.finish(); },
         [&review, hasConflicts] { return review.mode() == Review::Merging && !hasConflicts(); }},
    };
}

ActionTable scriptActions(const Parts& parts)
{
    ScriptBook& scripts = parts.editor.scripts;
    ScriptFlow& flow = parts.scripts;
    const auto hasFolder = [&scripts] { return !scripts.projectFolder().isEmpty(); };
    return {
        {"scripts.run", Tr::tr("&Run a Script…"), {}, {}, [&flow] { flow.chooseAndRun(); }},
        {"scripts.console",
         Tr::tr("Type in the &Console"),
         {},
         shortcut("Ctrl+Shift+J"),
         [&docks = parts.docks] {
             docks.bringUp("console");
             docks["console"].widget()->setFocus();
         }},
        {"scripts.mine", Tr::tr("Show &My Scripts"), {}, {}, [&flow] { flow.showFolder(userScriptsFolder()); }},
        {"scripts.project",
         Tr::tr("Show This &Project's Scripts"),
         {},
         {},
         [&flow, &scripts] { flow.showFolder(QString(scripts.projectFolder())); },
         hasFolder},
        {"scripts.allow",
         Tr::tr("&Allow This Project's Scripts"),
         {},
         {},
         [&scripts] { scripts.setAllowed(scripts.isAllowed() != true); },
         hasFolder,
         [&scripts] { return scripts.isAllowed() == true; }},
        {},
    };
}

} // namespace tilestride
