#include "core/model/copy_pose.h"

#include "core/model/turning.h"

namespace tilestride {

CopyPose::CopyPose(const Level& level, const PrefabCopy& copy, QSize prefabTileSize)
    : m_lattice(level.lattice()), m_origin(copy.cell), m_flips(copy.flips),
      m_scale(double(level.settings.tileSize.width()) / prefabTileSize.width(),
              double(level.settings.tileSize.height()) / prefabTileSize.height())
{
}

Cell CopyPose::cellOf(Point way) const
{
    return m_lattice.moved(m_origin, mirroredWay(toQt(way), m_flips, m_lattice.tiling()));
}

Point CopyPose::wayTo(Cell cell) const
{
    return plain(mirroredWay(m_lattice.wayBetween(m_origin, cell), m_flips, m_lattice.tiling()));
}

CellContent CopyPose::flipped(CellContent content) const
{
    return mirrored(content, m_flips);
}

MapObject CopyPose::inLevel(MapObject part) const
{
    const QPointF footing = part.footing(m_lattice);
    part.position +=
        m_lattice.centreOf(m_origin) + QPointF(footing.x() * m_scale.width(), footing.y() * m_scale.height()) - footing;
    return mirrored(std::move(part), m_flips, m_lattice, m_lattice.centreOf(m_origin));
}

MapObject CopyPose::inPrefab(MapObject object) const
{
    object = mirrored(std::move(object), m_flips, m_lattice, m_lattice.centreOf(m_origin));
    const QPointF footing = object.footing(m_lattice);
    const QPointF way = footing - m_lattice.centreOf(m_origin);
    object.position += QPointF(way.x() / m_scale.width(), way.y() / m_scale.height()) - footing;
    return object;
}

// On shifted lines a block of columns and rows has no mirror image, so only its top left cell is mirrored.
QRect CopyPose::inLevel(const QRect& doorOfPrefab) const
{
    const Cell first = cellOf(plain(doorOfPrefab.topLeft()));
    return m_lattice.tiling().shiftsLines() ? QRect(first, doorOfPrefab.size())
                                            : rectBetween(first, cellOf(plain(doorOfPrefab.bottomRight())));
}

QRect CopyPose::inPrefab(const QRect& door) const
{
    const QPoint first = toQt(wayTo(door.topLeft()));
    return m_lattice.tiling().shiftsLines() ? QRect(first, door.size())
                                            : rectBetween(first, toQt(wayTo(door.bottomRight())));
}

QRect CopyPose::frameOf(const Prefab& prefab) const
{
    QRect frame;
    for (const PrefabLayer& layer : prefab.layers)
        for (auto way = layer.cells.keyBegin(); way != layer.cells.keyEnd(); ++way)
            frame |= rectOf(cellOf(*way));
    for (const LayerObject& part : prefab.objects)
        frame |= rectOf(inLevel(part.object).cell(m_lattice));
    for (const Door& door : prefab.doors)
        frame |= inLevel(door.area);
    return frame.isNull() ? rectOf(m_origin) : frame;
}

} // namespace tilestride
