#pragma once

#include <QBrush>

namespace tilestride {

inline const QColor accentColor{0x5b, 0x9d, 0xf0};
inline const QColor doorColor{0xff, 0xc8, 0x57};
inline const QColor arrivalColor{0x7f, 0xdb, 0xff};
inline const QColor startColor{0x7b, 0xe4, 0x95};
inline const QColor errorColor{0xff, 0x6b, 0x5b};
inline const QColor deskColor{0x16, 0x18, 0x1d}; ///< Around a level or a sheet.

void applyTheme();
/// The chequered ground behind transparent pixels.
[[nodiscard]] QBrush checkerBrush();

} // namespace tilestride
