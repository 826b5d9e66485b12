#pragma once

#include "core/edits/art_edits.h"
#include "core/edits/picked_art.h"
#include "core/edits/transition_templates.h"
#include "core/tools/toolbox.h"

namespace tilestride {

/// Where the cells that an artist picks on a sheet go.
class ArtAssigner : public QObject {
    Q_OBJECT

public:
    ArtAssigner(Document& document, Toolbox& toolbox, SheetImages& images);

    /// Whether a click on a sheet assigns art rather than takes up a stamp.
    [[nodiscard]] bool isAssigning() const { return m_assigning; }
    void setAssigning(bool assigning);
    /// Where that art goes: the slot that was last chosen, or else the chosen tile's first look.
    [[nodiscard]] std::optional<ArtSlot> artSlot() const;
    /// What is there now. Null if that is nothing, or generated.
    [[nodiscard]] const Sprite* sprite() const;
    void chooseSlot(const ArtSlot& slot);
    /// Lets go of the chosen slot if it is one of those that have gone out of sight.
    void dropSlot(const std::function<bool(const ArtSlot&)>& isOutOfSight);

    /// Paints with a block or assigns it, as the mode says. If it `adds`, it is more frames of the slot's sprite.
    void take(const SheetBlock& block, bool adds);
    /// For a transition, a template fills all slots. No cells clear the slot.
    void assign(const ArtSlot& slot, const SheetBlock& block);
    /// Makes a block that is a template the art of the transition that `choose` gives, and gives that its layout.
    Status assignTemplate(const std::function<Result<std::pair<TransitionId, SheetBlock>>(Project&)>& choose);

    /// What else the block that was just taken could be. Empty once anything else has been done.
    [[nodiscard]] std::vector<BlockUse> otherUses() const;
    [[nodiscard]] BlockUse use() const { return m_last.use; }
    /// Takes that block again, in place of the first time.
    void useAs(BlockUse use);

signals:
    void slotChanged();
    /// A tile has got art that rises above its cell, in a level where nothing could walk behind it.
    void depthWanted();
    /// A block has been taken for a template, with so many frames.
    void recognised(tilestride::TransitionLayout layout, int frames);

private:
    void offerDepthFor(const std::vector<Sprite>& sprites);

    struct Taken {
        SheetBlock block;
        std::optional<ArtSlot> slot; ///< Nothing, if it is painted with.
        BlockUse use = BlockUse::Cells;
        Project before;
        Project after;
        QString step;
        TemplateMatch match;
    };

    Document& m_document;
    Toolbox& m_toolbox;
    SheetImages& m_images;
    bool m_assigning = false;

    std::optional<ArtSlot> m_slot;
    TileId m_slotTile;
    Taken m_last;
};

} // namespace tilestride
