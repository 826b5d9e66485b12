#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/chars/sokoban_files.h"
#include "core/formats/keyed/spelling.h"
#include "core/formats/other_files.h"
#include "core/formats/room/room_directives.h"
#include "core/formats/room/row_style.h"

#include "core/formats/room/flip_bits.h"
#include "core/formats/room/layer_files.h"
#include "core/images/aseprite_art.h"
#include <QFileInfo>

namespace tilestride {
namespace {

/// The lines of a room that are its rows.
struct RoomRows {
    std::vector<RoomRow> rows;
    std::vector<std::size_t> lines; ///< Of each row, counted from 0.
    std::size_t width = 0;
};

bool isAllBlank(const RoomRow& row)
{
    return std::ranges::all_of(row.fields, &Field::isBlank);
}

Result<RoomRows> findRows(const std::vector<TextLine>& lines, const QString& file)
{
    RoomRows found;
    bool sparse = false;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        auto row = parseRow(lines[line].text);
        if (!row || (row->fields.empty() && separatorsIn(row->trail) == 0))
            continue;
        sparse |= !isAllBlank(*row) && std::ranges::any_of(row->fields, &Field::isBlank);
        found.width = std::max(found.width, row->fields.size());
        found.rows.push_back(std::move(*row));
        found.lines.push_back(line);
        if (found.width > limits::levelSide)
            return fail("limit", fmt(Tr::tr("this row has more than %1 cells, which is the limit"), limits::levelSide),
                        file, static_cast<int>(line) + 1);
        if (found.width * found.rows.size() > 2 * limits::levelCells)
            return fail(limits::checkLevelSize(static_cast<qint64>(found.width), std::ssize(found.rows), file).error());
    }
    // A line of separators alone is a spreadsheet's blank line, unless the room spells its empty cells that way.
    RoomRows kept{.width = found.width};
    for (std::size_t row = 0; row < found.rows.size(); ++row) {
        const std::size_t count = found.rows[row].fields.size();
        const bool fillsTheWidth =
            sparse && count + separatorsIn(found.rows[row].trail) >= found.width - (count == 0 ? 1 : 0);
        const bool header = kept.rows.empty() && count <= 2 && count < found.width;
        if (fillsTheWidth || (!isAllBlank(found.rows[row]) && !header)) {
            kept.rows.push_back(std::move(found.rows[row]));
            kept.lines.push_back(found.lines[row]);
        }
    }
    return kept;
}

/// Fails on a line that is a row but for a mistyped number, and warns of other text among the rows.
Status checkOtherLine(QStringView text, int line, const RoomRows& room, const QString& file, Problems& warnings)
{
    const auto directive = parseDirective(text);
    if (isComment(text) || parseRow(text) || (directive && directive->isKnown()))
        return {};
    const QStringList words = wordsOf(text);
    const auto isWord = [](const QString& word) { return !parseRow(word); };
    const int first = room.lines.empty() ? line : static_cast<int>(room.lines.front());
    const int last = room.lines.empty() ? -1 : static_cast<int>(room.lines.back());
    const bool among = line > first && line <= last;
    const qsizetype excess = words.size() - static_cast<qsizetype>(room.width);
    const qsizetype wordCount = std::ranges::count_if(words, isWord);
    const bool rowLike = qAbs(excess) <= 1 && wordCount * 2 < words.size();
    if ((excess >= -1 && areNumerals(text)) ||
        (rowLike && (among || (!directive && (line > first || words.size() > 3)))))
        return fail("bad-row",
                    fmt(Tr::tr("“%1” in this row is not a whole number; if cells may be words, use --from source"),
                        excerpt(wordCount > 0 ? *std::ranges::find_if(words, isWord) : text)),
                    file, line);
    // Next to the rows, the letter O before as many numbers as a row has is more likely a zero than a directive.
    const bool adjoins = line == first || line == last + 2;
    const bool nearlyARow = adjoins && rowLike && excess == 0 && wordCount == 1;
    // Above a narrow room, "Room 2 3" is a title, but "n/a,2,3" may well be a damaged row.
    if (directive ? nearlyARow : among || (nearlyARow && separatorsIn(text) > 0))
        warn(warnings,
             {"not-a-row", fmt(Tr::tr("“%1” stands with the rows but is not one; it is kept as text"), excerpt(text)),
              file, line});
    return {};
}

void sortByNumber(Legend& legend)
{
    std::vector<Tile> tiles;
    for (const Tile& tile : legend.tiles)
        tiles.push_back(tile);
    std::ranges::sort(tiles, {}, [](const Tile& tile) { return tile.keys[KeyKind::Number]; });
    legend.tiles = {};
    for (Tile& tile : tiles)
        legend.tiles.add(std::move(tile));
}

/// What the rows show of how the game spells flips and empty cells.
void noteHabits(QJsonObject& layout, const RoomRows& room)
{
    bool hasEmpty = false;
    for (const RoomRow& row : room.rows) {
        for (const Field& field : row.fields) {
            hasEmpty = hasEmpty || (field.number == emptyNumber && !field.isBlank());
            if (flipsIn(field.number) != 0 && layout.value("flips") != "unsigned")
                layout["flips"] = field.number > std::numeric_limits<qint32>::max() ? "unsigned" : "signed";
        }
    }
    if (!hasEmpty)
        layout["lacksEmpty"] = true;
}

CellContent placeNumber(CellSink& sink, Key number)
{
    const unsigned flips = flipsIn(number);
    return flips == 0 || sink.knows(number) ? sink.place(number)
                                            : CellContent(sink.place(number & mostFlippedNumber).tile(), flips);
}

Status readRoom(const FileContent& file, int layer, Draft& draft)
{
    const auto decoded = decodeText(file.bytes, file.path);
    TILESTRIDE_CHECK(decoded);
    const auto holdsNumbers = [](QStringView line) {
        const auto row = parseRow(line);
        return row && !isAllBlank(*row);
    };
    TILESTRIDE_CHECK(checkHasNoConflictMarkers(file.path, decoded->text));
    TILESTRIDE_CHECK(checkRowCount(decoded->text, holdsNumbers, file.path));
    const std::vector<TextLine> lines = splitLines(decoded->text);
    const auto room = findRows(lines, file.path);
    TILESTRIDE_CHECK(room);
    if (room->rows.empty()) {
        for (int line = 0; line < std::ssize(lines); ++line) {
            TILESTRIDE_CHECK(checkOtherLine(lines[line].text, line + 1, *room, file.path, draft.plan.warnings));
        }
        return fail(
            "no-rows",
            Tr::tr("no line is a row of numbers; for a character grid, use --from chars, and for a table of words "
                   "--from source"),
            file.path);
    }
    const int width = static_cast<int>(room->width);
    TILESTRIDE_CHECK(draft.setSize({width, static_cast<int>(room->rows.size())}, file.path));

    int closingSeparators = std::numeric_limits<int>::max();
    for (const RoomRow& row : room->rows)
        if (row.fields.size() == room->width)
            closingSeparators = std::min(closingSeparators, separatorsIn(row.trail));
    const RowStyle style = RowStyle::of(room->rows);
    CellSink sink(draft, layer, KeyKind::Number, file.path);
    LayoutRecorder recorder;
    std::vector<NumberedDirective> directives;
    std::vector<CellContent> cells;
    std::size_t y = 0;
    for (std::size_t position = 0; position < lines.size(); ++position) {
        const int line = static_cast<int>(position) + 1;
        if (y == room->rows.size() || room->lines[y] != position) {
            TILESTRIDE_CHECK(checkOtherLine(lines[position].text, line, *room, file.path, draft.plan.warnings));
            if (const auto directive = parseDirective(lines[position].text))
                directives.push_back({*directive, line});
            recorder.addText(lines[position]);
            continue;
        }
        const RoomRow& row = room->rows[y];
        const int count = static_cast<int>(row.fields.size());
        const int spare = count < width ? std::max(0, separatorsIn(row.trail) - closingSeparators) : 0;
        if (std::max(1, count) + spare < width)
            warn(draft.plan.warnings,
                 {"short-row", fmt(Tr::tr("this row has %1 of %2 cells; the rest are empty"), count, width), file.path,
                  line});
        recorder.addRow(style.describe(row, width, spare), lines[position]);
        cells.assign(width, {});
        std::ranges::transform(row.fields, cells.begin(),
                               [&](const Field& field) { return placeNumber(sink, field.number); });
        sink.writeRow(static_cast<int>(y++), cells);
    }

    QJsonObject& layout = draft.plan.level.origin.layout = recorder.finish(*decoded);
    layout["style"] = style.json();
    noteHabits(layout, *room);
    if (std::ranges::any_of(std::span(lines).first(room->lines.front()), [](const TextLine& line) {
            const auto header = parseRow(line.text);
            return header && !isAllBlank(*header);
        }))
        layout["headerFor"] = toText(draft.plan.level.size);
    layout["up"] = applyDirectives(directives, file.path, draft, sink);
    // A game that reads bare numbers would stumble over a directive, so such a file never gets one.
    layout["bare"] =
        std::ranges::none_of(directives, [](const NumberedDirective& each) { return each.directive.isKnown(); });
    if (!draft.hasLegend)
        sortByNumber(sink.legend());
    return sink.finish();
}

void writeRows(std::vector<LaidLine>& lines, const Project& project, const TileLayer& layer, const RowStyle& style,
               const QString& flips)
{
    auto line = lines.begin();
    std::vector<Key> numbers(layer.cells.size().width());
    forEachKeyRow(project, layer, KeyKind::Number, [&](int y, std::span<const Key> keys) {
        line = std::find_if(line, lines.end(), [](const LaidLine& each) { return each.row.has_value(); });
        std::ranges::replace_copy(keys, numbers.begin(), noKey, emptyNumber);
        for (int x = 0; !flips.isEmpty() && x < std::ssize(numbers); ++x)
            numbers[x] = withFlips(numbers[x], layer.cells.at({x, y}).flips() & squareFlips, flips == "signed");
        line->text = style.write(numbers, *line->row);
        ++line;
    });
}

/// After an edit, a short or blank row may pass for a header or a blank line. Marks each such row to be written whole,
/// and returns whether there was one.
bool markLostRows(std::vector<LaidLine>& lines)
{
    if (std::ranges::none_of(lines, [](const LaidLine& line) {
            return line.row && (line.row->contains("count") || line.row->contains("odd"));
        }))
        return false;
    const auto room = findRows(textOfLines(lines), {});
    bool any = false;
    for (std::size_t position = 0; room && position < lines.size(); ++position) {
        std::optional<QJsonObject>& row = lines[position].row;
        if (!row || std::ranges::binary_search(room->lines, position))
            continue;
        const QJsonObject whole =
            row->contains("comment") ? QJsonObject{{"trail", " "}, {"comment", row->value("comment")}} : QJsonObject();
        any |= std::exchange(*row, whole) != whole;
    }
    return any;
}

/// The one that follows the letter of the first directive.
QString directiveSeparator(const std::vector<LaidLine>& lines)
{
    for (const LaidLine& line : lines)
        if (!line.row && parseDirective(line.text))
            if (const QString text = line.text.trimmed().remove(u'"'); text.size() > 1)
                return text[1];
    return " ";
}

/// Directives say where the start is, what blocks, what leads where, and a rectangle of one sheet for each tile.
void noteWhatDirectivesHold(Writing& writing)
{
    const Project& project = writing.project;
    QSet<SheetId> sheets;
    bool onlyRectangles = true;
    bool onlyWalls = true;
    bool givesTileSize = false;
    for (const Tile& tile : project.legends[writing.level.layers.front().tiles()->legend].tiles) {
        onlyWalls &= tile.passage == Passage::Unset || tile.passage == Passage::Blocked;
        const Sprite* sprite = project.sprites.find(onlySprite(tile));
        if (!sprite || sprite->frames.size() > 1 || sprite->size || !sprite->offset.isNull()) {
            onlyRectangles &= !tile.looks || tile.looks->empty();
            continue;
        }
        const Frame& frame = sprite->frames.front();
        sheets.insert(frame.sheet);
        onlyRectangles &= !project.sheets[frame.sheet].transparent && !isBuiltIn(project.sheets[frame.sheet].image) &&
                          frame.picture.isEmpty() &&
                          !(writing.inPlace && isAsepriteName(project.sheets[frame.sheet].image));
        givesTileSize |= frame.rect.size() == writing.level.settings.tileSize;
    }
    Features& lacking = writing.lacking;
    lacking.erase(Feature::Start);
    lacking.erase(Feature::TileExits);
    if (onlyWalls)
        lacking.erase(Feature::Passage);
    if (onlyRectangles && sheets.size() <= 1)
        lacking.erase(Feature::Art);
    if (givesTileSize)
        lacking.erase(Feature::TileSize);
    else if (!sheets.isEmpty())
        lacking.insert(Feature::TileSize);
}

/// If any of a level's files has flips, its game reads them.
QString spellingOfFlips(const QJsonObject& layout)
{
    QString spelling = layout["flips"].toString();
    for (const QJsonValue other : layout["others"].toObject())
        spelling = other["flips"].toString(spelling);
    return spelling;
}

bool writesMinusOne(const LaidLine& line)
{
    const auto row = line.row && line.text.contains("-1") ? parseRow(line.text) : std::nullopt;
    return row && std::ranges::any_of(
                      row->fields, [](const Field& field) { return field.number == emptyNumber && !field.isBlank(); });
}

QByteArray roomText(Writing& writing, const TileLayer& layer, const QJsonObject& layout, const QString& path)
{
    const bool csv = suffixOf(path) == "csv";
    const RowStyle style =
        layout.contains("style") ? RowStyle::fromJson(layout["style"].toObject()) : RowStyle{csv ? "," : " "};
    std::vector<LaidLine> lines = linesOf(layout, writing.level.size.height());
    do
        writeRows(lines, writing.project, layer, style, layout["flips"].toString(spellingOfFlips(writing.layout)));
    while (markLostRows(lines));
    const QString size = toText(writing.level.size);
    if (const QString was = layout["headerFor"].toString(size); was != size)
        warn(writing.losses,
             {"header-kept",
              fmt(Tr::tr("the numbers above the rows are kept as they were for %1 cells, and the room now has %2"), was,
                  size),
              path});
    if (layout["lacksEmpty"].toBool() && std::ranges::any_of(lines, writesMinusOne))
        warn(writing.losses,
             {"empty-written",
              Tr::tr("empty cells are written as -1, which this file did not have; if the game does not "
                     "expect that, paint them with its own blank tile"),
              path});
    if (!layout["bare"].toBool(csv)) {
        updateDirectives(lines, writing, directiveSeparator(lines));
        noteWhatDirectivesHold(writing);
    }
    return joinLines(lines, layout);
}

Status writeRoom(Writing& writing)
{
    if (writing.inPlace && !writing.level.origin.layerFiles.isEmpty())
        writeLayerFiles(writing, roomText);
    else
        writing.files.push_back({writing.target.path, roomText(writing, *writing.level.layers.front().tiles(),
                                                               writing.layout, writing.target.path)});
    return {};
}

void narrowToRoom(MapFormat& format, const Level& level)
{
    format.hasLayers = !level.origin.layerFiles.isEmpty();
    format.hasFlips = !spellingOfFlips(level.origin.layout).isEmpty();
}

Verdict probeRoom(const ProbedFile& file)
{
    if (!file.text() || isSokobanName(file.path))
        return {};
    const TextKind kind = kindOfText(file.text()->text);
    if (kind == TextKind::Characters)
        return {file.suffix == "csv" && file.text()->text.contains(u',') ? Sureness::Likely : Sureness::No};
    return {kind == TextKind::Room ? Sureness::Likely : Sureness::Possible};
}

std::optional<Origin> roomBeside(const Level& room, const QString& name)
{
    const Origin& origin = room.origin;
    const QString path = fmt("%1/%2.%3", folderOf(origin.path), safeFileName(name), suffixOf(origin.path));
    if (QFileInfo::exists(path))
        return std::nullopt;
    return Origin{origin.format, path, {}, {}, {{"up", origin.layout["up"]}}};
}

} // namespace

MapFormat roomFormat()
{
    return {.id = "room",
            .title = Tr::tr("Text room or CSV"),
            .suffixes = {"txt", "csv"},
            .keys = KeyKind::Number,
            .hasLayerFiles = true,
            .hasDoorLines = true,
            .probe = probeRoom,
            .read =
                [](FileContent&& file, int layer, Draft& draft) {
                    return draft.fileCount > 1 ? readLayerFile(file, layer, draft, readRoom)
                                               : readRoom(file, layer, draft);
                },
            .write = writeRoom,
            .narrow = narrowToRoom,
            .homeBeside = roomBeside};
}

} // namespace tilestride
