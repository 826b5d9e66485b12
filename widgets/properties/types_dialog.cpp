#include "widgets/properties/types_dialog.h"

#include "core/edits/mechanics_edits.h"
#include "core/edits/type_edits.h"
#include "core/edits/uses.h"
#include "core/model/item_uses.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/mechanics_field.h"
#include "widgets/fields/thumbnails.h"
#include "widgets/fields/type_meanings.h"
#include "widgets/properties/property_dialog.h"
#include "widgets/properties/property_form.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>
#include <QVBoxLayout>

namespace tilestride {

namespace {

QPushButton* makePlainButton(const QString& text, const QString& name, const QString& tip,
                             const std::function<void()>& clicked)
{
    auto* button = named(new QPushButton(text), name, tip);
    QObject::connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

/// Each change is made at once, as one step.
class TypesDialog : public QDialog {
public:
    TypesDialog(QWidget* parent, Editor& editor) : QDialog(parent), m_editor(editor), form(new PropertyForm(editor))
    {
        setWindowTitle(Tr::tr("Types"));
        auto* columns = new QHBoxLayout;
        columns->addLayout(makeLists(), 2);
        auto* middle = new QVBoxLayout;
        middle->addWidget(m_count);
        middle->addWidget(form, 1);
        middle->addLayout(makeRow({m_addField, nullptr}));
        columns->addLayout(middle, 4);
        auto* inPlay = new QWidget;
        auto* right = new QVBoxLayout(inPlay);
        right->addWidget(makeLabel(Tr::tr("In play"), "heading"));
        right->addWidget(m_duty);
        right->addWidget(m_mechanics);
        right->addStretch();
        auto* scroll = new ScrollingForm;
        scroll->setWidget(inPlay);
        columns->addWidget(scroll, 3);
        auto* all = new QVBoxLayout(this);
        all->addLayout(columns, 1);
        QHBoxLayout* foot =
            makeRow({m_error, makePlainButton(Tr::tr("Close"), "close", Tr::tr("Close (Esc)"), [this] { accept(); })});
        foot->setStretch(0, 1);
        all->addLayout(foot);
        resize(920, 560);

        connect(m_types, &QListWidget::currentRowChanged, this, &TypesDialog::refresh);
        connect(m_enums, &QListWidget::itemActivated, this, &TypesDialog::changeEnum);
        connect(form, &PropertyForm::edited, m_error, &QLabel::setText);
        connect(form, &PropertyForm::edited, this, &TypesDialog::refresh, Qt::QueuedConnection);
        connect(m_mechanics, &MechanicsField::edited, this, [this](const Mechanics& mechanics) {
            m_editor.edit(Tr::tr("Change what it does"),
                          [&](EditState& state) { setMechanics(state, {.type = chosenType()}, mechanics); });
        });
        new QShortcut(QKeySequence::Undo, this, [this] { m_editor.document.history().undo(); });
        new QShortcut(QKeySequence::Redo, this, [this] { m_editor.document.history().redo(); });
        editor.follow(this, [this] { refresh(); });
    }

    void choose(const QString& type)
    {
        refresh();
        m_types->setCurrentRow(std::max(0, static_cast<int>(typeNames(m_editor.document.project()).indexOf(type))));
    }

    [[nodiscard]] QString chosenType() const
    {
        return typeNames(m_editor.document.project()).value(m_types->currentRow());
    }

private:
    QLayout* makeLists()
    {
        const auto making = [this](const QString& text, const std::function<QString(EditState&)>& make) {
            return [=, this] {
                QString made;
                m_editor.edit(text, [&](EditState& state) { made = make(state); });
                choose(made);
                form->focusRow(Tr::tr("Name"));
            };
        };
        m_needType = {named(makeButton("duplicate", Tr::tr("Duplicate this type"),
                                       making(Tr::tr("Duplicate type"),
                                              [this](EditState& state) {
                                                  return duplicateObjectType(state.project, chosenType());
                                              })),
                            "duplicateType"),
                      named(makeButton("remove", Tr::tr("Delete this type. Its objects stay, and keep its values"),
                                       [this] {
                                           m_editor.edit(Tr::tr("Delete type"), [&](EditState& state) {
                                               removeObjectType(state.project, chosenType());
                                           });
                                       }),
                            "deleteType"),
                      m_addField, m_mechanics};
        m_needEnum = {
            named(makeButton("rename", Tr::tr("Change this enum"), [this] { changeEnum(); }), "changeEnum"),
            named(makeButton("remove", Tr::tr("Delete this enum. Its fields keep its values as their own choices"),
                             [this] {
                                 m_editor.edit(Tr::tr("Delete enum"),
                                               [&](EditState& state) { removeEnum(state.project, chosenEnum().name); });
                             }),
                  "deleteEnum")};
        m_types->setIconSize({24, 24});
        auto* lists = new QVBoxLayout;
        lists->addLayout(
            makeRow({makeLabel(Tr::tr("Types"), "panel"), nullptr,
                     named(makeButton("add", Tr::tr("New type"), making(Tr::tr("Add type"), addObjectType)), "addType"),
                     m_needType[0], m_needType[1]}));
        lists->addWidget(m_types, 2);
        lists->addLayout(makeRow({makeLabel(Tr::tr("Enums"), "panel"), nullptr,
                                  named(makeButton("add", Tr::tr("New enum: a list of choices that fields share"),
                                                   [this] { askEnum(this, m_editor); }),
                                        "addEnum"),
                                  m_needEnum[0], m_needEnum[1]}));
        lists->addWidget(m_enums, 1);
        return lists;
    }

    [[nodiscard]] Enum chosenEnum() const
    {
        const Enums& enums = m_editor.document.project().enums;
        return m_enums->currentRow() >= 0 && m_enums->currentRow() < std::ssize(enums) ? enums[m_enums->currentRow()]
                                                                                       : Enum();
    }

    void changeEnum() { askEnum(this, m_editor, chosenEnum()); }

    static void showRows(QListWidget& list, const QStringList& texts)
    {
        const QSignalBlocker quiet(list);
        const int current = std::clamp(list.currentRow(), 0, std::max(0, static_cast<int>(texts.size()) - 1));
        list.clear();
        list.addItems(texts);
        list.setCurrentRow(current);
    }

    void refresh()
    {
        const Project& project = m_editor.document.project();
        if (m_shownTypes != project.objectTypes) {
            m_shownTypes = project.objectTypes;
            showRows(*m_types, typeNames(project));
            for (int row = 0; row < m_types->count(); ++row)
                m_types->item(row)->setIcon(iconOfObject(m_editor, project.objectTypes[row].model, 24));
        }
        QStringList enums;
        for (const Enum& each : project.enums)
            enums << fmt("%1: %2", each.name, excerpt(each.values.join(", ")));
        showRows(*m_enums, enums);
        const QString type = chosenType();
        for (QWidget* control : std::as_const(m_needType))
            control->setEnabled(!type.isEmpty());
        for (QWidget* control : std::as_const(m_needEnum))
            control->setEnabled(!enums.isEmpty());
        const qint64 count = std::ranges::count_if(findUses(project, UseKind::Type, type),
                                                   [](const Use& use) { return bool(use.object); });
        m_count->setText(type.isEmpty() ? QString()
                         : count == 0   ? Tr::tr("No object has this type yet.")
                                        : counted(count, Tr::tr("Changes apply to its %1 object."),
                                                  Tr::tr("Changes apply to its %1 objects.")));
        form->showOwners({{.holder = Holder::Type, .type = type}},
                         Tr::tr("A type is a kind of object, such as Chest. Press + to make one."));
        m_duty->setText(type.isEmpty() ? QString() : dutyInWords(*typeNamed(project.objectTypes, type)));
        m_duty->setHidden(m_duty->text().isEmpty());
        const Level& level = m_editor.document.level();
        m_mechanics->showMechanics(
            mechanicsOwnedBy(m_editor.document.state(), {.type = type}).value_or(OwnedMechanics()),
            itemsOfProject(project), {false, true, level.isSideOn(), level.settings.tiling});
        // Enter ends what is being typed, and presses no button.
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setAutoDefault(false);
    }

    Editor& m_editor;
    QListWidget* m_types = named(new QListWidget, "types");
    QListWidget* m_enums = named(new QListWidget, "enums");
    QLabel* m_count = makeLabel({}, "hint");
    QLabel* m_duty = named(makeLabel({}, "hint"), "duty");
    QLabel* m_error = named(makeLabel({}, "error"), "error");
    MechanicsField* m_mechanics = new MechanicsField;
    QPushButton* m_addField = makePlainButton(Tr::tr("Add Field…"), "addField",
                                              Tr::tr("A value that each object of the type has, for the game to read"),
                                              [this] { form->askNewProperty(); });
    QList<QWidget*> m_needType;
    QList<QWidget*> m_needEnum;
    ObjectTypes m_shownTypes;

public:
    PropertyForm* const form;
};

} // namespace

void editTypes(QWidget* parent, Editor& editor, const QString& type, bool isNew)
{
    TypesDialog dialog(parent, editor);
    dialog.choose(type);
    if (isNew)
        dialog.form->focusRow(Tr::tr("Name"));
    dialog.exec();
    // What was being typed counts.
    if (QWidget* typedIn = dialog.focusWidget())
        typedIn->clearFocus();
    editor.toolbox.configure([&](ToolSettings& settings) {
        if (isNew || !settings.objectType.isEmpty())
            settings.objectType = dialog.chosenType();
        settings.tool = isNew ? Tool::PlaceObject : settings.tool;
    });
}

} // namespace tilestride
