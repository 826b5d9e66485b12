#pragma once

#include <QAction>
#include <QKeySequence>
#include <QMenu>
#include <QWidget>

namespace tilestride {

/// An action, declared once. Menus, tool bars, command search and the shortcut editor all come from these.
struct ActionSpec {
    QString id;
    QString text;
    QString icon;
    QList<QKeySequence> keys;
    std::function<void()> run;
    std::function<bool()> enabled;
    std::function<bool()> checked; ///< Makes it a toggle.
};

class ActionSet {
public:
    /// The actions belong to the window, and their keys work wherever in it the focus is.
    explicit ActionSet(QWidget& window) : m_window(window) {}

    /// A spec with no id is a separator.
    void add(QMenu& menu, const std::vector<ActionSpec>& specs);
    /// Those whose ids begin so.
    void removeAll(const QString& prefix);
    [[nodiscard]] QAction* operator[](const QString& id) const;
    /// An empty id gives a separator.
    [[nodiscard]] QList<QAction*> list(const QStringList& ids) const;
    [[nodiscard]] QList<QAction*> all() const { return m_actions; }
    /// Only the actions whose ids pass are enabled. With no filter, all may be.
    void setFilter(std::function<bool(const QString& id)> filter) { m_filter = std::move(filter); }

    /// Asks every action again whether it is enabled and checked.
    void refresh();

    [[nodiscard]] QList<QKeySequence> defaultKeys(const QAction* action) const;
    /// Also for later starts.
    void setKeys(QAction* action, const QList<QKeySequence>& keys);
    /// The other actions that have one of this action's keys.
    [[nodiscard]] QList<QAction*> clashesOf(const QAction* action) const;

private:
    QWidget& m_window;
    QList<QAction*> m_actions;
    std::vector<ActionSpec> m_specs;
    std::function<bool(const QString& id)> m_filter;
};

/// "Edit: Undo"
[[nodiscard]] QString titleOf(const QAction* action);

} // namespace tilestride
