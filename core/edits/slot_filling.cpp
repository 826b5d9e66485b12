#include "core/edits/slot_filling.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/pixel_scale.h"
#include "core/edits/transition_edits.h"
#include "core/model/generated_sprites.h"

namespace tilestride {

namespace {

using CellsBySlot = std::vector<std::pair<QString, std::vector<QRect>>>;

CellsBySlot cellsOfTemplate(const SheetBlock& block, const TemplateMatch& match)
{
    CellsBySlot filled;
    const QSize size = match.found->size;
    forEachCell(boundsOf(size), [&](Cell cell) {
        const QString name = match.found->names.at(static_cast<qsizetype>(indexOf(cell, size)));
        if (name.isEmpty())
            return;
        std::vector<QRect>& rects = filled.emplace_back(name, std::vector<QRect>()).second;
        forEachCell(boundsOf(match.copies), [&](QPoint copy) {
            rects.push_back(block.rects.at(indexOf(inPixels(copy, size) + cell, match.size())));
        });
    });
    return filled;
}

CellsBySlot cellsInTurn(const Project& project, const ArtSlot& first, const SheetBlock& block)
{
    const TransitionLayout layout = project.legends[first.legend].transitions[first.transition].layout;
    const Tiling tiling = cellOfLegend(project, first.legend).tiling();
    std::vector<Slot> all = slotsOf(layout, tiling);
    const bool hasInnerCorners =
        !tiling.isHexagonal() && (layout == TransitionLayout::Nine || layout == TransitionLayout::Cliff);
    if (hasInnerCorners && block.columns == 2 && block.rects.size() == 4) // They lie around a hole.
        std::ranges::reverse(all);
    else if (const auto from = std::ranges::find(all, first.slot, &Slot::name); from != all.end())
        all.erase(all.begin(), from);
    CellsBySlot filled;
    for (std::size_t position = 0; position < std::min(all.size(), block.rects.size()); ++position)
        filled.push_back({all[position].name, {block.rects[position]}});
    return filled;
}

/// The art that was put into a transition's slots, without what is generated from it.
QMap<QString, SpriteId> ownArtOf(const Project& project, const Transition& transition)
{
    QMap<QString, SpriteId> art = transition.art;
    art.removeIf([&](const auto& entry) { return project.sprites[entry.value()].band.has_value(); });
    return art;
}

void dropIfUnused(Project& project, const QList<SpriteId>& sprites)
{
    const QSet<SpriteId> unused = QSet<SpriteId>(sprites.begin(), sprites.end()) - spritesInUse(project);
    project.sprites.removeIf([&](const Sprite& sprite) { return unused.contains(sprite.id); });
}

/// The cells that the art would lie on, were it a template of the transition's layout. Empty if it is none.
SheetBlock blockOfArt(const Project& project, const Transition& transition)
{
    const QMap<QString, SpriteId> art = ownArtOf(project, transition);
    const Sheet* sheet = art.isEmpty() ? nullptr : &project.sheets[project.sprites[art.first()].frames.front().sheet];
    QRect area;
    for (const SpriteId sprite : art)
        for (const Frame& frame : project.sprites[sprite].frames)
            area |= frame.sheet == sheet->id && sheet->grid ? rectOf(sheet->grid->cellAt(frame.rect.topLeft()))
                                                            : QRect(0, 0, limits::imageSide, 1);
    if (!sheet || !sheet->grid || areaOf(area.size()) > 4096)
        return {};
    SheetBlock block{sheet->id, {}, area.width()};
    forEachCell(area, [&](Cell cell) { block.rects.push_back(sheet->grid->rectAt(cell)); });
    return block;
}

} // namespace

TemplateMatch templateOfBlock(const Project& project, SheetImages& images, const ArtSlot& slot, const SheetBlock& block)
{
    if (block.rects.size() < 2 || cellOfLegend(project, slot.legend).tiling().isHexagonal())
        return {};
    return recogniseTemplate(images.image(project.sheets[block.sheet]), block.rects, block.columns,
                             project.legends[slot.legend].transitions[slot.transition].layout);
}

std::vector<BlockUse> usesOfBlockInSlot(const TemplateMatch& match, const SheetBlock& block)
{
    using enum BlockUse;
    if (match.found)
        return areaOf(match.copies) > 1 ? std::vector{Animation, Variants} : std::vector{Cells};
    return block.rects.size() > 1 ? std::vector{Cells, Animation, Variants} : std::vector{Animation};
}

void fillSlots(Project& project, const ArtSlot& first, const SheetBlock& block, const TemplateMatch& match,
               BlockUse use)
{
    const CellsBySlot filled = match.found              ? cellsOfTemplate(block, match)
                               : use == BlockUse::Cells ? cellsInTurn(project, first, block)
                                                        : CellsBySlot{{first.slot, block.rects}};
    ArtSlot slot = first;
    for (const auto& [name, rects] : filled) {
        std::vector<Sprite> variants;
        for (const QRect& rect : rects) {
            if (variants.empty() || use == BlockUse::Variants)
                variants.push_back({.frames = {{block.sheet, rect}}});
            else
                appendFrames(variants.back(), {{block.sheet, rect}});
        }
        slot.slot = name;
        assignVariants(project, slot, variants);
    }
}

void addFramesToSlots(Project& project, const ArtSlot& first, const SheetBlock& block, const TemplateMatch& match)
{
    ArtSlot slot = first;
    for (const auto& [name, rects] :
         match.found ? cellsOfTemplate(block, match) : CellsBySlot{{first.slot, block.rects}}) {
        slot.slot = name;
        const Sprite* known = project.sprites.find(spriteIn(project, slot));
        if (!known || known->band)
            continue;
        Sprite longer = *known;
        for (const QRect& rect : rects)
            appendFrames(longer, {{block.sheet, rect}});
        assignSprite(project, slot, longer);
    }
}

void changeLayout(Project& project, SheetImages& images, LegendId legend, TransitionId transition,
                  TransitionLayout layout)
{
    const Transition before = project.legends[legend].transitions[transition];
    if (before.layout == layout)
        return;
    const SheetBlock block = blockOfArt(project, before);
    const QMap<QString, SpriteId> art = ownArtOf(project, before);
    changeTransition(project, legend, transition, [layout](Transition& changed) {
        changed.layout = layout;
        changed.art.clear();
        changed.recipe.reset();
    });
    const ArtSlot first{.kind = ArtSlot::TransitionSlot, .legend = legend, .transition = transition};
    qint64 copies = 1;
    for (const Slot& slot : slotsOf(before.layout))
        for (const SpriteId sprite : variantsIn(before, slot.name))
            copies = std::max<qint64>(copies, std::ssize(variantsIn(before, slot.name)) *
                                                  std::ssize(project.sprites[sprite].frames));
    if (const TemplateMatch match = templateOfBlock(project, images, first, block);
        match.found && (areaOf(match.copies) == 1 || areaOf(match.copies) == copies || match.isClear())) {
        fillSlots(project, first, block, match, hasVariants(before) ? BlockUse::Variants : BlockUse::Animation);
    } else {
        const Tiling tiling = cellOfLegend(project, legend).tiling();
        const std::vector<Slot> former = slotsOf(before.layout, tiling);
        for (const Slot& slot : slotsOf(layout, tiling)) {
            const auto same = std::ranges::find_if(
                former, [&](const Slot& each) { return each.border == slot.border && each.point == slot.point; });
            for (int variant = 0; same != former.end() && art.contains(variantSlot(same->name, variant)); ++variant)
                editTransition(project, legend, transition).art[variantSlot(slot.name, variant)] =
                    art[variantSlot(same->name, variant)];
        }
    }

    dropIfUnused(project, art.values());
}

void takeTemplate(Project& project, LegendId legend, TransitionId transition, const SheetBlock& block,
                  const TemplateMatch& match)
{
    const QList<SpriteId> former = project.legends[legend].transitions[transition].art.values();
    changeTransition(project, legend, transition, [&](Transition& changed) {
        changed.layout = match.found->layout;
        changed.art.clear();
        changed.recipe.reset();
    });
    dropIfUnused(project, former);
    fillSlots(project, {.kind = ArtSlot::TransitionSlot, .legend = legend, .transition = transition}, block, match,
              BlockUse::Animation);
}

Result<SheetBlock> addTemplateSheet(Project& project, LevelId level, const QString& path)
{
    const QString image = absolutePath(path);
    const auto art = readArt(image);
    TILESTRIDE_CHECK(art);
    const TemplateMatch match =
        art->image.isNull()
            ? TemplateMatch()
            : recogniseTemplate(art->image, PixelScale(project, project.levels[level], {}).cell().width());
    if (!match.found || (areaOf(match.copies) > 1 && !match.isClear()))
        return fail("no-template",
                    Tr::tr("this is none of the templates; add it as a sheet, and drag over the cells of one there"),
                    image);
    const Sheet* known = project.sheets.findIf([&](const Sheet& sheet) { return sheet.image == image; });
    const SheetGrid grid{match.cell};
    SheetBlock block{known ? known->id : project.sheets.add({.image = image, .grid = grid}), {}, match.size().width()};
    forEachCell(boundsOf(match.size()), [&](Cell cell) { block.rects.push_back(grid.rectAt(cell)); });
    return block;
}

} // namespace tilestride
