#include "app/window/docks.h"
#include "widgets/canvas/minimap.h"
#include "widgets/panels/changes_panel.h"
#include "widgets/panels/console_panel.h"
#include "widgets/panels/output_panel.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/progression_panel.h"
#include "widgets/panels/replays_panel.h"
#include <QAbstractItemView>
#include <QApplication>
#include <QSettings>
#include <QStyle>
#include <QUndoView>

namespace tilestride {

Docks::Docks(QMainWindow& window, Editor& editor, Checker& checker, Canvas& canvas)
    : levels(new LevelsPanel(editor)), layers(new LayersPanel(editor)), tiles(new TilesPanel(editor)),
      sheet(new SheetPanel(editor)), inspector(new InspectorPanel(editor)), transitions(new TransitionsPanel(editor)),
      rules(new RulesPanel(editor)), properties(new PropertiesPanel(editor)), prefabs(new PrefabsPanel(editor)),
      types(new TypesPanel(editor)), objects(new ObjectsPanel(editor)), uses(new UsesPanel(editor)), m_window(window),
      m_editor(editor)
{
    auto* history = named(new QUndoView(&editor.document.history()), "history");
    history->setEmptyLabel(Tr::tr("As opened"));
    add("levels", Tr::tr("Levels"), levels);
    add("layers", Tr::tr("Layers"), layers);
    add("minimap", Tr::tr("Minimap"), new Minimap(editor, canvas));
    add("history", Tr::tr("History"), history);
    add("problems", Tr::tr("Problems"), new ProblemsPanel(editor, checker));
    add("progression", Tr::tr("Progression"), new ProgressionPanel(editor, checker));
    QObject::connect(m_docks.last(), &QDockWidget::visibilityChanged, &checker, &Checker::setProgressionWanted);
    add("replays", Tr::tr("Replays"), new ReplaysPanel(editor));
    QObject::connect(m_docks.last(), &QDockWidget::visibilityChanged, &editor.suite, &SuiteRunner::setWanted);
    add("tiles", Tr::tr("Tiles"), tiles);
    add("prefabs", Tr::tr("Prefabs"), prefabs);
    add("types", Tr::tr("Types"), types);
    add("sheet", Tr::tr("Sheet"), sheet);
    add("objects", Tr::tr("Objects"), objects);
    add("uses", Tr::tr("Uses"), uses);
    add("changes", Tr::tr("Changes"), new ChangesPanel(editor));
    add("inspector", Tr::tr("Inspector"), inspector);
    dropSlotsWhenHidden(editor, {ArtSlot::TileLook, ArtSlot::TilePose, ArtSlot::HeroPose});
    add("transitions", Tr::tr("Transitions"), transitions);
    dropSlotsWhenHidden(editor, {ArtSlot::TransitionSlot});
    add("rules", Tr::tr("Rules"), rules);
    dropSlotsWhenHidden(editor, {ArtSlot::ChoiceOfRule});
    add("properties", Tr::tr("Properties"), properties);
    add("output", Tr::tr("Game Output"), new OutputPanel(editor));
    add("console", Tr::tr("Console"), new ConsolePanel(editor));
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    const auto* const last = std::ranges::find(workspaceNames, QSettings().value("workspace").toString());
    m_workspace =
        last == workspaceNames.end() ? Workspace::Design : static_cast<Workspace>(last - workspaceNames.begin());
    QObject::connect(qApp, &QApplication::focusChanged, &m_lifetime, [this] { markFocus(); });
    QObject::connect(
        &editor.toolbox, &Toolbox::settingsChanged, &m_lifetime,
        [this, &editor] { followTool(editor.toolbox.settings().tool); }, Qt::QueuedConnection);
}

void Docks::add(const QString& id, const QString& title, QWidget* panel)
{
    auto* dock = named(new QDockWidget(title, &m_window), id + "Dock");
    // The title bar leaves its mouse events to the dock, so dragging it still moves the panel.
    auto* bar = new QWidget;
    QLabel* label = makeLabel(title, "panel");
    label->setWordWrap(false);
    bar->setLayout(makeRow({label, nullptr}));
    bar->layout()->setContentsMargins(8, 2, 2, 2);
    bar->layout()->setSpacing(0);
    label->setMinimumHeight(24);
    dock->setTitleBarWidget(bar);
    dock->setWidget(panel);
    m_docks << dock;
}

// Art is never assigned to a box that cannot be seen.
void Docks::dropSlotsWhenHidden(Editor& editor, const QList<ArtSlot::Kind>& kinds)
{
    QObject::connect(m_docks.last(), &QDockWidget::visibilityChanged, &m_lifetime,
                     [&editor, kinds, wasVisible = false](bool visible) mutable {
                         // A closed panel that is brought up first says that it lies behind another.
                         if (std::exchange(wasVisible, visible) && !visible)
                             editor.art.dropSlot([&](const ArtSlot& slot) { return kinds.contains(slot.kind); });
                     });
}

void Docks::attach(ActionSet& actions)
{
    const auto furnish = [&](const QString& id, QWidget* list, const QStringList& buttons, const QStringList& more) {
        for (QAction* action : actions.list(buttons)) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            (*this)[id].titleBarWidget()->layout()->addWidget(button);
        }
        if (list) {
            list->setContextMenuPolicy(Qt::ActionsContextMenu);
            list->addActions(actions.list(buttons + more));
        }
    };
    furnish("levels", levels, {"level.add", "level.duplicate", "level.remove", "level.settings"},
            {"", "level.rename", "level.resize", "level.first", "", "level.folder", "level.outOfFolder", "",
             "level.template", "level.fromTemplate"});
    furnish("layers", layers, {"layer.add", "layer.remove", "layer.raise", "layer.lower"},
            {"", "layer.addObjects", "layer.addImage", "layer.duplicate", "layer.rename", "", "layer.group",
             "layer.ungroup", "layer.mergeDown", "", "layer.solo", "layer.solid", "layer.aboveHero", "layer.byDepth",
             "layer.properties"});
    furnish("tiles", &tiles->list(), {"tile.add", "tile.duplicate", "tile.remove", "tile.transition", "tile.edit"},
            {"", "tile.favourite", "tile.earlier", "tile.later", "", "sprite.pivot", "sprite.touchUp", "sprite.outside",
             "", "edit.replace", "edit.uses"});
    furnish("prefabs", &prefabs->list(), {"prefab.add", "prefab.edit", "prefab.remove"}, {"prefab.rename"});
    furnish("types", &types->list(), {"type.add", "type.edit"}, {"edit.uses"});
    furnish("objects", &objects->list(), {"object.duplicate", "object.remove", "object.properties"},
            {"object.toLayer", "object.raise", "object.lower"});
    furnish("sheet", nullptr, {"sheet.add", "sheet.addFolder", "sheet.remove", "sheet.settings"}, {});
    furnish("output", nullptr, {"game.run", "game.stop", "game.command"}, {});
    furnish("changes", nullptr, {"compare.previous", "compare.next", "compare.end"}, {});
    static_cast<ChangesPanel*>((*this)["changes"].widget())
        ->offer(actions.list({"compare.revertAll", "compare.revertSelection", "compare.save", "compare.commit",
                              "merge.ours", "merge.theirs", "merge.finish"}),
                {Tr::tr("Revert All"), Tr::tr("Revert Selection"), Tr::tr("Since Last Save"),
                 Tr::tr("Since Last Commit"), Tr::tr("Rest: Ours"), Tr::tr("Rest: Theirs"), Tr::tr("Finish")});
    for (const QString id : {"output", "console"})
        (*this)[id].titleBarWidget()->layout()->addWidget(
            makeButton("close", Tr::tr("Close this panel"), [this, id] { (*this)[id].hide(); }));
    rules->offer(actions.list({"rules.shadows", "rules.flowers", "rules.tufts", "rules.example", "rules.add"}));
    for (const QString& id : detailColumn)
        (*this)[id].titleBarWidget()->layout()->addWidget(makeButton("close", Tr::tr("Close this column"), [this] {
            QDockWidget& outer = (*this)[outerPanelOf(m_workspace)];
            const int width = outer.width() + std::exchange(m_lentWidth, 0);
            for (const QString& each : detailColumn)
                (*this)[each].hide();
            m_window.resizeDocks({&outer}, {width}, Qt::Horizontal);
        }));
    restoreLayout();
}

