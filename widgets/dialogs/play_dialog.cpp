#include "widgets/dialogs/play_dialog.h"

#include "core/model/item_uses.h"
#include "widgets/controls/theme.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/items_field.h"
#include "widgets/fields/level_preview.h"

namespace tilestride {

std::optional<PlayChoice> askPlayWithItems(QWidget* parent, Editor& editor, Checker& checker, const PlayChoice& before)
{
    const Project project = editor.document.project();
    const LevelId level = editor.document.level().id;
    FormDialog dialog(parent, Tr::tr("Play with Items"), Tr::tr("Play"));
    Cell from = before.from ? *before.from : LevelView(project, level).playStart();
    auto* preview = named(new LevelPreview(editor.images), "preview", Tr::tr("Click the cell to start on"));
    preview->showLevel(project, level);
    QLabel* place = makeLabel();
    const auto startAt = [&](Cell cell) {
        from = cell;
        place->setText(fmt(Tr::tr("%1. Click the picture for another cell."), cell));
        preview->setMarked(rectOf(cell), startColor);
        dialog.setError({});
    };
    startAt(from);
    QObject::connect(preview, &LevelPreview::cellClicked, &dialog, startAt);
    auto* items = named(new ItemsField(itemsOfProject(project), before.items, false, true), "items");
    auto* proved = named(new QPushButton(Tr::tr("What He Would Have Here")), "proved",
                         Tr::tr("The items that he carries after a way here from the start of the game"));
    proved->setAutoDefault(false);
    QObject::connect(proved, &QPushButton::clicked, &dialog, [&] {
        const auto found =
            resultOf(editor.document.runner(), Tr::tr("Looking for a way…"), [&, earlier = checker.compiled()] {
                return itemsOnArrival(Game(compileProject(project, earlier)), {level, from}, checker.cache().get());
            });
        dialog.setError(found ? QString() : sentenceOf(found.error()));
        if (found)
            items->setItems(*found);
    });
    dialog.form().addRow(Tr::tr("Starts at"), place);
    dialog.form().addRow(Tr::tr("Carries"), items);
    dialog.form().addRow(QString(), proved);
    dialog.body().addWidget(preview, 1);
    return dialog.run([] { return Status(); }) ? std::optional(PlayChoice{from, items->items()}) : std::nullopt;
}

} // namespace tilestride
