#include "app/window/tool_bar.h"
#include <QSignalBlocker>
#include <QSizePolicy>
#include <Qt>

namespace tilestride {

ToolBar::ToolBar(Editor& editor, ActionSet& actions) : QToolBar(tr("Tools"))
{
    setObjectName("tools");
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);
    addActions(
        actions.list({"file.open", "file.save", "edit.undo", "edit.redo", "", "tool.brush", "tool.eraser", "tool.fill",
                      "tool.shape", "tool.select", "tool.wand", "tool.same", "tool.door", "tool.start", ""}));

    // An option is shown by hiding a holder of its button, since hiding the action would take it from the menus too.
    std::vector<std::pair<QAction*, std::function<bool(Tool)>>> options;
    const auto addOptions = [&](const QStringList& ids, const std::function<bool(Tool)>& applies) {
        for (QAction* action : actions.list(ids)) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setIconSize(iconSize());
            button->setFocusPolicy(Qt::NoFocus);
            options.emplace_back(addWidget(button), applies);
        }
    };
    QSpinBox* size = named(makeSpin(1, ToolSettings::largestSize, 1), "brushSize",
                           tr("The size of the brush, the eraser and outlines ([ and ])"));
    size->setPrefix(tr("Size "));
    size->setFocusPolicy(Qt::ClickFocus);
    options.emplace_back(addWidget(size),
                         [](Tool tool) { return tool == Tool::Brush || tool == Tool::Eraser || tool == Tool::Shape; });
    addOptions({"shape.line", "shape.rectangle", "shape.filledRectangle", "shape.ellipse", "shape.filledEllipse"},
               [](Tool tool) { return tool == Tool::Shape; });
    addOptions({"stamp.flipHorizontal", "stamp.flipVertical", "stamp.rotateLeft", "stamp.rotateRight", "stamp.scatter"},
               [](Tool tool) { return tool == Tool::Brush || tool == Tool::Fill || tool == Tool::Shape; });
    addOptions({"tool.allLayers"}, [](Tool tool) { return tool != Tool::Door && tool != Tool::Start; });
    addOptions({"door.edit", "door.remove"}, [](Tool tool) { return tool == Tool::Door; });

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addActions(actions.list({"view.grid", "view.keys", "view.solid", "view.screens", "view.world", ""}));
    std::array<QAction*, 2> playAndStop{};
    for (const bool stops : {false, true}) {
        auto* button = named(new QToolButton, "play");
        button->setDefaultAction(actions[stops ? "play.stop" : "play.start"]);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        playAndStop.at(stops) = addWidget(button);
    }
    const auto showPlaying = [playAndStop](bool playing) {
        playAndStop[0]->setVisible(!playing);
        playAndStop[1]->setVisible(playing);
    };
    connect(actions["play.stop"], &QAction::enabledChanged, this, showPlaying);
    showPlaying(false);

    const auto refresh = [&editor, options, size] {
        const QSignalBlocker quiet(size);
        size->setValue(editor.desk.settings().size);
        for (const auto& [holder, applies] : options)
            holder->setVisible(applies(editor.desk.settings().tool));
    };
    connect(&editor.desk, &Desk::settingsChanged, this, refresh);
    connect(size, &QSpinBox::valueChanged, this,
            [&editor](int value) { editor.desk.configure([=](ToolSettings& settings) { settings.size = value; }); });
    refresh();
}

} // namespace tilestride
