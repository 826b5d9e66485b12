#include "core/formats/source/code_layout.h"

namespace tilestride::source {
namespace {

std::vector<std::vector<Span>> partedByEmptyRows(const std::vector<Span>& rows)
{
    std::vector<std::vector<Span>> blocks(1);
    for (const Span row : rows)
        if (row.size() > 0)
            blocks.back().push_back(row);
        else if (!blocks.back().empty())
            blocks.emplace_back();
    const auto isRectangle = [](const std::vector<Span>& block) {
        return block.size() >= 3 && std::ranges::count(block, block.front().size(), &Span::size) == std::ssize(block);
    };
    return std::ranges::all_of(blocks, isRectangle) ? blocks : std::vector<std::vector<Span>>{rows};
}

} // namespace

QByteArray withoutComments(QByteArray gap, const Dialect& dialect)
{
    const auto endsLine = [](char letter) { return letter == '\n' || letter == '\r'; };
    for (const auto& [opening, isBlock] : {std::pair(QByteArray("/*"), true), std::pair(dialect.lineComment, false)}) {
        for (qsizetype begin = gap.indexOf(opening); begin >= 0; begin = gap.indexOf(opening, begin)) {
            const qsizetype blockEnd = isBlock ? gap.indexOf("*/", begin) : -1;
            const qsizetype end =
                blockEnd >= 0 ? blockEnd + 2 : std::find_if(gap.cbegin() + begin, gap.cend(), endsLine) - gap.cbegin();
            while (begin > 0 && (gap.at(begin - 1) == ' ' || gap.at(begin - 1) == '\t'))
                --begin;
            gap.remove(begin, end - begin);
        }
    }
    return gap;
}

std::vector<std::vector<Span>> blocksOfString(QByteArrayView text, std::vector<Span> lines)
{
    const auto isBlank = [&](Span line) { return line.in(text).trimmed().isEmpty(); };
    const auto indentOf = [&](Span line) {
        const QByteArrayView row = line.in(text);
        return static_cast<int>(std::ranges::find_if(row, [](char letter) { return letter != ' ' && letter != '\t'; }) -
                                row.begin());
    };
    if (isBlank(lines.back()) && lines.back().size() != lines[lines.size() - 2].size())
        lines.pop_back();
    int indent = std::numeric_limits<int>::max();
    int widest = 0;
    for (const Span line : std::span(lines).subspan(1)) {
        indent = isBlank(line) ? indent : std::min(indent, indentOf(line));
        widest = std::max(widest, line.size());
    }
    if (indent > widest || (!isBlank(lines.front()) && lines.front().size() >= widest))
        indent = 0;
    for (Span& line : std::span(lines).subspan(1))
        line.begin = std::min(line.begin + indent, line.end);
    if (isBlank(lines.front()) && lines.front().size() < widest - indent)
        lines.front().end = lines.front().begin;
    while (!lines.empty() && lines.back().size() == 0)
        lines.pop_back();
    lines.erase(lines.begin(), std::ranges::find_if(lines, [](Span line) { return line.size() > 0; }));
    return partedByEmptyRows(lines);
}

int widthByLines(QByteArrayView text, std::span<const Span> cells)
{
    const auto startsLine = [&](std::size_t cell) {
        return hasLineEnd(Span{cells[cell - 1].end, cells[cell].begin}.in(text));
    };
    std::size_t width = 1;
    while (width < cells.size() && !startsLine(width))
        ++width;
    for (std::size_t cell = 1; cell < cells.size(); ++cell)
        if (startsLine(cell) != (cell % width == 0))
            return 0;
    return width > 1 && width < cells.size() && cells.size() % width == 0 ? static_cast<int>(width) : 0;
}

bool mayBeOnlyWrapped(std::span<const Span> cells, int width)
{
    constexpr int shortestWrappedLine = 64;
    const int length = cells[width - 1].end - cells[0].begin;
    const bool isTall = std::ssize(cells) > qint64{2} * width * width;
    return isTall || (length >= shortestWrappedLine && length < 2 * shortestWrappedLine);
}

} // namespace tilestride::source
