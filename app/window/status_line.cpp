#include "app/window/status_line.h"
#include "core/resolve/placed_exits.h"
#include "widgets/controls/icons.h"
#include "widgets/fields/words.h"
#include "widgets/playtest/play_keys.h"
#include <QSizePolicy>

namespace tilestride {
namespace {

QString hintOfTool(Tool tool)
{
    switch (tool) {
    case Tool::Brush:
        return Tr::tr("Drag to paint. Shift+click draws a line. Right-click picks, and right-drag captures a block.");
    case Tool::Eraser:
        return Tr::tr("Drag to erase. With Shift, on all layers.");
    case Tool::Fill:
        return Tr::tr("Click to fill, within the selection if there is one.");
    case Tool::Shape:
        return Tr::tr("Drag out the shape. Shift keeps it straight, square or round.");
    case Tool::SelectRectangle:
        return Tr::tr("Drag to select. Shift adds, and Ctrl subtracts. Drag the selection to move it.");
    case Tool::Wand:
        return Tr::tr("Click to select joined cells of one tile. Shift adds, and Ctrl subtracts.");
    case Tool::SameTile:
        return Tr::tr("Click to select every cell of that tile. Shift adds, and Ctrl subtracts.");
    case Tool::Door:
        return Tr::tr("Click a cell to make it a door. Drag doors and arrivals. Double-click follows a door.");
    case Tool::Objects:
        return Tr::tr("Drag an object or its handles. Shift adds to the selection, or removes a point. Ctrl switches "
                      "snapping on or off.");
    case Tool::PlaceObject:
        return Tr::tr("Click to place, or drag out a size. A polygon takes a click for each vertex, and ends with a "
                      "right-click.");
    case Tool::Lasso:
        return Tr::tr(
            "Drag around cells to select them. Shift adds, and Ctrl subtracts. Ctrl+B makes a prefab of them.");
    case Tool::Prefab:
        return Tr::tr("Click to place the prefab. Drag a copy to move it, and double-click it to edit them all.");
    case Tool::Start:
        break;
    }
    return Tr::tr("Click where the hero starts.");
}

QString contentsOf(const LevelView& view, Cell cell)
{
    QStringList tiles;
    for (int layer = 0; layer < view.layerCount(); ++layer)
        if (const Tile* tile = view.tileAt(layer, cell))
            tiles << fmt("%1: %2", view.layers()[layer].name, tile->name);
    QStringList parts{fmt("%1, %2", cell.x(), cell.y()), tiles.isEmpty() ? Tr::tr("empty") : tiles.join(", ")};
    if (const Passage passage = view.passageAt(cell); passage != Passage::Unset && passage != Passage::Open)
        parts << passageWords().at(static_cast<int>(passage));
    if (const Exit* exit = view.exitAt(cell)) {
        const QString fault = describeArrival(view.project(), *exit);
        parts << (fault.isEmpty()
                      ? fmt(Tr::tr("Door to %1 %2"), exit->levelName, exit->entry ? toText(*exit->entry) : QString())
                      : fault);
    }
    return parts.join("    ");
}

QString rulesUnderPointer(const Editor& editor)
{
    QStringList names;
    for (const RulePlace& place : editor.toolbox.rulesUnderPointer()) {
        const Layer& layer = *findLayer(editor.document.level().layers, place.layer);
        const RuleSet& set = editor.document.project().ruleSets[layer.rules()->rules];
        names << fmt(Tr::tr("%1: rule “%2”"), layer.name, titleOfRule(set, set.rules[place.rule]));
    }
    return names.isEmpty() ? QString() : "    " + names.join(", ");
}

} // namespace

StatusLine::StatusLine(Editor& editor, Stage& stage, Checker& checker, const std::function<void()>& showProblems)
{
    QLabel* cell = named(makeLabel(), "cellStatus");
    QLabel* hint = makeLabel({}, "hint");
    auto* zoom = named(new QLabel, "zoomStatus");
    QToolButton* problems = named(makeButton("check", Tr::tr("Show the problems"), showProblems), "problemCount");
    problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems->setFocusPolicy(Qt::NoFocus);
    for (QLabel* label : {cell, hint}) {
        label->setWordWrap(false);
        label->setMinimumWidth(1);
    }
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setSizeGripEnabled(false);
    addWidget(cell);
    addWidget(hint, 1);
    addPermanentWidget(problems);
    addPermanentWidget(zoom);

    const auto refresh = [&editor, &stage, cell, hint, zoom, objects = std::make_shared<ObjectFinder>(Layers())] {
        const Document& document = editor.document;
        const std::optional<Cell> at = editor.toolbox.hovered();
        const bool pointing = at && document.level().bounds().contains(*at) && stage.canvas().isVisible();
        if (pointing) {
            LevelView view(document.project(), document.level().id);
            view.useFinder(*objects = ObjectFinder(view.allLayers(), objects.get()));
            cell->setText(contentsOf(view, *at) + rulesUnderPointer(editor));
        } else {
            cell->clear();
        }
        cell->setVisible(pointing);
        const bool watching = stage.isPlaying() && stage.playView().player.isWatching();
        hint->setText(watching ? Tr::tr("This is a replay. Drag the timeline to wind it, or press F4 to take over. Esc "
                                        "returns to the editor.")
                      : stage.isPlaying() ? fmt(Tr::tr("%1 F12 files a note. Esc returns to the editor."),
                                                keysHint(*stage.playView().player.run()))
                      : stage.showsWorld()
                          ? Tr::tr("Click a level to open it. Drag it against another to join them, or by "
                                   "a side to resize it. Drag on nothing for a new one.")
                          : hintOfTool(editor.toolbox.settings().tool));
        zoom->setText(fmt(
            "%1    %2%", document.level().size,
            QString::number(stage.canvas().viewpoint().zoom * 100, 'g', stage.canvas().viewpoint().zoom < 1 ? 2 : 4)));
    };
    connect(&editor.toolbox, &Toolbox::previewChanged, this, refresh);
    connect(&stage, &Stage::arranged, this, refresh);
    connect(&stage.playView().player, &Player::modeChanged, this, refresh);
    connect(&stage.playView().player, &Player::advanced, this, refresh);
    connect(&stage.canvas(), &ZoomView::viewpointChanged, this, refresh);
    const auto count = [&editor, &checker, problems] {
        if (checker.isBehind()) {
            problems->setText(Tr::tr("Checking…"));
            problems->setIcon(icon("search"));
            return;
        }
        const Findings& findings = checker.findings();
        QStringList parts;
        if (!findings.empty())
            parts << counted(std::ssize(findings), Tr::tr("%1 problem"), Tr::tr("%1 problems"));
        if (const auto notes = std::ssize(editor.notes.open()) + std::ssize(editor.notes.notes().unreadable); notes > 0)
            parts << counted(notes, Tr::tr("%1 note"), Tr::tr("%1 notes"));
        problems->setText(parts.isEmpty() ? Tr::tr("No problems") : parts.join(", "));
        problems->setIcon(icon(parts.isEmpty()                                        ? "check"
                               : findings.empty()                                     ? "pin"
                               : findings.front().problem.severity == Severity::Error ? "error"
                                                                                      : "warning"));
    };
    connect(&checker, &Checker::updated, this, count);
    connect(&editor.notes, &NoteBook::changed, this, count);
    refresh();
}

} // namespace tilestride
