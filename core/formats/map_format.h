#pragma once

#include "core/base/text_file.h"
#include "core/files/files.h"
#include "core/formats/features.h"
#include "core/formats/grid_choice.h"
#include "core/model/project.h"

#include <functional>
#include <span>

namespace tilestride {

class Draft;

/// What a save in place knows beyond the level.
struct InPlaceSave {
    const Project& saved;
    const QStringList& anyway;               ///< Files to be written even if nothing in them has changed.
    const std::vector<FileContent>& planned; ///< For the levels before this one.

    /// A file that levels share, as the save has it so far.
    [[nodiscard]] Result<QByteArray> read(const QString& path) const;
};

/// What a writer is given, and what it leaves.
struct Writing {
    /// For a format with keys, every tile of `level` has one. After a save in place in a format that holds the project,
    /// editing goes on with this one.
    Project project;
    Level level;
    ExportTarget target;
    QJsonObject layout;                   ///< Of the file that the level came from, if that had this format.
    const InPlaceSave* inPlace = nullptr; ///< Set if the level is being saved to its origin.
    std::function<Key()> blankKey;        ///< What to write for an empty cell, where the format has none.
    std::vector<Level> levels;            ///< All of a file that has many, `level` among them.
    QHash<LevelId, QString> otherFiles;   ///< In an export of all levels: the file of each.

    std::vector<FileContent> files;
    QMap<LayerId, QString> layerFiles;
    QMap<LevelId, QJsonObject> layouts; ///< For the levels' origins from now on, where they change.
    /// The level's features that the format does not declare. A writer takes out what this very file holds all the
    /// same.
    Features lacking;
    QMap<Feature, QString> instead; ///< What becomes of a lacking feature, where it is not simply left out.
    Problems losses;                ///< All others.

    /// Where another level's file is, or would be if it were exported likewise.
    [[nodiscard]] QString fileOf(const Level& other) const;
};

/// A file whose format is being told.
class ProbedFile {
public:
    explicit ProbedFile(const FileContent& file);

    /// It is decoded once, and only if a format asks.
    [[nodiscard]] const Result<DecodedText>& text() const;

    const QString& path;
    const QByteArray& bytes;
    const QString suffix;

private:
    mutable std::optional<Result<DecodedText>> m_text;
};

enum class Sureness {
    No,
    Possible, ///< Nothing speaks against it.
    Likely,   ///< Its lines look so.
    Strong,   ///< Its structure is that of this format.
    Certain,  ///< Its name says so.
};

struct Verdict {
    Sureness sureness = Sureness::No;
    QString otherwise; ///< A warning for when the file is read as another format.
};

/// A kind of file that holds levels. Formats have no state, and their functions may be null.
struct MapFormat {
    QString id;
    QString title;
    QStringList suffixes;        ///< The usual one first.
    std::optional<KeyKind> keys; ///< How it spells tiles. Without any, it is given the level as it is.

    bool hasLayers = false;
    bool hasLayerFiles = false; ///< Several files may be the layers of one level.
    bool fillsFolder = false;   ///< An export to a folder has a file for each layer.
    bool hasManyLevels = false; ///< They are written together, and share a legend.
    bool holdsProject = false;  ///< One file has all levels, with their rules, types and enums. It has a play file.
    bool hasFlips = false;
    bool hasShortRows = false; ///< The empty cells that end a row stand for no text at all.
    bool hasDoorLines = false; ///< A tile's exit needs no legend file.
    bool hasAtlas = false;
    bool isGameFolder = false;     ///< An export is a folder with the whole game.
    bool isCut = false;            ///< Its writer draws the level as it is, rules and all, and cuts that into tiles.
    bool takesChoice = false;      ///< Its reader heeds a GridChoice.
    bool writesOnlyItsOwn = false; ///< It takes only levels that came from such a file.
    bool isExported = true;        ///< Else it is only saved in place, or only lists maps.
    std::optional<Key> blank;      ///< The key that erasing paints, where it is not the usual one of its kind.
    Features holds;

