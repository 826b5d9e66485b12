#pragma once

#include "core/model/legend.h"

#include <QSet>

namespace tilestride {

/// Hands out keys of one kind that a legend does not use, always in the same order.
class FreeKeys {
public:
    FreeKeys(const Legend& legend, KeyKind kind);

    [[nodiscard]] Key next();
    /// Takes this very key, if it is free.
    bool claim(Key key);

private:
    KeyKind m_kind;
    QSet<Key> m_taken;
    int m_position = 0;
};

[[nodiscard]] bool lacksKeys(const Legend& legend, KeyKind kind);
/// Gives a free key to each tile that lacks one of this kind.
void completeKeys(Legend& legend, KeyKind kind);
[[nodiscard]] const Tile* tileWithKey(const Legend& legend, KeyKind kind, Key key);

} // namespace tilestride
