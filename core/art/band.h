#pragma once

#include "core/model/sprite.h"

#include <QImage>

namespace tilestride {

/// The pixels of a premultiplied cell that lie in the band; the rest is transparent. A ragged band has its plain width
/// wherever it leaves the cell, so any two neighbours join.
[[nodiscard]] QImage cutBand(const QImage& cell, const Band& band);

} // namespace tilestride