    std::function<Verdict(const ProbedFile& file)> probe;
    /// Reads one file into one layer, or into levels of its own making.
    std::function<Status(FileContent&& file, int layer, Draft& draft)> read;
    std::function<Status(Writing& writing)> write;
    /// For a target that is `forEngines`.
    Status (*writeForEngines)(Writing& writing) = nullptr;
    /// The built-in legend that a file is read with if it has no other. It may be empty.
    QString (*defaultLegend)(const QString& path) = nullptr;
    /// Whether a file of that name can always be read so, though another format may find more in it.
    bool (*ownsName)(const QString& path) = nullptr;
    /// The grids that a file offers, whether or not it can be read with that choice.
    std::vector<GridOffer> (*offers)(const FileContent& file, const GridChoice& choice) = nullptr;

    // The rest are for a level that came from this format.

    /// Narrows what is declared above to what the level's own file holds.
    void (*narrow)(MapFormat& format, const Level& level) = nullptr;
    /// The files that its map refers to.
    QStringList (*linkedFiles)(const Level& level) = nullptr;
    /// The other files that are watched and saved with it.
    QStringList (*savedWith)(const Level& level) = nullptr;
    /// What its map said that only this format can write back, by name.
    QStringList (*foreignParts)(const Level& level) = nullptr;
    /// If its map has no edges: its top left in the map's own coordinates.
    std::optional<Cell> (*cornerInFile)(const Level& level) = nullptr;
    /// Where a new level is saved that is made beside it, if there is such a place.
    std::optional<Origin> (*homeBeside)(const Level& level, const QString& name) = nullptr;
    /// Takes into the model what a project of an older version kept only as foreign.
    void (*upgrade)(Level& level, Project& project) = nullptr;
    /// After a save has changed a file that other levels share: brings those up to date, and returns what they lose.
    Problems (*shareChanges)(Project& project, LevelId level, const Project& saved) = nullptr;
};

[[nodiscard]] std::span<const MapFormat> builtInFormats();
/// Those, and then the ones that scripts have added. What it gives stays valid for good.
[[nodiscard]] std::span<const MapFormat> mapFormats();
void setAddedFormats(const std::vector<MapFormat>& added);
/// In any letter case. Null if there is none.
[[nodiscard]] const MapFormat* formatNamed(const QString& id);
[[nodiscard]] QStringList formatIds(bool onlyReadable = false);
/// The format in which a picture of keys is saved without loss.
[[nodiscard]] const MapFormat& imageFormat();
/// What the file that a level came from can hold.
[[nodiscard]] std::optional<MapFormat> formatOfOrigin(const Level& level);
[[nodiscard]] QString defaultLegendOf(const MapFormat& format, const QString& path);

/// The formats that are surest of a file, and equally so. None if no format takes it.
[[nodiscard]] std::vector<const MapFormat*> likeliestFormats(const FileContent& file);
/// The problem's code is `ambiguous-format` if it could be two, and `not-a-map` if it is known to be something else.
[[nodiscard]] Result<const MapFormat*> detectFormat(const FileContent& file, Problems* doubts = nullptr);
/// The key that is written on a level's swatches: that of its origin, for formats that are not colours.
[[nodiscard]] std::optional<KeyKind> swatchLabel(const Level& level);

[[nodiscard]] MapFormat pngFormat();
[[nodiscard]] MapFormat roomFormat();
[[nodiscard]] MapFormat charsFormat();
[[nodiscard]] MapFormat sourceFormat();
[[nodiscard]] MapFormat pico8Format();
[[nodiscard]] MapFormat binaryFormat();
[[nodiscard]] MapFormat u4Format();
[[nodiscard]] MapFormat tmxFormat();
[[nodiscard]] MapFormat tmjFormat();
[[nodiscard]] MapFormat tilesetFormat();
[[nodiscard]] MapFormat worldFormat();
[[nodiscard]] MapFormat ldtkFormat();
[[nodiscard]] MapFormat bakedFormat();
[[nodiscard]] MapFormat gameFormat();
[[nodiscard]] MapFormat godotFormat();

} // namespace tilestride
