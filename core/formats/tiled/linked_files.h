#pragma once

#include "core/formats/tiled/map_file.h"

namespace tilestride::tiled {

/// Reads what a map refers to into its root, so that nothing else needs those files: each external tileset's
/// "@content", each image's "@size", and "@templates", which lists each "template" with its "object" in the map's gids.
/// A tileset that only a template names is added as "@implied". It also reads the "@classes". A file that cannot be
/// read is a warning.
void readLinkedFiles(MapFile& map, ReadLog& log);

} // namespace tilestride::tiled
