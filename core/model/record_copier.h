#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

namespace tilestride {

/// Copies records from one project into another, reusing the sheets and sprites that are already there.
class RecordCopier {
public:
    RecordCopier(Project& target, Project source);

    /// Goes on with another source.
    void takeFrom(Project source);
    /// Adds the sheets and sprites that nothing uses yet, which are an artist's work too.
    void allArt();

    /// The target's id for the source's sprite.
    SpriteId sprite(SpriteId id);
    /// The source's tile, drawn with the target's sprites.
    [[nodiscard]] Tile tile(Tile tile);
    /// Adds a copy of the source's legend, once. Its tiles keep their ids.
    LegendId legend(LegendId id);
    /// Adds the source's type of that name, unless the target has one.
    void objectType(const QString& name);
    /// The same for the enums that these use.
    void enumsOf(const Properties& properties);
    /// The source's level, with its legends added to the target. The level itself is not added.
    [[nodiscard]] Level level(LevelId id);

    SheetId sheet(SheetId id);
    /// Unless the target has one with that id.
    void prefab(PrefabId id);

private:
    RuleSetId ruleSet(RuleSetId id);

    Project& m_target;
    Project m_source;
    QMultiHash<QString, SpriteId> m_spritesByName;
    QHash<SpriteId, SpriteId> m_sprites;
    QHash<LegendId, LegendId> m_legends;
    QHash<RuleSetId, RuleSetId> m_ruleSets;
};

/// Adds levels of another project, with all that they use, and binds the exits that were waiting for them.
/// Fails if a name is taken.
[[nodiscard]] Status copyLevels(Project& target, const Project& source, const std::vector<LevelId>& levels);

/// Drops the legends that no layer, prefab or stored stamp uses, and likewise the rule sets.
void dropUnusedLegends(Project& project);

} // namespace tilestride
