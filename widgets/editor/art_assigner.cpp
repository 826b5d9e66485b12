#include "widgets/editor/art_assigner.h"

#include "core/edits/rule_edits.h"
#include "core/edits/slot_filling.h"
#include "core/edits/transition_edits.h"
#include "core/model/generated_sprites.h"
#include "core/resolve/depth_order.h"

namespace tilestride {

ArtAssigner::ArtAssigner(Document& document, Toolbox& toolbox, SheetImages& images)
    : m_document(document), m_toolbox(toolbox), m_images(images)
{
    connect(&toolbox, &Toolbox::settingsChanged, this, [this] {
        const TileId tile = m_toolbox.chosenTile() ? m_toolbox.chosenTile()->id : TileId();
        if (std::exchange(m_slotTile, tile) == tile)
            return;
        if (m_slot && m_slot->kind == ArtSlot::ChoiceOfRule) // The artist is done with the rule, and paints again.
            m_assigning = false;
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
    if (m_slot && (m_slot->kind == ArtSlot::HeroPose || findRule(m_document.project(), m_slot->ruleSet, m_slot->rule) ||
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
    m_assigning = m_assigning && m_slot->kind != ArtSlot::ChoiceOfRule;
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
    } else if (adds && slot && slot->kind == ArtSlot::TransitionSlot &&
               templateOfBlock(m_document.project(), m_images, *slot, block).found) {
        std::ignore = m_document.edit(Tr::tr("Add frames"), [&](EditState& state) {
            addFramesToSlots(state.project, *slot, block, templateOfBlock(state.project, m_images, *slot, block));
        });
    } else if (adds && sprite()) {
        // A large sprite gets large frames, and any other one for each cell.
        const bool isLarge = !block.rects.empty() && sprite()->frames.front().rect.size() != block.rects.front().size();
        const std::vector<Sprite> more = spritesOfBlock(m_document.project(), m_document.level(), m_images, block,
                                                        isLarge ? BlockUse::OneSprite : BlockUse::Animation);
        std::ignore = m_document.edit(Tr::tr("Add frames"), [&](EditState& state) {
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
    m_last = {.block = block, .slot = slot, .before = m_document.project(), .step = SpriteId::make().text()};
    if (slot.kind == ArtSlot::ChoiceOfRule && block.rects.size() > 1)
        return useAs(block.columns == std::ssize(block.rects) ? BlockUse::Variants : BlockUse::Cells);
    if (slot.kind != ArtSlot::TransitionSlot || block.rects.empty())
        return useAs(likelyUseOf(block));
    const Project& project = m_document.project();
    m_last.match = templateOfBlock(project, m_images, slot, block);
    // A block that plainly is a template of another layout is not dealt out to the slots of this one.
    if (const TemplateMatch any =
            recogniseTemplate(m_images.image(project.sheets[block.sheet]), block.rects, block.columns);
        any.isClear() && !m_last.match.isClear() && any.found->size.height() > 2 &&
        !cellOfLegend(project, slot.legend).tiling().isHexagonal()) {
        std::ignore = assignTemplate([&](Project&) { return std::pair(slot.transition, block); });
        return;
    }
    useAs(usesOfBlockInSlot(m_last.match, block).front());
}

Status ArtAssigner::assignTemplate(const std::function<Result<std::pair<TransitionId, SheetBlock>>(Project&)>& choose)
{
    const LegendId legend = m_document.legend().id;
    Taken taken{.use = BlockUse::Animation, .step = SpriteId::make().text()};
    const auto take = [&](EditState& state) -> Status {
        const auto chosen = choose(state.project);
        TILESTRIDE_CHECK(chosen);
        taken.block = chosen->second;
        taken.match = recogniseTemplate(m_images.image(state.project.sheets[taken.block.sheet]), taken.block.rects,
                                        taken.block.columns);
        if (!taken.match.found || cellOfLegend(state.project, legend).tiling().isHexagonal())
            return fail("no-template", taken.match.found
                                           ? Tr::tr("hexagons have no templates; fill their slots one after another")
                                           : Tr::tr("a block of that size is none of the templates"));
        takeTemplate(state.project, legend, chosen->first, taken.block, taken.match);
        taken.slot = {.kind = ArtSlot::TransitionSlot,
                      .legend = legend,
                      .transition = chosen->first,
                      .slot = slotsOf(taken.match.found->layout).front().name};
        return {};
    };
    TILESTRIDE_CHECK(m_document.edit(Tr::tr("Use template"), take, taken.step));
    taken.before = taken.after = m_document.project();
    m_slot = taken.slot;
    m_last = taken;
    emit slotChanged();
    emit recognised(taken.match.found->layout, static_cast<int>(areaOf(taken.match.copies)));
    return {};
}

std::vector<BlockUse> ArtAssigner::otherUses() const
{
    using enum BlockUse;
    if (m_last.block.rects.size() < 2 || !m_document.project().sheets.find(m_last.block.sheet))
        return {};
    if (m_last.slot && m_last.after != m_document.committed())
        return {};
    if (!m_last.slot || m_last.slot->kind == ArtSlot::ChoiceOfRule)
        return {Cells, OneSprite, Animation, Variants};
    if (m_last.slot->kind == ArtSlot::TransitionSlot) {
        const std::vector<BlockUse> uses = usesOfBlockInSlot(m_last.match, m_last.block);
        return uses.size() > 1 ? uses : std::vector<BlockUse>();
    }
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
        std::ignore = m_document.edit(
            sprites.empty() ? Tr::tr("Clear art") : Tr::tr("Assign art"),
            [&](EditState& state) {
                state.project = taken.before;
                if (taken.slot->kind == ArtSlot::ChoiceOfRule)
                    assignChoice(state.project, *taken.slot, sprites,
                                 use == BlockUse::Variants ? 0 : taken.block.columns);
                else if (taken.slot->kind == ArtSlot::TransitionSlot && !taken.block.rects.empty())
                    fillSlots(state.project, *taken.slot, taken.block, taken.match, use);
                else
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
