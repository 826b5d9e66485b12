#include "core/formats/baked/baked_level.h"

#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/record_writers.h"
#include "core/resolve/look_resolver.h"

#include "core/art/sprite_pixels.h"
#include "core/base/paths.h"
#include "core/formats/baked/baked_depth.h"
#include "core/formats/baked/baked_objects.h"
#include "core/resolve/depth_order.h"
#include <charconv>

namespace tilestride {
namespace {

/// A JSON array of a number for each cell, one row a line.
template <typename NumberAt>
QByteArray cellArrayText(QSize size, NumberAt numberAt)
{
    constexpr std::size_t widestNumber = 12;
    QByteArray text = "[";
    std::vector<char> row(size.width() * widestNumber);
    for (int y = 0; y < size.height(); ++y) {
        reportProgress(y, size.height());
        char* end = row.data();
        for (int x = 0; x < size.width(); ++x) {
            end = std::to_chars(end, end + widestNumber - 1, numberAt(Cell(x, y))).ptr;
            *end++ = ',';
        }
        text.append("\n      ").append(row.data(), end - row.data());
    }
    text.back() = ']';
    return text;
}

class Baker {
public:
    explicit Baker(Writing& writing) : m_writing(writing), m_looks(LevelView(writing.project, writing.level.id)) {}

    BakedLevel bake()
    {
        const LevelView& view = m_looks.view();
        const Level& level = view.level();
        QStringList layers;
        QStringList planes;
        std::vector<int> firstPlanes;
        for (int layer = 0; layer < view.layerCount(); ++layer) {
            const ProgressPart part(layer, view.layerCount() + 1);
            layers << layerText(layer);
            firstPlanes.push_back(static_cast<int>(planes.size()));
            planes << planesOf(layer);
        }
        Record free;
        bakeProperties(free, level.properties, m_writing.project, folder());
        bakeFreeLayers(free, view, m_writing, [this](SpriteId sprite) { return numberOf(sprite); });
        if (isSortedByDepth(view.allLayers()))
            free.addJson("depth", markOfArray(depthText(m_looks, firstPlanes)));
        bakeDoors(free, level.doors);
        bakeShapes(free, view);
        bakeGroups(free, level.layers, m_writing.project, folder());
        bakePoses(free, "hero", view.project().hero);
        bakePlaySettings(free, level.settings, m_writing.target.forEngines);
        QStringList exits;
        forEachCell(level.bounds(), [&](Cell cell) {
            if (const Exit* exit = view.exitAt(cell))
                exits << Record()
                             .add("cell", toJson(cell))
                             .add("level", exit->levelName)
                             .add("entry", orNull(exit->entry))
                             .text();
        });

        Record top;
        top.add("baked", 1)
            .add("name", level.name)
            .add("width", level.size.width())
            .add("height", level.size.height())
            .add("tileSize", toJson(level.settings.tileSize))
            .add("viewport", toJson(level.settings.viewport))
            .add("movement", movementNames[static_cast<int>(level.settings.movement)])
            .add("start", orNull(view.start()))
            .addJson("layers", jsonBlock(layers, 1))
            .addJson("sprites", QChar(spritesMark))
            .addJson("planes", jsonBlock(planes, 1))
            .addJson("solid", cellArray(level.size, [&](Cell cell) { return view.isSolid(cell) ? 1 : 0; }))
            .addJson("exits", jsonBlock(exits, 1))
            .addAll(free);
        const QStringList halves = (top.block(0) + u'\n').split(QChar(spritesMark));
        return {m_writing.project, m_sprites, withCellArrays(halves.first()), withCellArrays(halves.last())};
    }

private:
    /// JSON escapes every control character, so this one can set off the places of the arrays.
    static constexpr char arrayMark = '\x01';
    static constexpr char spritesMark = '\x02';

    /// The arrays are nearly all of the file. So that nesting does not copy them, the text holds only their numbers.
    [[nodiscard]] QString markOfArray(const QByteArray& text)
    {
        m_arrays << text;
        return QChar(arrayMark) + toText(m_arrays.size() - 1) + QChar(arrayMark);
    }

    template <typename NumberAt>
    [[nodiscard]] QString cellArray(QSize size, NumberAt numberAt)
    {
        return markOfArray(cellArrayText(size, numberAt));
    }

    [[nodiscard]] QByteArray withCellArrays(const QString& text) const
    {
        QByteArrayList parts = text.toUtf8().split(arrayMark);
        for (qsizetype part = 1; part < parts.size(); part += 2)
            parts[part] = m_arrays.at(parts[part].toInt());
        return parts.join();
    }

    static QJsonValue orNull(std::optional<Cell> cell) { return cell ? toJson(*cell) : QJsonValue(); }

    [[nodiscard]] QString folder() const { return folderOf(m_writing.target.path); }

    static void bakeOwnCells(Record& record, const TileLayer& tiles)
    {
        if (tiles.cellSize)
            record.add("cellSize", toJson(*tiles.cellSize))
                .add("width", tiles.cells.size().width())
                .add("height", tiles.cells.size().height());
    }

