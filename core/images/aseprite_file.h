#pragma once

#include "core/images/art_parts.h"

#include <map>

namespace tilestride {

/// The records of an Aseprite file. Pixels stay as they are stored, with `depth` bits each.
struct AsepriteFile {
    struct Layer {
        int parent = -1;
        bool isGroup = false;
        bool isShown = true; ///< It and its groups are visible, and it is no reference layer.
        bool isBackground = false;
        int mode = 0;
        int opacity = 255;
        quint32 tileset = 0;
    };

    struct Cel {
        int layer = 0;
        QPoint corner;
        int opacity = 255;
        int z = 0;
        QSize size;      ///< In pixels, or for a tilemap in tiles.
        QByteArray data; ///< Linked cels share it.
        bool isTilemap = false;
        std::array<quint32, 4> masks{}; ///< Of an entry: its number, and its x, y and diagonal flips.
    };

    struct Frame {
        int durationMs = 0;
        std::map<int, Cel> cels; ///< By layer.
        QList<QRgb> palette;
    };

    struct Tileset {
        QString name;
        QSize tileSize;
        int count = 0;
        int firstNumber = 1;
        bool startsEmpty = true;
        QByteArray data; ///< The tiles as one column. Empty if they are in another file.
    };

    struct SliceKey {
        QRect rect;
        std::optional<QPoint> pivot;
    };

    struct Slice {
        QString name;
        std::map<quint32, SliceKey> keys; ///< By the frame from which each holds.
    };

    QSize size;
    int depth = 32;
    int transparentIndex = 0;
    bool blendsGroups = false;
    QSize grid;
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<quint32, Tileset> tilesets;
    std::vector<FrameTag> tags;
    std::vector<Slice> slices;
};

[[nodiscard]] Result<AsepriteFile> parseAseprite(const QByteArray& bytes, const QString& file);

} // namespace tilestride
