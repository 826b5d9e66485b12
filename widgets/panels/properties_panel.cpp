#include "widgets/panels/properties_panel.h"
#include "core/edits/object_edits.h"
#include "widgets/controls/scrolling_form.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/panels/property_field.h"
#include <QRegularExpression>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

PropertiesPanel::PropertiesPanel(Editor& editor)
    : m_editor(editor), m_holder(named(new QComboBox, "holder", tr("Whose properties are shown"))),
      m_scroll(new ScrollingForm),
      m_add(named(new QPushButton(tr("Add Property…")), "addProperty", tr("A named value for the game to read"))),
      m_define(named(new QPushButton(tr("Save as Type…")), "defineType",
                     tr("Makes objects like this one placeable in one click, with its properties as their defaults"))),
      m_forget(named(new QPushButton(tr("Delete Type")), "deleteType",
                     tr("Its objects stay, and keep its role and properties")))
{
    m_holder->addItems(
        {tr("The selected object"), tr("Its type"), tr("The chosen tile"), tr("This layer"), tr("This level")});
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_holder}));
    column->addWidget(m_scroll, 1);
    column->addLayout(makePaddedRow({m_add, m_define, m_forget}));

    connect(m_holder, &QComboBox::activated, this, &PropertiesPanel::refresh);
    connect(m_add, &QPushButton::clicked, this, &PropertiesPanel::askProperty);
    connect(m_forget, &QPushButton::clicked, this, [this] {
        m_editor.edit(tr("Delete type"),
                      [type = owner().type](EditState& state) { removeObjectType(state.project, type); });
    });
    connect(m_define, &QPushButton::clicked, this, [this] {
        const PropertyOwner from = owner();
        FormDialog dialog(this, tr("Save as Type"), tr("Save"));
        auto* name = named(new QLineEdit(from.type), "name");
        addField(dialog.form(), tr("Type's name"), name, tr("It is listed under this name when you place objects"));
        if (dialog.run([&] {
                return m_editor.document.edit(tr("Define type"), [&](EditState& state) {
                    return defineObjectType(state, from.object, name->text());
                });
            }))
            m_editor.toolbox.configure([&](ToolSettings& settings) { settings.objectType = name->text().trimmed(); });
    });
    connect(&editor.document, &Document::objectsSelected, this, [this] {
        if (!m_editor.document.state().objects.isEmpty() && m_holder->currentIndex() != static_cast<int>(Holder::Type))
            m_holder->setCurrentIndex(static_cast<int>(Holder::Object));
    });
    connect(&editor.document, &Document::objectsSelected, this, &PropertiesPanel::refresh, Qt::QueuedConnection);
    connect(&editor.toolbox, &Toolbox::settingsChanged, this, &PropertiesPanel::refresh, Qt::QueuedConnection);
    editor.follow(this, [this] { refresh(); });
}

PropertyOwner PropertiesPanel::owner() const
{
    const QList<ObjectId>& selected = m_editor.document.state().objects;
    const MapObject* object =
        selected.size() == 1 ? findObject(m_editor.document.level(), selected.first()).object : nullptr;
    const Tile* tile = m_editor.toolbox.chosenTile();
    return {static_cast<Holder>(m_holder->currentIndex()), object ? object->id : ObjectId(),
            object ? object->type : m_editor.toolbox.settings().objectType, tile ? tile->id : TileId()};
}

void PropertiesPanel::refresh()
{
    if (m_editor.toolbox.isBusy())
        return;
    const PropertyOwner now = owner();
    const EditState& state = m_editor.document.state();
    const auto rows = rowsOf(state, now);
    const auto showsAlike = [](const PropertyRow& a, const PropertyRow& b) {
        return a.shown == b.shown && a.inherited == b.inherited;
    };
    const std::tuple shownOf(now, state.level, state.chosenLayer());
    const bool same = std::exchange(m_shownOf, shownOf) == shownOf && rows && m_rows &&
                      std::ranges::equal(*rows, *m_rows, showsAlike);
    m_rows = rows;
    m_add->setEnabled(rows.has_value());
    m_define->setVisible(rows && now.holder == Holder::Object);
    m_forget->setVisible(rows && now.holder == Holder::Type);
    if (same)
        return;

    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setVerticalSpacing(3);
    const QStringList hints{
        tr("Select one object (Q), or place one (A)."),
        tr("Select an object of a type, or choose a type to place. Save as Type makes one from an object."),
        tr("Choose one tile in Tiles.")};
    if (!rows || rows->empty())
        form->addRow(makeLabel(rows ? tr("It has no properties yet.") : hints.value(m_holder->currentIndex()), "hint"));
    for (std::size_t position = 0; rows && position < rows->size(); ++position)
        addRow(*form, position);
    if (QWidget* old = m_scroll->takeWidget())
        old->deleteLater();
    m_scroll->setWidget(content);
}

