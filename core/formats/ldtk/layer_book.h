#pragma once

#include "core/formats/ldtk/entity_book.h"
#include "core/formats/ldtk/grid_tiles.h"
#include "core/formats/ldtk/play_file.h"
#include "core/formats/ldtk/value_table.h"

namespace tilestride::ldtk {

/// Writes the slots as layer definitions, and each level's layers as their instances.
class LayerBook {
public:
    LayerBook(Job& job, const std::vector<Slot>& layers, TilesetBook& tilesets);

    /// "layers".
    [[nodiscard]] Json::List definitions(const FieldList& levelFields);
    /// "layerInstances", once the definitions have been made. `record` has the level's size.
    [[nodiscard]] Json::List instancesOf(int level, const Json& record, EntityBook& entities,
                                         PlayFacts::OfLevel& facts);
    void addValuesTo(PlayFacts& facts) const;

private:
    void sortIntoKinds(const std::vector<Slot>& layers);
    [[nodiscard]] bool holdsValues(const Slot& slot, const std::vector<Slot>& all) const;
    [[nodiscard]] std::vector<SpriteId> spritesOfRules(const RuleSet& set) const;
    /// The use whose rules are written.
    [[nodiscard]] const LayerUse* leadingRules(const Slot& slot) const;
    void chooseTileset(Slot& slot);
    /// A level may use another than its definition.
    [[nodiscard]] const Tileset* tilesetOfUse(const Slot& slot, const LayerUse& use) const;
    void describeRules(Json& record, const Slot& slot, const FieldList& levelFields);
    void describeContent(Json& instance, const Slot& slot, int level, QSize cells, EntityBook& entities);
    void nameLosses(const Slot& slot, const LayerUse& use);
    void nameCellsCutOff(const Slot& slot, const std::vector<LayerUse>& uses, QSize cells);

    Job& m_job;
    TilesetBook& m_tilesets;
    TileStacker m_stacker;
    std::vector<Slot> m_slots;
    std::map<int, ValueTable> m_values;
    QHash<int, const Tileset*> m_tilesetOfSlot;
    qint64 m_cells = 0;
};

} // namespace tilestride::ldtk
