#pragma once

#include "core/model/project.h"
#include <QJsonValue>

namespace tilestride {

/// What a script's object stands for. It holds ids and no pointer, so it outlives any edit, and undo.
struct Handle {
    enum Kind { ToLevel, ToLayer, ToTile, ToObject, ToDoor, ToType };

    Kind kind = ToLevel;
    LevelId level;
    LayerId layer;
    LegendId legend;
    quint64 id = 0; ///< Of a tile, an object or a door.
    QString name;   ///< Of a type, or of a layer's kind.

    [[nodiscard]] static Handle of(LevelId level) { return {ToLevel, level}; }
    [[nodiscard]] static Handle of(LevelId level, const Layer& layer);
    [[nodiscard]] static Handle of(LegendId legend, TileId tile) { return {ToTile, {}, {}, legend, tile.value}; }
    [[nodiscard]] static Handle of(LevelId level, LayerId layer, ObjectId object)
    {
        return {ToObject, level, layer, {}, object.value};
    }
    [[nodiscard]] static Handle of(LevelId level, DoorId door) { return {ToDoor, level, {}, {}, door.value}; }
    [[nodiscard]] static Handle ofType(const QString& name) { return {.kind = ToType, .name = name}; }

    [[nodiscard]] static std::optional<Handle> fromText(const QString& text);
    /// As the script's side knows it: `{"@": "kind/level/layer/legend/id/name"}`.
    [[nodiscard]] QJsonValue json() const;
};

} // namespace tilestride
