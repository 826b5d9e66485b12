#include "widgets/fields/mechanics_field.h"

#include "core/base/limits.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/items_field.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QMenu>

namespace tilestride {

MechanicsField::MechanicsField()
    : m_add(named(new QPushButton(Tr::tr("Add What It Does")), "addMechanic",
                  Tr::tr("Make it a key, a lock, a switch, a sign or more")))
{
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(4);
    m_add->setMenu(new QMenu(m_add));
    column->addWidget(m_add);
    makeRows();
}

void MechanicsField::showMechanics(const OwnedMechanics& mechanics, const QStringList& items, Owner owner)
{
    const bool same = mechanics.all == m_shown.all && mechanics.inherited == m_shown.inherited && items == m_items;
    m_shown = mechanics;
    m_items = items;
    if (std::exchange(m_owner, owner) != owner || !same)
        makeRows();
}

void MechanicsField::change(const std::function<void(Mechanics&)>& edit, bool isValue)
{
    Mechanics all = m_shown.all;
    edit(all);
    // What it needs is all that it spends, and an object cannot drop what its type has.
    all.spends &= !all.needs.isEmpty() || m_shown.all.needs.isEmpty();
    all = overlaid(m_shown.inherited, all);
    m_shown.all = all;
    if (!isValue)
        makeRows();
    emit edited(all);
}

template <typename Value>
void MechanicsField::addRow(const QString& label, QWidget* control, Value Mechanics::*field)
{
    const bool isInherited = m_shown.all.*field == m_shown.inherited.*field;
    QToolButton* remove = makeButton("close", isInherited ? Tr::tr("Its type does this") : Tr::tr("Remove this"),
                                     [this, field] { change([field](Mechanics& all) { all.*field = Value(); }); });
    remove->setEnabled(!isInherited);
    QHBoxLayout* row = makeRow({control, remove});
    row->setStretch(0, 1);
    if (label.isEmpty())
        m_form->addRow(row);
    else
        m_form->addRow(label, row);
}

void MechanicsField::addItems(const QString& label, Items Mechanics::*field)
{
    if ((m_shown.all.*field).isEmpty())
        return;
    auto* items = named(new ItemsField(m_items, m_shown.all.*field, field == &Mechanics::needs, false),
                        field == &Mechanics::needs ? "needs" : "gives");
    connect(items, &ItemsField::edited, this, [this, items, field] {
        change([&](Mechanics& all) { all.*field = items->items(); }, !items->items().isEmpty());
    });
    m_form->addRow(label, items);
}

void MechanicsField::addItem(const QString& label, QString Mechanics::*field)
{
    const auto chosen = [this, field](const QString& name) {
        change([&](Mechanics& all) { all.*field = name; }, true);
    };
    if (!(m_shown.all.*field).isEmpty())
        addRow(label, makeItemChoice(m_items, m_shown.all.*field, chosen), field);
}

void MechanicsField::addDirection(const QString& label, Direction Mechanics::*field)
{
    if (m_shown.all.*field == Direction::None)
        return;
    auto* choice = named(new QComboBox, "direction");
    const QStringList words{{},
                            Tr::tr("Left"),
                            Tr::tr("Right"),
                            Tr::tr("Up"),
                            Tr::tr("Down"),
                            Tr::tr("Up left"),
                            Tr::tr("Up right"),
                            Tr::tr("Down left"),
                            Tr::tr("Down right")};
    const std::span<const Direction> ways = m_owner.tiling.directions();
    for (const Direction way : ways)
        choice->addItem(words.at(static_cast<int>(way)));
    choice->setCurrentText(words.at(static_cast<int>(m_owner.tiling.nearestTo(m_shown.all.*field))));
    connect(choice, &QComboBox::activated, this,
            [this, field, ways](int row) { change([&](Mechanics& all) { all.*field = ways[row]; }, true); });
    addRow(label, choice, field);
}

void MechanicsField::addNumber(const QString& label, double Mechanics::*field, double most, const QString& unit)
{
    const bool isUsualSpan = field == &Mechanics::span && m_shown.all.span <= 0 && m_shown.all.moves > 0;
    if (m_shown.all.*field <= 0 && !isUsualSpan)
        return;
    auto* spin = named(new QDoubleSpinBox, "number");
    spin->setRange(0.05, most);
    spin->setSingleStep(field == &Mechanics::crumbles ? 0.1 : 0.5);
    spin->setSuffix(unit);
    spin->setKeyboardTracking(false);
    spin->setValue(isUsualSpan ? Mechanics::usualSpan : m_shown.all.*field);
    connect(spin, &QDoubleSpinBox::valueChanged, this,
            [this, field](double value) { change([&](Mechanics& all) { all.*field = value; }, true); });
    addRow(label, spin, field);
}

QWidget* MechanicsField::makeShares(const QList<std::pair<QString, double>>& shares,
                                    const std::function<void(Mechanics&, const QList<double>&)>& edit)
{
    auto* all = new QWidget;
    auto* grid = new QGridLayout(all);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    const auto values = std::make_shared<QList<double>>();
    for (const auto& [tip, share] : shares) {
        const auto index = static_cast<int>(values->size());
        *values << share;
        QSpinBox* spin = named(makeSpin(index < 2 ? 0 : 1, 100, qRound(100 * share), "%"), "share", tip);
        spin->setMaximum(index < 2 && shares.size() > 2 ? 99 : 100);
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::valueChanged, this, [this, values, index, edit](int percent) {
            (*values)[index] = percent / 100.0;
            change([&](Mechanics& each) { edit(each, *values); }, true);
        });
        grid->addWidget(spin, index / 2, index % 2);
    }
    return all;
}

