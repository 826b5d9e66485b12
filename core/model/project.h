#pragma once

#include "core/base/problem.h"
#include "core/model/level.h"
#include "core/model/prefab.h"
#include "core/model/rule_set.h"
#include "core/model/stamp.h"
#include <QSet>

namespace tilestride {

/// The levels whose files could not be read. The project goes on naming them, and leaves the files alone.
struct UnreadLevels {
    struct File {
        int position = 0; ///< Among all levels.
        QString path;
        Problem problem;

        bool operator==(const File&) const = default;
    };

    std::vector<File> files;
    LevelId start;   ///< Set if the start level is among them.
    LevelId standIn; ///< The level that starts in its place.

    bool operator==(const UnreadLevels&) const = default;
};

/// Everything that is saved. A copy is a snapshot: it costs almost nothing and shares all that is not edited.
/// Every legend, rule set, sprite and sheet that a record refers to exists.
struct Project {
    Table<Sheet> sheets;
    Table<Sprite> sprites;
    Table<Legend> legends;
    Table<Level> levels;
    LevelId startLevel;
    Poses hero{};
    QMap<int, Stamp> stamps; ///< By the digit that recalls them.
    bool exportOnSave = false;
    ObjectTypes objectTypes;
    UnreadLevels unread;
    Enums enums;
    Table<Prefab> prefabs;
    Table<RuleSet> ruleSets;
    std::vector<ExportTarget> exports; ///< Those of all levels.
    QString gameCommand;               ///< What starts the user's game. See game_command.h.

    bool operator==(const Project&) const = default;
};

/// An exact match, or else one in another letter case.
[[nodiscard]] const Level* levelNamed(const Project& project, const QString& name);
[[nodiscard]] QStringList levelNames(const Project& project);
/// The legends of a level's layers, each once.
[[nodiscard]] std::vector<LegendId> legendsOf(const Level& level);

/// Visits every reference to a sprite in a tile or a legend. Works on const and mutable records.
template <typename TileRecord, typename Visit>
void forEachSpriteOfTile(TileRecord& tile, const Visit& visit)
{
    if (tile.looks)
        for (auto& look : *tile.looks)
            for (auto& pick : look.picks)
                visit(pick.sprite);
    for (auto& pose : tile.poses)
        if (pose)
            visit(pose);
}

template <typename TransitionRecord, typename Visit>
void forEachSpriteOfTransition(TransitionRecord& transition, const Visit& visit)
{
    for (auto& sprite : transition.art)
        visit(sprite);
}

/// The sprites that these legends refer to, each once, in the project's order.
[[nodiscard]] std::vector<SpriteId> spritesOf(const Project& project, const std::vector<LegendId>& legends);
/// Likewise, those of a level's legends and rules.
[[nodiscard]] std::vector<SpriteId> spritesOf(const Project& project, const Level& level);
/// The sprites that a tile, a transition, a rule, an object or the hero shows.
[[nodiscard]] QSet<SpriteId> spritesInUse(const Project& project);

} // namespace tilestride
