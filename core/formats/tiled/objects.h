#pragma once

#include "core/formats/tiled/tilesets.h"

namespace tilestride::tiled {

/// Converts the objects of one map in both directions.
class ObjectCodec {
public:
    /// `corner` is where the level's top left lies among the map's pixels.
    ObjectCodec(const QJsonObject& root, Tilesets& tilesets, Paths& home, QPointF corner);

    /// All but its sprite, which is that of `gid`.
    [[nodiscard]] MapObject read(const QJsonObject& record, quint32& gid, ReadLog& log);
    /// The gid that an object had when it was read, without flips.
    [[nodiscard]] quint32 formerGid(const MapObject& object);
    /// All but its id. `object` has its type's role and properties folded in, and `gid` is that of its sprite.
    [[nodiscard]] QJsonObject write(const MapObject& object, quint32 gid, PropertySpeller& speller);

private:
    [[nodiscard]] Traits inheritedTraits(quint32 gid, const QJsonObject& model);
    [[nodiscard]] QPointF anchorOf(quint32 gid);

    Tilesets& m_tilesets;
    Paths& m_home;
    QPointF m_corner;
    QHash<QString, QJsonObject> m_templates;
};

} // namespace tilestride::tiled
