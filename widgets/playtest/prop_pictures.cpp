#include "widgets/playtest/prop_pictures.h"

#include "core/render/pieces.h"

namespace tilestride {

QImage pictureOfProp(const Game& game, const Prop& prop, SheetImages& images, bool keyColors)
{
    const Tile* tile = tileOf(game, prop.level, prop.source);
    const MapObject* object = game.view(prop.level).object(prop.source.object);
    const bool isDrawn =
        tile && tile->looks && !tile->looks->empty() && !tile->looks->back().picks.empty() && !keyColors;
    const Sprite* sprite = game.project().sprites.find(object    ? object->sprite
                                                       : isDrawn ? tile->looks->back().picks.front().sprite
                                                                 : SpriteId());
    const QImage frame = sprite ? images.frame(game.project(), *sprite, 0) : QImage();
    return frame.isNull() ? swatchImage(tile ? swatchColor(tile->keys) : ObjectType().color, {}, {32, 32}) : frame;
}

} // namespace tilestride
