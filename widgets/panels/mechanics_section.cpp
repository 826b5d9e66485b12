#include "widgets/panels/mechanics_section.h"

#include "core/edits/object_edits.h"
#include "core/model/item_uses.h"

namespace tilestride {

MechanicsSection::MechanicsSection(Editor& editor)
    : m_editor(editor), m_heading(makeLabel({}, "heading")),
      m_scope(named(new QComboBox, "scope", tr("Whether changes are for this object, or for all of its type"))),
      m_field(new MechanicsField)
{
    m_scope->addItems({tr("This one alone"), tr("All of its type")});
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_scope, m_field})
        column->addWidget(part);
    connect(m_scope, &QComboBox::activated, this, &MechanicsSection::refresh);
    connect(m_field, &MechanicsField::edited, this, [this](const Mechanics& all) {
        m_editor.edit(tr("Change what it does"), [&](EditState& state) { setMechanics(state, m_owner, all); });
    });
}

void MechanicsSection::refresh()
{
    const EditState& state = m_editor.document.state();
    MechanicsOwner owner = m_editor.toolbox.chosenMechanics();
    const MapObject* object = findObject(m_editor.document.level(), owner.object).object;
    const bool hasType = object && typeNamed(state.project.objectTypes, object->type);
    if (owner.object != m_owner.object)
        m_scope->setCurrentIndex(0);
    if (hasType && m_scope->currentIndex() == 1)
        owner.type = object->type;
    const std::optional<OwnedMechanics> mechanics = mechanicsOwnedBy(state, owner);
    setVisible(mechanics.has_value());
    // What is being typed belongs to the owner that it was typed for.
    if (QWidget* focus = focusWidget(); owner != m_owner && focus && focus->hasFocus() && focus != m_scope)
        focus->clearFocus();
    m_owner = owner;
    if (!mechanics)
        return;
    m_scope->setVisible(hasType);
    const QString name = !object ? QString() : !object->name.isEmpty() ? object->name : object->type;
    m_heading->setText(object       ? fmt(tr("%1, in play"), name.isEmpty() ? tr("The object") : name)
                       : owner.door ? fmt(tr("The door to %1, in play"), m_editor.toolbox.chosenDoor()->exit.levelName)
                                    : tr("In play"));
    m_field->showMechanics(*mechanics, itemsOfProject(state.project),
                           {bool(owner.door), object != nullptr, m_editor.document.level().isSideOn(),
                            m_editor.document.level().settings.tiling});
}

} // namespace tilestride
