#pragma once

#include "core/edits/art_edits.h"
#include "core/tools/toolbox.h"
#include "widgets/editor/sheet_block.h"

namespace tilestride {

/// Where the cells that an artist picks on a sheet go.
class ArtAssigner : public QObject {
    Q_OBJECT

public:
    ArtAssigner(Document& document, Toolbox& toolbox);

    /// Whether a click on a sheet assigns art rather than takes up a stamp.
    [[nodiscard]] bool isAssigning() const { return m_assigning; }
    void setAssigning(bool assigning);
    /// Where that art goes: the slot that was last chosen, or else the chosen tile's first look.
    [[nodiscard]] std::optional<ArtSlot> artSlot() const;
    void chooseSlot(const ArtSlot& slot);
    /// Several cells make an animation, or for a transition fill that slot and the following ones. None clear the slot.
    void assign(const ArtSlot& slot, const SheetBlock& block);
    void setAnimatesTransitions(bool animates) { m_animatesTransitions = animates; }

signals:
    void slotChanged();

private:
    Document& m_document;
    Toolbox& m_toolbox;
    bool m_assigning = false;
    bool m_animatesTransitions = false;
    std::optional<ArtSlot> m_slot;
    TileId m_slotTile;
};

} // namespace tilestride
