#pragma once

#include <QBrush>
#include <QColor>

namespace tilestride {

/// Marks that are drawn over a level or a sheet, and so are the same in both themes.
inline const QColor accentColor{0x5b, 0x9d, 0xf0};
inline const QColor doorColor{0xff, 0xc8, 0x57};
inline const QColor arrivalColor{0x7f, 0xdb, 0xff};
inline const QColor startColor{0x7b, 0xe4, 0x95};
inline const QColor usedColor{0xff, 0x6f, 0xd8}; ///< One that art seldom has.
inline const QColor noteColor{0xff, 0x9f, 0x43};
inline const QColor errorColor{0xff, 0x6b, 0x5b};

enum class Theme { Dark, Light };

/// The one that the user last chose.
[[nodiscard]] Theme chosenTheme();
void chooseTheme(Theme theme);
void applyTheme();
/// The two halves of that. A large window is built much sooner between them: under a style sheet, Qt restyles a widget
/// and all within it each time that it gets a parent.
void applyPalette();
void applyStyleSheet();

/// Around a level or a sheet.
[[nodiscard]] QColor surroundColor();

/// The chequered ground behind transparent pixels.
[[nodiscard]] QBrush checkerBrush();

} // namespace tilestride
