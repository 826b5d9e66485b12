#pragma once

#include "core/model/layer.h"
#include "core/model/legend.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace tilestride {

enum class Movement { Walk, Step, Platformer, Fly };
inline constexpr std::array movementNames{"walk", "step", "platformer", "fly"};

enum class RandomMode { Hash, Dotnet };
inline constexpr std::array randomModeNames{"hash", "dotnet"};

/// An exit placed on cells of one level.
struct Door {
    DoorId id;
    QRect area;
    Exit exit;

    bool operator==(const Door&) const = default;
};

/// Where a level came from.
struct Origin {
    QString format;
    QStringList files;  ///< One a layer, bottom first.
    QString legendFile; ///< Where what the format cannot hold is kept, when that is not beside the first file.
    QJsonObject layout; ///< The format's own record of spacing and foreign text, for a faithful save.

    bool operator==(const Origin&) const = default;
};

struct ExportTarget {
    QString format;
    QString path;
    bool withLegend = false; ///< Also write a legend file beside a map that is a single file.

    bool operator==(const ExportTarget&) const = default;
};

/// What a legend file says about its level as a whole.
struct LevelSettings {
    QSize tileSize{32, 32};
    QSize viewport{800, 480};
    Movement movement = Movement::Walk;
    std::optional<Cell> start;
    std::optional<QRgb> background;
    RandomMode randomMode = RandomMode::Hash;
    int randomSeed = 0;

    bool operator==(const LevelSettings&) const = default;
};

struct Level {
    LevelId id;
    QString name;
    QSize size{0, 0};
    LevelSettings settings;
    Layers layers;
    Table<Door> doors;
    Origin origin;
    std::vector<ExportTarget> exports;
    /// The keys that exports gave to stacks and to placed doors, so that later exports give the same.
    QMap<QString, Keys> derivedKeys;
    std::optional<QPoint> worldPosition; ///< Where the designer put it in the world view.

    [[nodiscard]] QRect bounds() const { return boundsOf(size); }

    bool operator==(const Level&) const = default;
};

} // namespace tilestride
