#pragma once

#include <QMap>
#include <QString>

#include <array>

namespace tilestride {

/// The numbers of the movements, in cells and seconds. docs/platformer.md says what each does.
struct Tuning {
    double walkSpeed = 5;
    double stepSpeed = 7.5;
    double flySpeed = 24;
    double runSpeed = 9;
    double climbSpeed = 5;
    double jumpHeight = 4.5;
    double jumpSeconds = 0.42; ///< From leaving the ground to the top of the jump.
    double accelerationSeconds = 0.12;
    double frictionSeconds = 0.12;
    double fallSpeed = 0; ///< 0 stands for 24, or the speed of taking off if that is more.
    double jumpCut = 3;
    double coyoteSeconds = 0.1;
    double jumpBufferSeconds = 0;
    double heroWidth = 0.75;
    double heroHeight = 0.75;
    double airJumps = 0;
    double wallJump = 0;
    double dash = 0;

    bool operator==(const Tuning&) const = default;
};

struct TuningField {
    enum Kind { Number, Count, Switch };

    const char* name;
    double Tuning::*value;
    double least;
    double most;
    Kind kind = Number;
};

inline constexpr std::array<TuningField, 18> tuningFields{{
    {"walkSpeed", &Tuning::walkSpeed, 0.5, 30},
    {"stepSpeed", &Tuning::stepSpeed, 0.5, 30},
    {"flySpeed", &Tuning::flySpeed, 0.5, 60},
    {"runSpeed", &Tuning::runSpeed, 0.5, 200},
    {"climbSpeed", &Tuning::climbSpeed, 0.5, 60},
    {"jumpHeight", &Tuning::jumpHeight, 0.5, 50},
    {"jumpSeconds", &Tuning::jumpSeconds, 0.1, 2},
    {"accelerationSeconds", &Tuning::accelerationSeconds, 0, 2},
    {"frictionSeconds", &Tuning::frictionSeconds, 0, 2},
    {"fallSpeed", &Tuning::fallSpeed, 0, 200},
    {"jumpCut", &Tuning::jumpCut, 1, 20},
    {"coyoteSeconds", &Tuning::coyoteSeconds, 0, 0.5},
    {"jumpBufferSeconds", &Tuning::jumpBufferSeconds, 0, 0.5},
    {"heroWidth", &Tuning::heroWidth, 0.25, 1},
    {"heroHeight", &Tuning::heroHeight, 0.25, 3},
    {"airJumps", &Tuning::airJumps, 0, 9, TuningField::Count},
    {"wallJump", &Tuning::wallJump, 0, 1, TuningField::Switch},
    {"dash", &Tuning::dash, 0, 20},
}};

/// Some of the numbers, by the names of their fields.
using TuningChanges = QMap<QString, double>;
/// What replaces a level's tuning while the hero has an item, by item.
using Abilities = QMap<QString, TuningChanges>;

[[nodiscard]] inline Tuning changed(Tuning tuning, const TuningChanges& changes)
{
    for (const TuningField& field : tuningFields)
        tuning.*field.value = changes.value(field.name, tuning.*field.value);
    return tuning;
}

[[nodiscard]] inline TuningChanges changesBetween(const Tuning& before, const Tuning& after)
{
    TuningChanges changes;
    for (const TuningField& field : tuningFields)
        if (after.*field.value != before.*field.value)
            changes[field.name] = after.*field.value;
    return changes;
}

} // namespace tilestride
