#pragma once

#include "core/formats/tiled/collision_shapes.h"
#include "core/formats/tiled/custom_properties.h"
#include "core/model/project.h"

#include <map>

namespace tilestride::tiled {

/// A sprite that is in no project yet.
struct Art {
    struct Still {
        Sheet sheet; ///< It has no id.
        QRect rect;
        int durationMs = 0;
    };

    std::vector<Still> frames; ///< None for a tile whose picture is unknown.
    std::optional<QSize> size;
    QPoint offset;
};

/// One tileset of a map. Its record is either the tileset itself, or a reference whose "@content" is what that file
/// held when it was read.
class Tileset {
public:
    Tileset(QJsonObject record, QSize mapTile, ReadLog& log);

    [[nodiscard]] quint32 firstGid() const { return m_firstGid; }
    [[nodiscard]] QString source() const { return m_record["source"].toString(); }
    [[nodiscard]] bool isMissing() const { return m_content.isEmpty(); }
    [[nodiscard]] QString name() const;
    /// It has no id, and for a collection of images no image either.
    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    /// The ids of its tiles, but no more than `most`.
    [[nodiscard]] std::vector<int> ids(int most) const;
    /// One more than its highest id.
    [[nodiscard]] int span() const;

    [[nodiscard]] Art artOf(int id) const;
    /// Where in its box an object that shows the tile has its position.
    [[nodiscard]] QPointF anchorOf(int id) const;
    /// The name of a tile that has not been given one.
    [[nodiscard]] QString plainName(int id) const;
    [[nodiscard]] CollisionShape collisionOf(int id) const;
    /// What the tile's collision shapes say.
    [[nodiscard]] Traits impliedTraits(int id) const;
    /// As the tileset has them.
    [[nodiscard]] QJsonArray ownProperties(int id) const { return m_tiles.value(id)["properties"].toArray(); }
    /// With the map's changes.
    [[nodiscard]] SortedProperties properties(int id) const;
    /// To be written in the map. An embedded tileset takes the changes in, and so does one whose file has gone.
    [[nodiscard]] QJsonObject written() const;
    [[nodiscard]] bool staysExternal() const;

    /// The properties of tiles for which the map has others than the tileset.
    std::map<int, QJsonArray> changes;

private:
    void check(ReadLog& log);
    [[nodiscard]] std::optional<Art::Still> stillOf(int id) const;

    QJsonObject m_record;
    QJsonObject m_content;
    QMap<int, QJsonObject> m_tiles;
    QSize m_mapTile;
    quint32 m_firstGid = 1;
    Sheet m_sheet;
    QSize m_cells{0, 0};
    QPoint m_offset;
};

/// A map's tilesets, in the order of their gids.
struct Tilesets {
    struct Place {
        Tileset* tileset = nullptr; ///< Null for a gid below all of them.
        int id = 0;
    };

    Tilesets(const QJsonArray& records, QSize mapTile, ReadLog& log);

    [[nodiscard]] Place placeOf(quint32 gid);
    /// The first gid above all tiles that are known.
    [[nodiscard]] quint32 endGid() const;
    /// The text of `tileChangesTrait`, whose paths are those of `paths`. Empty if there are no changes.
    [[nodiscard]] QString changesText(Paths& paths) const;
    void readChanges(const QString& text, Paths& paths, ReadLog& log);

    std::vector<Tileset> all;
};

} // namespace tilestride::tiled
