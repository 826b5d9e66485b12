#pragma once

#include "core/base/geometry.h"

#include <QByteArrayView>

/// Hashes whose values are stored or drawn, and so must be the same in every release and on every platform.
/// Qt's and the standard library's promise neither.
namespace tilestride {

[[nodiscard]] constexpr quint64 hashOf(quint64 seed, Cell cell)
{
    return hashOf(seed, cell.x(), cell.y());
}

[[nodiscard]] inline quint32 hashOf(QByteArrayView bytes)
{
    quint64 hash = 1;
    for (const char byte : bytes)
        hash = mixed(hash + static_cast<quint8>(byte));
    return static_cast<quint32>(hash);
}

} // namespace tilestride
