#include "core/base/limits.h"
#include "core/formats/source/cell_spelling.h"
#include "core/formats/source/code_layout.h"
#include "core/formats/source/line_grids.h"
#include "core/formats/source/stated_sizes.h"

namespace tilestride::source {
namespace {

using Item = CodeOutline::Item;

constexpr int fewestCells = 4;
constexpr int fewestInFlatList = 6;

class CodeScanner {
public:
    CodeScanner(QByteArrayView text, const Dialect& dialect, int width)
        : m_code(text, dialect), m_sizes(m_code), m_text(text), m_width(width), m_taken(m_code.tokens.size())
    {
    }

    Findings scan()
    {
        for (int token = 0; token < m_code.count(); ++token)
            token = findNumberedRows(token);
        // A list of strings is rather a grid of characters than a row of words, if it looks like one.
        findRunsOfStrings(true);
        for (int token = 0; token < m_code.count(); ++token) {
            const Token& each = m_code.tokens[token];
            if ((each.kind == Token::Open || each.kind == Token::Close) && each.partner < 0 && !m_found.unpairedBracket)
                m_found.unpairedBracket = each.span.begin;
            if (m_code.isGroup(token) && !m_taken[token] &&
                (findPairs(token) || findRows(token) || findFlatList(token)))
                token = each.partner;
            else if (each.kind == Token::String && !m_taken[token])
                findInString(token);
            m_found.isTopFirst = m_found.isTopFirst || m_code.textAt(token) == "\"ogmoVersion\"";
        }
        findRunsOfStrings(false);
        // Ogmo's grid layers may have letters, and all layers of a level need one kind of key.
        for (FoundGrid& grid : m_found.grids) {
            grid.hasLetters = m_found.isTopFirst && grid.kind == CellKind::Characters && !grid.standsInLines;
            grid.kind = grid.hasLetters ? CellKind::Numbers : grid.kind;
        }
        std::ranges::sort(m_found.grids, {}, &FoundGrid::begin);
        return std::move(m_found);
    }

private:
    [[nodiscard]] const Token& at(int token) const { return m_code.tokens[token]; }

    void add(FoundGrid grid, Item value, int layers = 1)
    {
        grid.cells.learnGaps(m_text);
        if (!grid.standsInLines || at(value.first).kind != Token::String || value.first != value.last) {
            grid.cells.gap = withoutComments(grid.cells.gap, m_code.dialect);
            grid.cells.rowGap = withoutComments(grid.cells.rowGap, m_code.dialect);
        }
        grid.holder = m_code.holderOf(value, m_found.holders);
        if (!grid.lacksWidth())
            m_sizes.attach(grid, value.first, layers);
        if (grid.isLikely && !m_found.tileSize)
            m_found.tileSize = m_sizes.tileSizeFor(value.first);
        std::fill(m_taken.begin() + value.first, m_taken.begin() + value.last + 1, true);
        m_found.grids.push_back(std::move(grid));
    }

    /// Whether a group is a list of single numbers, words or strings.
    [[nodiscard]] bool isRow(int open) const
    {
        for (int token = open + 1; token < at(open).partner; ++token)
            if (at(token).kind > Token::String || m_taken[token] || (token > open + 1 && !at(token).followsComma))
                return false;
        return at(open).partner > open + 1;
    }

    [[nodiscard]] std::optional<FoundGrid> gridOfLists(std::span<const int> rows) const
    {
        FoundGrid grid{.cells = {.gap = ", "}, .quoting = m_code.quotingOf(rows.front() + 1)};
        for (const int row : rows)
            for (int token = row + 1; token < at(row).partner; ++token)
                if (grid.quoting.quote != 0 &&
                    (at(token).kind != Token::String || m_text[at(token).content().end] != grid.quoting.quote))
                    grid.quoting = {};
        bool areNumbers = true;
        bool areSymbols = grid.quoting.quote != 0;
        std::vector<Span> cells;
        for (const int row : rows) {
            cells.clear();
            for (int token = row + 1; token < at(row).partner; ++token) {
                const QByteArrayView cell =
                    cells.emplace_back(grid.quoting.quote != 0 ? at(token).content() : at(token).span).in(m_text);
                const bool isNumber = numberOf(cell, m_code.dialect).has_value();
                if (!isNumber && at(token).kind == Token::Number)
                    return std::nullopt;
                areNumbers = areNumbers && isNumber;
                const Symbol symbol = areSymbols && !cell.isEmpty() ? firstSymbol(cell, grid.quoting) : Symbol();
                areSymbols = symbol.letter >= U' ' && symbol.size == cell.size();
            }
            grid.cells.addRow(cells);
        }
        grid.kind = areNumbers ? CellKind::Numbers : areSymbols ? CellKind::Characters : CellKind::Words;
        return grid;
    }

