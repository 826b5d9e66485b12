#pragma once

#include "core/formats/legend/legend_file.h"

namespace tilestride {

/// The art that no tile of a level uses, and that its legend file is to keep all the same: what that file has in
/// reserve now, and for the first level the sheets that have no other home.
[[nodiscard]] SpareArt spareArtOf(const Project& project, const Level& level, const Project& saved,
                                  const QString& legendFile);

} // namespace tilestride
