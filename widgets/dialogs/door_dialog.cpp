#include "widgets/dialogs/door_dialog.h"
#include "core/edits/door_edits.h"
#include "core/resolve/placed_exits.h"
#include "widgets/controls/theme.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/level_preview.h"
#include <QCheckBox>
#include <QListWidget>
#include <QSettings>
#include <Qt>

namespace tilestride {

constexpr auto andBackSetting = "doorAndBack";

std::optional<DoorChoice> askDoor(QWidget* parent, Editor& editor, const std::optional<Exit>& before, bool offerBack)
{
    const Project project = editor.document.project();
    FormDialog dialog(parent, Tr::tr("Where Does the Door Lead?"), before ? Tr::tr("Apply") : Tr::tr("Place Door"));
    auto* levels = named(new QListWidget, "levels");
    levels->addItems(levelNames(project));
    levels->setFixedWidth(180);
    for (int row = 0; row < levels->count(); ++row)
        levels->item(row)->setSizeHint({0, 24});
    // A click below the last row would leave the chosen level unmarked.
    QObject::connect(
        levels, &QListWidget::itemSelectionChanged, levels, [levels] { levels->setCurrentItem(levels->currentItem()); },
        Qt::QueuedConnection);
    auto* back = named(new QCheckBox(Tr::tr("And &back")), "back",
                       Tr::tr("Also puts a door on the arrival cell that leads here"));
    auto* preview =
        named(new LevelPreview(editor.images), "preview", Tr::tr("Click the arrival cell. Ctrl+wheel zooms."));
    preview->setShowsPassage(true);
    QLabel* hint = makeLabel({}, "hint");
    auto* side = new QVBoxLayout;
    side->addWidget(preview, 1);
    side->addWidget(hint);
    auto* left = new QVBoxLayout;
    left->addWidget(levels, 1);
    left->addWidget(back);
    back->setVisible(offerBack);
    back->setChecked(offerBack && QSettings().value(andBackSetting).toBool());
    dialog.body().addLayout(left);
    dialog.body().addLayout(side, 1);
    dialog.resize(900, 560);

    Exit exit;
    const auto show = [&] {
        const QString fault = describeArrival(project, exit);
        preview->setMarked(rectOf(exit.entry ? *exit.entry : LevelView(project, exit.level).playStart()),
                           fault.isEmpty() ? arrivalColor : errorColor);
        hint->setText(exit.entry
                          ? fmt(Tr::tr("The hero arrives at %1."), *exit.entry)
                          : Tr::tr("The hero arrives at the level's start. Click a cell to have him arrive there."));
        hint->setVisible(fault.isEmpty());
        dialog.setError(fault);
    };
    QObject::connect(levels, &QListWidget::currentRowChanged, &dialog, [&](int row) {
        const Level& level = project.levels.at(std::max(0, row));
        exit = {level.id, level.name, before && before->level == level.id ? before->entry : std::nullopt};
        preview->showLevel(project, level.id);
        preview->fit();
        show();
    });
    QObject::connect(preview, &LevelPreview::cellClicked, &dialog, [&](Cell cell) {
        exit.entry = cell;
        show();
    });
    const int next = (project.levels.positionOf(editor.document.level().id) + 1) % project.levels.size();
    levels->setCurrentRow(before && before->level ? project.levels.positionOf(before->level) : next);
    if (!dialog.run([] { return Status(); }))
        return std::nullopt;
    if (offerBack)
        QSettings().setValue(andBackSetting, back->isChecked());
    return DoorChoice{exit, back->isChecked()};
}

void placeDoorByDialog(QWidget* parent, Editor& editor, const QRect& area, const std::optional<Exit>& before)
{
    if (const std::optional<DoorChoice> choice = askDoor(parent, editor, before, true))
        editor.edit(before ? Tr::tr("Change door") : Tr::tr("Place door"),
                    [&](EditState& state) { placeDoor(state, area, choice->exit, choice->andBack); });
}

} // namespace tilestride
