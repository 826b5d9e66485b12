#include "core/model/free_keys.h"

namespace tilestride {

FreeKeys::FreeKeys(const Legend& legend, KeyKind kind) : m_kind(kind)
{
    for (const Tile& tile : legend.tiles)
        if (const auto& key = tile.keys[kind])
            m_taken.insert(*key);
}

Key FreeKeys::next()
{
    while (!claim(keyCandidate(m_kind, m_position)))
        ++m_position;
    return keyCandidate(m_kind, m_position++);
}

bool FreeKeys::claim(Key key)
{
    const qsizetype before = m_taken.size();
    m_taken.insert(key);
    return m_taken.size() > before;
}

bool lacksKeys(const Legend& legend, KeyKind kind)
{
    return legend.tiles.findIf([kind](const Tile& tile) { return !tile.keys[kind]; }) != nullptr;
}

void completeKeys(Legend& legend, KeyKind kind)
{
    FreeKeys free(legend, kind);
    for (int position = 0; position < legend.tiles.size(); ++position)
        if (const Tile& tile = legend.tiles.at(position); !tile.keys[kind])
            legend.tiles.edit(tile.id).keys[kind] = free.next();
}

const Tile* tileWithKey(const Legend& legend, KeyKind kind, Key key)
{
    return legend.tiles.findIf([&](const Tile& tile) { return tile.keys[kind] == key; });
}

} // namespace tilestride
