#include "core/play/prop_pictures.h"

#include "core/render/pieces.h"

namespace tilestride {

const Sprite* spriteOfProp(const Game& game, const Prop& prop, bool keyColors)
{
    const Tile* tile = tileOf(game, prop.level, prop.source);
    const MapObject* object = game.view(prop.level).object(prop.source.object);
    const bool isDrawn =
        tile && tile->looks && !tile->looks->empty() && !tile->looks->back().picks.empty() && !keyColors;
    return game.project().sprites.find(object    ? object->sprite
                                       : isDrawn ? tile->looks->back().picks.front().sprite
                                                 : SpriteId());
}

QImage pictureOfProp(const Game& game, const Prop& prop, SheetImages& images, bool keyColors)
{
    const Tile* tile = tileOf(game, prop.level, prop.source);
    const Sprite* sprite = spriteOfProp(game, prop, keyColors);
    const Lattice lattice = game.level(prop.level).lattice();
    const QImage frame = sprite ? images.frame(game.project(), *sprite, 0) : QImage();
    return frame.isNull() ? swatchImage(tile ? swatchColor(tile->keys) : ObjectType().color, {},
                                        lattice.isSquare() ? QSize(32, 32) : lattice.boxSize(), lattice)
                          : frame;
}

} // namespace tilestride
