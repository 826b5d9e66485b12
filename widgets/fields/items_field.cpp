#include "widgets/fields/items_field.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "widgets/controls/controls.h"

#include <QPushButton>

namespace tilestride {

QComboBox* makeItemChoice(const QStringList& known, const QString& name,
                          const std::function<void(const QString&)>& chosen)
{
    auto* choice = named(new QComboBox, "item", Tr::tr("One of the project's items, or type a new name"));
    choice->setEditable(true);
    choice->setInsertPolicy(QComboBox::NoInsert);
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choice->setMinimumWidth(64);
    choice->addItems(known);
    choice->setCurrentIndex(static_cast<int>(known.indexOf(name)));
    choice->setCurrentText(name);
    const auto report = [choice, chosen, last = std::make_shared<QString>(name)] {
        if (const QString typed = choice->currentText().trimmed(); typed.isEmpty())
            choice->setCurrentText(*last);
        else if (std::exchange(*last, typed) != typed)
            chosen(typed);
    };
    QObject::connect(choice, &QComboBox::activated, choice, report);
    QObject::connect(choice->lineEdit(), &QLineEdit::editingFinished, choice, report);
    return choice;
}

QString itemToOffer(const QStringList& known, const QStringList& taken, const QString& usual)
{
    for (const QString& name : known.contains(usual) || known.isEmpty() ? QStringList{usual} + known : known)
        if (!taken.contains(name))
            return name;
    return uniqueName(usual, taken);
}

ItemsField::ItemsField(QStringList known, const Items& items, bool mayBeNone, bool withAddButton)
    : m_known(std::move(known)), m_mayBeNone(mayBeNone), m_withAddButton(withAddButton)
{
    std::ignore = makeColumn(this);
    setItems(items);
}

void ItemsField::change(const std::function<void(Items&)>& edit, bool rowsChange)
{
    edit(m_items);
    if (rowsChange)
        setItems(m_items);
    emit edited();
}

void ItemsField::setItems(const Items& items)
{
    m_items = items;
    retire(std::exchange(m_rows, new QWidget));
    QVBoxLayout* column = makeColumn(m_rows);
    column->setSpacing(2);
    for (const QString& name : m_items.keys()) {
        QSpinBox* count =
            named(makeSpin(m_mayBeNone ? 0 : 1, limits::itemCount, m_items[name]), "count",
                  m_mayBeNone ? Tr::tr("At least so many. “no” means that he must have none") : Tr::tr("How many"));
        count->setSpecialValueText(m_mayBeNone ? Tr::tr("no") : QString());
        count->setKeyboardTracking(false);
        count->setFixedWidth(58);
        connect(count, &QSpinBox::valueChanged, this,
                [this, name](int value) { change([&](Items& all) { all[name] = value; }, false); });
        QComboBox* item = makeItemChoice(m_known, name, [this, name](const QString& other) {
            change([&](Items& all) { all.insert(other, all.take(name)); }, true);
        });
        QToolButton* remove = makeButton("close", Tr::tr("Remove this item"),
                                         [this, name] { change([&](Items& all) { all.remove(name); }, true); });
        QHBoxLayout* row = makeRow({count, item, named(remove, "removeItem")});
        row->setStretch(1, 1);
        column->addLayout(row);
    }
    if (m_withAddButton) {
        auto* add = named(new QPushButton(Tr::tr("Add an Item")), "addItem");
        add->setAutoDefault(false);
        connect(add, &QPushButton::clicked, this,
                [this] { change([this](Items& all) { all[itemToOffer(m_known, all.keys(), "key")] = 1; }, true); });
        column->addWidget(add, 0, Qt::AlignLeft);
    }
    layout()->addWidget(m_rows);
}

} // namespace tilestride
