#pragma once

#include "core/document/document.h"
#include "core/load_save/readiness.h"

/// What it takes to play a map that says nothing of walls or of a start.
namespace tilestride {

/// A tile that the level uses, or with no tile a whole layer, which can only be a wall.
struct KeyMeaning {
    LayerId layer;
    LegendId legend;
    TileId tile;
    qint64 count = 0;
    Passage passage = Passage::Unset;
    Role role = Role::None;

    bool operator==(const KeyMeaning&) const = default;
};

/// What the objects of a type are.
struct TypeMeaning {
    QString type;
    qint64 count = 0;
    Role role = Role::None;
    bool solid = false;
    Duty duty = Duty::None;
    QString field;

    bool operator==(const TypeMeaning&) const = default;
};

struct SetUp {
    std::vector<KeyMeaning> keys; ///< The layers, and then the tiles with the commonest first.
    Movement movement = Movement::Walk;
    std::optional<Cell> start; ///< Without one, a key marks it, or else a likely cell is taken.
    std::vector<TypeMeaning> types;
};

/// A guess for a level that needs it, and else what the level says now.
[[nodiscard]] SetUp proposeSetUp(const Project& project, LevelId level);
/// The fields that a duty can go by.
[[nodiscard]] QStringList fieldsForDuty(const ObjectType& type, Duty duty);
/// Other levels that have the same tiles and need it get the movement and a start too.
void applySetUp(EditState& state, const SetUp& setUp);

} // namespace tilestride
