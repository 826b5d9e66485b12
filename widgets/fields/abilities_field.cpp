#include "widgets/fields/abilities_field.h"

#include "widgets/controls/controls.h"
#include "widgets/fields/items_field.h"
#include "widgets/fields/tuning_form.h"

#include <QMenu>
#include <QPushButton>

namespace tilestride {

AbilitiesField::AbilitiesField(QStringList knownItems, const Abilities& abilities, const Tuning& tuning)
    : m_known(std::move(knownItems))
{
    for (const auto& [item, changes] : abilities.asKeyValueRange())
        for (const TuningField& field : tuningFields)
            if (changes.contains(field.name))
                m_rows.push_back({item, &field, changes[field.name]});
    auto* add = named(new QPushButton(Tr::tr("Add an Ability")), "addAbility",
                      Tr::tr("While he has an item, it changes how he moves"));
    add->setAutoDefault(false);
    add->setMenu(new QMenu(add));
    auto* others = new QMenu(Tr::tr("Another Number"), add);
    const QHash<QString, std::pair<QString, double>> usual{
        {"airJumps", {"boots", 1}}, {"wallJump", {"claws", 1}}, {"dash", {"cape", 4}}};
    for (const TuningField& field : tuningFields) {
        const auto [item, value] = usual.value(field.name, {"charm", tuning.*field.value});
        const Row row{item, &field, value};
        (usual.contains(field.name) ? add->menu() : others)->addAction(wordsOf(field).label, this, [this, row] {
            m_rows.push_back(row);
            makeRows();
        });
    }
    add->menu()->addMenu(others);
    makeColumn(this)->addWidget(add);
    makeRows();
}

Abilities AbilitiesField::abilities() const
{
    Abilities all;
    for (const Row& row : m_rows)
        all[row.item][row.field->name] = row.value;
    return all;
}

void AbilitiesField::makeRows()
{
    retire(std::exchange(m_controls, new QWidget));
    auto* grid = new QGridLayout(m_controls);
    grid->setContentsMargins(0, 0, 0, m_rows.empty() ? 0 : 4);
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Row& row = m_rows[index];
        const auto remove = [this, index] {
            m_rows.erase(m_rows.begin() + index);
            makeRows();
        };
        grid->addWidget(
            makeItemChoice(m_known, row.item, [this, index](const QString& item) { m_rows[index].item = item; }), index,
            0);
        grid->addWidget(new QLabel(wordsOf(*row.field).label), index, 1);
        grid->addWidget(
            makeTuningControl(*row.field, row.value, [this, index](double value) { m_rows[index].value = value; }),
            index, 2);
        grid->addWidget(makeButton("close", Tr::tr("Remove this"), remove), index, 3);
    }
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_controls);
}

} // namespace tilestride
