#include "core/edits/art_edits.h"

#include "core/art/sheet_guess.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/edits/tile_edits.h"
#include "core/images/images.h"
#include "core/model/generated_sprites.h"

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
    const auto pixels = readImage(image);
    TILESTRIDE_CHECK(pixels);
    for (const SpriteId sprite : spritesOf(project, legendsOf(project.levels[state.level]))) {
        if (const SheetId sheet = project.sprites[sprite].frames.front().sheet; project.sheets[sheet].image.isEmpty()) {
            project.sheets.edit(sheet).image = image;
            return sheet;
        }
    }
    return project.sheets.add({.image = image, .grid = guessGrid(*pixels)});
}

Status removeSheet(Project& project, SheetId sheet)
{
    const auto isFromSheet = [&](const Sprite& sprite) {
        return std::ranges::count(sprite.frames, sheet, &Frame::sheet) > 0;
    };
    for (const SpriteId id : spritesInUse(project))
        if (isFromSheet(project.sprites[id]))
            return fail("in-use",
                        fmt(tr("the sprite “%1” is taken from this sheet, and is in use"), project.sprites[id].name));
    for (const Level& level : project.levels)
        for (const Layer& layer : effectiveLayers(level.layers))
            if (layer.image() && layer.image()->sheet == sheet)
                return fail("in-use", fmt(tr("the layer “%1” of “%2” shows this image"), layer.name, level.name));
    project.sprites.removeIf(isFromSheet);
    project.sheets.remove(sheet);
    return {};
}

QString nameOfSheetCell(const Sheet& sheet, const QRect& rect)
{
    const Cell at = sheet.grid ? sheet.grid->cellAt(rect.topLeft()) : rect.topLeft();
    return fmt("%1 %2,%3", stemOf(sheet.image), at.x(), at.y());
}

SpriteId spriteWithFrames(Project& project, const QString& name, const std::vector<Frame>& frames)
{
    const Sprite* same = project.sprites.findIf([&](const Sprite& sprite) {
        return sprite.frames == frames && !sprite.band && !sprite.size && sprite.name == name;
    });
    return same ? same->id : project.sprites.add({.name = name, .frames = frames});
}

std::vector<Frame> framesOf(SheetId sheet, const std::vector<QRect>& rects)
{
    std::vector<Frame> frames;
    for (const QRect& rect : rects)
        frames.push_back({sheet, rect, rects.size() > 1 ? defaultFrameMs : 0});
    return frames;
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
    case ArtSlot::TileLook:
        break;
    }
    const bool there = tile && tile->looks && slot.look < std::ssize(*tile->looks) &&
                       slot.pick < std::ssize(tile->looks->at(slot.look).picks);
    return there ? tile->looks->at(slot.look).picks[slot.pick].sprite : SpriteId();
}

void assignArt(Project& project, const ArtSlot& slot, const std::vector<Frame>& frames)
{
    const Tile* tile = tileOf(project, slot);
    const Transition* transition = transitionOf(project, slot);
    if (slot.kind == ArtSlot::TransitionSlot ? !transition : slot.kind != ArtSlot::HeroPose && !tile)
        return;
    QString name = transition ? transition->name + u'-' + slot.slot : tile ? tile->name : tr("Hero");
    if (slot.kind == ArtSlot::TilePose || slot.kind == ArtSlot::HeroPose)
        name += u'-' + QString(poseNames.at(slot.look));
    else if (slot.kind == ArtSlot::TileLook && slot.look + slot.pick > 0)
        name += fmt("-%1-%2", slot.look + 1, slot.pick + 1);
    const SpriteId before = spriteIn(project, slot);
    const SpriteId sprite = frames.empty() ? SpriteId() : spriteWithFrames(project, name, frames);

    if (slot.kind == ArtSlot::HeroPose)
        project.hero.at(slot.look) = sprite;
    else if (slot.kind == ArtSlot::TilePose)
        editTile(project, slot.legend, slot.tile).poses.at(slot.look) = sprite;
    else if (slot.kind == ArtSlot::TileLook)
        setLook(editTile(project, slot.legend, slot.tile), slot, sprite);
    else if (auto& art = project.legends.edit(slot.legend).transitions.edit(slot.transition).art; sprite)
        art[slot.slot] = sprite;
    else
        art.remove(slot.slot);
    if (before && !spritesInUse(project).contains(before))
        project.sprites.remove(before);
}

void setOwnSize(Sprite& sprite, const Project& project, const std::optional<Lattice>& lattice)
{
    sprite.size.reset();
    sprite.offset = {};
    if (!lattice)
        return;
    const Frame& frame = sprite.frames.front();
    const std::optional<SheetGrid> grid = project.sheets[frame.sheet].grid;
    const QSize box = lattice->boxSize();
    const QSize cell = grid ? grid->cell : box;
    // The sheets of slanted levels have cells that are taller than the ground.
    const QSize size(frame.rect.width() * box.width() / cell.width(),
                     lattice->isSquare() ? frame.rect.height() * box.height() / cell.height()
                                         : frame.rect.height() * box.width() / cell.width());
    sprite.size = size.expandedTo({1, 1}).boundedTo({limits::spriteSide, limits::spriteSide});
    sprite.offset = {(box.width() - sprite.size->width()) / 2, box.height() - sprite.size->height()};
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
