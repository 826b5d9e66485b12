#pragma once

#include "core/edits/mechanics_edits.h"
#include "core/resolve/rule_probe.h"
#include "core/tools/gesture.h"

namespace tilestride {

/// What a click would do, for drawing under the pointer.
struct Preview {
    QRegion mark;
    std::optional<Project> outcome; ///< For the tools that change cells.
};

/// The tools of one document. A view feeds it the pointer, and draws its preview.
class Toolbox : public QObject {
    Q_OBJECT

public:
    enum Button { Primary, Secondary };

    explicit Toolbox(Document& document, QObject* parent = nullptr);

    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }
    void configure(const std::function<void(ToolSettings&)>& change);
    /// Makes a clip the stamp, and takes up the brush unless the tool already paints.
    void paintWith(const Clip& clip);
    void chooseTile(TileId tile);
    /// Likewise. It is painted until a stamp is chosen.
    void chooseTerrain(const TerrainChoice& terrain);
    /// Makes a layer the chosen one, and takes up a tool for its kind.
    void chooseLayer(LayerId layer, const QList<LayerId>& moreLayers = {});
    /// The tile of the current layer that the stamp is, if it is exactly one.
    [[nodiscard]] const Tile* chosenTile() const;
    /// The placed door that was last clicked, if it is still there.
    [[nodiscard]] const Door* chosenDoor() const;
    /// The tiles of the current layer that the stamp is made of, if it is of that layer alone.
    [[nodiscard]] std::vector<TileId> chosenTiles() const;
    /// The selected objects, or else the chosen door, or else the chosen tiles.
    [[nodiscard]] std::vector<MechanicsOwner> chosenMechanics() const;

    /// From now on, what is done in and around this copy is done to its prefab.
    void editPrefab(CopyId copy);

    /// The next click on an object, in any level, is handed to `picked` and does nothing else.
    void pickObject(std::function<void(Reference)> picked);
    [[nodiscard]] bool isPicking() const { return bool(m_picked); }
    /// Ends the picking. With no object, it is cancelled.
    void finishPicking(Reference object = {});

    void press(const Pointer& pointer, Button button);
    void move(const Pointer& pointer);
    void release();
    void doubleClick(const Pointer& pointer);
    void leave();
    /// Drops the gesture without a trace. Returns whether there was one.
    bool cancel();
    [[nodiscard]] bool isBusy() const { return m_gesture || m_frame; }
    /// Of the level's cells.
    [[nodiscard]] std::optional<Cell> hovered() const;
    /// Those that drew that cell, the topmost first.
    [[nodiscard]] std::vector<RulePlace> rulesUnderPointer() const;
    /// The cells that pointers and previews count.
    [[nodiscard]] Lattice lattice() const;
    /// The sides whose border is being dragged, or would be by a press.
    [[nodiscard]] Qt::Edges heldBorder() const
    {
        return m_gesture ? m_draggedBorder : m_pointer && !m_frame ? m_pointer->border : Qt::Edges();
    }
    /// `visible` bounds its cost on a large level.
    [[nodiscard]] const Preview& preview(const QRect& visible);

signals:
    void settingsChanged();
    void previewChanged();
    void refused(const QString& why);
    /// A gesture did not do all that the user may expect.
    void remarked(const QString& text);
    /// The door tool has marked cells that have no door yet.
    void doorWanted(const QRect& area);
    /// A text object has been placed, and waits for its words.
    void textPlaced();
    /// What a rule drew was clicked, on the layer that has the rule.
    void rulePicked(const tilestride::RulePlace& rule);
    /// A door was followed, to a cell of what is now the current level.
    void arrived(tilestride::Cell cell);

private:
    /// A rectangle that is being dragged out, which changes nothing until it is let go.
    struct Frame {
        Pointer press;
        Button button;
    };

    [[nodiscard]] QString obstacle(const Pointer& pointer) const;
    [[nodiscard]] std::unique_ptr<Gesture> begin(const Pointer& pointer, const QRect& within,
                                                 bool isPreview = false) const;
    [[nodiscard]] bool floods() const;
    /// Through the document's runner.
    void floodAtLength(const Pointer& pointer);
    /// Shows the gesture's outcome. `corner` is where the level's top left was until now.
    void propose(QPoint corner);
    void pick(const Pointer& press, Cell end);
    void followPlace();
    void forgetPreview();

    Document& m_document;
    ToolSettings m_settings;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<Frame> m_frame;
    std::optional<Pointer> m_pointer;
    std::optional<Preview> m_preview;
    std::optional<Cell> m_lastPainted;
    QHash<LegendId, TileId> m_lastTiles;
    Qt::Edges m_draggedBorder;
    DoorId m_door;
    std::function<void(Reference)> m_picked;
    quint64 m_seed = 1;
    mutable RuleProbe m_probe;
};

} // namespace tilestride
