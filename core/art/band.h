#pragma once

#include "core/model/sprite.h"

#include <QImage>

namespace tilestride {

/// The pixels of a premultiplied cell that lie in the band; the rest is transparent. A ragged band has its plain width
/// wherever it leaves the cell, so any two neighbours join. `area` is where the picture is drawn, from the top left of
/// the box of a cell that is no square.
[[nodiscard]] QImage cutBand(const QImage& cell, const Band& band, const QRect& area = {});

} // namespace tilestride
