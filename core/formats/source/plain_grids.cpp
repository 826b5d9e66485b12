#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/chars/sokoban_files.h"
#include "core/formats/source/cell_spelling.h"
#include "core/formats/source/line_grids.h"

#include "core/formats/source/word_table.h"
#include <QRegularExpression>

namespace tilestride::source {
namespace {

/// Lines that follow each other.
struct Block {
    int first = 0;
    int count = 0;

    [[nodiscard]] int end() const { return first + count; }
};

class PlainScanner {
public:
    PlainScanner(QByteArrayView text, const QString& path, bool wanted)
        : m_text(text), m_path(path), m_wanted(wanted),
          m_lines(linesIn(text, {text.startsWith("\xef\xbb\xbf") ? 3 : 0, static_cast<int>(text.size())}))
    {
    }

    PlainFindings scan()
    {
        if (!findLayerSections() && !findPuzzleScriptLevels() && !findPuzzles() && !findWords())
            findBlocks();
        return std::move(m_found);
    }

private:
    [[nodiscard]] int lineCount() const { return static_cast<int>(m_lines.size()); }
    [[nodiscard]] QByteArrayView line(int number) const
    {
        return number < 0 || number >= lineCount() ? QByteArrayView() : m_lines[number].in(m_text);
    }
    [[nodiscard]] bool isBlank(int number) const { return line(number).trimmed().isEmpty(); }
    [[nodiscard]] bool says(int number, QByteArrayView word) const
    {
        return line(number).trimmed().compare(word, Qt::CaseInsensitive) == 0;
    }

    /// A blank line is a row if it is as long as its neighbour.
    [[nodiscard]] bool isRowOfSpaces(int number) const
    {
        const qsizetype size = line(number).size();
        return size > 2 && (size == line(number - 1).size() || size == line(number + 1).size());
    }

    /// Its positions are those of bytes. No title or setting is a long line.
    [[nodiscard]] QRegularExpressionMatch match(const QRegularExpression& pattern, int number) const
    {
        constexpr int longest = 200;
        return pattern.match(QString::fromLatin1(line(number).size() > longest ? QByteArrayView() : line(number)));
    }

    [[nodiscard]] Span captured(const QRegularExpressionMatch& found, int group, int number) const
    {
        return {m_lines[number].begin + static_cast<int>(found.capturedStart(group)),
                m_lines[number].begin + static_cast<int>(found.capturedEnd(group))};
    }

    [[nodiscard]] int lineSaying(QByteArrayView word) const
    {
        int number = 0;
        while (number < lineCount() && !says(number, word))
            ++number;
        return number;
    }

    template <typename IsRow>
    [[nodiscard]] std::vector<Block> blocksWhere(int first, const IsRow& isRow) const
    {
        std::vector<Block> blocks;
        for (int number = first; number < lineCount(); ++number) {
            if (!isRow(number))
                continue;
            if (blocks.empty() || blocks.back().end() != number)
                blocks.push_back({number});
            ++blocks.back().count;
        }
        return blocks;
    }

    FoundGrid* add(Block block, bool mayBeNumbers, int holder)
    {
        std::optional<FoundGrid> grid =
            gridOfLines(m_text, std::span(m_lines).subspan(block.first, block.count), {}, mayBeNumbers);
        if (!grid)
            return nullptr;
        grid->cells.rowGap = lineEndOf(m_text);
        grid->cells.learnGaps(m_text);
        grid->isLikely = true;
        grid->holder = holder;
        return &m_found.grids.emplace_back(std::move(*grid));
    }

