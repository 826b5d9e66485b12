#include "core/formats/chars/sokoban_files.h"

#include "core/base/paths.h"

#include <QRegularExpression>

namespace tilestride {

bool isSokobanName(const QString& path)
{
    return suffixOf(path) == "xsb" || suffixOf(path) == "sok";
}

std::vector<const TextLine*> findPuzzleRows(const std::vector<TextLine>& lines, const QString& file, Problems& doubts)
{
    static const QRegularExpression board(R"(^(?=.*[#@+$*.])[-_ #@+$*.pPbB]+$)");
    const auto isRow = [](const TextLine& line) { return board.match(line.text.toString()).hasMatch(); };
    const auto first = std::ranges::find_if(lines, isRow);
    const auto last = std::find_if_not(first, lines.end(), isRow);
    if (const auto next = std::find_if(last, lines.end(), isRow); next != lines.end())
        warn(doubts,
             {"more-puzzles", tr("only the first puzzle is read; this one and those after it are kept as they are"),
              file, static_cast<int>(next - lines.begin()) + 1});
    std::vector<const TextLine*> rows;
    for (auto line = first; line != last; ++line)
        rows.push_back(&*line);
    return rows;
}

} // namespace tilestride