void MechanicsField::addShape()
{
    if (const std::optional<Slope> slope = m_shown.all.slope)
        addRow(Tr::tr("Slope"),
               makeShares(
                   {{Tr::tr("Its height at the left"), slope->left}, {Tr::tr("Its height at the right"), slope->right}},
                   [](Mechanics& all, const QList<double>& heights) {
                       all.slope = {heights[0], heights[1]};
                   }),
               &Mechanics::slope);
    for (qsizetype index = 0; index < m_shown.all.collision.size(); ++index) {
        const QRectF box = m_shown.all.collision[index];
        QWidget* shares = makeShares({{Tr::tr("From the cell's left"), box.x()},
                                      {Tr::tr("From the cell's top"), box.y()},
                                      {Tr::tr("Its width"), box.width()},
                                      {Tr::tr("Its height"), box.height()}},
                                     [index](Mechanics& all, const QList<double>& to) {
                                         all.collision[index] = {to[0], to[1], to[2], to[3]};
                                     });
        QToolButton* remove = makeButton("close", Tr::tr("Remove this"), [this, index] {
            change([index](Mechanics& all) { all.collision.removeAt(index); });
        });
        m_form->addRow(Tr::tr("Solid part"), makeRow({shares, remove}));
    }
}

void MechanicsField::makeRows()
{
    retire(std::exchange(m_rows, new QWidget));
    const Mechanics& all = m_shown.all;
    m_form = new QFormLayout(m_rows);
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(3);
    addItems(Tr::tr("Gives"), &Mechanics::gives);
    addItems(Tr::tr("Needs"), &Mechanics::needs);
    if (!all.needs.isEmpty() || all.spends) {
        auto* spends = named(new QCheckBox(Tr::tr("Takes them, and is then gone")), "spends",
                             Tr::tr("As a locked door does with a key. Otherwise he only has to have them"));
        spends->setChecked(all.spends);
        spends->setEnabled(!m_shown.inherited.spends);
        connect(spends, &QCheckBox::toggled, this,
                [this](bool on) { change([on](Mechanics& each) { each.spends = on; }, true); });
        m_form->addRow(spends);
    }
    addItem(Tr::tr("Switches"), &Mechanics::toggles);
    addItem(Tr::tr("Plate for"), &Mechanics::plate);
    addDirection(Tr::tr("Only going"), &Mechanics::oneWay);
    addDirection(Tr::tr("Carries him"), &Mechanics::carries);
    for (const auto& [field, text] : {std::pair(&Mechanics::slides, Tr::tr("He slides over it")),
                                      {&Mechanics::block, Tr::tr("He can push it")},
                                      {&Mechanics::solid, Tr::tr("It is solid, and stays put")}})
        if (all.*field)
            addRow({}, makeLabel(text), field);
    addShape();
    addNumber(Tr::tr("Throws him"), &Mechanics::launches, limits::launchCells, Tr::tr(" cells up"));
    addNumber(Tr::tr("Crumbles in"), &Mechanics::crumbles, limits::crumbleSeconds, Tr::tr(" s"));
    addNumber(Tr::tr("Moves at"), &Mechanics::moves, limits::platformSpeed, Tr::tr(" cells/s"));
    addNumber(Tr::tr("Its width"), &Mechanics::span, limits::platformSpan, Tr::tr(" cells"));
    if (!all.says.isEmpty()) {
        auto* words = named(new QLineEdit(all.says), "says", Tr::tr("Shown while he is on it or faces it"));
        words->setCursorPosition(0);
        connect(words, &QLineEdit::editingFinished, this, [this, words] {
            if (words->isModified())
                change([words](Mechanics& each) { each.says = words->text(); }, !words->text().isEmpty());
        });
        addRow(Tr::tr("Says"), words, &Mechanics::says);
    }
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_rows);
    makeMenu();
}

