#pragma once

#include "core/formats/json/json_text.h"
#include "core/model/project.h"

#include <functional>

/// Writers of the records that legend files and project files spell alike. Each leaves out what has its default value.
namespace tilestride {

/// How a file refers to other records: by name in a legend file, by id in a project.
struct References {
    std::function<QString(SpriteId)> sprite;
    std::function<QString(TileId)> tile;
    bool levelIds = false;
    QString folder; ///< What paths are relative to.
};

[[nodiscard]] QJsonValue keyJson(KeyKind kind, Key key);
void writeKeys(Record& record, const Keys& keys);
[[nodiscard]] QString exitJson(const Exit& exit, const References& references);
/// All but its id.
void writeDoor(Record& record, const Door& door);
void writePoses(Record& record, const QString& key, const Poses& poses, const References& references);
void writeTile(Record& record, const Tile& tile, const References& references);
/// All but its art.
void writeTransition(Record& record, const Transition& transition, const References& references);
void writeBandStyle(Record& record, const BandStyle& style);
void writeSheet(Record& record, const Sheet& sheet, const QString& folder);
void writeSpriteStyle(Record& record, const Sprite& sprite);
void writeLayerStyle(Record& record, const Layer& layer);
/// The camera, the tuning, the background, the order of drawing, the finish and the place.
void writePlaySettings(Record& record, const LevelSettings& settings);
void writeSettings(Record& record, const LevelSettings& settings);
/// The value of a member "lattice".
[[nodiscard]] QJsonObject tilingJson(const Tiling& tiling);

} // namespace tilestride
