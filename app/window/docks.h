#pragma once

#include "app/window/workspaces.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/action_set.h"
#include "widgets/editor/checker.h"
#include "widgets/panels/inspector_panel.h"
#include "widgets/panels/layers_panel.h"
#include "widgets/panels/levels_panel.h"
#include "widgets/panels/objects_panel.h"
#include "widgets/panels/prefabs_panel.h"
#include "widgets/panels/properties_panel.h"
#include "widgets/panels/rules_panel.h"
#include "widgets/panels/sheet_panel.h"
#include "widgets/panels/tiles_panel.h"
#include "widgets/panels/transitions_panel.h"
#include "widgets/panels/types_panel.h"
#include "widgets/panels/uses_panel.h"
#include <QDockWidget>
#include <QMainWindow>

namespace tilestride {

/// The panels around the stage, and where they stand.
class Docks {
public:
    Docks(QMainWindow& window, Editor& editor, Checker& checker, Canvas& canvas);

    /// Gives the panels their buttons and context menus.
    void attach(ActionSet& actions);
    [[nodiscard]] QList<QDockWidget*> all() const { return m_docks; }
    [[nodiscard]] QDockWidget& operator[](const QString& id) const;
    void bringUp(const QString& id);
    /// The tab that bringUp() covered comes to the front again.
    void putAway(const QString& id);
    /// Each workspace keeps its own layout, also for later starts.
    [[nodiscard]] Workspace workspace() const { return m_workspace; }
    void showWorkspace(Workspace workspace);
    void rememberLayout() const;
    void resetLayout();
    /// For when the window is first shown: sizes that are restored before then give way to the panels' hints.
    void settle();

    /// Moves the keyboard to the next or the previous panel that is not closed.
    void focusPanel(int step);

    /// Puts all panels away, or brings them back as they were.
    void setHidden(bool hidden);
    [[nodiscard]] bool areHidden() const { return !m_layout.isEmpty(); }

    LevelsPanel* const levels;
    LayersPanel* const layers;
    TilesPanel* const tiles;
    SheetPanel* const sheet;
    InspectorPanel* const inspector;
    TransitionsPanel* const transitions;
    RulesPanel* const rules;
    PropertiesPanel* const properties;
    PrefabsPanel* const prefabs;
    TypesPanel* const types;
    ObjectsPanel* const objects;
    UsesPanel* const uses;

private:
    void add(const QString& id, const QString& title, QWidget* panel);

    void restoreLayout();
    /// For the panel that was added last.
    void dropSlotsWhenHidden(Editor& editor, const QList<ArtSlot::Kind>& kinds);
    void markFocus();
    void followTool(Tool tool);
    [[nodiscard]] QString layoutSetting() const;

    QMainWindow& m_window;
    const Editor& m_editor;
    Workspace m_workspace = Workspace::Design;
    QList<QDockWidget*> m_docks;
    QHash<QString, QDockWidget*> m_covered;
    QByteArray m_layout;
    bool m_isSettled = false;
    Tool m_tool = Tool::Brush;
    int m_lentWidth = 0; ///< What the outer panels get back when the column of details is closed.
    QObject m_lifetime;
};

} // namespace tilestride
