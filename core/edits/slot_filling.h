#pragma once

#include "core/art/sheet_images.h"
#include "core/edits/art_edits.h"
#include "core/edits/sheet_block.h"
#include "core/edits/transition_templates.h"

namespace tilestride {

/// Gives the slots of a transition their art.

/// The template of the transition's layout that a block is. Nothing is found on hexagons.
[[nodiscard]] TemplateMatch templateOfBlock(const Project& project, SheetImages& images, const ArtSlot& slot,
                                            const SheetBlock& block);
/// The first is the likeliest.
[[nodiscard]] std::vector<BlockUse> usesOfBlockInSlot(const TemplateMatch& match, const SheetBlock& block);
/// A template fills all of its slots, and its copies are their frames or their variants. Any other block fills the
/// slot and those after it, or is the frames or the variants of that one.
void fillSlots(Project& project, const ArtSlot& first, const SheetBlock& block, const TemplateMatch& match,
               BlockUse use);
/// Likewise, but the slots keep their frames and get these after them.
void addFramesToSlots(Project& project, const ArtSlot& first, const SheetBlock& block, const TemplateMatch& match);
/// Art that lies like a template of the new layout is read as one. Otherwise each slot keeps the art of its case.
void changeLayout(Project& project, SheetImages& images, LegendId legend, TransitionId transition,
                  TransitionLayout layout);
/// Gives a transition the layout and the art of a template.
void takeTemplate(Project& project, LegendId legend, TransitionId transition, const SheetBlock& block,
                  const TemplateMatch& match);
/// Adds an image that is a template as a sheet, and gives all its cells.
[[nodiscard]] Result<SheetBlock> addTemplateSheet(Project& project, LevelId level, const QString& path);

} // namespace tilestride
