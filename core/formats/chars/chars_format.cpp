#include "core/formats/chars/sokoban_files.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/keyed/spelling.h"
#include "core/formats/keyed/text_layout.h"
#include "core/formats/other_files.h"

#include <QSet>

namespace tilestride {
namespace {

int symbolsIn(QStringView text)
{
    return static_cast<int>(text.size() - std::ranges::count_if(text, [](QChar c) { return c.isLowSurrogate(); }));
}

bool isEven(std::span<const TextLine* const> lines)
{
    const int width = symbolsIn(lines.front()->text);
    return std::ranges::all_of(lines, [&](const TextLine* line) { return symbolsIn(line->text) == width; });
}

/// How many of the first lines are a title: words of another length than the rows, in letters that the rows lack.
std::size_t countTitles(std::span<const TextLine* const> lines)
{
    constexpr std::size_t mostTitles = 4;
    for (std::size_t count = std::min(mostTitles, lines.size() - std::min<std::size_t>(2, lines.size())); count > 0;
         --count) {
        const auto rows = lines.subspan(count);
        const auto isTitle = [&](const TextLine* line) {
            QSet<QChar> letters;
            qsizetype wordy = 0;
            for (const QChar c : line->text)
                if (c.isLetterOrNumber() && ++wordy)
                    letters.insert(c);
            if (wordy * 2 < line->text.size() || symbolsIn(line->text) == symbolsIn(rows.front()->text))
                return false;
            for (const TextLine* row : rows)
                letters.removeIf([&](QChar c) { return row->text.contains(c); });
            return letters.size() >= (isEven(rows) ? 1 : 3);
        };
        if (std::ranges::all_of(lines.first(count), isTitle))
            return count;
    }
    return 0;
}

/// The lines that are rows of cells. What a reader might take otherwise is noted in `doubts`.
std::vector<const TextLine*> findGridRows(const std::vector<TextLine>& lines, const QString& file, Problems& doubts)
{
    if (const auto puzzle = isSokobanName(file) ? findPuzzleRows(lines, file, doubts) : std::vector<const TextLine*>();
        !puzzle.empty())
        return puzzle;
    const auto numberOf = [&](const TextLine* line) { return static_cast<int>(line - lines.data()) + 1; };
    std::vector<const TextLine*> filled;
    for (const TextLine& line : lines)
        if (!line.text.isEmpty())
            filled.push_back(&line);
    if (filled.empty())
        return {};
    const std::size_t titles = countTitles(filled);
    for (const TextLine* title : std::span(filled).first(titles))
        warn(doubts, {"title", fmt(Tr::tr("“%1” is read as a title, not as a row"), excerpt(title->text)), file,
                      numberOf(title)});

    // Where all rows are equally long, a blank line cannot be one. In a ragged grid it is a row with nothing in it.
    std::vector<const TextLine*> rows(filled.begin() + static_cast<std::ptrdiff_t>(titles), filled.end());
    if (!isEven(rows)) {
        const TextLine* first = titles > 0 ? rows.front() : lines.data();
        rows.resize(filled.back() - first + 1);
        std::iota(rows.begin(), rows.end(), first);
        if (const auto blank = std::ranges::find_if(rows, [](const TextLine* row) { return row->text.isEmpty(); });
            blank != rows.end())
            warn(doubts, {"blank-row",
                          Tr::tr("the rows differ in length, so blank lines such as this one are read as empty rows"),
                          file, numberOf(*blank)});
    }
    return rows;
}

/// The first row that ends in a space, where spaces stand nowhere else and make the grid larger than it looks.
const TextLine* straySpacesIn(std::span<const TextLine* const> rows)
{
    const TextLine* first = nullptr;
    qsizetype longest = 0;
    qsizetype longestVisible = 0;
    bool onlySpaces = false;
    for (const TextLine* row : rows) {
        const qsizetype space = row->text.indexOf(u' ');
        if (space >= 0 && !row->text.sliced(space).trimmed().isEmpty())
            return nullptr;
        first = first || space < 0 ? first : row;
        onlySpaces |= space == 0;
        longest = std::max(longest, row->text.size());
        longestVisible = std::max(longestVisible, space < 0 ? row->text.size() : space);
    }
    return longest > longestVisible || (onlySpaces && !isEven(rows)) ? first : nullptr;
}

Status readCharacters(FileContent&& file, int layer, Draft& draft)
{
    const auto decoded = decodeText(file.bytes, file.path);
    TILESTRIDE_CHECK(decoded);
    TILESTRIDE_CHECK(checkHasNoConflictMarkers(file.path, decoded->text));
    TILESTRIDE_CHECK(checkRowCount(
        decoded->text, [](QStringView line) { return !line.isEmpty(); }, file.path));
    const std::vector<TextLine> lines = splitLines(decoded->text);
    if (isSokobanName(file.path))
        TILESTRIDE_CHECK(checkRowsArePlain(lines, file.path));
    const std::vector<const TextLine*> rows = findGridRows(lines, file.path, draft.plan.warnings);
    if (rows.empty())
        return fail("empty-file", Tr::tr("the file has only blank lines"), file.path);
    // With a legend, a space is either a tile of it or reported as an unknown key.
    if (const TextLine* stray = draft.hasLegend ? nullptr : straySpacesIn(rows))
        warn(draft.plan.warnings,
             {"stray-spaces", Tr::tr("spaces are cells too, so those that end this line add to the grid"), file.path,
              static_cast<int>(stray - lines.data()) + 1});
    int width = 0;
    for (const TextLine* row : rows)
        width = std::max(width, symbolsIn(row->text));
    TILESTRIDE_CHECK(draft.setSize({width, static_cast<int>(rows.size())}, file.path));

    CellSink sink(draft, layer, KeyKind::Symbol, file.path);
    LayoutRecorder layout;
    std::vector<CellContent> cells;
    int y = 0;
    for (const TextLine& line : lines) {
        if (y == std::ssize(rows) || &line != rows[y]) {
            layout.addText(line);
            continue;
        }
        cells.clear();
        for (const uint symbol : line.text.toUcs4())
            cells.push_back(sink.place(symbol));
        layout.addRow(
            std::ssize(cells) < width ? QJsonObject{{"count", static_cast<int>(cells.size())}} : QJsonObject(), line);
        cells.resize(width);
        sink.writeRow(y++, cells);
    }
    draft.plan.level.origin.layout = layout.finish(*decoded);
    return sink.finish();
}

void writeSymbols(std::vector<LaidLine>& lines, const Writing& writing)
{
    const QSize size = writing.level.size;
    auto line = lines.begin();

    forEachKeyRow(
        writing.project, *writing.level.layers.front().tiles(), KeyKind::Symbol, [&](int, std::span<const Key> keys) {
            line = std::find_if(line, lines.end(), [](const LaidLine& each) { return each.row.has_value(); });
            QString symbols;
            symbols.reserve(size.width());
            for (const Key key :
                 keys.first(cellsToWrite(*line->row, size.width(), [&](int x) { return keys[x] == noKey; })))
                symbols += QStringView(QChar::fromUcs4(static_cast<char32_t>(key == noKey ? writing.blankKey() : key)));
            line++->text = symbols;
        });
}

bool rowsReadBack(const std::vector<LaidLine>& lines, const QString& file)
{
    const std::vector<TextLine> text = textOfLines(lines);
    Problems doubts;
    const std::vector<const TextLine*> rows = findGridRows(text, file, doubts);
    return std::ranges::all_of(text, [&](const TextLine& line) {
        return std::ranges::binary_search(rows, &line) == lines[&line - text.data()].row.has_value();
    });
}

Status writeCharacters(Writing& writing)
{
    std::vector<LaidLine> lines = linesOf(writing.layout, writing.level.size.height());
    if (isSokobanName(writing.level.origin.path) && !isSokobanName(writing.target.path) &&
        std::erase_if(lines, [](const LaidLine& line) { return !line.row; }) > 0)
        warn(writing.losses,
             {"not-held", Tr::tr("the lines around the puzzle are left out, since they would be read as rows")});
    if (const auto origin = formatOfOrigin(writing.level); origin && origin->hasShortRows)
        for (LaidLine& line : lines)
            line.row = QJsonObject{{"count", 0}};
    writeSymbols(lines, writing);
    // After an edit, a short row may pass for a title or a blank line. A row of full length never does.
    const auto isFull = [&](const LaidLine& line) {
        return line.row && symbolsIn(line.text) == writing.level.size.width();
    };
    if (!rowsReadBack(lines, writing.target.path) || std::ranges::none_of(lines, isFull)) {
        for (LaidLine& line : lines)
            if (line.row)
                line.row->remove("count");
        writeSymbols(lines, writing);
        if (std::ssize(lines) > writing.level.size.height() && !rowsReadBack(lines, writing.target.path))
            warn(writing.losses,
                 {"title-kept", Tr::tr("the title is kept, but is now so like the rows that it will be read as one")});
    }
    writing.files.push_back({writing.target.path, joinLines(lines, writing.layout)});
    return {};
}

Verdict probeCharacters(const ProbedFile& file)
{
    return {!file.text() ? Sureness::No : isSokobanName(file.path) ? Sureness::Likely : Sureness::Possible};
}

} // namespace

MapFormat charsFormat()
{
    return {.id = "chars",
            .title = Tr::tr("Character grid"),
            .suffixes = {"txt", "xsb", "sok"},
            .keys = KeyKind::Symbol,
            .probe = probeCharacters,
            .read = readCharacters,
            .write = writeCharacters,
            .defaultLegend = sokobanLegendFor,
            .ownsName = isSokobanName};
}

} // namespace tilestride
