#include "core/formats/draft.h"
#include "core/formats/spelling.h"
#include "core/formats/text_layout.h"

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

Status readCharacters(const FileContent& file, int layer, Draft& draft)
{
    const auto decoded = decodeText(file.bytes, file.path);
    TILESTRIDE_CHECK(decoded);
    const std::vector<TextLine> lines = splitLines(decoded->text);
    const auto numberOf = [&](const TextLine* line) { return static_cast<int>(line - lines.data()) + 1; };
    std::vector<const TextLine*> filled;
    for (const TextLine& line : lines)
        if (!line.text.isEmpty())
            filled.push_back(&line);
    if (filled.empty())
        return fail("empty-file", tr("the file has only blank lines"), file.path);
    const std::size_t titles = countTitles(filled);
    for (const TextLine* title : std::span(filled).first(titles))
        warn(draft.plan.warnings, {"title", fmt(tr("“%1” is read as a title, not as a row"), excerpt(title->text)),
                                   file.path, numberOf(title)});

    // Where all rows are equally long, a blank line cannot be one. In a ragged grid it is a row with nothing in it.
    std::vector<const TextLine*> rows(filled.begin() + static_cast<std::ptrdiff_t>(titles), filled.end());
    if (!isEven(rows)) {
        const TextLine* first = titles > 0 ? rows.front() : lines.data();
        rows.resize(filled.back() - first + 1);
        std::iota(rows.begin(), rows.end(), first);
        if (const auto blank = std::ranges::find_if(rows, [](const TextLine* row) { return row->text.isEmpty(); });
            blank != rows.end())
            warn(draft.plan.warnings,
                 {"blank-row", tr("the rows differ in length, so blank lines such as this one are read as empty rows"),
                  file.path, numberOf(*blank)});
    }
    int width = 0;
    for (const TextLine* row : rows)
        width = std::max(width, symbolsIn(row->text));
    TILESTRIDE_CHECK(draft.setSize({width, static_cast<int>(rows.size())}, file.path));

    CellSink sink(draft, layer, KeyKind::Symbol, file.path);
    LayoutRecorder layout;
    std::vector<Placed> cells;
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

Status writeCharacters(Writing& writing)
{
    const QSize size = writing.level.size;
    std::vector<LaidLine> lines = linesOf(writing.layout, size.height());
    auto line = lines.begin();
    std::u32string symbols;
    forEachKeyRow(writing.project, *writing.level.layers.front().tiles(), KeyKind::Symbol,
                  [&](int, std::span<const Key> keys) {
                      line = std::find_if(line, lines.end(), [](const LaidLine& each) { return each.row.has_value(); });
                      symbols.clear();
                      for (const Key key :
                           keys.first(cellsToWrite(*line->row, size.width(), [&](int x) { return keys[x] == noKey; })))
                          symbols.push_back(static_cast<char32_t>(key == noKey ? writing.blankKey() : key));
                      line++->text = QString::fromStdU32String(symbols);
                  });
    writing.files.push_back({writing.target.path, joinLines(lines, writing.layout)});
    return {};
}

} // namespace

MapFormat charsFormat()
{
    return {"chars", tr("Character grid"), {"txt"}, KeyKind::Symbol, false, {}, readCharacters, writeCharacters};
}

} // namespace tilestride
