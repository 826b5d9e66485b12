#include "widgets/controls/action_set.h"
#include "core/base/text.h"
#include "widgets/controls/icons.h"
#include <QObject>
#include <QSettings>

namespace tilestride {
namespace {

QString settingOf(const QAction* action)
{
    return "shortcuts/" + action->objectName();
}

void showKeys(QAction* action, const QList<QKeySequence>& keys)
{
    action->setShortcuts(keys);
    const QString name = action->iconText();
    action->setToolTip(keys.isEmpty() ? name : fmt("%1 (%2)", name, keys.first().toString(QKeySequence::NativeText)));
}

} // namespace

void ActionSet::add(QMenu& menu, const std::vector<ActionSpec>& specs)
{
    const QSettings settings;
    for (const ActionSpec& spec : specs) {
        if (spec.id.isEmpty()) {
            menu.addSeparator();
            continue;
        }
        auto* action = new QAction(icon(spec.icon), spec.text, &m_window);
        action->setObjectName(spec.id);
        action->setData(menu.menuAction()->iconText());
        action->setCheckable(bool(spec.checked));
        action->setIconVisibleInMenu(!spec.checked);
        const QVariant chosen = settings.value(settingOf(action));
        QList<QKeySequence> keys = chosen.isValid() ? QKeySequence::listFromString(chosen.toString()) : spec.keys;
        keys.removeAll(QKeySequence());
        showKeys(action, keys);
        QObject::connect(action, &QAction::triggered, &m_window, [this, run = spec.run] {
            run();
            refresh();
        });
        menu.addAction(action);
        m_window.addAction(action);
        m_actions << action;
        m_specs.push_back(spec);
    }
}

void ActionSet::removeAll(const QString& prefix)
{
    std::erase_if(m_specs, [&](const ActionSpec& spec) { return spec.id.startsWith(prefix); });
    for (QAction* action : QList(m_actions)) {
        if (!action->objectName().startsWith(prefix))
            continue;
        // It stays until the window goes, since it may be running, or be listed in a dialog that is open.
        m_actions.removeOne(action);
        action->setEnabled(false);
        for (QObject* user : action->associatedObjects())
            if (auto* widget = qobject_cast<QWidget*>(user))
                widget->removeAction(action);
    }
}

QAction* ActionSet::operator[](const QString& id) const
{
    return m_actions.value(std::ranges::find(m_specs, id, &ActionSpec::id) - m_specs.begin());
}

QList<QAction*> ActionSet::list(const QStringList& ids) const
{
    QList<QAction*> found;
    for (const QString& id : ids) {
        if (id.isEmpty()) {
            found << new QAction(&m_window);
            found.last()->setSeparator(true);
        } else {
            found << (*this)[id];
        }
    }
    return found;
}

void ActionSet::refresh()
{
    for (qsizetype position = 0; position < m_actions.size(); ++position) {
        const ActionSpec& spec = m_specs[position];
        m_actions[position]->setEnabled((!m_filter || m_filter(spec.id)) && (!spec.enabled || spec.enabled()));
        if (spec.checked)
            m_actions[position]->setChecked(spec.checked());
    }
}

QList<QKeySequence> ActionSet::defaultKeys(const QAction* action) const
{
    return m_actions.contains(action) ? m_specs.at(m_actions.indexOf(action)).keys : QList<QKeySequence>();
}

void ActionSet::setKeys(QAction* action, const QList<QKeySequence>& keys)
{
    showKeys(action, keys);
    if (keys == defaultKeys(action))
        QSettings().remove(settingOf(action));
    else
        QSettings().setValue(settingOf(action), QKeySequence::listToString(keys));
}

QList<QAction*> ActionSet::clashesOf(const QAction* action) const
{
    QList<QAction*> others;
    const QList<QKeySequence> keys = action->shortcuts();
    for (QAction* other : m_actions)
        if (other != action && std::ranges::any_of(other->shortcuts(), [&](const QKeySequence& key) {
                return std::ranges::any_of(keys, [&](const QKeySequence& own) { return own[0] == key[0]; });
            }))
            others << other;
    return others;
}

QString titleOf(const QAction* action)
{
    return fmt("%1: %2", action->data().toString(), action->iconText());
}

} // namespace tilestride
