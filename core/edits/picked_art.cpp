#include "core/edits/picked_art.h"

#include "core/art/named_parts.h"
#include "core/base/limits.h"
#include "core/edits/art_edits.h"
#include "core/edits/pixel_scale.h"
#include "core/edits/tile_edits.h"

namespace tilestride {
namespace {

struct PickedSprite {
    Sprite sprite;
    std::optional<QPoint> pivot;
};

std::vector<PickedSprite> eachOfBlock(const Sheet& sheet, const ArtFile& art, const SheetBlock& block)
{
    std::vector<PickedSprite> picked;
    for (const QRect& rect : block.rects)
        picked.push_back({{.name = nameOfSheetCell(sheet, rect), .frames = {{sheet.id, rect}}}});
    QHash<QString, const ArtPart*> parts;
    for (const ArtPart& part : art.parts)
        parts[part.name] = &part;
    for (const QString& name : block.parts) {
        if (const ArtPart* part = parts.value(name)) {
            picked.push_back({{.name = name}, part->pivot});
            takePart(picked.back().sprite, sheet.id, *part);
        }
    }
    return picked;
}

PickedSprite joined(const std::vector<PickedSprite>& picked, BlockUse use)
{
    PickedSprite whole = picked.front();
    if (use == BlockUse::OneSprite) {
        whole.sprite.frames.front().rect |= picked.back().sprite.frames.front().rect;
        return whole;
    }
    for (std::size_t next = 1; next < picked.size(); ++next)
        appendFrames(whole.sprite, picked[next].sprite.frames);
    return whole;
}

/// Tells the tiles of a legend by their art.
class TilesByArt {
public:
    TilesByArt(const Project& project, LegendId legend)
    {
        for (const Tile& tile : project.legends[legend].tiles)
            if (const Sprite* sprite = project.sprites.find(onlySprite(tile)); sprite && !tile.exit)
                for (const QString& key : {keyOf(*sprite, sprite->frames.size()), keyOf(*sprite, 1)})
                    m_tiles.insert(key, m_tiles.value(key, tile.id));
    }

    /// One frame also finds an animation that begins with it.
    [[nodiscard]] TileId showing(const Sprite& sprite) const
    {
        return m_tiles.value(keyOf(sprite, sprite.frames.size()));
    }

private:
    static QString keyOf(const Sprite& sprite, std::size_t frames)
    {
        QString key;
        for (const Frame& frame : std::span(sprite.frames).first(frames))
            key += fmt("%1%2%3%4\n", frame.sheet.text(), frame.rect.topLeft(), frame.rect.size(), frame.picture);
        return key;
    }

    QHash<QString, TileId> m_tiles;
};

Tile tileShowing(Project& project, const std::vector<Sprite>& variants)
{
    Look look{.oneOf = variants.size() > 1};
    for (const Sprite& sprite : variants)
        look.picks.push_back({project.sprites.add(sprite)});
    return {.name = variants.front().name, .looks = Looks{look}};
}

} // namespace

BlockUse likelyUseOf(const SheetBlock& block)
{
    return block.columns > 1 && std::ssize(block.rects) == block.columns ? BlockUse::Animation
           : block.parts.isEmpty()                                       ? BlockUse::OneSprite
                                                                         : BlockUse::Animation;
}

std::vector<Sprite> spritesOfBlock(const Project& project, const Level& level, SheetImages& images,
                                   const SheetBlock& block, BlockUse use)
{
    if (block.count() == 0)
        return {};
    const Sheet& sheet = project.sheets[block.sheet];
    std::vector<PickedSprite> picked = eachOfBlock(sheet, images.art(sheet), block);
    const bool isLarge = use == BlockUse::OneSprite && block.rects.size() > 1;
    if (picked.size() > 1 && (isLarge || use == BlockUse::Animation))
        picked = {joined(picked, use)};
    const PixelScale scale(project, level, sheet.id, images.art(sheet));
    std::vector<Sprite> sprites;
    for (auto& [sprite, pivot] : picked) {
        const QSize size = sprite.frames.front().rect.size();
        if (isLarge || pivot || scale.wantsOwnSize(size, sheet.grid && block.parts.isEmpty()))
            standOnCell(sprite, scale.cell(), pivot);
        sprites.push_back(std::move(sprite));
    }
    return sprites;
}

void keepPlacement(Sprite& sprite, const Sprite& former)
{
    if (former.size && sprite.part.isEmpty() && sprite.frames.front().rect.size() == former.frames.front().rect.size())
        std::tie(sprite.size, sprite.offset, sprite.forCell) = std::tie(former.size, former.offset, former.forCell);
}

Clip clipOfBlock(const Project& project, const Level& level, LegendId legend, SheetImages& images,
                 const SheetBlock& block, BlockUse use)
{
    const std::vector<Sprite> sprites = spritesOfBlock(project, level, images, block, use);
    Project source = project;
    const auto added = [&](const std::vector<Sprite>& variants) {
        const Tile tile = tileShowing(source, variants);
        return source.legends.edit(legend).tiles.add(tile);
    };
    if (use == BlockUse::Variants && sprites.size() > 1)
        return clipOfTiles(source, legend, {added(sprites)});
    const TilesByArt known(project, legend);
    std::vector<TileId> tiles;
    for (const Sprite& sprite : sprites)
        tiles.push_back(known.showing(sprite) ? known.showing(sprite) : added({sprite}));
    return clipOfTiles(source, legend, tiles, use == BlockUse::Cells ? block.columns : 1);
}

Result<int> addTilesOfParts(Project& project, LevelId level, LegendId legend, SheetImages& images,
                            const SheetBlock& block)
{
    const TilesByArt known(project, legend);
    std::vector<Tile> tiles;
    for (const Sprite& sprite : spritesOfBlock(project, project.levels[level], images, block, BlockUse::Cells))
        if (!known.showing(sprite))
            tiles.push_back(tileShowing(project, {sprite}));
    return addTiles(project, legend, tiles).map([](const std::vector<TileId>& ids) {
        return static_cast<int>(ids.size());
    });
}

} // namespace tilestride
