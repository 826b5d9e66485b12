#pragma once

#include "core/formats/json/fields.h"

namespace tilestride {

enum class Grouping { Guess, Levels, Layers };
inline constexpr std::array groupingNames{"", "levels", "layers"};

/// What the user says about a file that does not show how it is to be read. It is remembered beside the map.
struct GridChoice {
    QStringList grids; ///< By name, among those that a text holds.
    Grouping grouping = Grouping::Guess;
    int width = 0; ///< Of a flat list or a binary file.
    int height = 0;
    qint64 offset = 0; ///< The bytes before a binary file's first cell.

    [[nodiscard]] bool isEmpty() const { return *this == GridChoice(); }
    bool operator==(const GridChoice&) const = default;
};

[[nodiscard]] QJsonObject toJson(const GridChoice& choice);
[[nodiscard]] GridChoice readGridChoice(Fields fields);
[[nodiscard]] GridChoice gridChoiceFrom(const QJsonValue& json);

/// A grid that a file offers, for the user to choose.
struct GridOffer {
    QString name;
    int line = 0;
    QSize size;      ///< A flat list that does not say its width is one row.
    QString excerpt; ///< Its first lines in the file.
    bool isRead = false;
};

} // namespace tilestride
