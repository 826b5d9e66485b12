#include "widgets/panels/mechanics_section.h"

#include "core/edits/object_edits.h"
#include "core/model/item_uses.h"

namespace tilestride {

MechanicsSection::MechanicsSection(Editor& editor)
    : m_editor(editor), m_heading(makeLabel({}, "heading")),
      m_scope(named(new QComboBox, "scope", Tr::tr("Whether changes are for this object, or for all of its type"))),
      m_field(new MechanicsField),
      m_differ(makeLabel(Tr::tr("They differ. This is the first; what you change is set in all."), "hint"))
{
    m_scope->addItems({Tr::tr("This one alone"), Tr::tr("All of its type")});
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_differ, m_scope, m_field})
        column->addWidget(part);
    connect(m_scope, &QComboBox::activated, this, &MechanicsSection::refresh);
    connect(m_field, &MechanicsField::edited, this, [this](const Mechanics& all) {
        m_editor.edit(Tr::tr("Change what it does"), [&](EditState& state) {
            const auto shown = m_owners.empty() ? std::nullopt : mechanicsOwnedBy(state, m_owners.front());
            for (const MechanicsOwner& owner : m_owners)
                if (const auto own = shown ? mechanicsOwnedBy(state, owner) : std::nullopt)
                    setMechanics(state, owner, withChanges(own->all, shown->all, all));
        });
    });
}

void MechanicsSection::refresh()
{
    const EditState& state = m_editor.document.state();
    std::vector<MechanicsOwner> owners = m_editor.toolbox.chosenMechanics();
    owners.resize(std::max<std::size_t>(1, owners.size()));
    MechanicsOwner& owner = owners.front();
    const MapObject* object = findObject(m_editor.document.level(), owner.object).object;
    const bool hasType = object && owners.size() == 1 && typeNamed(state.project.objectTypes, object->type);
    if (m_owners.empty() || owner.object != m_owners.front().object)
        m_scope->setCurrentIndex(0);
    if (hasType && m_scope->currentIndex() == 1)
        owner.type = object->type;
    const std::optional<OwnedMechanics> mechanics = mechanicsOwnedBy(state, owner);
    setVisible(mechanics.has_value());
    // What is being typed belongs to the owner that it was typed for.
    if (QWidget* focus = focusWidget(); owners != m_owners && focus && focus->hasFocus() && focus != m_scope)
        focus->clearFocus();
    m_owners = owners;
    if (!mechanics)
        return;
    m_scope->setVisible(hasType);
    m_differ->setVisible(std::ranges::any_of(
        owners, [&](const MechanicsOwner& each) { return mechanicsOwnedBy(state, each)->all != mechanics->all; }));
    const QString name = !object ? QString() : !object->name.isEmpty() ? object->name : object->type;
    m_heading->setText(object && owners.size() > 1 ? fmt(Tr::tr("%1 objects, in play"), owners.size())
                       : object ? fmt(Tr::tr("%1, in play"), name.isEmpty() ? Tr::tr("The object") : name)
                       : owner.door
                           ? fmt(Tr::tr("The door to %1, in play"), m_editor.toolbox.chosenDoor()->exit.levelName)
                           : Tr::tr("In play"));
    m_field->showMechanics(*mechanics, itemsOfProject(state.project),
                           {bool(owner.door), object != nullptr, m_editor.document.level().isSideOn(),
                            m_editor.document.level().settings.tiling});
}

} // namespace tilestride
