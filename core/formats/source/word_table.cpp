#include "core/formats/source/word_table.h"

#include "core/formats/source/cell_spelling.h"
#include "core/formats/source/line_grids.h"

namespace tilestride::source {
namespace {

using Fields = std::vector<Span>;

Fields fieldsOfLine(QByteArrayView text, Span line, char separator)
{
    Fields fields;
    bool inQuotes = false;
    for (int begin = line.begin, at = begin; at <= line.end; ++at) {
        inQuotes = at < line.end && inQuotes != (text[at] == '"');
        if (at < line.end && (inQuotes || text[at] != separator))
            continue;
        const QByteArrayView field = Span{begin, at}.in(text).trimmed();
        const int start = field.isEmpty() ? at : static_cast<int>(field.begin() - text.begin());
        fields.push_back({start, start + static_cast<int>(field.size())});
        begin = at + 1;
    }
    return fields;
}

/// A spreadsheet fills titles and blank lines up with separators. They are rows only where other rows have gaps too.
void dropWhatIsNoCell(std::vector<Fields>& rows)
{
    const auto blanksIn = [](const Fields& row) { return std::ranges::count(row, 0, &Span::size); };
    const auto isFilled = [&](const Fields& row) { return std::ssize(row) - blanksIn(row) > 1; };
    if (std::ranges::all_of(rows, [](const Fields& row) { return row.back().size() == 0 && row.size() > 2; }))
        for (Fields& row : rows)
            row.pop_back();
    if (std::ranges::any_of(rows, [&](const Fields& row) { return isFilled(row) && blanksIn(row) > 0; }))
        return;
    rows.erase(rows.begin(), std::ranges::find_if(rows, isFilled));
    std::erase_if(rows, [&](const Fields& row) { return blanksIn(row) == std::ssize(row); });
}

} // namespace

std::optional<FoundGrid> tableOfWords(QByteArrayView text, std::span<const Span> lines, bool wanted)
{
    const auto isOfNumbers = [](char letter) {
        return (letter >= '0' && letter <= '9') || letter == ',' || letter == '-' || letter == ';' || letter == '"' ||
               static_cast<unsigned char>(letter) <= ' ';
    };
    if (std::ranges::all_of(text, isOfNumbers))
        return std::nullopt;
    const char separator = std::ranges::max({',', ';', '\t'}, {}, [&](char each) { return text.count(each); });
    std::vector<Fields> rows;
    for (const Span line : lines)
        if (Fields fields = fieldsOfLine(text, line, separator); fields.size() > 1 && !line.in(text).startsWith("sep="))
            rows.push_back(std::move(fields));
    dropWhatIsNoCell(rows);

    FoundGrid grid{.kind = CellKind::Words,
                   .cells = {.gap = QByteArray(1, separator), .rowGap = lineEndOf(text)},
                   .quoting = {.isTableField = true}};
    const Dialect plain;
    qint64 words = 0;
    qint64 numbers = 0;
    for (const Fields& row : rows) {
        grid.cells.addRow(row);
        for (const Span field : row)
            if (const QString word = textOf(field.in(text), grid.quoting); !word.isEmpty())
                ++(numberOf(word.toUtf8(), plain) ? numbers : words);
    }
    if (words == 0 || rows.size() < 2 || (!wanted && words <= numbers))
        return std::nullopt;
    grid.cells.learnGaps(text);
    grid.isLikely = looksLikeMap(text, grid);
    return grid;
}

} // namespace tilestride::source
