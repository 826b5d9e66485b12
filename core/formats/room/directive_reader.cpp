#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/room/room_directives.h"
#include "core/model/generated_sprites.h"

namespace tilestride {
namespace {

class DirectiveReader {
public:
    DirectiveReader(const std::vector<NumberedDirective>& directives, QString file, Draft& draft, CellSink& sink)
        : m_directives(directives), m_file(std::move(file)), m_draft(draft), m_sink(sink), m_project(draft.plan.project)
    {
    }

    int apply()
    {
        const auto last = [&](QChar letter) {
            const NumberedDirective* found = nullptr;
            for (const NumberedDirective& each : m_directives)
                found = each.directive.wellFormed && each.directive.letter == letter ? &each : found;
            return found;
        };
        if (m_draft.legendIsBeside &&
            std::ranges::any_of(m_directives, [](const auto& each) { return each.directive.wellFormed; }))
            forgetWhatTheRoomHolds();
        if (last(u'T') || last(u'R'))
            chooseSheet(last(u'T'));
        QSet<Key> walkable;
        for (const auto& [directive, line] : m_directives) {
            const std::vector<Key>& numbers = directive.numbers;
            if (!directive.wellFormed)
                warnOfMalformed(directive, line);
            else if (directive.letter == u'R')
                setRectangle(numbers[0], QRect(pointAt(numbers, 1),
                                               QSize(static_cast<int>(numbers[3]), static_cast<int>(numbers[4]))));
            else if (directive.letter == u'D')
                setDoor(directive, line);
            else if (directive.letter == u'S')
                m_draft.plan.level.settings.start = pointAt(numbers, 0);
            else if (directive.letter == u'W')
                walkable.unite({numbers.begin(), numbers.end()});
        }
        if (last(u'W'))
            setWalkable(walkable);
        return m_up;
    }

private:
    static QPoint pointAt(const std::vector<Key>& numbers, int position)
    {
        return {static_cast<int>(numbers[position]), static_cast<int>(numbers[position + 1])};
    }

    /// Null past the limit of tiles, which the sink reports.
    Tile* tileNumbered(Key number)
    {
        const TileId id = m_sink.define(number);
        if (!id)
            return nullptr;
        Tile& tile = m_sink.legend().tiles.edit(id);
        if (std::exchange(tile.unknown, false) && tile.looks == Looks())
            tile.looks.reset();
        return &tile;
    }

    template <typename Change>
    void changeTiles(Change change)
    {
        Table<Tile>& tiles = m_sink.legend().tiles;
        for (int position = 0; position < tiles.size(); ++position)
            change(tiles.edit(tiles.at(position).id));
    }

    void forgetWhatTheRoomHolds()
    {
        m_draft.plan.level.settings.start.reset();
        changeTiles([](Tile& tile) {
            tile.exit.reset();
            tile.passage = tile.passage == Passage::Blocked ? Passage::Unset : tile.passage;
        });
    }

    /// Looks in the room's folder and then in each above it. Last, it looks for the bare name beside the room.
    QString find(const QString& written)
    {
        QString folder = folderOf(m_file);
        for (int up = 0; up <= 8; ++up, folder = folderOf(folder)) {
            if (QString found = findLoosely(folder, written); !found.isEmpty()) {
                m_up = up;
                return found;
            }
        }
        return findLoosely(folderOf(m_file), fileNameOf(QString(written).replace(u'\\', u'/')));
    }

    void chooseSheet(const NumberedDirective* line)
    {
        QString image = m_draft.art.image.isEmpty() ? QString() : absolutePath(m_draft.art.image);
        if (line && image.isEmpty())
            image = find(line->directive.path);
        if (line && image.isEmpty())
            image = resolveStoredPath(folderOf(m_file), QString(line->directive.path).replace(u'\\', u'/'));
        const Sheet* known = m_project.sheets.findIf(
            [&](const Sheet& sheet) { return image.isEmpty() || realPath(sheet.image) == realPath(image); });
        m_sheet = known ? known->id : m_project.sheets.add({.image = image});
    }

    void setRectangle(Key number, const QRect& rect)
    {
        if (!std::exchange(m_draft.plan.givesTileSize, true))
            m_draft.plan.level.settings.tileSize = rect.size().boundedTo({limits::tileSide, limits::tileSide});
        Tile* tile = tileNumbered(number);
        if (!tile)
            return;
        // A legend may say more than a rectangle can: an animation, a stack, or art from another sheet.
        if (const Sprite* drawn = m_project.sprites.find(baseSprite(*tile)))
            if (drawn->frames.front().sheet != m_sheet || drawn->frames.front().rect == rect)
                return;
        tile->looks =
            Looks{lookOf(m_project.sprites.add({.name = QString::number(number), .frames = {{m_sheet, rect}}}))};
    }

    void setDoor(const Directive& directive, int line)
    {
        Tile* tile = tileNumbered(directive.numbers[0]);
        if (!tile)
            return;
        const QString path = find(directive.path);
        tile->exit = Exit{{}, stemOf(path.isEmpty() ? QString(directive.path).replace(u'\\', u'/') : path)};
        if (directive.numbers.size() == 3)
            tile->exit->entry = pointAt(directive.numbers, 1);
        if (path.isEmpty())
            warn(m_draft.plan.warnings,
                 {"door-dangling", fmt(Tr::tr("the door leads to %1, which was not found"), directive.path), m_file,
                  line});
        else
            m_draft.links.push_back({tile->id, path});
    }

    void setWalkable(const QSet<Key>& walkable)
    {
        QList<Key> numbers = walkable.values();
        std::ranges::sort(numbers);
        for (const Key number : numbers)
            m_sink.define(number);
        changeTiles([&](Tile& tile) {
            if (!tile.keys[KeyKind::Number])
                return;
            if (!walkable.contains(*tile.keys[KeyKind::Number]))
                tile.passage = Passage::Blocked;
            else if (tile.passage == Passage::Blocked)
                tile.passage = Passage::Unset;
        });
    }

    void warnOfMalformed(const Directive& directive, int line)
    {
        static const QHash<QChar, QString> forms{{u'T', "T path"},
                                                 {u'R', "R index x y w h"},
                                                 {u'W', "W index..."},
                                                 {u'D', "D index path [x y]"},
                                                 {u'S', "S x y"}};
        if (directive.isKnown())
            warn(m_draft.plan.warnings,
                 {"bad-directive",
                  fmt(Tr::tr("this line does not have the form “%1”; it is kept, but has no effect"),
                      forms[directive.letter]),
                  m_file, line});
    }

    const std::vector<NumberedDirective>& m_directives;
    QString m_file;
    Draft& m_draft;
    CellSink& m_sink;
    Project& m_project;
    SheetId m_sheet;
    int m_up = 0;
};

} // namespace

int applyDirectives(const std::vector<NumberedDirective>& directives, const QString& file, Draft& draft, CellSink& sink)
{
    return DirectiveReader(directives, file, draft, sink).apply();
}

} // namespace tilestride
