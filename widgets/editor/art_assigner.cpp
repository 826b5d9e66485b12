#include "widgets/editor/art_assigner.h"

#include "core/edits/transition_edits.h"

namespace tilestride {

ArtAssigner::ArtAssigner(Document& document, Toolbox& toolbox) : m_document(document), m_toolbox(toolbox)
{
    connect(&toolbox, &Toolbox::settingsChanged, this, [this] {
        const TileId tile = m_toolbox.chosenTile() ? m_toolbox.chosenTile()->id : TileId();
        if (std::exchange(m_slotTile, tile) == tile)
            return;
        m_slot.reset();
        emit slotChanged();
    });
    connect(&document, &Document::wasReset, this, [this] {
        m_slot.reset();
        setAssigning(false);
    });
}

void ArtAssigner::setAssigning(bool assigning)
{
    m_assigning = assigning;
    emit slotChanged();
}

std::optional<ArtSlot> ArtAssigner::artSlot() const
{
    const Legend& legend = m_document.legend();
    if (m_slot && (m_slot->kind == ArtSlot::HeroPose ||
                   (m_slot->legend == legend.id &&
                    (legend.tiles.find(m_slot->tile) || legend.transitions.find(m_slot->transition)))))
        return m_slot;
    const Tile* tile = m_toolbox.chosenTile();
    return tile ? std::optional(ArtSlot{.legend = m_document.legend().id, .tile = tile->id}) : std::nullopt;
}

void ArtAssigner::chooseSlot(const ArtSlot& slot)
{
    m_slot = slot;
    setAssigning(true);
}

void ArtAssigner::assign(const ArtSlot& slot, const SheetBlock& block)
{
    const std::vector<Frame> frames = framesOf(block.sheet, block.rects);
    if (slot.kind == ArtSlot::TransitionSlot && frames.size() > 1 && !m_animatesTransitions) {
        m_document.edit(tr("Fill transition slots"),
                        [&](EditState& state) { fillSlots(state.project, slot, frames, block.columns); });
        return;
    }
    const QString text = frames.empty()      ? tr("Clear art")
                         : frames.size() > 1 ? tr("Assign an animation")
                                             : tr("Assign art");
    m_document.edit(text, [&](EditState& state) { assignArt(state.project, slot, frames); });
}

} // namespace tilestride
