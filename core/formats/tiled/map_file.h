#pragma once

#include "core/files/files.h"
#include "core/formats/json/fields.h"

#include <QHash>

#include <functional>

namespace tilestride::tiled {

/// A gid's flips lie above this many bits, in the order of `Flip`.
inline constexpr int gidFlipShift = 29;
/// Leaves out the flips, and the bit that only hexagonal maps use.
inline constexpr quint32 gidMask = 0x0fffffff;

struct Chunk {
    QRect area;
    std::vector<quint32> gids;
};

/// A map, tileset or template in the shape of Tiled's JSON, whichever form it was read from. Members that begin with
/// "@" are ours: "@line" is where an element stood, "@xml" holds elements that have no JSON form, "@members" the typed
/// members of a class property, and "@cells" a layer's position in `cells`.
struct MapFile {
    QJsonObject root;
    std::vector<std::vector<Chunk>> cells; ///< A layer of a finite map is one chunk.
};

/// The root's "type" says what the file is.
[[nodiscard]] Result<MapFile> readXml(FileContent file);
[[nodiscard]] Result<MapFile> readJson(const FileContent& file);
/// In the form that the content has, with absolute paths.
[[nodiscard]] Result<MapFile> readMapFile(FileContent file);
[[nodiscard]] QByteArray xmlText(const MapFile& map, Problems& losses);
[[nodiscard]] QByteArray jsonFileText(const MapFile& map, Problems& losses);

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
/// Checked access to a record, whose errors get its line.
[[nodiscard]] Fields fieldsOf(const QJsonObject& record, const QString& subject, ReadLog& log);
[[nodiscard]] QJsonObject without(QJsonObject record, std::initializer_list<const char*> keys);
/// Removes the member if it is not wanted.
void setIf(QJsonObject& record, bool wanted, const QString& key, const QJsonValue& value);

/// Tiled puts alpha first, and may leave out the "#".
[[nodiscard]] std::optional<QRgb> colorFrom(const QJsonValue& text);
[[nodiscard]] QString colorSpelling(QRgb color, bool alwaysAlpha = false);
/// Leaves a member that already means the colour as it is spelled.
void setColor(QJsonObject& record, const QString& key, std::optional<QRgb> color);

} // namespace tilestride::tiled
