#include "widgets/fields/words.h"
#include "core/base/text.h"

namespace tilestride {

QStringList movementWords()
{
    return {tr("Walk: smooth, eight ways"), tr("Step: cell by cell"), tr("Platformer: run and jump"),
            tr("Fly: the camera alone")};
}

QStringList passageWords()
{
    return {tr("As the layers below"), tr("Blocked"), tr("Open, as a bridge"),
            tr("One-way platform"),    tr("Ladder"),  tr("Hazard")};
}

QStringList roleWords()
{
    return {tr("None"), tr("Start"),        tr("Goal"),        tr("Pickup"),
            tr("Mob"),  tr("Harmless NPC"), tr("Patrol area"), tr("Checkpoint")};
}

QStringList poseWords()
{
    return {tr("Idle"), tr("Down"), tr("Up"), tr("Left"), tr("Right")};
}

QStringList layoutWords(const Tiling& tiling)
{
    if (tiling.isHexagonal())
        return {tr("6 sides"), tr("64-tile side set")};
    return {tr("15 edges and 15 corners"), tr("16-tile edge set"), tr("47-tile blob"),
            tr("3×3 with inner corners"),  tr("Dual grid"),        tr("RPG Maker floor, 2×3"),
            tr("RPG Maker wall, 2×2"),     tr("Tall wall, 2×5"),   tr("Cliff, 3×5")};
}

QStringList shapeWords()
{
    return {tr("Rectangle"), tr("Point"), tr("Ellipse"), tr("Polygon"), tr("Polyline"), tr("Sprite")};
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