QDockWidget& Docks::operator[](const QString& id) const
{
    return **std::ranges::find(m_docks, id + "Dock", &QObject::objectName);
}

void Docks::bringUp(const QString& id)
{
    setHidden(false);
    if (detailColumn.contains(id) && (*this)[id].isHidden()) {
        QDockWidget& outer = (*this)[outerPanelOf(m_workspace)];
        // In a small window, a wide panel gives some of its room to the new column, so that the level keeps enough.
        constexpr int roomForLevel = 360;
        constexpr int usualWidth = 320;
        const int lacking = roomForLevel + inspector->sizeHint().width() - m_window.centralWidget()->width();
        m_lentWidth = std::clamp(lacking, 0, std::max(0, outer.width() - usualWidth));
        const int width = outer.width() - m_lentWidth;
        for (const QString& each : detailColumn)
            (*this)[each].show();
        m_window.resizeDocks({&(*this)[id], &outer}, {inspector->sizeHint().width(), width}, Qt::Horizontal);
    }
    QList<QDockWidget*> inSight = m_docks;
    inSight.removeIf([](const QDockWidget* dock) { return dock->visibleRegion().isEmpty(); });
    (*this)[id].show();
    (*this)[id].raise();
    for (QDockWidget* other : m_window.tabifiedDockWidgets(&(*this)[id]))
        if (inSight.contains(other))
            m_covered[id] = other;
}

void Docks::putAway(const QString& id)
{
    const bool wasInFront = !(*this)[id].visibleRegion().isEmpty();
    (*this)[id].hide();
    if (QDockWidget* covered = m_covered.take(id); covered && wasInFront)
        covered->raise();
}

