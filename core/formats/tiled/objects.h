#pragma once

#include "core/formats/tiled/map_frame.h"
#include "core/formats/tiled/tilesets.h"

namespace tilestride::tiled {

/// Converts the objects of one map in both directions.
class ObjectCodec {
public:
    ObjectCodec(const QJsonObject& root, Tilesets& tilesets, Paths& home, const MapFrame& frame);

    /// All but its sprite, which is that of `gid`.
    [[nodiscard]] MapObject read(const QJsonObject& record, quint32& gid, ReadLog& log);
    /// The gid that an object had when it was read, without flips.
    [[nodiscard]] quint32 formerGid(const MapObject& object);
    /// All but its id. `object` has its type's role and properties folded in, and `gid` is that of its sprite.
    [[nodiscard]] QJsonObject write(MapObject object, quint32 gid, PropertySpeller& speller);

    bool lostLooks = false; ///< An object's fit or solid parts were not those of its tile.

private:
    /// What an object has from its class and its tile, unless it or its template says otherwise.
    struct Heritage {
        QString type;
        Traits traits;
        QJsonArray properties;
        QList<QRectF> solidParts;
        bool keepsAspect = false;
    };

    [[nodiscard]] Heritage heritageOf(quint32 gid, const QString& ownType);
    [[nodiscard]] QJsonObject writeMembers(const MapObject& object, quint32 gid, const QJsonObject& own,
                                           const MapObject* usual, quint32 usualGid);
    [[nodiscard]] QPointF anchorOf(quint32 gid);

    Tilesets& m_tilesets;
    Paths& m_home;
    MapFrame m_frame;
    Classes m_classes;
    QHash<QString, QJsonObject> m_templates;
};

} // namespace tilestride::tiled
