#pragma once

#include "core/formats/patch/cell_text.h"
#include "core/formats/source/lexer.h"

/// Grids that stand inside other text. Nothing in that text is ever run.
namespace tilestride::source {

enum class CellKind { Numbers, Characters, Words };

/// The string that cells stand in, if they do.
struct Quoting {
    char quote = 0;
    bool hasEscapes = false;
    QByteArray alsoEscaped;
    bool hasLongHex = false;   ///< As in C, "\x" takes all the digits that follow.
    bool isTableField = false; ///< It has quotes of its own where it needs them.
};

/// A number in the text that has to follow a size.
struct StatedSize {
    enum Of { Width, Height, Area, Levels };

    Span number;
    Of of = Width;
    int factor = 1;
    int extra = 0; ///< As for the end of a C string.
};

/// A part of the text around one or more grids: an item of a list, a member, a declaration, or a titled block of lines.
struct Holder {
    enum Kind { Fixed, Item, Member, Declaration, Block };

    Kind kind = Fixed;
    Span whole;
    Span copied; ///< For a new one like it.
    int parent = -1;
    int previousEnd = -1; ///< Of its neighbours in a list.
    int nextBegin = -1;
    QString name;
    Span nameText; ///< Where a copy gets its own name. It may be empty.
    Quoting nameQuoting;
    bool isRecord = false;
};

struct FoundGrid {
    QString name;  ///< No other in its text has it.
    QString label; ///< What its own place in the text calls it.
    CellKind kind = CellKind::Numbers;
    CellText cells; ///< A flat list is one row until its width is known.
    Quoting quoting;
    bool isFlat = false;
    bool standsInLines = false;   ///< Its rows are lines or strings, and not lists.
    bool hasPairs = false;        ///< A cell is a place in a sheet, as in "[3, 1]", or "[-1]". Its number is 1003.
    bool hasLetters = false;      ///< Among its digits, each of which stands for its code point.
    bool hasNumberedRows = false; ///< As in "map[0] = …".
    bool isLikely = false;        ///< It looks like a map, and not like a table or like words.
    int holder = -1;
    std::vector<StatedSize> sizes;
    QString doubt;

    [[nodiscard]] bool lacksWidth() const { return isFlat && cells.rows.size() == 1; }
    [[nodiscard]] int begin() const { return cells.rows.front().span.begin; }
    [[nodiscard]] qint64 area() const { return std::ssize(cells.cells); }
};

struct Findings {
    std::vector<FoundGrid> grids; ///< In the order of the text.
    std::vector<Holder> holders;
    bool areLevels = false; ///< The kind of text says so.
    bool isTopFirst = false;
    QString legend; ///< The built-in one for its kind of text.
    std::optional<QSize> tileSize;
    std::optional<int> unpairedBracket;
};

/// `width` is that of flat lists, or 0 to take it from the text.
[[nodiscard]] Findings gridsInCode(QByteArrayView text, const Dialect& dialect, int width);

struct PlainFindings : Findings {
    enum Evidence { None, Slight, Clear };

    Evidence evidence = None; ///< That it is no single grid of characters or numbers.
};

/// Unless they are `wanted`, it spends no time on the grids of a text that gives no evidence.
[[nodiscard]] PlainFindings gridsInPlainText(QByteArrayView text, const QString& path, bool wanted);

} // namespace tilestride::source
