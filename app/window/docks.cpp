#include "app/window/docks.h"
#include "widgets/canvas/minimap.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/properties_panel.h"
#include "widgets/panels/transitions_panel.h"
#include <QUndoView>

namespace tilestride {

namespace {

/// These share a column, which opens when one of them is wanted.
const QStringList detailColumn{"inspector", "transitions", "properties"};

} // namespace

Docks::Docks(QMainWindow& window, Editor& editor, Checker& checker, Canvas& canvas)
    : levels(new LevelsPanel(editor)), layers(new LayersPanel(editor)), tiles(new TilesPanel(editor)),
      sheet(new SheetPanel(editor)), inspector(new InspectorPanel(editor)), m_window(window)
{
    auto* history = named(new QUndoView(&editor.document.history()), "history");
    history->setEmptyLabel(tr("As opened"));
    add("levels", tr("Levels"), levels);
    add("layers", tr("Layers"), layers);
    add("minimap", tr("Minimap"), new Minimap(editor, canvas));
    add("history", tr("History"), history);
    add("problems", tr("Problems"), new ProblemsPanel(editor, checker));
    add("tiles", tr("Tiles"), tiles);
    add("sheet", tr("Sheet"), sheet);
    add("inspector", tr("Inspector"), inspector);
    add("transitions", tr("Transitions"), new TransitionsPanel(editor));
    add("properties", tr("Properties"), new PropertiesPanel(editor));
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    resetLayout();
}

void Docks::add(const QString& id, const QString& title, QWidget* panel)
{
    auto* dock = named(new QDockWidget(title, &m_window), id + "Dock");
    // The title bar leaves its mouse events to the dock, so dragging it still moves the panel.
    auto* bar = new QWidget;
    auto* label = new QLabel(title);
    label->setStyleSheet("font-weight: bold");
    bar->setLayout(makeRow({label, nullptr}));
    bar->layout()->setContentsMargins(8, 2, 2, 2);
    bar->layout()->setSpacing(0);
    label->setMinimumHeight(24);
    dock->setTitleBarWidget(bar);
    dock->setWidget(panel);
    m_docks << dock;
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
            {"level.rename", "level.resize", "level.first"});
    furnish("layers", layers, {"layer.add", "layer.remove", "layer.raise", "layer.lower"},
            {"layer.addObjects", "layer.duplicate", "layer.rename", "layer.solid", "layer.aboveHero"});
    furnish("tiles", &tiles->list(), {"tile.add", "tile.duplicate", "tile.remove", "tile.transition", "tile.edit"},
            {"edit.replace"});
    furnish("sheet", nullptr, {"sheet.add", "sheet.remove", "sheet.settings"}, {});
    for (const QString& id : detailColumn)
        (*this)[id].titleBarWidget()->layout()->addWidget(makeButton("close", tr("Close this column"), [this] {
            const int paletteWidth = (*this)["tiles"].width();
            for (const QString& each : detailColumn)
                (*this)[each].hide();
            m_window.resizeDocks({&(*this)["tiles"]}, {paletteWidth}, Qt::Horizontal);
        }));
}

QDockWidget& Docks::operator[](const QString& id) const
{
    return **std::ranges::find(m_docks, id + "Dock", &QObject::objectName);
}

void Docks::bringUp(const QString& id)
{
    setHidden(false);
    if (detailColumn.contains(id) && (*this)[id].isHidden()) {
        const int paletteWidth = (*this)["tiles"].width();
        for (const QString& each : detailColumn)
            (*this)[each].show();
        m_window.resizeDocks({&(*this)[id], &(*this)["tiles"]}, {inspector->sizeHint().width(), paletteWidth},
                             Qt::Horizontal);
    }
    (*this)[id].show();
    (*this)[id].raise();
}

void Docks::resetLayout()
{
    const auto dock = [this](const char* id) { return &(*this)[id]; };
    m_layout.clear();
    for (QDockWidget* each : m_docks) {
        each->setFloating(false);
        m_window.removeDockWidget(each);
    }
    for (const char* id : {"levels", "layers", "minimap"})
        m_window.addDockWidget(Qt::LeftDockWidgetArea, dock(id));
    m_window.addDockWidget(Qt::RightDockWidgetArea, dock("inspector"));
    for (QDockWidget* each : m_docks)
        each->show();
    m_window.splitDockWidget(dock("inspector"), dock("tiles"), Qt::Horizontal);
    m_window.splitDockWidget(dock("tiles"), dock("sheet"), Qt::Vertical);
    m_window.tabifyDockWidget(dock("minimap"), dock("history"));
    m_window.tabifyDockWidget(dock("history"), dock("problems"));
    m_window.tabifyDockWidget(dock("inspector"), dock("transitions"));
    m_window.tabifyDockWidget(dock("transitions"), dock("properties"));
    dock("minimap")->raise();
    for (const QString& id : detailColumn)
        (*this)[id].hide();
    m_window.resizeDocks({dock("levels"), dock("tiles")}, {222, 292}, Qt::Horizontal);
    m_window.resizeDocks({dock("levels"), dock("layers"), dock("minimap"), dock("tiles"), dock("sheet")},
                         {200, 220, 240, 300, 360}, Qt::Vertical);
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
