#include "core/edits/art_edits.h"

#include "core/art/sheet_guess.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/pixel_scale.h"
#include "core/edits/rule_edits.h"
#include "core/edits/tile_edits.h"
#include "core/images/art_file.h"
#include "core/model/generated_sprites.h"
#include "core/model/transition_slots.h"

namespace tilestride {
namespace {

const Tile* tileOf(const Project& project, const ArtSlot& slot)
{
    const Legend* legend = project.legends.find(slot.legend);
    return legend ? legend->tiles.find(slot.tile) : nullptr;
}

const Transition* transitionOf(const Project& project, const ArtSlot& slot)
{
    const Legend* legend = project.legends.find(slot.legend);
    return legend ? legend->transitions.find(slot.transition) : nullptr;
}

void setLook(Tile& tile, const ArtSlot& slot, SpriteId sprite)
{
    Looks& looks = tile.looks ? *tile.looks : tile.looks.emplace();
    if (slot.look >= std::ssize(looks)) {
        if (sprite)
            looks.push_back(lookOf(sprite));
    } else if (Look& look = looks[slot.look]; slot.pick >= std::ssize(look.picks)) {
        if (sprite)
            look.picks.push_back({sprite});
        look.oneOf = look.picks.size() > 1;
    } else if (sprite) {
        look.picks[slot.pick].sprite = sprite;
    } else {
        look.picks.erase(look.picks.begin() + slot.pick);
        if (look.picks.empty())
            looks.erase(looks.begin() + slot.look);
        else if (std::ranges::all_of(look.picks, [](const Pick& pick) { return pick.weight == 0; }))
            look.picks.front().weight = 1;
    }
    if (looks.empty())
        tile.looks.reset();
    tile.unknown = false;
}

} // namespace

Result<SheetId> addSheet(EditState& state, const QString& path)
{
    Project& project = state.project;
    const QString image = absolutePath(path);
    if (const Sheet* known = project.sheets.findIf([&](const Sheet& sheet) { return sheet.image == image; }))
        return known->id;
    const auto art = readArt(image);
    TILESTRIDE_CHECK(art);
    if (art->image.isNull())
        return project.sheets.add({.image = image});
    for (const SpriteId sprite : spritesOf(project, legendsOf(project.levels[state.level]))) {
        if (const SheetId sheet = project.sprites[sprite].frames.front().sheet; project.sheets[sheet].image.isEmpty()) {
            project.sheets.edit(sheet).image = image;
            return sheet;
        }
    }
    return project.sheets.add(
        {.image = image, .grid = art->cell ? SheetGrid{*art->cell} : guessGrid(art->image.copy(art->firstFrame))});
}

Status removeSheet(Project& project, SheetId sheet)
{
    const auto isFromSheet = [&](const Sprite& sprite) {
        return std::ranges::count(sprite.frames, sheet, &Frame::sheet) > 0;
    };
    for (const SpriteId id : spritesInUse(project))
        if (isFromSheet(project.sprites[id]))
            return fail("in-use", fmt(Tr::tr("the sprite “%1” is taken from this sheet, and is in use"),
                                      project.sprites[id].name));
    for (const Level& level : project.levels)
        for (const Layer& layer : effectiveLayers(level.layers))
            if (layer.image() && layer.image()->sheet == sheet)
                return fail("in-use", fmt(Tr::tr("the layer “%1” of “%2” shows this image"), layer.name, level.name));
    project.sprites.removeIf(isFromSheet);
    project.sheets.remove(sheet);
    return {};
}

QString nameOfSheetCell(const Sheet& sheet, const QRect& rect)
{
    const Cell at = sheet.grid ? sheet.grid->cellAt(rect.topLeft()) : rect.topLeft();
    return fmt("%1 %2,%3", stemOf(sheet.image), at.x(), at.y());
}

SpriteId spriteLike(Project& project, Sprite wanted)
{
    const Sprite* same = project.sprites.findIf([&](const Sprite& sprite) {
        wanted.id = sprite.id;
        return sprite == wanted;
    });
    wanted.id = {};
    return same ? same->id : project.sprites.add(std::move(wanted));
}

void appendFrames(Sprite& sprite, const std::vector<Frame>& frames)
{
    const int usualMs = sprite.frames.back().durationMs > 0 ? sprite.frames.back().durationMs : defaultFrameMs;
    sprite.frames.insert(sprite.frames.end(), frames.begin(), frames.end());
    for (Frame& frame : sprite.frames)
        frame.durationMs = frame.durationMs > 0 ? frame.durationMs : usualMs;
    sprite.part.clear();
}

SpriteId spriteIn(const Project& project, const ArtSlot& slot)
{
    const Tile* tile = tileOf(project, slot);
    switch (slot.kind) {
    case ArtSlot::HeroPose:
        return project.hero.at(slot.look);
    case ArtSlot::TilePose:
        return tile ? tile->poses.at(slot.look) : SpriteId();
    case ArtSlot::TransitionSlot:
        return transitionOf(project, slot) ? transitionOf(project, slot)->art.value(slot.slot) : SpriteId();
    case ArtSlot::ChoiceOfRule: {
        const PatternRule* rule = findRule(project, slot.ruleSet, slot.rule);
        return rule && slot.pick < std::ssize(rule->choices) && !rule->choices[slot.pick].empty()
                   ? rule->choices[slot.pick].front().sprite
                   : SpriteId();
    }
    case ArtSlot::TileLook:
        break;
    }
    const bool there = tile && tile->looks && slot.look < std::ssize(*tile->looks) &&
                       slot.pick < std::ssize(tile->looks->at(slot.look).picks);
    return there ? tile->looks->at(slot.look).picks[slot.pick].sprite : SpriteId();
}

void assignArt(Project& project, const ArtSlot& slot, const std::vector<Frame>& frames)
{
    assignSprite(project, slot, {.frames = frames});
}

void assignVariants(Project& project, ArtSlot slot, const std::vector<Sprite>& variants)
{
    if (const Transition* transition = slot.kind == ArtSlot::TransitionSlot ? transitionOf(project, slot) : nullptr) {
        const QString name = slot.slot;
        const auto count = static_cast<int>(std::max(variants.size(), variantsIn(*transition, name).size()));
        for (int variant = 0; variant < count; ++variant) {
            slot.slot = variantSlot(name, variant);
            assignSprite(project, slot, variant < std::ssize(variants) ? variants[variant] : Sprite());
        }
        return;
    }
    for (const Sprite& variant : variants) {
        assignSprite(project, slot, variant);
        const Tile* tile = tileOf(project, slot);
        if (slot.kind != ArtSlot::TileLook || !tile || !tile->looks)
            return;
        slot.look = std::min(slot.look, static_cast<int>(tile->looks->size()) - 1);
        slot.pick = static_cast<int>(tile->looks->at(slot.look).picks.size());
    }
}

void assignSprite(Project& project, const ArtSlot& slot, Sprite art)
{
    if (slot.kind == ArtSlot::ChoiceOfRule)
        return replaceSpriteOfChoice(project, slot, art);
    const Tile* tile = tileOf(project, slot);
    const Transition* transition = transitionOf(project, slot);
    if (slot.kind == ArtSlot::TransitionSlot ? !transition : slot.kind != ArtSlot::HeroPose && !tile)
        return;
    QString name = transition ? transition->name + u'-' + slot.slot : tile ? tile->name : Tr::tr("Hero");
    if (slot.kind == ArtSlot::TilePose || slot.kind == ArtSlot::HeroPose)
        name += u'-' + QString(poseNames.at(slot.look));
    else if (slot.kind == ArtSlot::TileLook && slot.look + slot.pick > 0)
        name += fmt("-%1-%2", slot.look + 1, slot.pick + 1);
    const SpriteId before = spriteIn(project, slot);
    art.name = name;
    const SpriteId sprite = art.frames.empty() ? SpriteId() : spriteLike(project, art);

    if (slot.kind == ArtSlot::HeroPose)
        project.hero.at(slot.look) = sprite;
    else if (slot.kind == ArtSlot::TilePose)
        editTile(project, slot.legend, slot.tile).poses.at(slot.look) = sprite;
    else if (slot.kind == ArtSlot::TileLook)
        setLook(editTile(project, slot.legend, slot.tile), slot, sprite);
    else if (auto& filled = project.legends.edit(slot.legend).transitions.edit(slot.transition).art; sprite)
        filled[slot.slot] = sprite;
    else
        filled.remove(slot.slot);
    if (before && !spritesInUse(project).contains(before))
        project.sprites.remove(before);
}

void setOwnSize(Sprite& sprite, const Project& project, const Level& level, bool isOwn)
{
    sprite.size = sprite.forCell = std::nullopt;
    sprite.offset = {};
    if (isOwn)
        standOnCell(sprite, PixelScale(project, level, sprite.frames.front().sheet).cell());
}

int mostAlternates(const Project& project)
{
    int most = 0;
    for (const Sheet& sheet : project.sheets)
        most = std::max(most, static_cast<int>(sheet.alternates.size()));
    return most;
}

bool lacksArt(const Project& project, const Tile& tile)
{
    const Sprite* sprite = project.sprites.find(baseSprite(tile));
    return !tile.looks || tile.unknown || (sprite && project.sheets[sprite->frames.front().sheet].image.isEmpty());
}

} // namespace tilestride
