#pragma once

#include "core/runtime/vocabulary.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace tilestride {

/// Counts, by the names of items.
using Items = QMap<QString, int>;

/// What a tile, an object, a type or a placed door does when the hero enters its cell. docs/adventure.md has the rules.
struct Mechanics {
    Items gives;
    Items needs; ///< A count of 0 means that he must have none.
    bool spends = false;
    QString toggles;
    Direction oneWay = Direction::None;
    bool slides = false;
    Direction carries = Direction::None;
    bool block = false;
    QString plate;
    QString says;
    bool solid = false; ///< It blocks, and an NPC stands still.

    [[nodiscard]] bool isEmpty() const { return *this == Mechanics(); }
    /// Whether it is gone once the hero has entered it.
    [[nodiscard]] bool isUsedUp() const { return spends || !gives.isEmpty(); }
    /// Those that it gives, needs, toggles or is a plate of, each once.
    [[nodiscard]] QStringList items() const;

    bool operator==(const Mechanics&) const = default;
};

/// Each field of `upper`, or else of `lower`.
[[nodiscard]] Mechanics overlaid(Mechanics lower, const Mechanics& upper);
/// The fields that differ from those that are inherited.
[[nodiscard]] Mechanics withoutInherited(Mechanics all, const Mechanics& inherited);

/// Reads "key=1, coin=20". A name alone counts 1. Nothing, if a part is not of that form.
[[nodiscard]] std::optional<Items> parseItems(const QString& text);
/// The same form.
[[nodiscard]] QString itemsText(const Items& items);

} // namespace tilestride