    [[nodiscard]] QString layerText(int layer)
    {
        const LevelView& view = m_looks.view();
        const Table<Tile>& tiles = view.legend(layer).tiles;
        const Grid& cells = view.layers()[layer].tiles()->cells;
        QStringList records;
        for (const Tile& tile : tiles) {
            Record record;
            record.add("name", tile.name);
            for (const KeyKind kind : keyKinds)
                record.add(keyKindNames[static_cast<int>(kind)],
                           tile.keys[kind] ? keyJson(kind, *tile.keys[kind]) : QJsonValue());
            record.addIf(tile.passage != Passage::Unset, "passage", passageNames[static_cast<int>(tile.passage)])
                .addIf(tile.role != Role::None, "role", roleNames[static_cast<int>(tile.role)]);
            writeMechanics(record, tile.mechanics);
            bakePoses(record, "poses", tile.poses);
            bakeProperties(record, tile.properties, m_writing.project, folder());
            records << record.text();
        }
        Record record;
        record.add("name", view.layers()[layer].name);
        writeLayerStyle(record, view.layers()[layer]);
        bakePass(record, view, view.layers()[layer].id);
        bakeOwnCells(record, *view.layers()[layer].tiles());
        bakeGroupOf(record, view.level().layers, view.layers()[layer].id);
        bakeProperties(record, view.layers()[layer].properties, m_writing.project, folder());
        record.addJson("tiles", jsonBlock(records, 2)).addJson("cells", cellArray(cells.size(), [&](Cell cell) {
                                                                   return tiles.positionOf(cells.at(cell).tile());
                                                               }));
        if (cells.flipsInUse() != 0)
            record.addJson("flips", cellArray(cells.size(), [&](Cell cell) { return cells.at(cell).flips(); }));
        return record.text();
    }

    QStringList planesOf(int position)
    {
        const TileLayer& tiles = *m_looks.view().layers()[position].tiles();
        const LookResolver& looks = tiles.cellSize ? *m_looks.withOwnCells(position) : m_looks;
        const int layer = tiles.cellSize ? 0 : position;
        const LevelView& view = looks.view();
        const QSize size = view.level().size;
        struct PlaneCell {
            int sprite : 32 - flipBits = -1;
            unsigned flips : flipBits = 0;
        };
        std::vector<std::vector<PlaneCell>> planes;
        forEachCell(boundsOf(size), [&](Cell cell) {
            const Tile* tile = view.tileAt(layer, cell);
            const CellSprites drawn = tile ? looks.spritesAt(layer, cell, *tile) : CellSprites();
            for (int depth = 0; depth < drawn.sprites.size(); ++depth) {
                if (depth == std::ssize(planes))
                    planes.emplace_back(areaOf(size));
                const SpriteId id = drawn.sprites[depth];
                const unsigned flips = depth < drawn.own ? view.cells(layer).at(cell).flips() : 0;
                planes[depth][indexOf(cell, size)] = {
                    numberOf(id,
                             flips == 0 ? QPoint()
                                        : shiftOfPose(view.project().sprites[id], view.level().lattice(), flips),
                             &view.level()),
                    flips};
            }
        });
        QStringList records;
        for (const std::vector<PlaneCell>& plane : planes) {
            Record record;
            bakeOwnCells(record.add("layer", view.layers()[layer].name), tiles);
            bakePass(record, m_looks.view(), m_looks.view().layers()[position].id);
            record.addJson("cells", cellArray(size, [&](Cell cell) { return int{plane[indexOf(cell, size)].sprite}; }));
            if (std::ranges::any_of(plane, [](PlaneCell cell) { return cell.flips != 0; }))
                record.addJson("flips",
                               cellArray(size, [&](Cell cell) { return unsigned{plane[indexOf(cell, size)].flips}; }));
            records << record.text();
        }
        return records;
    }

    void bakePoses(Record& record, const QString& key, const Poses& poses)
    {
        Record named;
        for (std::size_t pose = 0; pose < poses.size(); ++pose)
            if (poses[pose])
                named.add(poseNames[pose], numberOf(poses[pose]));
        if (!named.isEmpty())
            record.addJson(key, named.text());
    }

    /// `ownCells` is a layer as a level of its own. A sprite with a pivot is measured against its cells.
    int numberOf(SpriteId sprite, QPoint shift = {}, const Level* ownCells = nullptr)
    {
        const Level& level = m_looks.view().level();
        const bool isScaled = ownCells && ownCells != &level && m_writing.project.sprites[sprite].forCell;
        const Level& scale = isScaled ? *ownCells : level;
        int& number = m_numbers[{
            sprite.value, {shift, scale.settings.tileSize}}]; // Counted from 1 here, so that 0 is a sprite that is new.
        if (number == 0) {
            m_sprites.push_back({sprite, shift, scale.lattice()});
            number = static_cast<int>(m_sprites.size());
        }
        return number - 1;
    }

    Writing& m_writing;
    LookResolver m_looks;
    std::vector<BakedSprite> m_sprites;
    QHash<std::pair<quint64, std::pair<QPoint, QSize>>, int> m_numbers;
    QByteArrayList m_arrays;
};

} // namespace

QByteArray BakedLevel::text(const BakedArt& art) const
{
    return before + jsonBlock(art.records(project, sprites), 1).toUtf8() + after;
}

BakedLevel bakeLevel(Writing& writing)
{
    return Baker(writing).bake();
}

} // namespace tilestride
