#pragma once

#include "core/base/geometry.h"

#include <QByteArrayView>

/// Hashes whose values are stored or drawn, and so must be the same in every release and on every platform.
/// Qt's and the standard library's promise neither.
namespace tilestride {

[[nodiscard]] constexpr quint64 mixed(quint64 value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ value >> 27) * 0x94d049bb133111ebULL;
    return value ^ value >> 31;
}

[[nodiscard]] constexpr quint64 hashOf(quint64 seed, Cell cell)
{
    const quint64 place = quint64{static_cast<quint32>(cell.x())} << 32 | static_cast<quint32>(cell.y());
    return mixed(mixed(seed + 1) ^ place);
}

[[nodiscard]] inline quint32 hashOf(QByteArrayView bytes)
{
    quint64 hash = 1;
    for (const char byte : bytes)
        hash = mixed(hash + static_cast<quint8>(byte));
    return static_cast<quint32>(hash);
}

} // namespace tilestride
