#pragma once

#include "core/edits/cell_edits.h"
#include "core/edits/terrain_brush.h"
#include "core/tools/shapes.h"

#include <memory>

namespace tilestride {

enum class Tool {
    Brush,
    Eraser,
    Fill,
    Shape,
    SelectRectangle,
    Wand,
    SameTile,
    Door,
    Start,
    Objects,
    PlaceObject,
    Lasso,
    Prefab
};

[[nodiscard]] constexpr bool isObjectTool(Tool tool)
{
    return tool == Tool::Objects || tool == Tool::PlaceObject;
}

[[nodiscard]] constexpr bool isSelectionTool(Tool tool)
{
    return tool == Tool::SelectRectangle || tool == Tool::Wand || tool == Tool::SameTile || tool == Tool::Lasso;
}

[[nodiscard]] constexpr bool usesStamp(Tool tool)
{
    return tool == Tool::Brush || tool == Tool::Fill || tool == Tool::Shape;
}

/// The others work on the cells of the level, whatever size the current layer's have.
[[nodiscard]] constexpr bool worksOnLayerCells(Tool tool)
{
    return tool != Tool::Door && tool != Tool::Start && tool != Tool::Prefab && !isObjectTool(tool);
}

struct ToolSettings {
    static constexpr int largestSize = 64;

    Tool tool = Tool::Brush;
    Shape shape = Shape::Rectangle;
    int size = 1; ///< Of the brush with one tile, of the eraser, and of outlines.
    bool scatter = false;
    bool allLayers = false; ///< For erasing, capturing, and what is done with a selection.
    Clip clip;
    ObjectShape objectShape = ObjectShape::Rectangle;
    QString objectType; ///< If the project has it, this is placed instead of the shape.
    bool snap = true;
    bool placesText = false; ///< Instead of the shape.
    Scattering scattering;
    unsigned mirrors = 0; ///< FlipHorizontal, FlipVertical or both: about the selection's middle, or else the level's.
    PrefabId prefab;      ///< What the prefab tool places.
    unsigned prefabFlips = 0;
    TerrainChoice terrain; ///< If the current layer has it, this is painted instead of the clip.
};

struct Pointer {
    Cell cell;
    bool shift = false;
    bool control = false;
    QPointF pixel;    ///< In the level. Only the object tools are given it.
    double reach = 0; ///< How near to something, in those pixels, counts as on it.
    Qt::Edges border; ///< The sides of the level whose border it is on.
    QPointF place;    ///< In the level's columns and rows. It is only given there, and while the border is dragged.

    bool operator==(const Pointer&) const = default;
};

/// One use of a tool, from the press to the release. It knows no document: it only says what the state would become.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void moveTo(const Pointer& pointer) = 0;
    /// Extends a level with no edge so that it has these cells, or says in the remark why it cannot.
    void growFor(const QRect& cells);

    EditState state; ///< The outcome so far.
    QRegion mark;    ///< The cells to outline.
    /// Where the level's top left has got to. A gesture goes on counting cells as they were at the press.
    QPoint corner;
    QString text; ///< For the history.
    QString mergeKey;
    QString remark; ///< For the user, once it has ended: what it left undone.
};

struct GestureStart {
    const EditState& state;
    const ToolSettings& settings;
    Pointer pointer;
    std::optional<Cell> lastPainted; ///< Where a line from Shift+click begins.
    quint64 seed = 0;
    QRect within;           ///< A flood goes no further. A preview needs only what is in view.
    bool isPreview = false; ///< The level then does not grow.
};

[[nodiscard]] bool paintsTerrain(const EditState& state, const ToolSettings& settings);
/// For the brush, the eraser, fill and shapes.
[[nodiscard]] std::unique_ptr<Gesture> beginPainting(const GestureStart& start);
/// For the selection tools. Within the selection, a plain drag moves it.
[[nodiscard]] std::unique_ptr<Gesture> beginSelecting(const GestureStart& start);
[[nodiscard]] std::unique_ptr<Gesture> beginObjectWork(const GestureStart& start);
/// For a press on the level's border, with any tool.
[[nodiscard]] std::unique_ptr<Gesture> beginResizing(const GestureStart& start);
/// For the door and start tools. Null where there is no door or arrival to drag.
[[nodiscard]] std::unique_ptr<Gesture> beginMarking(const GestureStart& start);

/// The one that a click on a cell takes. Anywhere in the selected copy's frame counts as on it.
[[nodiscard]] CopyId copyToTake(const EditState& state, Cell cell);
/// Drags the copy under the pointer, or else places the prefab that is held. With Ctrl it places one anywhere.
[[nodiscard]] std::unique_ptr<Gesture> beginPrefabWork(const GestureStart& start);

/// Those that painting and erasing go through, among the current layer's cells.
[[nodiscard]] std::vector<Mirror> mirrorsInUse(const EditState& state, const ToolSettings& settings);

} // namespace tilestride
