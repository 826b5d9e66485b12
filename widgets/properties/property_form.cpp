#include "widgets/properties/property_form.h"

#include "widgets/controls/controls.h"
#include "widgets/properties/property_dialog.h"
#include "widgets/properties/property_field.h"

#include "core/formats/json/json_text.h"
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace tilestride {

namespace {

bool areAllThere(const EditState& state, const std::vector<PropertyOwner>& owners)
{
    return state.project.levels.find(state.level) && std::ranges::all_of(owners, [&](const PropertyOwner& owner) {
               return propertiesOwnedBy(state, owner) != nullptr;
           });
}

} // namespace

PropertyForm::PropertyForm(Editor& editor) : m_editor(editor) {}

void PropertyForm::showOwners(std::vector<PropertyOwner> owners, const QString& hint)
{
    const EditState& state = m_editor.document.state();
    const std::pair place(state.level, state.chosenLayer());
    const auto rows = rowsOf(state, owners);
    const bool sameOwners = owners == m_owners && place == m_place;
    const bool same = widget() && sameOwners && hint == m_hint && rows.has_value() == m_rows.has_value() &&
                      (!rows || std::ranges::equal(*rows, *m_rows, &PropertyRow::showsAs));
    m_owners = std::move(owners);
    m_place = place;
    m_rows = rows;
    m_hint = hint;
    if (same)
        return;

    QString focused;
    for (const QWidget* part = focusWidget() && focusWidget()->hasFocus() ? focusWidget() : nullptr; part;
         part = part->parentWidget())
        focused = part->objectName().startsWith("property ") ? part->objectName().section(u' ', 1) : focused;
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setVerticalSpacing(3);
    if (!rows || rows->empty())
        form->addRow(makeLabel(!rows                 ? hint
                               : m_owners.size() > 1 ? Tr::tr("They have no property in common.")
                                                     : Tr::tr("It has no properties yet."),
                               "hint"));
    for (std::size_t position = 0; rows && position < rows->size(); ++position)
        addRow(*form, position);
    const int scrolled = sameOwners ? verticalScrollBar()->value() : 0;
    retire(takeWidget());
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
    focusRow(focused);
}

void PropertyForm::addRow(QFormLayout& form, std::size_t position)
{
    const PropertyRow& row = m_rows->at(position);
    const bool ofType = m_owners.front().holder == Holder::Type;
    if (!row.builtIn && position > 0 && m_rows->at(position - 1).builtIn)
        form.addRow(makeLabel(ofType ? Tr::tr("Fields, with their defaults") : Tr::tr("Properties"), "heading"));
    FieldReports reports{[this, position](const QJsonValue& value) { setValue(position, value); }};
    if (!ofType)
        reports.pick = [this, position](const FieldReports::ValueWith& valueWith) {
            pickReference(position, valueWith);
        };
    QWidget* field = named(makePropertyField(m_editor, row, reports), "property " + row.shown.name);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* label = makeLabel(fontMetrics().elidedText(row.shown.name, Qt::ElideMiddle, 90));
    label->setWordWrap(false);
    label->setToolTip(plainTip(row.inherited ? fmt(Tr::tr("%1: from its type"), row.shown.name) : row.shown.name));
    for (QWidget* part : std::initializer_list<QWidget*>{label, field})
        part->setProperty("inherited", row.inherited);
    if (field->toolTip().isEmpty())
        field->setToolTip(label->toolTip());

    QHBoxLayout* fields = makeRow({field});
    fields->setSpacing(1);
    if (const auto [least, most] = row.shown.range; least || most) {
        QLabel* range =
            makeLabel(least && most ? fmt(" %1–%2", jsonText(*least), jsonText(*most))
                                    : fmt(least ? " ≥ %1" : " ≤ %1", jsonText(least.value_or(most.value_or(0)))),
                      "hint");
        range->setWordWrap(false);
        fields->setStretch(0, 1);
        fields->addWidget(range);
    }
    if (!row.builtIn && !row.isField)
        fields->addWidget(named(makeButton("settings", Tr::tr("Change its name, type, range or choices"),
                                           [this, shown = row.shown] {
                                               askProperty(window(), m_editor, std::vector(m_owners), shown);
                                               emit edited({});
                                           }),
                                "define " + row.shown.name),
                          0, Qt::AlignTop);
    if (const bool reverts = row.isField || row.typesValue; reverts || !row.builtIn) {
        QToolButton* remove = named(makeButton(reverts ? "undo" : "close",
                                               reverts ? Tr::tr("Go back to its type's") : Tr::tr("Remove it"),
                                               [this, position] { removeOrEmpty(position); }),
                                    "remove " + row.shown.name);
        remove->setEnabled(!row.inherited);
        fields->addWidget(remove, 0, Qt::AlignTop);
    }
    form.addRow(label, fields);
}

void PropertyForm::change(const QString& text, const std::function<Status(EditState&)>& edit)
{
    // A field may report after the user has gone on to something else, which it must then leave alone.
    const EditState& state = m_editor.document.state();
    if (m_place != std::pair(state.level, state.chosenLayer()) || !areAllThere(state, m_owners))
        return;
    const Status done = m_editor.document.edit(text, edit);
    emit edited(done ? QString() : sentenceOf(done.error()));
}

void PropertyForm::setValue(std::size_t position, const QJsonValue& value)
{
    if (!m_rows || position >= m_rows->size())
        return;
    PropertyRow& row = m_rows->at(position);
    // The control shows it already, unless it has become another control by that.
    if (!row.isSprite && itemsOf(value).size() == itemsOf(row.shown.value).size())
        row.shown.value = value;
    change(Tr::tr("Change property"), [&, set = row.set](EditState& state) { return set(state, value); });
}

void PropertyForm::removeOrEmpty(std::size_t position)
{
    const PropertyRow row = m_rows->at(position);
    change(row.builtIn || row.isField ? Tr::tr("Go back to the type's value") : Tr::tr("Remove property"),
           [&](EditState& state) {
               if (row.typesValue)
                   return row.set(state, *row.typesValue);
               for (const PropertyOwner& owner : m_owners)
                   std::erase_if(*editProperties(state, owner),
                                 [&](const Property& each) { return each.name == row.shown.name; });
               return Status();
           });
}

void PropertyForm::pickReference(std::size_t position, const std::function<QJsonValue(const QString&)>& valueWith)
{
    EditState home = m_editor.document.state();
    home.project = {};
    m_editor.toolbox.pickObject(
        [&editor = m_editor, home, owners = m_owners, set = m_rows->at(position).set, valueWith](Reference picked) {
            EditState back = home;
            back.project = editor.document.project();
            if (!back.project.levels.find(home.level) ||
                !findLayer(back.project.levels[home.level].layers, home.layer) || !areAllThere(back, owners))
                return;
            editor.edit({}, [&](EditState& state) { state = back; });
            editor.edit(Tr::tr("Pick a reference"),
                        [&](EditState& state) { return set(state, valueWith(picked.text(home.level))); });
        });
}

void PropertyForm::askNewProperty()
{
    if (m_owners.empty() || !areAllThere(m_editor.document.state(), m_owners))
        return;
    const QString name = askProperty(window(), m_editor, std::vector(m_owners));
    showOwners(m_owners, m_hint);
    focusRow(name);
}

void PropertyForm::focusRow(const QString& name)
{
    if (auto* field = widget()->findChild<QWidget*>("property " + name)) {
        field->show();
        field->setFocus(Qt::TabFocusReason);
    }
}

} // namespace tilestride