void MechanicsField::makeMenu()
{
    QMenu& menu = *m_add->menu();
    for (QAction* old : menu.actions()) {
        menu.removeAction(old);
        old->deleteLater();
    }
    const auto offer = [&](const QString& text, bool fits, const std::function<void(Mechanics&)>& edit) {
        if (fits)
            menu.addAction(text, this, [this, edit] { change(edit); });
    };
    const Mechanics& all = m_shown.all;
    offer(Tr::tr("Gives an Item"), true,
          [this](Mechanics& each) { each.gives[itemToOffer(m_items, each.gives.keys(), "key")] = 1; });
    offer(Tr::tr("Needs an Item"), true,
          [this](Mechanics& each) { each.needs[itemToOffer(m_items, each.needs.keys(), "key")] = 1; });
    offer(Tr::tr("Switches an Item On and Off"), all.toggles.isEmpty(), [](Mechanics& each) { each.toggles = "red"; });
    offer(Tr::tr("Says Something"), all.says.isEmpty(), [](Mechanics& each) { each.says = Tr::tr("Hello!"); });
    offer(Tr::tr("Is Solid"), !all.solid && !m_owner.isDoor, [](Mechanics& each) { each.solid = true; });
    const bool isSideOnPiece = m_owner.isSideOn && !m_owner.isDoor;
    offer(Tr::tr("Is Solid in Part of Its Cell"), !m_owner.isDoor && all.collision.size() < Mechanics::mostBoxes,
          [](Mechanics& each) { each.collision << QRectF(0, 0.5, 1, 0.5); });
    offer(Tr::tr("Is a Slope"), isSideOnPiece && !all.slope, [](Mechanics& each) { each.slope.emplace(); });
    offer(Tr::tr("Is a Spring"), isSideOnPiece && all.launches <= 0, [](Mechanics& each) { each.launches = 8; });
    offer(Tr::tr("Crumbles Under Him"), isSideOnPiece && all.crumbles <= 0,
          [](Mechanics& each) { each.crumbles = 0.5; });
    offer(Tr::tr("Is the Path of a Moving Platform"), isSideOnPiece && m_owner.isObject && all.moves <= 0,
          [](Mechanics& each) { each.moves = 3; });
    offer(Tr::tr("Is a Ledge: Entered One Way"), all.oneWay == Direction::None,
          [](Mechanics& each) { each.oneWay = Direction::Down; });
    offer(Tr::tr("Is Ice"), !all.slides && !m_owner.isDoor, [](Mechanics& each) { each.slides = true; });
    offer(Tr::tr("Is a Conveyor"), all.carries == Direction::None && !m_owner.isDoor,
          [](Mechanics& each) { each.carries = Direction::Right; });
    offer(Tr::tr("Is a Block to Push"), !all.block && !m_owner.isDoor, [](Mechanics& each) { each.block = true; });
    offer(Tr::tr("Is a Plate for Blocks"), all.plate.isEmpty() && !m_owner.isDoor,
          [](Mechanics& each) { each.plate = "plates"; });
}

} // namespace tilestride
