#pragma once

#include <QHashFunctions>
#include <QRandomGenerator>
#include <QString>

namespace tilestride {

/// A stable reference. Ids are random, so those made on different git branches do not collide. 0 refers to nothing.
template <typename Tag, int Bits = 50>
struct Id {
    quint64 value = 0;

    [[nodiscard]] static Id make()
    {
        Id id;
        while (!id)
            id.value = QRandomGenerator::global()->generate64() >> (64 - Bits);
        return id;
    }

    [[nodiscard]] static Id last() { return {(quint64{1} << Bits) - 1}; }

    /// The null id, if the text is not an id.
    [[nodiscard]] static Id fromText(QStringView text)
    {
        const quint64 number = text.toULongLong(nullptr, 36);
        return {number >> Bits ? 0 : number};
    }

    [[nodiscard]] QString text() const { return QString::number(value, 36); }

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

template <typename Tag, int Bits>
[[nodiscard]] size_t qHash(Id<Tag, Bits> id, size_t seed = 0)
{
    return ::qHash(id.value, seed);
}

} // namespace tilestride
