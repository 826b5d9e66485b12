#include "widgets/fields/words.h"
#include "core/base/text.h"

namespace tilestride {

QStringList movementWords()
{
    return {Tr::tr("Walk: smooth, eight ways"), Tr::tr("Step: cell by cell"), Tr::tr("Platformer: run and jump"),
            Tr::tr("Fly: the camera alone")};
}

QStringList passageWords()
{
    return {Tr::tr("As the layers below"), Tr::tr("Blocked"), Tr::tr("Open, as a bridge"),
            Tr::tr("One-way platform"),    Tr::tr("Ladder"),  Tr::tr("Hazard")};
}

QStringList roleWords()
{
    return {Tr::tr("None"), Tr::tr("Start"),        Tr::tr("Goal"),        Tr::tr("Pickup"),
            Tr::tr("Mob"),  Tr::tr("Harmless NPC"), Tr::tr("Patrol area"), Tr::tr("Checkpoint")};
}

QStringList poseWords()
{
    return {Tr::tr("Idle"), Tr::tr("Down"), Tr::tr("Up"), Tr::tr("Left"), Tr::tr("Right")};
}

QStringList layoutWords(const Tiling& tiling)
{
    if (tiling.isHexagonal())
        return {Tr::tr("6 sides"), Tr::tr("64-tile side set")};
    return {Tr::tr("15 edges and 15 corners"), Tr::tr("16-tile edge set"), Tr::tr("47-tile blob"),
            Tr::tr("3×3 with inner corners"),  Tr::tr("Dual grid"),        Tr::tr("RPG Maker floor, 2×3"),
            Tr::tr("RPG Maker wall, 2×2"),     Tr::tr("Tall wall, 2×5"),   Tr::tr("Cliff, 3×5")};
}

QStringList shapeWords()
{
    return {Tr::tr("Rectangle"), Tr::tr("Point"),    Tr::tr("Ellipse"),
            Tr::tr("Polygon"),   Tr::tr("Polyline"), Tr::tr("Sprite")};
}

QString keysInWords(const Keys& keys)
{
    QStringList words;
    for (const KeyKind kind : keyKinds)
        if (keys[kind])
            words << describeKey(kind, *keys[kind]);
    return words.join(", ");
}

} // namespace tilestride