    /// A block's title is a "Title:" below it, or else the words above it.
    [[nodiscard]] Holder holderOf(Block block, int previousEnd, int nextFirst) const
    {
        static const QRegularExpression trailer(R"(^\s*(?:(title)|[a-z][a-z -]*)\s*:\s*(.*?)\s*$)",
                                                QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression title(R"(^[\s;/#\[=*-]*(?:title\s*:\s*)?(.*?)[\s\]=*#-]*$)",
                                              QRegularExpression::CaseInsensitiveOption);
        Holder holder{Holder::Block, {m_lines[block.first].begin, m_lines[block.end() - 1].end}};
        holder.copied = holder.whole;
        int below = block.end();
        while (below < nextFirst && match(trailer, below).hasMatch())
            ++below;
        for (int number = block.end(); number < below && (below < nextFirst || nextFirst == lineCount()); ++number) {
            holder.whole.end = m_lines[number].end;
            if (const auto found = match(trailer, number); found.hasCaptured(1)) {
                holder.nameText = captured(found, 2, number);
                holder.copied.end = holder.whole.end;
            }
        }
        int above = block.first - 1;
        while (above >= previousEnd && isBlank(above))
            --above;
        if (above > previousEnd && !isBlank(above - 1) && isBlank(above - 2)) // A number, and a name below it.
            --above;
        const bool isTrailerOfLast = above == previousEnd && above > 0 && above + 1 < block.first;
        if (const auto found = match(title, above);
            above >= previousEnd && holder.nameText.size() == 0 && !isTrailerOfLast && found.capturedLength(1) > 0) {
            holder.nameText = captured(found, 1, above);
            holder.whole.begin = holder.copied.begin = m_lines[above].begin;
        }
        holder.name = textOf(holder.nameText.in(m_text), {}).simplified();
        return holder;
    }

    void addLevels(const std::vector<Block>& blocks, bool mayBeNumbers, bool haveTitles)
    {
        m_found.areLevels = true;
        int previousEnd = 0;
        for (const Block& block : blocks) {
            const int nextFirst = &block == &blocks.back() ? lineCount() : (&block)[1].first;
            if (add(block, mayBeNumbers, static_cast<int>(m_found.holders.size())))
                m_found.holders.push_back(
                    holderOf(block, haveTitles ? previousEnd : block.first, haveTitles ? nextFirst : block.end()));
            for (previousEnd = block.end(); !m_found.holders.empty() && previousEnd < nextFirst &&
                                            m_lines[previousEnd].end <= m_found.holders.back().whole.end;)
                ++previousEnd;
        }
    }

    /// As Flare has them: "[layer]", "type=ground", "data=", and the rows.
    bool findLayerSections()
    {
        if (lineSaying("[layer]") == lineCount())
            return false;
        static const QRegularExpression setting(R"(^\s*(\w+)\s*=\s*(.*?)\s*$)");
        m_found.holders.push_back({.name = "layers"});
        QHash<QString, Span> settings;
        for (int number = 0; number < lineCount(); ++number) {
            const auto found = match(setting, number);
            const QString key = found.captured(1).toLower();
            if (found.hasMatch() && (key == "type" || !settings.contains(key)))
                settings[key] = captured(found, 2, number);
            Block rows{number + 1};
            while (key == "data" && isBlank(rows.first) && rows.first < lineCount())
                ++rows.first;
            while (key == "data" && !isBlank(rows.end()) && !line(rows.end()).contains('=') &&
                   !line(rows.end()).contains('['))
                ++rows.count;
            if (FoundGrid* grid = rows.count > 0 ? add(rows, true, 0) : nullptr) {
                grid->label = textOf(settings.value("type").in(m_text), {});
                const QSize size = grid->cells.size();
                for (const auto& [name, of, value] : {std::tuple("width", StatedSize::Width, size.width()),
                                                      std::tuple("height", StatedSize::Height, size.height())})
                    if (settings.value(name).in(m_text).toInt() == value)
                        grid->sizes.push_back({settings.value(name), of});
            }
        }
        const QSize tile(settings.value("tilewidth").in(m_text).toInt(),
                         settings.value("tileheight").in(m_text).toInt());
        if (!tile.isEmpty() && std::max(tile.width(), tile.height()) <= limits::tileSide)
            m_found.tileSize = tile;
        m_found.evidence = m_found.grids.empty() ? PlainFindings::None : PlainFindings::Clear;
        return true;
    }

    bool findPuzzleScriptLevels()
    {
        const int heading = lineSaying("levels");
        if (heading == lineCount() || lineSaying("legend") == lineCount())
            return false;
        static const QRegularExpression command(R"(^\s*(message|(section|goto|level|title)(\s|$)|=+\s*$))",
                                                QRegularExpression::CaseInsensitiveOption);
        int commentDepth = 0;
        const auto isRow = [&](int number) {
            const QByteArrayView text = line(number);
            const bool isCommand = commentDepth == 0 && QString::fromLatin1(text).contains(command);
            const bool wasInComment = commentDepth > 0;
            commentDepth =
                isCommand ? 0 : std::max<int>(0, static_cast<int>(commentDepth + text.count('(') - text.count(')')));
            if (isCommand || wasInComment || text.trimmed().startsWith('(') || isBlank(number))
                return false;
            // Space around a row is not part of it, and neither is a comment after it.
            const QByteArrayView row = text.first(text.contains('(') ? text.indexOf('(') : text.size()).trimmed();
            m_lines[number] = {static_cast<int>(row.begin() - m_text.begin()),
                               static_cast<int>(row.end() - m_text.begin())};
            return true;
        };
        addLevels(blocksWhere(heading + 1, isRow), false, false);
        m_found.evidence = PlainFindings::Clear;
        return true;
    }

    bool findPuzzles()
    {
        const bool isNamedSo = isSokobanName(m_path);
        if (!isNamedSo && (!m_text.contains('$') || m_text.count('@') < 2))
            return false;
        const auto isRow = [&](int number) {
            return isBlank(number)
                       ? isRowOfSpaces(number)
                       : line(number).size() <= limits::levelSide && isPuzzleRow(QString::fromUtf8(line(number)));
        };
        std::vector<Block> blocks = blocksWhere(0, isRow);
        const auto textOfBlock = [&](Block block) {
            return Span{m_lines[block.first].begin, m_lines[block.end() - 1].end}.in(m_text);
        };
        const auto isPuzzle = [&](Block block) {
            const QByteArrayView cells = textOfBlock(block);
            return cells.count('@') + cells.count('+') == 1 && (cells.contains('$') || cells.contains('*'));
        };
        std::erase_if(blocks, [&](Block block) { // Walls around words are a banner.
            return !isPuzzle(block) &&
                   (block.count < 3 || std::ranges::count_if(textOfBlock(block), [](unsigned char letter) {
                                           return std::isalpha(letter) != 0;
                                       }) > 2 * block.count - 4);
        });
        if (!isNamedSo && (blocks.size() < 2 || std::ranges::count_if(blocks, isPuzzle) * 2 <= std::ssize(blocks)))
            return false;
        m_found.evidence = blocks.size() > 1 ? PlainFindings::Clear : PlainFindings::None;
        m_found.legend = sokobanLegend;
        addLevels(blocks, false, true);
        return true;
    }

    bool findWords()
    {
        const bool isTable = suffixOf(m_path) == "csv" || suffixOf(m_path) == "tsv";
        std::optional<FoundGrid> grid = isTable ? tableOfWords(m_text, m_lines, m_wanted) : std::nullopt;
        if (!grid)
            return false;
        m_found.evidence = std::exchange(grid->isLikely, true) ? PlainFindings::Clear : PlainFindings::None;
        m_found.grids.push_back(std::move(*grid));
        return true;
    }

    /// Grids with titles or blank lines between them.
    void findBlocks()
    {
        static const QRegularExpression title(
            R"(^\s*(;|//)|^[#\[=\-\s]*[A-Za-z]{3,}(\s*[:=].*|[ _-]?\d+.*|( [A-Za-z']+)*)[\]=\-#\s]*$)");
        const auto isTitle = [&](int number) {
            return line(number).size() != line(number - 1).size() && line(number).size() != line(number + 1).size() &&
                   match(title, number).hasMatch();
        };
        const std::vector<Block> blocks =
            blocksWhere(0, [&](int number) { return isBlank(number) ? isRowOfSpaces(number) : !isTitle(number); });
        const bool areSeveral =
            blocks.size() > 1 && std::ranges::all_of(blocks, [](Block block) { return block.count >= 3; });
        if (!areSeveral && !m_wanted)
            return;
        addLevels(blocks, true, true);
        m_found.areLevels = false;
        const std::vector<FoundGrid>& grids = m_found.grids;
        const auto all = [&](const auto& test) { return std::ranges::all_of(grids, test); };
        if (!areSeveral || grids.size() < 2 ||
            !all([&](const FoundGrid& grid) { return grid.kind == grids.front().kind; }))
            return;
        // A comment may stand among the rows of one room.
        const auto hasTitle = [&](const FoundGrid& grid) {
            const Holder& holder = m_found.holders[grid.holder];
            return !holder.name.isEmpty() &&
                   (grid.kind != CellKind::Numbers || !QByteArrayView("#/").contains(m_text[holder.whole.begin]));
        };
        const bool areEven = all([](const FoundGrid& grid) { return isEven(grid.cells); });
        const auto sameAsFirst = [&](auto side) {
            return all([&](const FoundGrid& grid) {
                return (grid.cells.size().*side)() == (grids.front().cells.size().*side)();
            });
        };
        if (all(hasTitle) || (areEven && !sameAsFirst(&QSize::width)))
            m_found.evidence = PlainFindings::Clear;
        else if (!areEven || sameAsFirst(&QSize::height))
            m_found.evidence = PlainFindings::Slight;
    }

    QByteArrayView m_text;
    const QString& m_path;
    bool m_wanted;
    std::vector<Span> m_lines;
    PlainFindings m_found;
};

} // namespace

PlainFindings gridsInPlainText(QByteArrayView text, const QString& path, bool wanted)
{
    return PlainScanner(text, path, wanted).scan();
}

} // namespace tilestride::source
