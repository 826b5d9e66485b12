#include "core/formats/source/line_grids.h"

#include "core/formats/source/cell_spelling.h"

#include <QHash>

namespace tilestride::source {
namespace {

std::optional<CellText> numbersInLines(QByteArrayView text, std::span<const Span> rows)
{
    const auto isGap = [](char letter) { return letter == ',' || letter == ';' || letter == ' ' || letter == '\t'; };
    const Dialect plain;
    CellText cells{.gap = ","};
    std::vector<Span> numbers;
    bool hasCommas = false;
    for (const Span row : rows) {
        numbers.clear();
        for (int at = row.begin; at < row.end; ++at) {
            const int begin = at;
            while (at < row.end && !isGap(text[at]))
                ++at;
            hasCommas = hasCommas || (at < row.end && text[at] == ',');
            if (at == begin)
                continue;
            if (!numberOf(numbers.emplace_back(Span{begin, at}).in(text), plain))
                return std::nullopt;
        }
        if (numbers.size() < 2)
            return std::nullopt;
        cells.addRow(numbers);
    }
    // Digits with spaces among them are characters, unless they line up.
    return hasCommas || isEven(cells) ? std::optional(std::move(cells)) : std::nullopt;
}

/// Cells of one to three characters each, with one space after all but the last of a row.
std::optional<CellText> spacedCells(QByteArrayView text, std::span<const Span> rows)
{
    constexpr int widest = 3;
    const int width = static_cast<int>(rows.front().in(text).indexOf(' '));
    const int length = rows.front().size();
    if (width < 1 || width > widest || (length + 1) % (width + 1) != 0 || length < 3 * width + 2)
        return std::nullopt;
    CellText cells{.gap = " "};
    std::vector<Span> words;
    for (const Span row : rows) {
        words.clear();
        for (int at = row.begin; at < row.end; ++at) {
            const int place = (at - row.begin) % (width + 1);
            if (row.size() != length || text[at] == '\\' ||
                (place == width ? text[at] != ' ' : text[at] <= ' ' || text[at] > '~'))
                return std::nullopt;
            if (place == 0)
                words.push_back({at, at + width});
        }
        if (words.empty())
            return std::nullopt;
        cells.addRow(words);
    }
    return cells;
}

/// In words, three different letters often follow each other. In a map they seldom do.
bool readsLikeWords(QByteArrayView text, const CellText& cells)
{
    const auto letterAt = [&](std::size_t cell) { return QChar::fromLatin1(text[cells.cells[cell].begin]); };
    std::size_t wordy = 0;
    for (std::size_t cell = 2; cell < cells.cells.size(); ++cell) {
        const std::array three{letterAt(cell - 2), letterAt(cell - 1), letterAt(cell)};
        const bool differ = three[0] != three[1] && three[1] != three[2] && three[0] != three[2];
        wordy += differ && std::ranges::all_of(three,
                                               [](QChar letter) { return letter.unicode() < 128 && letter.isLetter(); })
                     ? 1
                     : 0;
    }
    return wordy * 5 >= cells.cells.size();
}

bool areColours(QByteArrayView text, const CellText& cells)
{
    return std::ranges::all_of(cells.rows, [&](const CellText::Row& row) {
        const QByteArrayView spelled = row.span.in(text);
        return spelled.startsWith('#') && std::all_of(spelled.begin() + 1, spelled.end(),
                                                      [](unsigned char digit) { return std::isxdigit(digit) != 0; });
    });
}

} // namespace

std::vector<Span> linesIn(QByteArrayView text, Span within, const Quoting& quoting)
{
    std::vector<Span> lines;
    int begin = within.begin;
    for (int at = begin; at < within.end;) {
        if (text[at] != '\n' && text[at] != '\r' && (text[at] != '\\' || !quoting.hasEscapes)) {
            ++at;
            continue;
        }
        const QByteArrayView rest = Span{at, within.end}.in(text);
        static constexpr std::array ends{"\\n\\\r\n", "\\n\\\n", "\\\r\n", "\\\n", "\\r\\n", "\\n", "\r\n", "\n", "\r"};
        const auto* end =
            std::ranges::find_if(ends, [&](const char* each) { return rest.startsWith(QByteArrayView(each)); });
        if (end == ends.end()) {
            at += 2;
            continue;
        }
        lines.push_back({begin, at});
        begin = at += static_cast<int>(qstrlen(*end));
    }
    lines.push_back({begin, within.end});
    return lines;
}

std::optional<FoundGrid> gridOfLines(QByteArrayView text, std::span<const Span> rows, const Quoting& quoting,
                                     bool mayBeNumbers)
{
    FoundGrid grid{.kind = CellKind::Characters, .quoting = quoting, .standsInLines = true};
    if (auto numbers = mayBeNumbers ? numbersInLines(text, rows) : std::nullopt) {
        grid.kind = CellKind::Numbers;
        grid.cells = std::move(*numbers);
    } else if (auto spaced = mayBeNumbers && rows.size() > 2 ? spacedCells(text, rows) : std::nullopt) {
        grid.kind = spaced->cells.front().size() == 1 ? CellKind::Characters : CellKind::Words;
        grid.cells = std::move(*spaced);
    }
    std::vector<Span> symbols;
    for (const Span row : grid.area() > 0 ? std::span<const Span>() : rows) {
        symbols.clear();
        for (int at = row.begin; at < row.end; at = symbols.back().end) {
            const Symbol symbol = firstSymbol(Span{at, row.end}.in(text), quoting);
            if (symbol.letter < U' ' && symbol.letter != U'\t')
                return std::nullopt;
            symbols.push_back({at, at + symbol.size});
        }
        grid.cells.addRow(symbols, row.begin);
    }
    if (grid.area() == 0)
        return std::nullopt;
    grid.isLikely = looksLikeMap(text, grid);
    return grid;
}

bool isEven(const CellText& cells)
{
    return std::ranges::all_of(cells.rows,
                               [&](const CellText::Row& row) { return row.count == cells.rows.front().count; });
}

bool looksLikeMap(QByteArrayView text, const FoundGrid& grid)
{
    constexpr int fewestInAList = 12;
    const QSize size = grid.cells.size();
    if (grid.lacksWidth() ? size.width() < fewestInAList : size.width() < 3 || size.height() < 2)
        return false;
    constexpr std::size_t sampled = 4096;
    QHash<QByteArrayView, int> counts;
    const auto sample = std::span(grid.cells.cells).first(std::min(sampled, grid.cells.cells.size()));
    int commonest = 0;
    for (const Span cell : sample)
        commonest = std::max(commonest, ++counts[cell.in(text)]);
    const bool repeats = counts.size() * 2 <= std::ssize(sample);
    if (grid.kind == CellKind::Words)
        return repeats && isEven(grid.cells);
    if (grid.kind == CellKind::Numbers) // Colours and rectangles come in long, narrow tables.
        return grid.area() * 4 >= areaOf(size) * 3 && (size.width() > 4 || size.height() <= 2 * size.width());
    return (commonest * 4 >= std::ssize(sample) || counts.size() * 4 <= std::ssize(sample)) &&
           !readsLikeWords(text, grid.cells) && !areColours(text, grid.cells);
}

} // namespace tilestride::source
