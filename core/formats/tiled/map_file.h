#pragma once

#include "core/files/files.h"
#include "core/formats/json/fields.h"
#include "core/formats/patch/syntax_tree.h"

#include <QHash>

#include <functional>
#include <span>

namespace tilestride::tiled {

/// A gid's flips lie above this many bits, in the order of `Flip`.
inline constexpr int gidFlipShift = 29;
/// Leaves out the flips, and the bit that only hexagonal maps use.
inline constexpr quint32 gidMask = 0x0fffffff;

/// Fills in the gids of one row.
using GidRows = std::function<void(int y, std::span<quint32> row)>;

struct Chunk {
    QRect area;
    std::vector<quint32> gids;
    QString encoding;           ///< With the compression after a space: "csv", "xml", "base64 zlib".
    Span text;                  ///< In the file that it was read from: an element's content, or a JSON value.
    std::vector<Span> elements; ///< Of the encoding "xml".
    /// If it was read from evenly spaced CSV: 2×2 cells with the same spacing, to stand for `text`.
    QByteArray sample;
    GidRows rows; ///< If it is set, it stands for `gids`, so that a large layer need not be held once more.

    /// With `gids`, and not `rows`.
    [[nodiscard]] Chunk filled() &&;
    [[nodiscard]] quint32 highestGid() const;
};

/// A map, tileset or template in the shape of Tiled's JSON, whichever form it was read from. Members that begin with
/// "@" are ours: "@line" is where an element stood, "@xml" holds elements that have no JSON form, "@members" the typed
/// members of a class property, and "@cells" a layer's position in `cells`.
struct MapFile {
    QJsonObject root;
    std::vector<std::vector<Chunk>> cells; ///< A layer of a finite map is one chunk.
    KeptText kept;                         ///< What it was read from.
    bool isJson = false;

    /// A record that is only kept, such as a layer within an object layer, may name cells that are not there.
    [[nodiscard]] bool hasCellsOf(const QJsonObject& record) const
    {
        return record["type"] == "tilelayer" && static_cast<std::size_t>(record["@cells"].toInt(-1)) < cells.size();
    }
};

enum class Cells { Read, LeaveOut };

/// The root's "type" says what the file is.
[[nodiscard]] Result<MapFile> readXml(KeptText kept, const QString& path, Cells cells);
[[nodiscard]] Result<MapFile> readJson(KeptText kept, const QString& path, Cells cells);
/// In the form that the content has, with absolute paths.
[[nodiscard]] Result<MapFile> readMapFile(FileContent file);
[[nodiscard]] Result<MapFile> readMapText(KeptText kept, const QString& path, Cells cells);
[[nodiscard]] Result<SyntaxNode> syntaxOf(const KeptText& kept, bool isJson, const QString& path);

/// With a `mark`, that and the positions of the layer and the chunk stand for the cells, as in "mark2 0".
[[nodiscard]] QByteArray xmlText(const MapFile& map, Problems& losses, const QString& mark = {});
[[nodiscard]] QByteArray jsonFileText(const MapFile& map, Problems& losses, const QString& mark = {});

/// Turns the paths in a record, at any depth, to and from those of a file in one folder.
class Paths {
public:
    explicit Paths(QString folder) : m_folder(std::move(folder)) {}

    [[nodiscard]] QJsonObject absolute(const QJsonObject& record);
    /// Also drops the line numbers.
    [[nodiscard]] QJsonObject relative(const QJsonObject& record);
    /// The tilesets, templates and images that a record refers to, as absolute paths.
    [[nodiscard]] QStringList allIn(const QJsonObject& record);

private:
    QString m_folder;
    QHash<QString, QString> m_absolute;
    QHash<QString, QString> m_relative;
};

/// The file at an absolute path, which may be spelled as on Windows; or else the path itself.
[[nodiscard]] QString locate(const QString& path);
/// The sheet's path for a record's image, which may be embedded. Empty if it has none.
[[nodiscard]] QString imagePathOf(const QJsonObject& record);
/// Tiled has called it "type" and "class" by turns.
[[nodiscard]] QString classOf(const QJsonObject& record);
/// Of a layer or an object. 0 if it has none, or one that Tiled would not give.
[[nodiscard]] int plainIdOf(const QJsonObject& record);
/// Checked access to a record, whose errors get its line.
[[nodiscard]] Fields fieldsOf(const QJsonObject& record, const QString& subject, ReadLog& log);
[[nodiscard]] QJsonObject without(QJsonObject record, std::initializer_list<const char*> keys);
/// Removes the member if it is not wanted.
void setIf(QJsonObject& record, bool wanted, const QString& key, const QJsonValue& value);

/// In any letter case, or -1.
[[nodiscard]] int positionAmong(std::span<const char* const> names, const QJsonValue& value);

/// Tiled puts alpha first, and may leave out the "#".
[[nodiscard]] std::optional<QRgb> colorFrom(const QJsonValue& text);
[[nodiscard]] QString colorSpelling(QRgb color, bool alwaysAlpha = false);
/// Leaves a member that already means the colour as it is spelled.
void setColor(QJsonObject& record, const QString& key, std::optional<QRgb> color);

} // namespace tilestride::tiled
