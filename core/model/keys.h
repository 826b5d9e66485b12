#pragma once

#include <QRgb>
#include <QString>

#include <array>
#include <optional>

namespace tilestride {

/// The ways in which files spell a tile.
enum class KeyKind { Color, Symbol, Number };
inline constexpr std::array keyKinds{KeyKind::Color, KeyKind::Symbol, KeyKind::Number};
inline constexpr std::array keyKindNames{"color", "symbol", "number"};

/// A QRgb, a code point or a number.
using Key = qint64;

/// What a room writes for an empty cell, and so no tile's number.
inline constexpr Key emptyNumber = -1;

struct Keys {
    std::array<std::optional<Key>, keyKinds.size()> byKind;

    std::optional<Key>& operator[](KeyKind kind) { return byKind[static_cast<int>(kind)]; }
    const std::optional<Key>& operator[](KeyKind kind) const { return byKind[static_cast<int>(kind)]; }
    bool operator==(const Keys&) const = default;
};

/// The key as it is typed: "#ff0000", "g" or "7".
[[nodiscard]] QString keyText(KeyKind kind, Key key);
[[nodiscard]] std::optional<Key> parseKey(KeyKind kind, const QString& text);
/// The key in a sentence: "colour #ff0000 (red)".
[[nodiscard]] QString describeKey(KeyKind kind, Key key);
/// The name of a tile that was made from its key.
[[nodiscard]] QString nameFromKey(KeyKind kind, Key key);
/// The endless sequence from which free keys are taken.
[[nodiscard]] Key keyCandidate(KeyKind kind, int position);
/// The colour that stands for a tile without art: its colour key, or else a distinct one for its other key.
[[nodiscard]] QRgb swatchColor(const Keys& keys);

} // namespace tilestride
