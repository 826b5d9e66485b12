#pragma once

#include "core/files/files.h"
#include "core/formats/features.h"
#include "core/model/project.h"

#include <functional>
#include <span>

namespace tilestride {

class Draft;

/// What a writer is given, and what it leaves.
struct Writing {
    Project project; ///< For a format with keys, every tile of `level` has one.
    Level level;
    ExportTarget target;
    QJsonObject layout;            ///< Of the file that the level came from, if that had this format.
    bool inPlace = false;          ///< The level is being saved to its origin.
    std::function<Key()> blankKey; ///< What to write for an empty cell, where the format has none.

    std::vector<FileContent> files;
    QMap<LayerId, QString> layerFiles;
    /// The level's features that the format does not declare. A writer takes out what this very file holds all the
    /// same.
    Features lacking;
    QMap<Feature, QString> instead; ///< What becomes of a lacking feature, where it is not simply left out.
    Problems losses;                ///< All others.
};

/// A kind of file that holds one level. Formats have no state.
struct MapFormat {
    QString id;
    QString title;
    QStringList suffixes;        ///< The usual one first.
    std::optional<KeyKind> keys; ///< How it spells tiles. Without any, it is given the level as it is.
    bool hasLayers = false;
    QString defaultLegend;
    /// Reads one file into one layer. Null for a format that is only written.
    Status (*read)(FileContent&& file, int layer, Draft& draft) = nullptr;
    Status (*write)(Writing& writing) = nullptr;
    Features holds;
    /// For a level that came from this format: the files that its map refers to. May be null.
    QStringList (*linkedFiles)(const Level& level) = nullptr;
    /// For such a level: what its map said that only this format can write back, by name. May be null.
    QStringList (*foreignParts)(const Level& level) = nullptr;
    /// For such a level whose map has no edges: its top left in the map's own coordinates. May be null.
    std::optional<Cell> (*cornerInFile)(const Level& level) = nullptr;
};

[[nodiscard]] std::span<const MapFormat> mapFormats();
/// In any letter case. Null if there is none.
[[nodiscard]] const MapFormat* formatNamed(const QString& id);
/// The built-in legend that a file is read with if it has no other. It may be empty.
[[nodiscard]] QString defaultLegendOf(const MapFormat& format, const QString& path);
[[nodiscard]] QStringList formatIds(bool onlyReadable = false);
/// Tells the format from a file's name and content. The problem's code is `ambiguous-format` if it could be two.
[[nodiscard]] Result<const MapFormat*> detectFormat(const FileContent& file);
/// The key that is written on a level's swatches: that of its origin, for formats that are not colours.
[[nodiscard]] std::optional<KeyKind> swatchLabel(const Level& level);

[[nodiscard]] MapFormat pngFormat();
[[nodiscard]] MapFormat roomFormat();
[[nodiscard]] MapFormat charsFormat();
[[nodiscard]] MapFormat u4Format();
[[nodiscard]] MapFormat bakedFormat();

} // namespace tilestride
