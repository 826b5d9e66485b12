#include "core/base/paths.h"
#include "core/formats/game_images.h"
#include "core/formats/room/room_directives.h"
#include "core/images/art_file.h"
#include "core/model/generated_sprites.h"

namespace tilestride {
namespace {

QString windowsFileName(const QString& written)
{
    return fileNameOf(QString(written).replace(u'\\', u'/'));
}

class DirectiveWriter {
public:
    DirectiveWriter(std::vector<LaidLine>& lines, Writing& writing, QString separator)
        : m_lines(lines), m_writing(writing), m_project(writing.project), m_level(writing.level),
          m_separator(std::move(separator)), m_folder(folderOf(writing.target.path)), m_gameFolder(m_folder)
    {
        for (int up = std::min(writing.layout["up"].toInt(), 8); up > 0; --up)
            m_gameFolder = folderOf(m_gameFolder);
        for (const Tile& tile : m_project.legends[m_level.layers.front().tiles()->legend].tiles)
            m_tiles[*tile.keys[KeyKind::Number]] = &tile;
    }

    void update()
    {
        const Sheet* sheet = updateSheet();
        Wanted rectangles;
        Wanted doors;
        Wanted start;
        QSet<Key> elsewhere;
        for (const auto& [number, tile] : m_tiles) {
            if (const Frame* frame = frameOf(*tile); frame && sheet && frame->sheet == sheet->id)
                rectangles[number] = {
                    u'R', {number, frame->rect.x(), frame->rect.y(), frame->rect.width(), frame->rect.height()}};
            else if (frame)
                elsewhere.insert(number);
            if (tile->exit)
                doors[number] = doorOf(number, *tile->exit);
        }
        if (const auto& cell = m_level.settings.start)
            start[0] = {u'S', {cell->x(), cell->y()}};
        reconcile(u'R', rectangles, elsewhere);
        updateWalkable();
        reconcile(u'D', doors);
        reconcile(u'S', start);
    }

private:
    /// By tile number, or under 0 for a directive that has none.
    using Wanted = std::map<Key, Directive>;

    /// The position and content of each well-formed line with a letter.
    [[nodiscard]] std::vector<std::pair<std::size_t, Directive>> linesWith(QChar letter) const
    {
        std::vector<std::pair<std::size_t, Directive>> found;
        for (std::size_t position = 0; position < m_lines.size(); ++position)
            if (const auto directive = m_lines[position].row ? std::nullopt : parseDirective(m_lines[position].text))
                if (directive->wellFormed && directive->letter == letter)
                    found.emplace_back(position, *directive);
        return found;
    }

    [[nodiscard]] const Frame* frameOf(const Tile& tile) const
    {
        const Sprite* sprite = m_project.sprites.find(baseSprite(tile));
        return sprite && sprite->frames.front().picture.isEmpty() &&
                       !isBuiltIn(m_project.sheets[sprite->frames.front().sheet].image)
                   ? &sprite->frames.front()
                   : nullptr;
    }

    [[nodiscard]] QString textOf(const Directive& directive) const
    {
        QStringList words{directive.letter};
        for (const Key number : directive.numbers)
            words << QString::number(number);
        if (!directive.path.isEmpty())
            words.insert(directive.letter == u'D' ? 2 : 1, directive.path);
        return words.join(m_separator) + directive.comment;
    }

    [[nodiscard]] Directive doorOf(Key number, const Exit& exit) const
    {
        QString path = fmt("%1/%2.txt", m_folder, safeFileName(exit.levelName));
        if (const Level* target = m_project.levels.find(exit.level)) {
            if (target->origin.format == "room")
                path = folderOf(m_level.origin.path) == folderOf(target->origin.path)
                           ? m_folder + u'/' + fileNameOf(target->origin.path)
                           : target->origin.path;
            for (const ExportTarget& each : target->exports)
                path = each.format == "room" && folderOf(each.path) == m_folder ? each.path : path;
            path = m_writing.otherFiles.value(target->id, path);
        }
        Directive door{u'D', {number}, storedPath(m_gameFolder, path)};
        if (exit.entry)
            door.numbers = {number, exit.entry->x(), exit.entry->y()};
        return door;
    }