    /// The string or the list that "name[number] =" is given at a token, or -1.
    [[nodiscard]] int rowAssignedAt(int token, QByteArrayView name, Key number) const
    {
        if (m_code.textAt(token + 1) != "[" || m_code.textAt(token + 4) != "=" || m_code.textAt(token) != name ||
            numberOf(m_code.textAt(token + 2), m_code.dialect) != number)
            return -1;
        constexpr int longestPrefix = 5;
        for (int value = token + 5;
             value < std::min(m_code.count(), token + 5 + longestPrefix) && m_code.textAt(value) != ";"; ++value)
            if (at(value).kind == Token::String ||
                (m_code.isGroup(value) && isRow(value) && at(value).partner > value + 2))
                return value;
        return -1;
    }

    /// Returns the last token that it has dealt with.
    int findNumberedRows(int first)
    {
        const Key lowest = m_code.textAt(first + 2) == "1" ? 1 : 0;
        std::vector<int> rows;
        std::vector<Span> strings;
        for (int next = first, row = 0;
             (row = rowAssignedAt(next, m_code.textAt(first), lowest + std::ssize(rows))) >= 0;) {
            if (at(rows.emplace_back(row)).kind == Token::String)
                strings.push_back(at(row).content());
            next = m_code.endOf(row) + (m_code.textAt(m_code.endOf(row) + 1) == ";" ? 2 : 1);
        }
        if (rows.size() < 2)
            return first;
        std::optional<FoundGrid> grid = strings.empty() ? gridOfLists(rows)
                                        : strings.size() == rows.size()
                                            ? gridOfLines(m_text, strings, m_code.quotingOf(rows.front()))
                                            : std::nullopt;
        if (!grid || !looksLikeMap(m_text, *grid) || (strings.empty() && isGridByItself(rows.front())))
            return m_code.endOf(rows.back());
        grid->isLikely = grid->hasNumberedRows = true;
        add(std::move(*grid), {rows.front(), m_code.endOf(rows.back())});
        m_found.holders[m_found.grids.back().holder].kind = Holder::Fixed;
        return m_code.endOf(rows.back());
    }

    /// Ogmo can write each tile as its place in the sheet, in a flat list or in rows.
    bool findPairs(int open)
    {
        const QByteArrayView key = m_code.textAt(open - 2);
        if (!key.startsWith("\"dataCoords"))
            return false;
        FoundGrid grid{.cells = {.gap = ", "}, .isFlat = !key.endsWith("2D\""), .hasPairs = true, .isLikely = true};
        for (const Item row : grid.isFlat ? std::vector<Item>{{open}} : m_code.itemsOf(open)) {
            std::vector<Span> cells;
            for (const Item pair : m_code.itemsOf(row.first)) {
                if (!m_code.isGroup(pair.first) || m_code.endOf(pair.first) != pair.last || !isRow(pair.first))
                    return false;
                cells.push_back({at(pair.first).span.begin, at(pair.last).span.end});
            }
            if (cells.empty())
                return false;
            grid.cells.addRow(cells);
        }
        if (grid.area() == 0)
            return false;
        if (grid.isFlat)
            addFlat(std::move(grid), {open, at(open).partner});
        else
            add(std::move(grid), {open, at(open).partner});
        return true;
    }

    bool findRows(int open)
    {
        constexpr int longestPrefix = 8; // As in "new int[] {".
        if (at(open + 1).kind == Token::Number)
            return false;
        std::vector<int> rows;
        for (const Item item : m_code.itemsOf(open)) {
            const int row = at(item.last).kind == Token::Close ? at(item.last).partner : -1;
            if (row < 0 || row - item.first > longestPrefix || !isRow(row) ||
                (row > item.first && m_code.nameOf(row) >= 0) ||
                (row - item.first > 1 && m_code.textAt(row - 2) == "."))
                return false;
            rows.push_back(row);
        }
        // Flat lists of a stated size, or each laid out in lines, are grids themselves.
        if (rows.size() < 2 || isGridByItself(rows.front()))
            return false;
        std::optional<FoundGrid> grid = gridOfLists(rows);
        if (!grid || grid->area() < fewestCells)
            return false;
        grid->isLikely = looksLikeMap(m_text, *grid);
        add(std::move(*grid), {open, at(open).partner});
        return true;
    }

