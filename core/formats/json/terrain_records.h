#pragma once

#include "core/formats/json/record_readers.h"
#include "core/formats/json/record_writers.h"

namespace tilestride {

/// A terrain set, as legend files and project files spell it. Neither has to do with its id.

/// The tiles that `findTile` lacks are left out.
[[nodiscard]] TerrainSet readTerrainSet(Fields& fields, const FindTile& findTile);
void writeTerrainSet(Record& record, const TerrainSet& set, const References& references);

} // namespace tilestride