    /// The sheet that the `T` line names while any tile is drawn from it, or else the one that most tiles are.
    const Sheet* updateSheet()
    {
        const auto lines = linesWith(u'T');
        const QString named = lines.empty() ? QString() : windowsFileName(lines.back().second.path);
        std::map<int, int> tiles; // By the sheet's position.
        for (const auto& [number, tile] : m_tiles)
            if (const Frame* frame = frameOf(*tile))
                ++tiles[m_project.sheets.positionOf(frame->sheet)];
        for (const auto& [position, count] : tiles)
            if (fileNameOf(m_project.sheets.at(position).image).compare(named, Qt::CaseInsensitive) == 0 &&
                (!named.isEmpty() || !linesWith(u'R').empty()))
                return &m_project.sheets.at(position);
        std::erase_if(tiles, [&](const auto& entry) {
            const QString& image = m_project.sheets.at(entry.first).image;
            return image.isEmpty() || (m_writing.inPlace && isComposedArt(image));
        });
        if (tiles.empty())
            return nullptr;
        const Sheet& sheet = m_project.sheets.at(
            std::ranges::max_element(tiles, {}, [](const auto& entry) { return entry.second; })->first);
        reconcile(u'T',
                  {{0, {u'T', {}, storedPath(m_gameFolder, imageForGames(m_writing, sheet, SheetExtent::AllFrames))}}});
        return &sheet;
    }

    /// Of several lines for one tile the last counts, so only that one is compared.
    void reconcile(QChar letter, Wanted wanted, const QSet<Key>& leftAlone = {})
    {
        auto lines = linesWith(letter);
        std::size_t after = lines.empty() ? m_lines.size() : lines.back().first + 1;
        QSet<Key> settled = leftAlone;
        std::ranges::reverse(lines);
        for (const auto& [position, found] : lines) {
            const Key key = letter == u'R' || letter == u'D' ? found.numbers[0] : 0;
            if (settled.contains(key))
                continue;
            auto node = wanted.extract(key);
            if (!node) {
                m_lines.erase(m_lines.begin() + static_cast<std::ptrdiff_t>(position));
                --after;
                continue;
            }
            settled.insert(key);
            Directive& directive = node.mapped();
            const auto nameOf = [&](const QString& path) {
                return letter == u'D' ? stemOf(windowsFileName(path)) : windowsFileName(path);
            };
            const bool samePath = nameOf(found.path).compare(nameOf(directive.path), Qt::CaseInsensitive) == 0;
            directive.path = samePath ? found.path : directive.path;
            directive.comment = found.comment;
            if (!samePath || directive.numbers != found.numbers)
                m_lines[position].text = textOf(directive);
        }
        std::vector<LaidLine> added;
        for (const auto& [key, directive] : wanted)
            added.push_back({textOf(directive)});
        m_lines.insert(m_lines.begin() + static_cast<std::ptrdiff_t>(after), added.begin(), added.end());
    }

    void updateWalkable()
    {
        const auto isBlocked = [&](Key number) {
            return m_tiles.contains(number) && m_tiles.at(number)->passage == Passage::Blocked;
        };
        auto lines = linesWith(u'W');
        if (lines.empty() && std::ranges::none_of(m_tiles, [&](const auto& entry) { return isBlocked(entry.first); }))
            return;
        if (lines.empty()) {
            lines.emplace_back(m_lines.size(), Directive{u'W'});
            m_lines.push_back({"W"});
        }
        QSet<Key> listed;
        for (auto& [position, directive] : lines) {
            const std::vector<Key> before = directive.numbers;
            std::erase_if(directive.numbers, isBlocked);
            listed.unite({before.begin(), before.end()});
            if (position == lines.back().first)
                for (const auto& [number, tile] : m_tiles)
                    if (!isBlocked(number) && !listed.contains(number))
                        directive.numbers.push_back(number);
            if (directive.numbers != before)
                m_lines[position].text = textOf(directive);
        }
    }

    std::vector<LaidLine>& m_lines;
    Writing& m_writing;
    const Project& m_project;
    const Level& m_level;
    QString m_separator;
    QString m_folder;
    QString m_gameFolder;
    std::map<Key, const Tile*> m_tiles;
};

} // namespace

void updateDirectives(std::vector<LaidLine>& lines, Writing& writing, const QString& separator)
{
    DirectiveWriter(lines, writing, separator).update();
}

} // namespace tilestride