    [[nodiscard]] bool isGridByItself(int row) const
    {
        const int count = at(row).partner - row - 1;
        const std::optional<QSize> stated = m_sizes.sizeOfList(row, count);
        std::vector<Span> cells;
        for (int token = row + 1; token < at(row).partner; ++token)
            cells.push_back(at(token).span);
        const int inLine = widthByLines(m_text, cells);
        return (m_width > 0 && count > m_width && count % m_width == 0) ||
               (stated && stated->width() > 1 && stated->height() > 1 && m_sizes.statesBothSides(row)) ||
               (inLine > 0 && count / inLine >= 3);
    }

    bool findFlatList(int open)
    {
        auto grid =
            at(open).partner - open > fewestInFlatList && isRow(open) ? gridOfLists(std::array{open}) : std::nullopt;
        if (!grid)
            return false;
        grid->isFlat = true;
        if (grid->kind == CellKind::Words && !looksLikeMap(m_text, *grid))
            return false;
        addFlat(std::move(*grid), {open, at(open).partner});
        return true;
    }

    /// Of each of its layers.
    std::optional<QSize> sizeOfFlat(FoundGrid& list, int token) const
    {
        const int count = static_cast<int>(list.area());
        const int inLine = widthByLines(m_text, list.cells.cells);
        std::optional<QSize> size = m_sizes.sizeOfList(token, count);
        if (m_width > 0 && (!size || size->width() != m_width))
            return count % m_width == 0 ? std::optional(QSize(m_width, count / m_width)) : std::nullopt;
        if (size && (areaOf(*size) == count || inLine == 0 || inLine == size->width() || m_width > 0))
            return size;
        if (const auto [declared, isSure] = m_sizes.declaredSize(token, count); !declared.isEmpty()) {
            if (!isSure && inLine != declared.width() && inLine != declared.height())
                list.doubt =
                    fmt(Tr::tr("its width is taken from its declaration to be %1; if it is %2, give that with --width"),
                        declared.width(), declared.height());
            return !isSure && inLine == declared.height() ? declared.transposed() : declared;
        }
        if (inLine == 0)
            return std::nullopt;
        if (size || mayBeOnlyWrapped(list.cells.cells, inLine))
            list.doubt = fmt(
                Tr::tr("its width is taken from its lines to be %1; if they are only wrapped, give it with --width"),
                inLine);
        return QSize(inLine, count / inLine);
    }

    void addFlat(FoundGrid list, Item value)
    {
        const std::vector<Span> cells = list.cells.cells;
        const int count = static_cast<int>(cells.size());
        const std::optional<QSize> size = sizeOfFlat(list, value.first);
        if (!size || size->height() < 2) {
            list.isLikely = looksLikeMap(m_text, list) && !list.standsInLines;
            return add(std::move(list), value);
        }
        const int layers = count / static_cast<int>(areaOf(*size));
        for (int layer = 0; layer < layers; ++layer) {
            FoundGrid grid = list;
            grid.label = layers > 1 ? fmt(Tr::tr("Layer %1"), layer + 1) : QString();
            grid.cells = {.gap = list.cells.gap, .rowGap = list.cells.gap};
            grid.cells.addRows(std::span(cells).subspan(layer * areaOf(*size), areaOf(*size)), size->width());
            grid.isLikely = grid.kind == CellKind::Numbers || looksLikeMap(m_text, grid);
            add(std::move(grid), value, layers);
        }
    }

    void findInString(int token)
    {
        if (at(token).content().size() < fewestInFlatList)
            return;
        const Quoting quoting = m_code.quotingOf(token);
        const std::vector<Span> lines = linesIn(m_text, at(token).content(), quoting);
        if (lines.size() == 1) {
            const bool mayHaveWidth = m_width > 0 || m_sizes.statesBothSides(token);
            if (auto list = mayHaveWidth ? gridOfLines(m_text, lines, quoting) : std::nullopt) {
                list->isFlat = true;
                if (looksLikeMap(m_text, *list))
                    addFlat(std::move(*list), {token, token});
            }
            return;
        }
        const std::vector<std::vector<Span>> blocks = blocksOfString(m_text, lines);
        for (const std::vector<Span>& block : blocks) {
            auto grid = block.size() < 2 ? std::nullopt : gridOfLines(m_text, block, quoting);
            if (!grid || !(grid->isLikely || isEven(grid->cells)))
                continue;
            if (blocks.size() > 1 && &block == blocks.data())
                grid->doubt = fmt(Tr::tr("blank lines part its string, which is read as %1 grids"), blocks.size());
            add(std::move(*grid), {token, token});
        }
    }

