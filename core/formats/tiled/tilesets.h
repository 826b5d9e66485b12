#pragma once

#include "core/formats/tiled/collision_shapes.h"
#include "core/formats/tiled/custom_properties.h"
#include "core/model/project.h"

#include "core/formats/tiled/classes.h"
#include "core/model/terrain_set.h"
#include <map>
#include <set>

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
    QSize own; ///< Of the tile's own picture, which all frames are scaled to.

    [[nodiscard]] bool isWithinLimits() const;
};

/// One tileset of a map. Its record is either the tileset itself, or a reference whose "@content" is what that file
/// held when it was read.
class Tileset {
public:
    Tileset(QJsonObject record, const Lattice& map, ReadLog& log, Classes classes = {});

    [[nodiscard]] quint32 firstGid() const { return m_firstGid; }
    [[nodiscard]] QString source() const { return m_record["source"].toString(); }
    [[nodiscard]] bool isMissing() const { return m_content.isEmpty(); }
    [[nodiscard]] QString name() const;
    /// It has no id, and for a collection of images no image either.
    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    /// The ids of its tiles, but no more than `most`.
    [[nodiscard]] std::vector<int> ids(int most) const;
    /// 0 for a collection of images.
    [[nodiscard]] int columns() const { return m_cells.width(); }
    /// One more than its highest id.
    [[nodiscard]] int span() const;

    [[nodiscard]] Art artOf(int id) const;
    [[nodiscard]] std::optional<Art::Still> stillOf(int id) const;
    /// The tile whose own picture that is.
    [[nodiscard]] std::optional<int> tileShowing(const QString& image, const QRect& rect) const;
    [[nodiscard]] bool keepsAspect() const { return m_content["fillmode"] == "preserve-aspect-fit"; }
    [[nodiscard]] QString classOf(int id) const { return tiled::classOf(m_tiles.value(id)); }
    /// Where in its box an object that shows the tile has its position. `anchor` is the map's usual one.
    [[nodiscard]] QPointF anchorOf(int id, QPointF anchor) const;
    /// The name of a tile that has not been given one.
    [[nodiscard]] QString plainName(int id) const;
    [[nodiscard]] CollisionShape collisionOf(int id) const;
    /// As shares of the tile's picture. With none, all of it blocks.
    [[nodiscard]] QList<QRectF> solidPartsOf(int id) const;
    /// What the tile's collision shapes and its class say.
    [[nodiscard]] Traits impliedTraits(int id) const;
    /// Those of its class that are no traits.
    [[nodiscard]] QJsonArray classProperties(int id) const;
    /// As the tileset has them.
    [[nodiscard]] QJsonArray ownProperties(int id) const { return m_tiles.value(id)["properties"].toArray(); }
    /// With the map's changes.
    [[nodiscard]] SortedProperties properties(int id) const;
    /// To be written in the map. An embedded tileset takes the changes in, and so may one whose file has gone.
    [[nodiscard]] QJsonObject written() const;
    [[nodiscard]] bool staysExternal() const;
    /// The tileset itself, with the changes that belong in it.
    [[nodiscard]] QJsonObject changedContent() const;
    [[nodiscard]] bool keepsChangeInMap(int id) const;
    /// Their tiles are gids.
    [[nodiscard]] std::vector<TerrainSet> terrainSets() const;
    /// Returns whether it had others.
    bool setTerrainSets(const std::vector<TerrainSet>& sets);
    /// Returns the frames that it had.
    QJsonArray setAnimation(int id, const QJsonArray& frames);

    /// The properties of tiles for which the map has others than the tileset.
    std::map<int, QJsonArray> changes;
    std::set<int> changedByMap; ///< The changes that the map came with, and which stay there.
    bool isSavedToo = false;    ///< Its own file is written with the map.

private:
    void check(ReadLog& log);

    QJsonObject m_record;
    QJsonObject m_content;
    QMap<int, QJsonObject> m_tiles;
    Lattice m_map;
    QSize m_mapTile;
    Classes m_classes;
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

    /// Those of a map's root.
    Tilesets(const QJsonObject& root, const Lattice& map, ReadLog& log);

    [[nodiscard]] Place placeOf(quint32 gid);
    /// The first gid above all tiles that are known.
    [[nodiscard]] quint32 endGid() const;
    /// The text of `tileChangesTrait`, whose paths are those of `paths`. Empty if there are no changes.
    [[nodiscard]] QString changesText(Paths& paths) const;
    void readChanges(const QString& text, Paths& paths, ReadLog& log);

    std::vector<Tileset> all;
};

} // namespace tilestride::tiled
