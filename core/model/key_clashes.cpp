#include "core/model/key_clashes.h"

#include "core/base/text.h"

namespace tilestride {

std::vector<KeyClash> keyClashesIn(const Legend& legend)
{
    std::vector<KeyClash> clashes;
    for (const KeyKind kind : keyKinds) {
        QHash<Key, const Tile*> owners;
        for (const Tile& tile : legend.tiles) {
            if (!tile.keys[kind])
                continue;
            if (const Tile*& owner = owners[*tile.keys[kind]]; !owner)
                owner = &tile;
            else
                clashes.push_back({kind,
                                   {tile.id, owner->id},
                                   fmt(Tr::tr("“%1” and “%2” both have the %3, so an export cannot tell them apart"),
                                       owner->name, tile.name, describeKey(kind, *tile.keys[kind])),
                                   fmt("%1 %2 %3", legend.id.text(), tile.id.text(), static_cast<int>(kind))});
        }
    }
    return clashes;
}

} // namespace tilestride
