#pragma once

#include "core/base/problem.h"

/// The largest input that is accepted. docs/limits.md lists these.
namespace tilestride::limits {

inline constexpr int levelSide = 16384;
inline constexpr qint64 levelCells = qint64{8192} * 8192;
inline constexpr int layers = 256;
inline constexpr int layerNesting = 32;
inline constexpr int legendTiles = 16384;
inline constexpr int levels = 10000;
inline constexpr int tileSide = 1024;
inline constexpr int terrains = 254;      ///< In one set, as in Tiled.
inline constexpr int rules = 4096;        ///< In one set.
inline constexpr int patternReach = 4;    ///< From a pattern's middle to its sides.
inline constexpr int ruleStampReach = 32; ///< In cells, from where a rule fires.
inline constexpr int ruleShift = 1024;    ///< In pixels.
inline constexpr int ruleChoices = 1024;
inline constexpr int exampleSide = 128;
inline constexpr int prefabSide = 256;
inline constexpr int spriteSide = 4096;
inline constexpr int viewportSide = 8192;
inline constexpr int frameMs = 600000;
inline constexpr int textPixels = 1024;
inline constexpr qint64 sourceBytes = qint64{32} << 20;
inline constexpr qint64 ldtkBytes = qint64{128} << 20;     ///< Of a project with its level files.
inline constexpr qint64 ldtkCells = qint64{1} << 25;       ///< Of all layers of all its levels.
inline constexpr qint64 ldtkTiles = 1'000'000;             ///< That an export writes.
inline constexpr qint64 engineCells = qint64{2048} * 2048; ///< Of a level in a game folder or an engine's map.
inline constexpr qint64 engineDecals = 4 * engineCells;    ///< The sprites that it draws.
inline constexpr int scriptLoadSeconds = 3;
inline constexpr int scriptCheckSeconds = 20;
inline constexpr int scriptFormatSeconds = 60;
inline constexpr qint64 scriptFormatCells = qint64{2048} * 2048; ///< Of all layers of a map.
inline constexpr int atlasRim = 64;
inline constexpr int imageSide = 32768;
inline constexpr qint64 imagePixels = qint64{16384} * 16384;
inline constexpr qint64 artPixels = qint64{8192} * 8192;
inline constexpr qint64 drawnArtPixels = 4 * artPixels;
inline constexpr int touchUpSide = 256;
inline constexpr int artLayers = 4096;
inline constexpr int artFrames = 262144;
inline constexpr qint64 fileBytes = qint64{1} << 30;
inline constexpr int dotnetSide = 256;
inline constexpr int objectCoordinate = 1 << 26;
inline constexpr int worldCoordinate = 1 << 28;
inline constexpr int itemCount = 1'000'000;
inline constexpr int launchCells = 100;
inline constexpr int crumbleSeconds = 60;
inline constexpr int platformSpeed = 30;
inline constexpr int platformSpan = 64;

[[nodiscard]] constexpr QPoint withinWorld(QPoint place)
{
    return {qBound(-worldCoordinate, place.x(), worldCoordinate), qBound(-worldCoordinate, place.y(), worldCoordinate)};
}

[[nodiscard]] inline Status checkLevelSize(qint64 width, qint64 height, const QString& file = {})
{
    if (width >= 1 && height >= 1 && width <= levelSide && height <= levelSide && width * height <= levelCells)
        return {};
    return fail("limit",
                fmt(Tr::tr("a level of %1×%2 cells is outside the limits: 1 to %3 a side, and %4 cells in all"), width,
                    height, levelSide, levelCells),
                file);
}

[[nodiscard]] inline Status checkEngineCells(QSize size, const QString& level)
{
    if (areaOf(size) <= engineCells)
        return {};
    return fail("limit",
                fmt(Tr::tr("“%1” has %2 cells, and this export takes %3 in all; the formats baked and tmx take more"),
                    level, size, engineCells));
}

/// For all frames or pictures of a sheet that is put together on reading.
[[nodiscard]] inline Status checkArtPixels(qint64 pixels, const QString& file)
{
    if (pixels <= artPixels)
        return {};
    return fail("limit", fmt(Tr::tr("its frames and pictures have more than %1 pixels in all"), artPixels), file);
}

} // namespace tilestride::limits