    /// What joins two strings as rows: a comma, a plus, or the same few words of a statement. Null if nothing does.
    [[nodiscard]] QByteArray jointOf(int first, int second) const
    {
        constexpr int longestJoint = 10;
        if (second - first > longestJoint || m_taken[first] || m_taken[second])
            return {};
        QByteArray joint = "";
        int depth = 0;
        for (int token = first + 1; token <= second; ++token) {
            joint += at(token).followsComma ? "," : "";
            joint += token < second ? m_code.textAt(token) : "";
            depth += at(token).kind == Token::Open ? 1 : at(token).kind == Token::Close ? -1 : 0;
        }
        return depth != 0 || joint.contains(':') || joint.contains("],[") || joint.contains("},{") ||
                       joint.contains("),(")
                   ? QByteArray()
                   : joint;
    }

    void findRunsOfStrings(bool onlyLikely)
    {
        std::vector<int> strings;
        for (int token = 0; token < m_code.count(); ++token)
            if (at(token).kind == Token::String && m_code.textAt(token + 1) != ":")
                strings.push_back(token);
        for (std::size_t first = 0; first + 1 < strings.size();) {
            const QByteArray joint = jointOf(strings[first], strings[first + 1]);
            std::size_t last = first + 1;
            while (!joint.isNull() && last + 1 < strings.size() &&
                   isSameJoint(jointOf(strings[last], strings[last + 1]), joint))
                ++last;
            if (!joint.isNull() && (joint.size() <= 2 || last > first + 1))
                addRun(wholeItemsOf(std::span(strings).subspan(first, last - first + 1), joint), onlyLikely);
            first = last;
        }
    }

    /// Without a first or last string that is only a part of its item in a list, as in "'#' * 4".
    [[nodiscard]] std::span<const int> wholeItemsOf(std::span<const int> run, const QByteArray& joint) const
    {
        if (joint != ",")
            return run;
        const auto isOperator = [this](int token) {
            const QByteArrayView text = m_code.textAt(token);
            return text == "*" || text == "+" || text == "." || text == "%";
        };
        if (isOperator(run.back() + 1) && !at(run.back() + 1).followsComma)
            run = run.first(run.size() - 1);
        return isOperator(run.front() - 1) && !at(run.front()).followsComma ? run.subspan(1) : run;
    }

    [[nodiscard]] static bool isSameJoint(const QByteArray& joint, const QByteArray& other)
    {
        return !joint.isNull() && joint == other;
    }

    void addRun(std::span<const int> run, bool onlyLikely)
    {
        if (run.size() < 2)
            return;
        const Quoting quoting = m_code.quotingOf(run.front());
        std::vector<Span> rows;
        for (const int token : run) {
            const std::vector<Span> lines = linesIn(m_text, at(token).content(), quoting);
            if (lines.size() > 2 || (lines.size() == 2 && lines.back().size() > 0))
                return;
            rows.push_back(lines.front());
        }
        std::optional<FoundGrid> grid = gridOfLines(m_text, rows, quoting);
        if (!grid || !(grid->isLikely || (!onlyLikely && isEven(grid->cells) && grid->area() >= fewestCells)))
            return;
        // Rows in different quotes are written so that they fit in any.
        for (const int token : run)
            if (const char quote = m_code.quotingOf(token).quote;
                quote != quoting.quote && !grid->quoting.alsoEscaped.contains(quote))
                grid->quoting.alsoEscaped += quote;
        Item value{run.front(), run.back()};
        for (int open = at(value.first).parent, steps = 0; open >= 0 && m_code.isGroup(open) && steps < 2;
             open = at(open).parent, ++steps)
            if (at(open).partner > run.back() && run.front() - open <= 3 && at(open).partner - run.back() <= 4 &&
                value.first == run.front())
                value = {open, at(open).partner};
        const int list = at(run.front()).parent;
        if (list >= 0 && m_code.isGroup(list) && at(run.back()).followsComma &&
            (run.front() > list + 1 || run.back() + 1 < at(list).partner) && m_code.textAt(list) != "(" &&
            m_code.textAt(run.back() + 1) != "NULL")
            grid->doubt = Tr::tr("its list holds more than these rows of plain text, and the rest is left out");
        add(std::move(*grid), value);
    }

    CodeOutline m_code;
    StatedSizes m_sizes;
    QByteArrayView m_text;
    int m_width;
    std::vector<bool> m_taken; ///< By token.
    Findings m_found;
};

} // namespace

Findings gridsInCode(QByteArrayView text, const Dialect& dialect, int width)
{
    return CodeScanner(text, dialect, width).scan();
}

} // namespace tilestride::source
