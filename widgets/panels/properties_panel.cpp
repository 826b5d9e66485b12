#include "widgets/panels/properties_panel.h"

#include "core/edits/object_edits.h"
#include "core/edits/type_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"

#include <QLineEdit>

namespace tilestride {

PropertiesPanel::PropertiesPanel(Editor& editor)
    : m_editor(editor), m_holder(named(new QComboBox, "holder", Tr::tr("Whose properties are shown"))),
      m_form(new PropertyForm(editor)), m_add(named(new QPushButton(Tr::tr("Add Property…")), "addProperty",
                                                    Tr::tr("A named value for the game to read"))),
      m_define(
          named(new QPushButton(Tr::tr("Save as Type…")), "defineType",
                Tr::tr("Makes objects like this one placeable in one click, with its properties as their defaults")))
{
    m_holder->addItems({Tr::tr("The selected object"), Tr::tr("Its type"), Tr::tr("The chosen tile"),
                        Tr::tr("This layer"), Tr::tr("This level")});
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_holder}));
    column->addWidget(m_form, 1);
    column->addLayout(makePaddedRow({m_add, m_define}));

    const auto refreshSoon = editor.followWhileShown(this, [this] { refresh(); });
    connect(m_holder, &QComboBox::activated, this, &PropertiesPanel::refresh);
    connect(m_add, &QPushButton::clicked, m_form, &PropertyForm::askNewProperty);
    connect(m_define, &QPushButton::clicked, this, &PropertiesPanel::askTypeName);
    connect(m_form, &PropertyForm::edited, this, [this, refreshSoon](const QString& refusal) {
        if (!refusal.isEmpty())
            emit m_editor.notice(refusal);
        refreshSoon();
    });
    connect(&editor.document, &Document::objectsSelected, this, [this, refreshSoon] {
        if (!m_editor.document.state().objects.isEmpty() && m_holder->currentIndex() != static_cast<int>(Holder::Type))
            m_holder->setCurrentIndex(static_cast<int>(Holder::Object));
        refreshSoon();
    });
}

void PropertiesPanel::showHolder(Holder holder, const QString& row)
{
    m_holder->setCurrentIndex(static_cast<int>(holder));
    refresh();
    m_form->focusRow(row);
}

std::vector<PropertyOwner> PropertiesPanel::owners() const
{
    const EditState& state = m_editor.document.state();
    const auto holder = static_cast<Holder>(m_holder->currentIndex());
    std::vector<PropertyOwner> all;
    switch (holder) {
    case Holder::Object:
        for (const ObjectId object : state.objects)
            all.push_back({.holder = holder, .object = object});
        break;
    case Holder::Type: {
        const MapObject* object = findObject(m_editor.document.level(), state.objects.value(0)).object;
        all.push_back({.holder = holder, .type = object ? object->type : m_editor.toolbox.settings().objectType});
        break;
    }
    case Holder::Tile:
        for (const TileId tile : m_editor.toolbox.chosenTiles())
            all.push_back({.holder = holder, .tile = tile});
        break;
    case Holder::Layer:
        for (const LayerId layer : QList{state.chosenLayer()} + state.moreLayers)
            all.push_back({.holder = holder, .layer = layer});
        break;
    case Holder::Level:
        all.push_back({holder});
    }
    return all;
}

void PropertiesPanel::refresh()
{
    const EditState& state = m_editor.document.state();
    const auto showCount = [this](Holder holder, qint64 count, const QString& one, const QString& several) {
        m_holder->setItemText(static_cast<int>(holder), count > 1 ? fmt(several, count) : one);
    };
    showCount(Holder::Object, state.objects.size(), Tr::tr("The selected object"), Tr::tr("The %1 selected objects"));
    showCount(Holder::Tile, std::ssize(m_editor.toolbox.chosenTiles()), Tr::tr("The chosen tile"),
              Tr::tr("The %1 chosen tiles"));
    showCount(Holder::Layer, state.moreLayers.size() + 1, Tr::tr("This layer"), Tr::tr("The %1 selected layers"));
    const QStringList hints{
        Tr::tr("Select objects (Q), or place one (A)."),
        Tr::tr("Select an object of a type, or choose one in Types. Save as Type makes one from an object."),
        Tr::tr("Choose tiles in Tiles.")};
    m_form->showOwners(owners(), hints.value(m_holder->currentIndex()));
    m_add->setEnabled(m_form->hasOwners());
    m_define->setVisible(m_holder->currentIndex() == static_cast<int>(Holder::Object) && state.objects.size() == 1);
}

void PropertiesPanel::askTypeName()
{
    const ObjectId from = m_editor.document.state().objects.value(0);
    const MapObject* object = findObject(m_editor.document.level(), from).object;
    if (!object)
        return;
    FormDialog dialog(this, Tr::tr("Save as Type"), Tr::tr("Save"));
    auto* name = named(new QLineEdit(object->type), "name");
    addField(dialog.form(), Tr::tr("Type's name"), name, Tr::tr("It is listed under this name when you place objects"));
    if (dialog.run([&] {
            return m_editor.document.edit(
                Tr::tr("Define type"), [&](EditState& state) { return defineObjectType(state, from, name->text()); });
        }))
        m_editor.toolbox.configure([&](ToolSettings& settings) { settings.objectType = name->text().trimmed(); });
}

} // namespace tilestride
