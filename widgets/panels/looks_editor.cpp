#include "widgets/panels/looks_editor.h"
#include "core/edits/tile_edits.h"
#include "widgets/fields/slot_box.h"
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <Qt>

namespace tilestride {

LooksEditor::LooksEditor(Editor& editor) : m_editor(editor)
{
    std::ignore = makeColumn(this);
}

void LooksEditor::showTile(const Tile& tile)
{
    const ArtSlot slot{.legend = m_editor.document.legend().id, .tile = tile.id};
    if (m_rows && slot == m_slot && tile.looks == m_shown)
        return;
    m_slot = slot;
    m_shown = tile.looks;
    delete std::exchange(m_rows, new QWidget);
    layout()->addWidget(m_rows);
    QVBoxLayout* column = makeColumn(m_rows);
    column->setSpacing(6);
    const Looks looks = tile.looks.value_or(Looks());
    for (int position = 0; position < std::ssize(looks); ++position)
        column->addLayout(rowsOf(position, looks[position]));

    ArtSlot next = slot;
    next.look = static_cast<int>(looks.size());
    QHBoxLayout* last =
        makeRow({new SlotBox(m_editor, next, Tr::tr("A new look")),
                 makeLabel(looks.empty() ? Tr::tr("Give it art") : Tr::tr("Add a look on top"), "hint")});
    column->addLayout(last);
    if (!looks.empty())
        return;
    auto* unseen = named(new QCheckBox(Tr::tr("Draw nothing")), "unseen",
                         Tr::tr("Without art, a tile is otherwise a swatch of its colour"));
    unseen->setChecked(tile.looks.has_value());
    last->addWidget(unseen);
    connect(unseen, &QCheckBox::clicked, this, [this](bool on) {
        m_editor.edit(Tr::tr("Change looks"), [&](EditState& state) {
            editTile(state.project, m_slot.legend, m_slot.tile).looks = on ? std::optional(Looks()) : std::nullopt;
        });
    });
}

QLayout* LooksEditor::rowsOf(int position, const Look& look)
{
    auto* chance =
        named(new QDoubleSpinBox, fmt("chance%1", position), Tr::tr("The chance that this look appears on a cell"));
    chance->setRange(0, 100);
    chance->setDecimals(1);
    chance->setSuffix("%");
    chance->setKeyboardTracking(false);
    chance->setValue(look.chance.value_or(100));
    connect(chance, &QDoubleSpinBox::valueChanged, this, [=, this](double percent) {
        change(Tr::tr("Change a chance"), true, [&](Looks& looks) {
            looks.at(position).chance = percent < 100 ? std::optional(percent) : std::nullopt;
        });
    });
    QToolButton* earlier = makeButton("up", Tr::tr("Draw this look earlier, under the one before"), [=, this] {
        change(Tr::tr("Reorder looks"), false,
               [&](Looks& looks) { std::swap(looks.at(position), looks.at(position - 1)); });
    });
    earlier->setEnabled(position > 0);
    QToolButton* remove = makeButton("remove", Tr::tr("Remove this look"), [=, this] {
        change(Tr::tr("Remove a look"), false, [&](Looks& looks) { looks.erase(looks.begin() + position); });
    });

    constexpr int picksInRow = 5;
    auto* picks = new QGridLayout;
    picks->setSpacing(2);
    picks->setColumnStretch(picksInRow, 1);
    for (int pick = 0; pick <= std::ssize(look.picks); ++pick) {
        ArtSlot slot = m_slot;
        slot.look = position;
        slot.pick = pick;
        const bool isNew = pick == std::ssize(look.picks);
        picks->addWidget(
            new SlotBox(m_editor, slot,
                        isNew ? Tr::tr("A random variant") : fmt(Tr::tr("Look %1, sprite %2"), position + 1, pick + 1)),
            pick / picksInRow * 2, pick % picksInRow);
        if (isNew || look.picks.size() == 1)
            continue;
        QSpinBox* weight = named(makeSpin(1, 9999, look.picks[pick].weight), fmt("weight%1-%2", position, pick),
                                 Tr::tr("This sprite's weight among the others"));
        weight->setButtonSymbols(QAbstractSpinBox::NoButtons);
        weight->setAlignment(Qt::AlignCenter);
        weight->setFixedWidth(38);
        picks->addWidget(weight, pick / picksInRow * 2 + 1, pick % picksInRow);
        connect(weight, &QSpinBox::valueChanged, this, [=, this](int value) {
            change(Tr::tr("Change a weight"), true,
                   [&](Looks& looks) { looks.at(position).picks.at(pick).weight = value; });
        });
    }
    auto* rows = new QVBoxLayout;
    rows->setSpacing(2);
    rows->addLayout(makeRow({new QLabel(fmt(Tr::tr("Look %1"), position + 1)), nullptr, chance, earlier, remove}));
    rows->addLayout(picks);
    return rows;
}

void LooksEditor::change(const QString& text, bool keepsRows, const std::function<void(Looks&)>& edit)
{
    m_editor.edit(text, [&](EditState& state) {
        std::optional<Looks>& looks = editTile(state.project, m_slot.legend, m_slot.tile).looks;
        edit(*looks);
        if (looks->empty())
            looks.reset();
        if (keepsRows)
            m_shown = looks;
    });
}

} // namespace tilestride
