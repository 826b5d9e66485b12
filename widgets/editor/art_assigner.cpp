#include "widgets/editor/art_assigner.h"

#include "core/edits/transition_edits.h"
#include "core/resolve/depth_order.h"

namespace tilestride {

ArtAssigner::ArtAssigner(Document& document, Toolbox& toolbox, SheetImages& images)
    : m_document(document), m_toolbox(toolbox), m_images(images)
{
    connect(&toolbox, &Toolbox::settingsChanged, this, [this] {
        const TileId tile = m_toolbox.chosenTile() ? m_toolbox.chosenTile()->id : TileId();
        if (std::exchange(m_slotTile, tile) == tile)
            return;
        m_slot.reset();
        m_last = {};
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
    m_last = {};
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

const Sprite* ArtAssigner::sprite() const
{
    const std::optional<ArtSlot> slot = artSlot();
    const Sprite* found = slot ? m_document.project().sprites.find(spriteIn(m_document.project(), *slot)) : nullptr;
    return found && !found->band ? found : nullptr;
}

void ArtAssigner::dropSlot(const std::function<bool(const ArtSlot&)>& isOutOfSight)
{
    if (!m_slot || !isOutOfSight(*m_slot))
        return;
    m_slot.reset();
    m_last = {};
    emit slotChanged();
}

void ArtAssigner::take(const SheetBlock& block, bool adds)
{
    const std::optional<ArtSlot> slot = artSlot();
    if (!m_assigning) {
        m_last = {block};
        useAs(BlockUse::Cells);
    } else if (adds && sprite()) {
        // A large sprite gets large frames, and any other one for each cell.
        const bool isLarge = !block.rects.empty() && sprite()->frames.front().rect.size() != block.rects.front().size();
        const std::vector<Sprite> more = spritesOfBlock(m_document.project(), m_document.level(), m_images, block,
                                                        isLarge ? BlockUse::OneSprite : BlockUse::Animation);
        m_document.edit(tr("Add frames"), [&](EditState& state) {
            Sprite longer = *sprite();
            for (const Sprite& each : more)
                appendFrames(longer, each.frames);
            assignSprite(state.project, *slot, longer);
        });
    } else if (slot) {
        assign(*slot, block);
    }
}

void ArtAssigner::assign(const ArtSlot& slot, const SheetBlock& block)
{
    if (slot.kind != ArtSlot::TransitionSlot || block.rects.empty()) {
        m_last = {.block = block, .slot = slot, .before = m_document.project(), .step = SpriteId::make().text()};
        return useAs(likelyUseOf(block));
    }
    const bool fills = block.rects.size() > 1 && !m_animatesTransitions;
    std::vector<Frame> frames;
    for (const QRect& rect : block.rects)
        frames.push_back({block.sheet, rect, block.rects.size() > 1 ? defaultFrameMs : 0});
    m_document.edit(fills ? tr("Fill transition slots") : tr("Assign art"), [&](EditState& state) {
        fills ? fillSlots(state.project, slot, frames, block.columns) : assignArt(state.project, slot, frames);
    });
}

std::vector<BlockUse> ArtAssigner::otherUses() const
{
    using enum BlockUse;
    if (m_last.block.rects.size() < 2 || !m_document.project().sheets.find(m_last.block.sheet))
        return {};
    if (!m_last.slot)
        return {Cells, OneSprite, Animation, Variants};
    if (m_last.after != m_document.committed())
        return {};
    return m_last.slot->kind == ArtSlot::TileLook ? std::vector{OneSprite, Animation, Variants}
                                                  : std::vector{OneSprite, Animation};
}

void ArtAssigner::offerDepthFor(const std::vector<Sprite>& sprites)
{
    const Level& level = m_document.level();
    if (!level.isSideOn() && !isSortedByDepth(effectiveLayers(level.layers)) && !m_document.layer().aboveHero &&
        std::ranges::any_of(sprites, [](const Sprite& sprite) { return sprite.offset.y() < 0; }))
        emit depthWanted();
}

void ArtAssigner::useAs(BlockUse use)
{
    // Choosing a stamp forgets the last block, so it is put back afterwards.
    Taken taken = m_last;
    taken.use = use;
    std::vector<Sprite> sprites = spritesOfBlock(m_document.project(), m_document.level(), m_images, taken.block, use);
    if (const Sprite* former = taken.slot ? taken.before.sprites.find(spriteIn(taken.before, *taken.slot)) : nullptr)
        for (Sprite& sprite : sprites)
            keepPlacement(sprite, *former);
    if (!taken.slot || taken.slot->kind == ArtSlot::TileLook)
        offerDepthFor(sprites);
    if (taken.slot) {
        m_document.edit(
            sprites.empty() ? tr("Clear art") : tr("Assign art"),
            [&](EditState& state) {
                state.project = taken.before;
                assignVariants(state.project, *taken.slot, sprites.empty() ? std::vector{Sprite()} : sprites);
            },
            taken.step);
        taken.after = m_document.project();
    } else {
        m_toolbox.paintWith(
            clipOfBlock(m_document.project(), m_document.level(), m_document.legend().id, m_images, taken.block, use));
    }
    m_last = taken;
    emit slotChanged();
}

} // namespace tilestride
