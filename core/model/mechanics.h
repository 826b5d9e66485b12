#pragma once

#include "core/runtime/vocabulary.h"

#include <QMap>
#include <QRectF>
#include <QStringList>

#include <optional>

namespace tilestride {

/// Counts, by the names of items.
using Items = QMap<QString, int>;

/// A floor's height at its cell's left and right, as shares of the cell.
struct Slope {
    double left = 0;
    double right = 1;

    bool operator==(const Slope&) const = default;
};

/// What a tile, an object, a type or a placed door does when the hero enters its cell. docs/adventure.md and
/// docs/platformer.md have the rules.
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
    std::optional<Slope> slope;
    QList<QRectF> collision; ///< The only parts of its cell that block, in shares of the cell.
    double launches = 0;     ///< In cells.
    double crumbles = 0;     ///< The seconds for which it bears him.
    double moves = 0;        ///< In cells a second. It makes an object's outline the path of a platform.
    double span = 0;         ///< That platform's width in cells. 0 stands for the usual one.

    static constexpr double usualSpan = 3;
    static constexpr int mostBoxes = 16;

    [[nodiscard]] bool isEmpty() const { return *this == Mechanics(); }
    [[nodiscard]] bool hasShape() const { return slope || !collision.isEmpty(); }
    [[nodiscard]] Mechanics withoutShape() const;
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

/// `onto`, with the fields in which `to` differs from `from`.
[[nodiscard]] Mechanics withChanges(Mechanics onto, const Mechanics& from, const Mechanics& to);

/// Reads "key=1, coin=20". A name alone counts 1. Nothing, if a part is not of that form.
[[nodiscard]] std::optional<Items> parseItems(const QString& text);
/// The same form.
[[nodiscard]] QString itemsText(const Items& items);

} // namespace tilestride
