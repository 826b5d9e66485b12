#include "core/play/figure_looks.h"

#include "core/art/sprite_pixels.h"
#include "core/model/generated_sprites.h"
#include "core/play/prop_pictures.h"
#include "core/render/pieces.h"
#include "core/render/stand_in_hero.h"
#include "core/resolve/depth_order.h"

namespace tilestride {

namespace {

/// The pose's own sprite, or else any that there is.
const Sprite* spriteOfPose(const Project& project, const Poses& poses, Pose pose)
{
    const auto* any = std::ranges::find_if(poses, [](SpriteId id) { return bool(id); });
    const SpriteId own = poses.at(static_cast<int>(pose));
    return any == poses.end() ? nullptr : project.sprites.find(own ? own : *any);
}

} // namespace

FigureLooks::FigureLooks(const Game& game, int level, SheetImages& images, bool keyColors)
    : m_game(game), m_level(level), m_lattice(game.level(level).lattice()), m_box({}, m_lattice.boxSize()),
      m_images(images), m_keyColors(keyColors)
{
}

FigureLook FigureLooks::ofHero(Pose facing, bool moving) const
{
    const Project& project = m_game.project();
    const bool idles = !moving && facing == Pose::Down && project.hero.front();
    if (auto look = ofSprite(spriteOfPose(project, project.hero, idles ? Pose::Idle : facing), moving || idles))
        return *look;
    return {standInHero(facing, moving), usualArea(), m_box.height()};
}

std::optional<FigureLook> FigureLooks::ofMob(const MobHome& home, Pose pose) const
{
    const PlaySource source = m_game.compiled()->levels[m_level].sources[home.source];
    if (const MapObject* object = m_game.view(m_level).object(source.object))
        return ofObject(*object, home.harmful);
    const Tile* tile = tileOf(m_game, m_level, source);
    if (!tile)
        return std::nullopt;
    const Sprite* sprite = spriteOfPose(m_game.project(), tile->poses, pose);
    sprite = sprite ? sprite : m_game.project().sprites.find(baseSprite(*tile));
    if (auto look = ofSprite(m_keyColors ? nullptr : sprite, true))
        return look;
    return FigureLook{Flipbook::still(swatchImage(swatchColor(tile->keys), {}, m_box.size(), m_lattice)), m_box,
                      m_box.height()};
}

FigureLook FigureLooks::ofProp(const Prop& prop) const
{
    QRect area = m_box;
    if (const Sprite* sprite = spriteOfProp(m_game, prop, m_keyColors))
        area = prop.source.object && !sprite->forCell ? usualArea() : areaOfSprite(*sprite, m_lattice);
    const bool stands = prop.block != none || area.top() < 0;
    return {
        Flipbook::still(flipped(pictureOfProp(m_game, prop, m_images, m_keyColors), prop.isOn ? FlipHorizontal : 0U)),
        area, stands ? std::optional<double>(m_box.height()) : std::nullopt};
}

QRect FigureLooks::usualArea() const
{
    if (m_lattice.isSquare())
        return m_box;
    // His feet are a little below the middle of the cell.
    const QSize size = m_lattice.figureSize();
    const int below = m_lattice.tiling().isDiamond() ? size.height() / 8 : size.height() / 3;
    return {m_box.center() + QPoint(1 - size.width() / 2, below - size.height()), size};
}

std::optional<FigureLook> FigureLooks::ofSprite(const Sprite* sprite, bool running) const
{
    if (!sprite)
        return std::nullopt;
    const auto imageOf = [&](int frame) { return m_images.frame(m_game.project(), *sprite, frame); };
    Flipbook book = running ? Flipbook::of(*sprite, imageOf) : Flipbook::still(imageOf(0));
    if (book.first().isNull())
        return std::nullopt;
    const QRect area = sprite->size || m_lattice.isSquare() ? areaOfSprite(*sprite, m_lattice)
                                                            : usualArea().translated(sprite->offset);
    return FigureLook{std::move(book), area, m_box.height()};
}

FigureLook FigureLooks::ofObject(const MapObject& object, bool isHarmful) const
{
    constexpr QRgb harmfulColor = 0xffff6b5b;
    constexpr QRgb harmlessColor = 0xff7fdbff;
    const Sprite* sprite = m_game.project().sprites.find(object.sprite);
    QRectF area(QPointF(), sprite ? object.size : QSizeF(m_box.size()) * 0.75);
    area.moveCenter(QRectF(m_box).center());
    if (sprite && !m_lattice.isSquare())
        area.moveBottom(usualArea().bottom());
    const auto imageOf = [&](int frame) {
        return flipped(m_images.frame(m_game.project(), *sprite, frame), object.flips);
    };
    return {sprite ? Flipbook::of(*sprite, imageOf)
                   : Flipbook::still(swatchImage(isHarmful ? harmfulColor : harmlessColor, {}, {1, 1})),
            area, m_lattice.isSquare() ? depthOfBox(area, sprite) : m_box.height()};
}

} // namespace tilestride
