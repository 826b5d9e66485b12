#include "widgets/dialogs/script_dialogs.h"

#include "core/base/paths.h"
#include "core/scripts/script_folders.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/tile_choice.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tilestride {

namespace {

struct FieldControl {
    QWidget* widget;
    std::function<QJsonValue()> value;
};

FieldControl choiceControl(const QStringList& names, const QString& chosen)
{
    auto* box = new QComboBox;
    box->addItems(names);
    if (names.contains(chosen))
        box->setCurrentIndex(static_cast<int>(names.indexOf(chosen)));
    return {box, [box, names] { return names.value(box->currentIndex()); }};
}

FieldControl tileControl(Editor& editor, const QString& chosen)
{
    auto* box = new TileChoice;
    const Legend legend = editor.document.legend();
    const Tile* named = legend.tiles.findIf([&](const Tile& tile) { return tile.name == chosen; });
    box->fill(editor, named ? named->id : legend.tiles.empty() ? TileId() : legend.tiles.at(0).id);
    return {box, [box, legend] { return legend.tiles.find(box->tile()) ? legend.tiles[box->tile()].name : QString(); }};
}

FieldControl controlOf(Editor& editor, const ScriptField& field, const QJsonValue& value)
{
    if (field.kind == ScriptField::Integer || field.kind == ScriptField::Number) {
        auto* spin = new QDoubleSpinBox;
        spin->setDecimals(field.kind == ScriptField::Integer ? 0 : 3);
        spin->setRange(field.least, field.most);
        spin->setSingleStep(field.kind == ScriptField::Number && field.most - field.least <= 2 ? 0.05 : 1);
        spin->setValue(value.toDouble());
        return {spin, [spin] { return spin->value(); }};
    }
    if (field.kind == ScriptField::Boolean) {
        auto* box = new QCheckBox;
        box->setChecked(value.toBool());
        return {box, [box] { return box->isChecked(); }};
    }
    if (field.kind == ScriptField::Choice)
        return choiceControl(field.choices, value.toString());
    if (field.kind == ScriptField::LevelName)
        return choiceControl(levelNames(editor.document.project()),
                             value.toString().isEmpty() ? editor.document.level().name : value.toString());
    if (field.kind == ScriptField::TileName)
        return tileControl(editor, value.toString());
    auto* line = new QLineEdit(value.toString());
    return {line, [line] { return line->text(); }};
}

} // namespace

void askAboutScripts(QWidget* parent, ScriptBook& scripts)
{
    if (!scripts.awaitsAnswer())
        return;
    QStringList files;
    for (const QString& path : scriptsIn(scripts.projectFolder()))
        files << QDir::toNativeSeparators(path);
    const int answer =
        ask(parent, Tr::tr("Allow This Project's Scripts?"),
            Tr::tr("These scripts came with the project. They can add commands, checks and map formats, and "
                   "so change its levels. They cannot reach other "
                   "files, programs or the network.\n\nYour answer also counts for later versions of them. "
                   "Tools > Scripts changes it."),
            {Tr::tr("&Don't Allow"), Tr::tr("&Allow"), Tr::tr("Ask Next Time")}, files);
    if (answer < 2)
        scripts.setAllowed(answer == 1);
}

Status runCommandByDialog(QWidget* parent, Editor& editor, const ScriptCommand& command, QJsonObject& last)
{
    if (command.form.empty())
        return editor.scripts.run(command);
    FormDialog dialog(parent, command.title, Tr::tr("Run"));
    std::vector<FieldControl> controls;
    for (const ScriptField& field : command.form) {
        controls.push_back(controlOf(
            editor, field, last.value(field.name).type() == field.value.type() ? last.value(field.name) : field.value));
        QLabel* label = makeLabel(field.label);
        label->setWordWrap(false);
        dialog.form().addRow(label, named(controls.back().widget, field.name, plainTip(field.label)));
    }
    dialog.run([&] {
        QJsonObject values;
        for (std::size_t position = 0; position < controls.size(); ++position)
            values[command.form[position].name] = controls[position].value();
        return editor.scripts.run(command, last = values);
    });
    return {};
}

} // namespace tilestride
