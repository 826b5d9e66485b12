#pragma once

#include "core/model/displacement.h"
#include "core/model/layer.h"
#include "core/model/legend.h"
#include "core/model/tuning.h"

#include "core/base/problem.h"
#include "core/model/lattice.h"
#include "core/model/prefab_copy.h"
#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace tilestride {

enum class RandomMode { Hash, Dotnet };
inline constexpr std::array randomModeNames{"hash", "dotnet"};

/// An exit placed on cells of one level.
struct Door {
    DoorId id;
    QRect area;
    Exit exit;
    Mechanics mechanics;

    bool operator==(const Door&) const = default;
};

/// Where a level came from.
struct Origin {
    QString format;
    QString path;
    QMap<LayerId, QString> layerFiles; ///< For a format with a file for each layer.
    QString legendFile; ///< Where what the format cannot hold is kept, when that is not named after `path`.
    QJsonObject layout; ///< The format's own record of spacing and foreign text, for a faithful save.
    QPoint cornerMoved; ///< By resizing, since the map was read. A map with no edges keeps its coordinates by this.

    bool operator==(const Origin&) const = default;
};

struct AtlasOptions {
    int padding = 0; ///< Clear pixels between sprites.
    int extrude = 0; ///< How many times each sprite's rim is repeated around it.

    bool operator==(const AtlasOptions&) const = default;
};

struct ExportTarget {
    QString format;
    QString path;
    bool withLegend = false; ///< Also write a legend file beside a map that is a single file.
    std::optional<AtlasOptions> atlas;
    bool allLevels = false;  ///< The path is a folder, which gets a file for each level. A project remembers these.
    bool forEngines = false; ///< The map is plain enough for any engine, and needs nothing outside its folder.

    bool operator==(const ExportTarget&) const = default;
};

/// In which order the tiles of a layer overlap: along each row, and then from row to row.
enum class DrawOrder { RightDown, RightUp, LeftDown, LeftUp };
inline constexpr std::array drawOrderNames{"right-down", "right-up", "left-down", "left-up"};

/// What a legend file says about its level as a whole.
struct LevelSettings {
    QSize tileSize{32, 32};
    QSize viewport{800, 480};
    Movement movement = Movement::Walk;
    Tuning tuning;
    CameraMode camera = CameraMode::Follow;
    std::optional<Cell> start;
    std::optional<QRgb> background;
    RandomMode randomMode = RandomMode::Hash;
    int randomSeed = 0;
    DrawOrder drawOrder = DrawOrder::RightDown;
    Items finish;                ///< The run is finished once the hero has these in this level.
    std::optional<QPoint> place; ///< Of its top left in the world, in pixels. Placed levels that touch are joined.
    Abilities abilities;
    /// In pixels: when the middle of the view is here, parallax moves no layer. Without one, that is where the view's
    /// top left is the level's.
    std::optional<QPoint> parallaxOrigin;
    Tiling tiling;
    bool grows = false; ///< It has no edge: painting past a side extends it.
    Cell randomOrigin;  ///< The cell that its top left counts as for random picks, so that resizing leaves them alone.

    bool operator==(const LevelSettings&) const = default;
};

/// Fails for a platformer whose cells are no squares.
[[nodiscard]] inline Status checkMovement(const LevelSettings& settings)
{
    if (settings.movement != Movement::Platformer || settings.tiling.isSquare())
        return {};
    return fail("needs-squares", fmt(Tr::tr("a platformer needs square cells, and these are %1; choose walk or step"),
                                     cellShapeNames.at(static_cast<int>(settings.tiling.shape))));
}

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
    std::optional<QPoint> worldPosition; ///< Where the world view shows it while it has no place.

    Properties properties;
    std::optional<Displacement> displacement; ///< None until it is first resized or shifted.
    Table<PrefabCopy> copies;                 ///< Later ones lie over earlier ones.
    QString folder;                           ///< In the list of levels.
    bool isTemplate = false;                  ///< New levels start from it, and the checks leave it alone.

    [[nodiscard]] QRect bounds() const { return boundsOf(size); }
    [[nodiscard]] Lattice lattice() const { return {settings.tiling, settings.tileSize, size}; }
    /// A tile layer with a cell size of its own has a lattice of its own.
    [[nodiscard]] Lattice latticeOf(const Layer& layer) const
    {
        const TileLayer* tiles = layer.tiles();
        return tiles && tiles->cellSize ? Lattice({}, *tiles->cellSize, tiles->cells.size()) : lattice();
    }
    /// Only squares have a side to be seen from.
    [[nodiscard]] bool isSideOn() const
    {
        return settings.movement == Movement::Platformer && settings.tiling.isSquare();
    }
    [[nodiscard]] QSize sizeInPixels() const { return lattice().sizeInPixels(); }
    bool operator==(const Level&) const = default;
};

} // namespace tilestride
