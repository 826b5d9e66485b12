#pragma once

#include "core/model/legend.h"

#include "core/base/geometry.h"
#include "core/model/cell_content.h"
#include "core/model/lattice.h"
#include "core/model/properties.h"
#include <QPainterPath>
#include <QPolygonF>
#include <QTransform>

namespace tilestride {

enum class ObjectShape { Rectangle, Point, Ellipse, Polygon, Polyline, Sprite };
inline constexpr std::array objectShapeNames{"rectangle", "point", "ellipse", "polygon", "polyline", "sprite"};

inline constexpr std::array textAcrossNames{"left", "center", "right", "justify"};
inline constexpr std::array textDownNames{"top", "center", "bottom"};

/// Words that are drawn in an object's box.
struct ObjectText {
    enum class Across { Left, Center, Right, Justify };
    enum class Down { Top, Center, Bottom };

    QString words;
    QString family = "sans-serif";
    int pixelSize = 16;
    QRgb color = 0xff000000;
    bool wraps = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    Across across = Across::Left;
    Down down = Down::Top;

    bool operator==(const ObjectText&) const = default;
};

/// Something placed freely on a level. Its numbers are level pixels.
struct MapObject {
    ObjectId id;
    QString name;
    QString type;
    ObjectShape shape = ObjectShape::Rectangle;
    QPointF position;
    QSizeF size{0, 0};   ///< Of a rectangle, an ellipse or a sprite.
    QPointF anchor;      ///< Where in that box the position lies: (0, 0) is its top left, and (1, 1) its bottom right.
    double rotation = 0; ///< In degrees, clockwise about the position.
    QPolygonF points;    ///< Of a polygon or a polyline, from the position.
    SpriteId sprite;
    unsigned flips = 0;
    bool visible = true;
    Role role = Role::None; ///< Without one, it has its type's.
    Properties properties;  ///< Those that it does not take from its type.
    QJsonObject foreign;
    Mechanics mechanics; ///< Each field that is not set is its type's.
    double opacity = 1;
    std::optional<ObjectText> text;
    bool keepsAspect = false; ///< Its sprite is fitted into the middle of its box, and not stretched.
    QList<QRectF> solidParts; ///< If it is solid, only these block. They are shares of its box, before its flips.
    /// If it lies flat on isometric ground: how many times as wide as high the cells are. Its own x and y then run
    /// along the ground, with a cell's height to a cell. 0 for one that stands upright.
    double ground = 0;

    /// From the object's own coordinates, in which its position is (0, 0), to the level's.
    [[nodiscard]] QTransform toLevel() const
    {
        const QTransform placed = QTransform::fromTranslate(position.x(), position.y()).rotate(rotation);
        return ground > 0 ? QTransform(ground / 2, 0.5, -ground / 2, 0.5, 0, 0) * placed : placed;
    }
    /// In its own coordinates.
    [[nodiscard]] QRectF box() const;
    /// Where its sprite is drawn, in the same. Flipped diagonally, it keeps its bottom left corner, as in a cell.
    [[nodiscard]] QRectF drawnBox() const
    {
        const QRectF own = box();
        return flips & FlipDiagonal ? QRectF(own.left(), own.bottom() - own.width(), own.height(), own.width()) : own;
    }
    /// In the level's coordinates. A point's is empty.
    [[nodiscard]] QPainterPath outline() const;
    [[nodiscard]] QPointF centre() const { return toLevel().map(box().center()); }

    /// The cell that counts as its place: the one under its footing.
    [[nodiscard]] Cell cell(const Lattice& lattice, QPoint layerOffset = {}) const;
    /// Where it stands, to tell its cell by. On all but squares, a sprite rises from the cell in which its foot is.
    [[nodiscard]] QPointF footing(const Lattice& lattice) const;

    bool operator==(const MapObject&) const = default;
};

/// What each object of a type does in play, going by one of its own fields. docs/ldtk.md has the details.
enum class Duty {
    None,
    Gives, ///< A key: it gives the item that the field names.
    Locks, ///< A door: it needs that item.
    Opens, ///< A switch: it opens the locks that the field refers to.
    Leads, ///< A way to the object or the level that the field names, or else to the next level.
    Ladder,
    Hazard,
    Platform,
};
inline constexpr std::array dutyNames{"", "gives", "locks", "opens", "leads", "ladder", "hazard", "platform"};

[[nodiscard]] constexpr Passage passageOf(Duty duty)
{
    return duty == Duty::Ladder     ? Passage::Ladder
           : duty == Duty::Hazard   ? Passage::Hazard
           : duty == Duty::Platform ? Passage::Platform
                                    : Passage::Unset;
}

/// A kind of object, such as "Chest".
struct ObjectType {
    /// Its `type` is the kind's name. A placed object starts with its shape, size and sprite, and goes on taking its
    /// role, its mechanics and its properties as defaults.
    MapObject model;
    QRgb color = qRgb(0xff, 0x9c, 0xf0);
    Duty duty = Duty::None;
    QString dutyField; ///< It may be empty.

    bool operator==(const ObjectType&) const = default;
};
using ObjectTypes = std::vector<ObjectType>;

[[nodiscard]] const ObjectType* typeNamed(const ObjectTypes& types, const QString& name);
[[nodiscard]] Role roleOf(const MapObject& object, const ObjectTypes& types);
/// Its type's defaults, with its own over them.
[[nodiscard]] Properties propertiesOf(const MapObject& object, const ObjectTypes& types);
[[nodiscard]] Mechanics mechanicsOf(const MapObject& object, const ObjectTypes& types);
/// With all that it takes from its type as its own.
[[nodiscard]] MapObject withTypeFilledIn(MapObject object, const ObjectTypes& types);

/// The reverse.
[[nodiscard]] MapObject withoutTypesValues(MapObject object, const ObjectTypes& types);
/// `onto`, with the fields in which `to` differs from `from`. Each property counts as a field.
[[nodiscard]] MapObject withChanges(MapObject onto, const MapObject& from, const MapObject& to);

} // namespace tilestride
