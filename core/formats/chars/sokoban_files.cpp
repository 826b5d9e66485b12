#include "core/formats/chars/sokoban_files.h"

#include "core/base/paths.h"

#include <QRegularExpression>

namespace tilestride {
namespace {

using Lines = std::ranges::subrange<std::vector<TextLine>::const_iterator>;

bool matches(const QRegularExpression& pattern, const TextLine& line)
{
    return pattern.match(line.text.toString()).hasMatch();
}

bool isUsualRow(const TextLine& line)
{
    static const QRegularExpression usual(R"(^(?=.*[#@+$*.])[-_ #@+$*.pPbB]+$)");
    return matches(usual, line);
}

/// Between its walls, a row may have symbols that a legend of the designer's own adds.
bool isRow(const TextLine& line)
{
    static const QRegularExpression walled(R"(^[-_ ]*#.*#[-_ ]*$)");
    return isUsualRow(line) || matches(walled, line);
}

bool hasPlayer(const TextLine& line)
{
    return std::ranges::any_of(line.text, [](QChar symbol) { return QStringView(u"@+pP").contains(symbol); });
}

/// Rows that follow each other. Walls alone, or walls around words, are a banner.
Lines firstPuzzleIn(Lines lines)
{
    const auto hasPieces = [](const TextLine& line) {
        const auto isPiece = [](QChar symbol) { return QStringView(u"@+$*.").contains(symbol); };
        return std::ranges::any_of(line.text, isPiece) || (isUsualRow(line) && hasPlayer(line));
    };
    for (auto first = lines.begin(); (first = std::find_if(first, lines.end(), isUsualRow)) != lines.end();) {
        const Lines rows(first, std::find_if_not(first, lines.end(), isRow));
        if (std::ranges::any_of(rows, hasPieces))
            return rows;
        first = rows.end();
    }
    return {lines.end(), lines.end()};
}

} // namespace

bool isPuzzleRow(QStringView line)
{
    return isRow({line});
}

bool isSokobanName(const QString& path)
{
    return suffixOf(path) == "xsb" || suffixOf(path) == "sok";
}

QString sokobanLegendFor(const QString& path)
{
    return isSokobanName(path) ? sokobanLegend : "";
}

std::vector<const TextLine*> findPuzzleRows(const std::vector<TextLine>& lines, const QString& file, Problems& doubts)
{
    const auto numberOf = [&](auto line) { return static_cast<int>(line - lines.begin()) + 1; };
    const Lines puzzle = firstPuzzleIn(lines);
    if (const Lines next = firstPuzzleIn({puzzle.end(), lines.end()}); !next.empty())
        warn(doubts,
             {"more-puzzles", Tr::tr("only the first puzzle is read; this one and those after it are kept as they are"),
              file, numberOf(next.begin())});
    if (!puzzle.empty() && std::ranges::none_of(puzzle, hasPlayer))
        warn(doubts, {"no-player", Tr::tr("the puzzle has no player, “@” or “+”"), file, numberOf(puzzle.begin())});
    std::vector<const TextLine*> rows;
    for (const TextLine& line : puzzle)
        rows.push_back(&line);
    return rows;
}

Status checkRowsArePlain(const std::vector<TextLine>& lines, const QString& file)
{
    static const QRegularExpression counted(R"(^(?=.*\d[#(])(?=.*#\|?$)[-_ #@+$*.pPbB\d|()]+$)");
    static const QRegularExpression commented(R"(^[-_ ]*#[-_ #@+$*.pPbB]*#\s*;)");
    const Lines puzzle = firstPuzzleIn(lines);
    for (auto line = lines.begin(); line != lines.end() && line <= puzzle.end(); ++line) {
        const int number = static_cast<int>(line - lines.begin()) + 1;
        if (matches(counted, *line))
            return fail("bad-row", Tr::tr("this row has run lengths, such as “5#”; write each cell out"), file, number);
        if (matches(commented, *line))
            return fail("bad-row", Tr::tr("a comment follows this row; put it on a line of its own"), file, number);
    }
    return {};
}

} // namespace tilestride