void PropertiesPanel::addRow(QFormLayout& form, std::size_t position)
{
    const PropertyRow& row = m_rows->at(position);
    if (!row.builtIn && position > 0 && m_rows->at(position - 1).builtIn)
        form.addRow(makeLabel(tr("Properties"), "heading"));
    // A field may report after the user has gone on to something else, which it must then leave alone.
    const auto isCurrent = [this, shownOf = m_shownOf] {
        const EditState& state = m_editor.document.state();
        return std::tuple(owner(), state.level, state.chosenLayer()) == shownOf && m_shownOf == shownOf;
    };
    QWidget* field =
        named(makePropertyField(row.shown, m_editor.document.level(),
                                [this, position, isCurrent](const QJsonValue& value) {
                                    if (!isCurrent() || !m_rows || position >= m_rows->size())
                                        return;
                                    m_rows->at(position).shown.value = value;
                                    if (!m_editor.edit(tr("Change property"),
                                                       [&, set = m_rows->at(position).set](EditState& state) {
                                                           return set(state, value);
                                                       }))
                                        refresh();
                                }),
              "property " + row.shown.name);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* label =
        makeLabel(fontMetrics().elidedText(row.shown.name, Qt::ElideMiddle, 90), row.inherited ? "hint" : "");
    label->setWordWrap(false);
    label->setToolTip(plainTip(row.inherited ? fmt(tr("%1: the type's default"), row.shown.name) : row.shown.name));
    if (field->toolTip().isEmpty())
        field->setToolTip(label->toolTip());
    QHBoxLayout* fields = makeRow({field});
    if (!row.builtIn) {
        QToolButton* remove =
            makeButton("close", tr("Remove it, or go back to the type's default"), [this, name = row.shown.name] {
                m_editor.edit(tr("Remove property"), [&](EditState& state) {
                    std::erase_if(*editProperties(state, owner()),
                                  [&](const Property& each) { return each.name == name; });
                });
            });
        remove->setEnabled(!row.inherited);
        fields->addWidget(remove);
    }
    form.addRow(label, fields);
}

void PropertiesPanel::askProperty()
{
    FormDialog dialog(this, tr("Add Property"), tr("Add"));
    auto* name = named(new QLineEdit, "name");
    auto* type = named(new QComboBox, "type");
    type->addItems({tr("Text"), tr("Integer"), tr("Number"), tr("Boolean"), tr("Colour"), tr("File"), tr("Choice"),
                    tr("Reference to an object")});
    auto* choices = named(new QLineEdit, "choices");
    choices->setPlaceholderText(tr("wood, iron, gold"));
    choices->setEnabled(false);
    connect(type, &QComboBox::currentIndexChanged, choices,
            [choices](int row) { choices->setEnabled(row == static_cast<int>(PropertyType::Choice)); });
    addField(dialog.form(), tr("Name"), name, tr("The name by which the game reads it"));
    addField(dialog.form(), tr("Type"), type, tr("The kind of value that it holds"));
    addField(dialog.form(), tr("Choices"), choices, tr("The values to choose from, with commas between"));
    const bool added = dialog.run([&] {
        Property property{name->text(), static_cast<PropertyType>(type->currentIndex())};
        if (choices->isEnabled())
            property.choices = choices->text().trimmed().split(QRegularExpression(R"(\s*[,;]\s*)"), Qt::SkipEmptyParts);
        property.choices.removeDuplicates();
        return m_editor.document.edit(tr("Add property"),
                                      [&](EditState& state) { return addProperty(state, owner(), property); });
    });
    refresh();
    if (auto* field = m_scroll->widget()->findChild<QWidget*>("property " + name->text().trimmed()); added && field) {
        field->show();
        field->setFocus(Qt::TabFocusReason);
    }
}

} // namespace tilestride
