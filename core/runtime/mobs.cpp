#include "core/runtime/mobs.h"

#include "core/base/hash.h"

#include <QVarLengthArray>

namespace tilestride {
namespace {

constexpr int mobSpeed = unitsPerCell / 32;
constexpr int catchDistance = unitsPerCell * 5 / 8;
constexpr std::array<QPoint, 4> headings{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

bool mayEnter(const Mob& mob, const LevelView& view, QPoint heading)
{
    const Cell cell = mob.goingTo + heading;
    if (!view.level().bounds().contains(cell) || view.isSolid(cell))
        return false;
    if (std::ranges::any_of(headings, [&](QPoint side) { return view.hasRole(mob.home + side, Role::Patrol); }))
        return cell == mob.home || view.hasRole(cell, Role::Patrol);
    const Passage floor = view.passageAt(cell + Cell(0, 1));
    return view.level().settings.movement == Movement::Platformer && heading.y() == 0 &&
           view.passageAt(cell) != Passage::Hazard && (floor == Passage::Blocked || floor == Passage::Platform);
}

/// Mostly straight on, and back only from a dead end.
QPoint nextHeading(const Mob& mob, const LevelView& view, qint64 tick)
{
    constexpr int straightWeight = 4;
    QVarLengthArray<QPoint, 8> choices;
    for (const QPoint heading : headings)
        if (heading != -mob.heading && mayEnter(mob, view, heading))
            choices.insert(choices.end(), heading == mob.heading ? straightWeight : 1, heading);
    if (choices.empty())
        return !mob.heading.isNull() && mayEnter(mob, view, -mob.heading) ? -mob.heading : QPoint();
    const quint64 seed = quint64{view.layers()[mob.layer].tiles()->seed} + static_cast<quint64>(tick);
    return choices[static_cast<qsizetype>(hashOf(seed, mob.home) % choices.size())];
}

} // namespace

QList<Mob> spawnMobs(const LevelView& view, const QList<Mob>& earlier)
{
    QHash<std::pair<Cell, quint64>, const Mob*> known;
    for (const Mob& mob : earlier)
        known[{mob.home, mob.object.value + mob.layer}] = &mob;
    QList<Mob> mobs;
    for (const Role role : {Role::Mob, Role::Npc}) {
        for (const auto& [cell, layer, object] : view.cellsWithRole(role)) {
            const Mob* same = known.value({cell, object.value + layer});
            mobs.push_back(
                same
                    ? *same
                    : Mob{.home = cell, .layer = layer, .object = object, .position = middleOf(cell), .goingTo = cell});
            mobs.back().harmful = role == Role::Mob;
        }
    }
    return mobs;
}

void moveMob(Mob& mob, const LevelView& view, qint64 tick)
{
    if (mob.position == middleOf(mob.goingTo)) {
        mob.heading = nextHeading(mob, view, tick);
        mob.goingTo += mob.heading;
    }
    mob.position += mob.heading * mobSpeed;
}

bool catchesHero(const Mob& mob, const Hero& hero)
{
    const QPoint apart = mob.position - hero.position;
    return mob.harmful && std::abs(apart.x()) < catchDistance && std::abs(apart.y()) < catchDistance;
}

Pose poseOf(const Mob& mob)
{
    if (mob.heading.x() != 0)
        return mob.heading.x() < 0 ? Pose::Left : Pose::Right;
    return mob.heading.isNull() ? Pose::Idle : mob.heading.y() < 0 ? Pose::Up : Pose::Down;
}

} // namespace tilestride
