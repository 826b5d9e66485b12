#include "core/model/blank_tile.h"

#include "core/model/free_keys.h"

namespace tilestride {

TileId blankTile(const Legend& legend, KeyKind kind, std::optional<Key> ofFormat)
{
    if (const Tile* named = ofFormat ? tileWithKey(legend, kind, *ofFormat) : nullptr)
        return named->id;
    if (const Tile* clear = kind == KeyKind::Color ? tileWithKey(legend, kind, 0) : nullptr)
        return clear->id;
    if (kind == KeyKind::Symbol)
        for (const Key symbol : {u' ', u'.', u'0', u'-', u'_'})
            if (const Tile* air = tileWithKey(legend, kind, symbol); air && air->passage == Passage::Unset &&
                                                                     air->role == Role::None && !air->exit &&
                                                                     air->mechanics.isEmpty())
                return air->id;
    return {};
}

bool isBareKey(const Tile& tile)
{
    return std::ranges::any_of(keyKinds, [&](KeyKind kind) {
        if (!tile.keys[kind])
            return false;
        Tile bare{tile.id, nameFromKey(kind, *tile.keys[kind])};
        bare.keys[kind] = tile.keys[kind];
        return tile == bare;
    });
}

} // namespace tilestride
