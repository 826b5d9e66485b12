#pragma once

#include "core/formats/ldtk/field_book.h"
#include "core/formats/ldtk/slots.h"
#include "core/formats/ldtk/tileset_book.h"

namespace tilestride::ldtk {

/// Writes types as entity definitions, and objects as entities. Objects that have no type get one by their looks.
class EntityBook {
public:
    EntityBook(Job& job, const std::vector<Slot>& layers, FieldBook& fields, TilesetBook& tilesets);

    /// "entities".
    [[nodiscard]] const Json::List& definitions() const { return m_definitions; }
    /// "entityInstances".
    [[nodiscard]] Json::List entitiesOf(const LayerUse& use, int grid);
    [[nodiscard]] FieldPlace placeIn(const Level& level, int grid) const;
    /// Empty for an object that is not written.
    [[nodiscard]] QString iidOf(Reference object) const { return m_iids.value({object.level, object.object}); }
    /// By uid.
    [[nodiscard]] std::vector<std::pair<int, ObjectType>> types() const;

private:
    struct Kind {
        ObjectType type;
        Json kept;
        FieldList fields;
        int uid = 0;
        bool isResizedAcross = false;
        bool isResizedDown = false;
    };

    void giveIids();
    Kind& kindOf(const MapObject& object);
    [[nodiscard]] Json definitionOf(Kind& kind, Identifiers& names);
    void nameLosses(const MapObject& object, const Kind& kind, const Level& level);

    Job& m_job;
    FieldBook& m_fields;
    TilesetBook& m_tilesets;
    std::deque<Kind> m_kinds;
    QHash<QString, Kind*> m_byName;
    QHash<std::pair<LevelId, ObjectId>, QString> m_iids;
    Json::List m_definitions;
    QSet<QString> m_namedLosses;
};

} // namespace tilestride::ldtk
