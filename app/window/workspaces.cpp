#include "app/window/workspaces.h"

namespace tilestride {

namespace {

/// Panels that share a place as tabs, the first in front.
struct PanelStack {
    QStringList ids;
    int height;
};

struct Arrangement {
    int leftWidth;
    std::vector<PanelStack> left;
    int rightWidth;
    std::vector<PanelStack> right;
    bool showsDetails; ///< If the window is wide enough for the level to be seen beside them.
};

const Arrangement& arrangementOf(Workspace workspace)
{
    static const std::array<Arrangement, workspaceNames.size()> all{{
        {222,
         {{{"levels"}, 230}, {{"layers"}, 370}, {{"minimap", "history", "problems"}, 170}},
         292,
         {{{"tiles", "prefabs", "types"}, 330}, {{"sheet", "objects", "uses"}, 330}},
         false},
        {262,
         {{{"tiles"}, 400}, {{"layers", "levels", "history"}, 260}},
         480,
         {{{"sheet", "minimap", "problems"}, 660}},
         true},
        {222,
         {{{"levels"}, 190}, {{"layers", "history"}, 270}, {{"minimap"}, 200}},
         320,
         {{{"problems"}, 300}, {{"progression", "replays", "tiles", "sheet"}, 360}},
         false},
    }};
    return all.at(static_cast<int>(workspace));
}

} // namespace

QString outerPanelOf(Workspace workspace)
{
    return arrangementOf(workspace).right.front().ids.first();
}

void arrangeWorkspace(QMainWindow& window, Workspace workspace)
{
    const Arrangement& plan = arrangementOf(workspace);
    const auto dock = [&](const QString& id) { return window.findChild<QDockWidget*>(id + "Dock"); };
    const QList<QDockWidget*> all = window.findChildren<QDockWidget*>();
    for (QDockWidget* each : all) {
        each->setFloating(false);
        window.removeDockWidget(each);
    }
    for (const PanelStack& stack : plan.left)
        window.addDockWidget(Qt::LeftDockWidgetArea, dock(stack.ids.first()));
    QDockWidget* details = dock(detailColumn.first());
    window.addDockWidget(Qt::RightDockWidgetArea, details);
    for (QDockWidget* each : all)
        each->setVisible(window.dockWidgetArea(each) != Qt::NoDockWidgetArea);
    for (QDockWidget* before = details; const PanelStack& stack : plan.right) {
        window.splitDockWidget(before, dock(stack.ids.first()), before == details ? Qt::Horizontal : Qt::Vertical);
        (before = dock(stack.ids.first()))->show();
    }
    QList<QDockWidget*> fronts;
    QList<int> heights;
    const auto stackUp = [&](const QStringList& ids) {
        for (qsizetype position = 1; position < ids.size(); ++position) {
            window.tabifyDockWidget(dock(ids[position - 1]), dock(ids[position]));
            dock(ids[position])->show();
        }
        dock(ids.first())->raise();
    };
    for (const auto* side : {&plan.left, &plan.right}) {
        for (const PanelStack& stack : *side) {
            stackUp(stack.ids);
            fronts << dock(stack.ids.first());
            heights << stack.height;
        }
    }
    stackUp(detailColumn);
    QList<QDockWidget*> columns{fronts.first(), dock(outerPanelOf(workspace))};
    QList<int> widths{plan.leftWidth, plan.rightWidth};
    constexpr int roomForLevel = 800;
    if (plan.showsDetails && window.width() >= plan.leftWidth + plan.rightWidth + roomForLevel) {
        columns << details;
        widths << details->widget()->sizeHint().width();
    } else {
        for (const QString& id : detailColumn)
            dock(id)->hide();
    }
    window.resizeDocks(columns, widths, Qt::Horizontal);
    window.resizeDocks(fronts, heights, Qt::Vertical);
}

} // namespace tilestride
