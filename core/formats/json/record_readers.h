#pragma once

#include "core/formats/json/fields.h"
#include "core/model/project.h"

#include <functional>

/// Readers of the records that legend files and project files spell alike.
namespace tilestride {

/// Gives the null id for a name or id that is not there.
using FindSprite = std::function<SpriteId(const QString&)>;
using FindTile = std::function<TileId(const QString&)>;

[[nodiscard]] Keys readKeys(Fields& fields);
[[nodiscard]] Exit readExit(Fields fields);
[[nodiscard]] Poses readPoses(Fields fields, const FindSprite& findSprite);
[[nodiscard]] Tile readTile(Fields& fields, const FindSprite& findSprite);
/// All but its art.
[[nodiscard]] Transition readTransition(Fields& fields, const FindTile& findTile);
[[nodiscard]] BandStyle readBandStyle(Fields& fields);
/// Image paths are relative to `folder`.
[[nodiscard]] Sheet readSheet(Fields& fields, const QString& folder);
/// Loops, size and offset.
void readSpriteStyle(Fields& fields, Sprite& sprite);
/// Visibility, lock, opacity, offset and seed.
void readLayerStyle(Fields& fields, Layer& layer);
[[nodiscard]] LevelSettings readSettings(Fields& fields, QSize tileSize);
/// From the member "lattice".
[[nodiscard]] Tiling readTiling(Fields& owner, QSize tileSize);

} // namespace tilestride