QString Docks::layoutSetting() const
{
    return fmt("layouts/%1", workspaceNames.at(static_cast<int>(m_workspace)));
}

void Docks::rememberLayout() const
{
    QSettings().setValue(layoutSetting(), areHidden() ? m_layout : m_window.saveState());
}

void Docks::restoreLayout()
{
    m_layout.clear();
    m_lentWidth = 0;
    if (!m_window.restoreState(QSettings().value(layoutSetting()).toByteArray()))
        arrangeWorkspace(m_window, m_workspace);
    // A layout may have been saved without these panels, and some workspaces start without them.
    for (const auto& [id, beside] : {std::pair("progression", "tiles"),
                                     {"replays", "tiles"},
                                     {"prefabs", "tiles"},
                                     {"types", "tiles"},
                                     {"objects", "sheet"},
                                     {"uses", "sheet"},
                                     {"changes", m_workspace == Workspace::Test ? "problems" : "sheet"},
                                     {"rules", "transitions"}}) {
        if (QDockWidget& panel = (*this)[id]; m_window.dockWidgetArea(&panel) == Qt::NoDockWidgetArea) {
            m_window.tabifyDockWidget(&(*this)[beside], &panel);
            panel.hide();
        }
    }
    // It lies under the level, between the other panels, and only while there is something to read.
    QDockWidget& output = (*this)["output"];
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    if (m_window.dockWidgetArea(&output) == Qt::NoDockWidgetArea)
        m_window.addDockWidget(Qt::BottomDockWidgetArea, &output);
    output.setVisible(!static_cast<OutputPanel*>(output.widget())->document()->isEmpty() && !output.isHidden());
    QDockWidget& console = (*this)["console"];
    if (m_window.dockWidgetArea(&console) == Qt::NoDockWidgetArea) {
        m_window.addDockWidget(Qt::BottomDockWidgetArea, &console);
        console.hide();
    }
    // It is there for as long as something is being compared.
    (*this)["changes"].setVisible(m_editor.review.mode() != Review::Off);
}

void Docks::settle()
{
    const QByteArray stored = QSettings().value(layoutSetting()).toByteArray();
    if (std::exchange(m_isSettled, true) || stored.isEmpty())
        return;
    const bool hidden = areHidden();
    restoreLayout();
    setHidden(hidden);
}

void Docks::showWorkspace(Workspace workspace)
{
    rememberLayout();
    m_workspace = workspace;
    QSettings().setValue("workspace", workspaceNames.at(static_cast<int>(workspace)));
    restoreLayout();
}

void Docks::resetLayout()
{
    QSettings().remove(layoutSetting());
    restoreLayout();
}

void Docks::focusPanel(int step)
{
    setHidden(false);
    QList<QDockWidget*> open = m_docks;
    open.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
    if (open.isEmpty())
        return;
    const auto holder = std::ranges::find_if(
        open, [](const QDockWidget* dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype from = holder != open.end() ? holder - open.begin() : step > 0 ? -1 : 0;
    QDockWidget* dock = open[(from + step + open.size()) % open.size()];
    dock->raise();
    dock->activateWindow();
    // Its list or picture if it has one, and otherwise its first control.
    QList<QWidget*> takers = dock->widget()->findChildren<QWidget*>() << dock->widget();
    takers.removeIf([dock](const QWidget* widget) {
        return !widget->isVisibleTo(dock) || !widget->isEnabled() || !(widget->focusPolicy() & Qt::TabFocus);
    });
    std::ranges::stable_partition(takers, [](QWidget* widget) {
        return qobject_cast<QAbstractItemView*>(widget) || qobject_cast<ZoomView*>(widget);
    });
    takers.value(0, dock)->setFocus(Qt::TabFocusReason);
}

// The palettes share a place, and the one that the tool draws from comes to the front.
void Docks::followTool(Tool tool)
{
    const Tool before = std::exchange(m_tool, tool);
    const auto isInFront = [this](const QString& id) { return !(*this)[id].visibleRegion().isEmpty(); };
    if (tool == Tool::Prefab && before != tool)
        (*this)["prefabs"].raise();
    else if (usesStamp(tool) && !usesStamp(before) &&
             (isInFront("types") || (isInFront("prefabs") && prefabs->chosenStamp() == 0)))
        (*this)["tiles"].raise();
}

void Docks::markFocus()
{
    for (const QDockWidget* dock : m_docks) {
        auto* label = dock->titleBarWidget()->findChild<QLabel*>();
        if (const bool focused = dock->isAncestorOf(QApplication::focusWidget());
            label->property("focused").toBool() != focused) {
            label->setProperty("focused", focused);
            label->style()->unpolish(label);
            label->style()->polish(label);
        }
    }
}

void Docks::setHidden(bool hidden)
{
    if (hidden == areHidden())
        return;
    if (!hidden) {
        m_window.restoreState(std::exchange(m_layout, {}));
        return;
    }
    m_layout = m_window.saveState();
    for (QDockWidget* dock : m_docks)
        dock->hide();
}

} // namespace tilestride
