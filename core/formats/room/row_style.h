#pragma once

#include "core/formats/room/room_lines.h"

#include <QJsonObject>

#include <span>

namespace tilestride {

/// How a room's file spells its numbers.
struct RowStyle {
    enum Padding { Zeros, SpacesBefore, SpacesAfter };

    QString separator = " ";
    int width = 0;
    Padding padding = Zeros;
    QString quote;
    QString fraction;
    bool blankEmpties = false; ///< An empty cell is nothing between two separators, rather than -1.

    /// The style that explains most of the rows.
    [[nodiscard]] static RowStyle of(std::span<const RoomRow> rows);
    [[nodiscard]] static RowStyle fromJson(const QJsonObject& json);
    [[nodiscard]] QJsonObject json() const;

    /// What the style alone would not write of a row. `spare` counts the separators in its trail that stand for cells.
    [[nodiscard]] QJsonObject describe(const RoomRow& row, int roomWidth, int spare) const;
    /// A row's text, from its numbers and what describe() gave.
    [[nodiscard]] QString write(std::span<const Key> numbers, const QJsonObject& described) const;

private:
    [[nodiscard]] QString token(Key number) const;
    /// The text from the end of one number to the end of the next.
    [[nodiscard]] QString segment(Key number, std::optional<Key> previous) const;
};

} // namespace tilestride
