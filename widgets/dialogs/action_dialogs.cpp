#include "widgets/dialogs/action_dialogs.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include <QDialog>
#include <QEvent>
#include <QKeyCombination>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QObject>
#include <QPushButton>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QTreeWidgetItemIterator>
#include <Qt>

namespace tilestride {
namespace {

/// A search field over a list of actions. The arrow keys in the field move through the list.
class ActionList : public QWidget {
public:
    explicit ActionList(QList<QAction*> actions) : m_actions(std::move(actions))
    {
        search->setPlaceholderText(Tr::tr("Search commands"));
        search->installEventFilter(this);
        list->setRootIsDecorated(false);
        list->setColumnCount(2);
        list->ensurePolished(); // Rows are measured once, and should have the theme's padding by then.
        list->setHeaderHidden(true);
        list->setColumnWidth(0, 340);
        for (const QAction* action : m_actions)
            new QTreeWidgetItem(list, {titleOf(action), keysOf(action)});
        QVBoxLayout* column = makeColumn(this);
        column->setSpacing(6);
        column->addWidget(search);
        column->addWidget(list);
        connect(search, &QLineEdit::textChanged, this, &ActionList::filter);
        filter({});
    }

    [[nodiscard]] QAction* current() const
    {
        return list->currentItem() && !list->currentItem()->isHidden()
                   ? m_actions.value(list->indexOfTopLevelItem(list->currentItem()))
                   : nullptr;
    }

    static QString keysOf(const QAction* action)
    {
        return QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
    }

    QLineEdit* const search = named(new QLineEdit, "search", Tr::tr("Words of a command, or keys such as Ctrl+S"));
    QTreeWidget* const list = named(new QTreeWidget, "actions");

private:
    void filter(const QString& text)
    {
        const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
        for (int row = list->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = list->topLevelItem(row);
            const QString line = text.contains(u'+') ? item->text(1) : item->text(0);
            item->setHidden(!std::ranges::all_of(
                words, [&](const QString& word) { return line.contains(word, Qt::CaseInsensitive); }));
        }
        // The command of just that name comes first, and then one whose name begins so.
        const auto rankOf = [&, sought = text.simplified()](QTreeWidgetItem* item) {
            const QAction* action = m_actions.at(list->indexOfTopLevelItem(item));
            const QString name = action->iconText().remove(u'…');
            if (name.compare(sought, Qt::CaseInsensitive) == 0 ||
                titleOf(action).compare(sought, Qt::CaseInsensitive) == 0 ||
                item->text(1).split("; ").contains(sought, Qt::CaseInsensitive))
                return 0;
            return name.startsWith(sought, Qt::CaseInsensitive) ? 1 : 2;
        };
        QTreeWidgetItem* best = nullptr;
        for (QTreeWidgetItemIterator each(list, QTreeWidgetItemIterator::NotHidden); *each; ++each)
            best = !best || (!words.isEmpty() && rankOf(*each) < rankOf(best)) ? *each : best;
        list->setCurrentItem(best);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(list, event);
    }

    QList<QAction*> m_actions;
};

} // namespace

void searchCommands(QWidget* parent, ActionSet& actions)
{
    QList<QAction*> enabled = actions.all();
    enabled.removeIf([](const QAction* action) { return !action->isEnabled(); });
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Search Commands"));
    auto* found = new ActionList(enabled);
    (new QVBoxLayout(&dialog))->addWidget(found);
    dialog.resize(520, 380);
    QObject::connect(found->search, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(found->list, &QTreeWidget::itemActivated, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted && found->current())
        found->current()->trigger();
}

void editShortcuts(QWidget* parent, ActionSet& actions)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Keyboard Shortcuts"));
    auto* found = new ActionList(actions.all());
    found->list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys"), Tr::tr("Clashes with")});
    found->list->setHeaderHidden(false);
    found->list->setColumnWidth(1, 160);
    auto* keys = named(new QKeySequenceEdit, "keys", Tr::tr("Click here, and press the keys for the chosen command"));
    auto* none = named(new QPushButton(Tr::tr("None")), "none", Tr::tr("Leaves the chosen command without keys"));
    auto* reset =
        named(new QPushButton(Tr::tr("Default")), "default", Tr::tr("Gives the chosen command its first keys again"));
    auto* close = named(new QPushButton(Tr::tr("Close")), "close", Tr::tr("Close (Esc)"));
    close->setDefault(true);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(found);
    column->addLayout(makeRow({new QLabel(Tr::tr("New keys")), keys, none, reset, nullptr, close}));
    dialog.resize(780, 520);

    const auto refresh = [&] {
        for (int row = 0; row < actions.all().size(); ++row) {
            QStringList clashes;
            for (const QAction* other : actions.clashesOf(actions.all()[row]))
                clashes << titleOf(other);
            QTreeWidgetItem* item = found->list->topLevelItem(row);
            item->setText(1, ActionList::keysOf(actions.all()[row]));
            item->setText(2, clashes.join(", "));
            item->setIcon(2, clashes.isEmpty() ? QIcon() : icon("warning"));
        }
    };
    const auto set = [&](const QList<QKeySequence>& sequences) {
        if (found->current())
            actions.setKeys(found->current(), sequences);
        refresh();
    };
    QObject::connect(keys, &QKeySequenceEdit::editingFinished, &dialog, [&] {
        const QKeySequence typed = keys->keySequence();
        keys->clear();
        if (!typed.isEmpty() && typed[0] != QKeyCombination(Qt::Key_Escape))
            set({typed[0]});
    });
    QObject::connect(found->list, &QTreeWidget::currentItemChanged, keys, &QKeySequenceEdit::clear);
    QObject::connect(none, &QPushButton::clicked, &dialog, [&] { set({}); });
    QObject::connect(reset, &QPushButton::clicked, &dialog,
                     [&] { set(found->current() ? actions.defaultKeys(found->current()) : QList<QKeySequence>()); });
    QObject::connect(close, &QPushButton::clicked, &dialog, &QDialog::accept);
    refresh();
    dialog.exec();
}

} // namespace tilestride
