#include "app/window/tool_bar.h"
#include "widgets/controls/icons.h"
#include "widgets/fields/object_choice.h"
#include "widgets/fields/scatter_options.h"
#include <QSignalBlocker>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

QWidget* makeWorkspaceBar(ActionSet& actions)
{
    auto* bar = named(new QWidget, "workspaces");
    bar->setLayout(makeRow({}));
    bar->layout()->setContentsMargins(0, 2, 6, 0);
    for (QAction* action : actions.list({"workspace.design", "workspace.art", "workspace.test"})) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        bar->layout()->addWidget(button);
    }
    return bar;
}

QToolBar* makePlayBar(ActionSet& actions)
{
    auto* bar = named(new QToolBar, "playBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    auto* button = named(new QToolButton, "play");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    bar->addWidget(button);
    const auto showPlaying = [button, &actions](bool playing) {
        button->removeAction(button->defaultAction());
        button->setDefaultAction(actions[playing ? "play.stop" : "play.start"]);
    };
    QObject::connect(actions["play.stop"], &QAction::enabledChanged, bar, showPlaying);
    button->setDefaultAction(actions["play.start"]);
    return bar;
}

ToolBar::ToolBar(Editor& editor, ActionSet& actions) : QToolBar(Tr::tr("Tools"))
{
    setObjectName("tools");
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);
    addActions(actions.list({"file.open", "file.save", "edit.undo", "edit.redo", "", "tool.brush", "tool.eraser",
                             "tool.fill", "tool.shape", "tool.select", "tool.lasso", "tool.wand", "tool.same",
                             "tool.door", "tool.start", "tool.objects", "tool.placeObject", "tool.prefab", ""}));
    if (auto* more = findChild<QToolButton*>("qt_toolbar_ext_button"))
        more->setIcon(icon("faster"));

    // An option is shown by hiding a holder of its button, since hiding the action would take it from the menus too.
    std::vector<std::pair<QAction*, std::function<bool(Tool)>>> options;
    const auto addOptions = [&](const QStringList& ids, const std::function<bool(Tool)>& applies) {
        for (QAction* action : actions.list(ids)) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setIconSize(iconSize());
            button->setFocusPolicy(Qt::NoFocus);
            QAction* holder = options.emplace_back(addWidget(button), applies).first;
            holder->setEnabled(action->isEnabled());
            connect(action, &QAction::enabledChanged, holder, &QAction::setEnabled);
        }
    };
    QSpinBox* size = named(makeSpin(1, ToolSettings::largestSize, 1), "brushSize",
                           Tr::tr("The size of the brush, the eraser and outlines ([ and ])"));
    size->setPrefix(Tr::tr("Size "));
    size->setFocusPolicy(Qt::ClickFocus);
    options.emplace_back(addWidget(size),
                         [](Tool tool) { return tool == Tool::Brush || tool == Tool::Eraser || tool == Tool::Shape; });
    addOptions({"shape.line", "shape.rectangle", "shape.filledRectangle", "shape.ellipse", "shape.filledEllipse"},
               [](Tool tool) { return tool == Tool::Shape; });
    addOptions({"stamp.flipHorizontal", "stamp.flipVertical"},
               [](Tool tool) { return usesStamp(tool) || tool == Tool::Objects || tool == Tool::Prefab; });
    addOptions({"stamp.rotateLeft", "stamp.rotateRight"},
               [&editor](Tool tool) { return usesStamp(tool) && !editor.toolbox.settings().scatter; });
    addOptions({"stamp.scatter"}, usesStamp);
    options.emplace_back(addWidget(makeScatterOptions(editor)),
                         [&editor](Tool tool) { return usesStamp(tool) && editor.toolbox.settings().scatter; });
    addOptions({"stamp.mirrorAcross", "stamp.mirrorDown"},
               [](Tool tool) { return usesStamp(tool) || tool == Tool::Eraser; });
    addOptions({"prefab.edit", "copy.unlink", "copy.revert", "copy.remove"},
               [](Tool tool) { return tool == Tool::Prefab; });
    addOptions({"tool.allLayers"}, worksOnLayerCells);

    options.emplace_back(addWidget(new ObjectChoice(editor)), [](Tool tool) { return tool == Tool::PlaceObject; });
    addOptions({"object.snap", "object.duplicate", "object.remove", "object.properties"}, isObjectTool);
    addOptions({"door.edit", "door.remove"}, [](Tool tool) { return tool == Tool::Door; });

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addActions(actions.list({"view.grid", "view.keys", "view.solid", "view.screens", "view.world"}));
    connect(size, &QSpinBox::editingFinished, size, &QWidget::clearFocus);

    const auto refresh = [&editor, options, size] {
        const QSignalBlocker quiet(size);
        size->setValue(editor.toolbox.settings().size);
        for (const auto& [holder, applies] : options)
            holder->setVisible(applies(editor.toolbox.settings().tool));
    };
    connect(&editor.toolbox, &Toolbox::settingsChanged, this, refresh);
    connect(size, &QSpinBox::valueChanged, this,
            [&editor](int value) { editor.toolbox.configure([=](ToolSettings& settings) { settings.size = value; }); });
    refresh();
}

} // namespace tilestride
