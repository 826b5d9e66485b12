#include "core/formats/room/room_lines.h"

#include "core/base/limits.h"

#include <QRegularExpression>

namespace tilestride {
namespace {

bool isSeparator(QChar c)
{
    return c == u',' || c == u';';
}

bool isGap(QChar c)
{
    return isSeparator(c) || c.isSpace();
}

/// Also as a spreadsheet writes it: in quotes, or with a fraction of zeros.
std::optional<Key> numberIn(QStringView token)
{
    if (token.size() > 2 && token.front() == u'"' && token.back() == u'"')
        token = token.sliced(1, token.size() - 2);
    if (const qsizetype point = token.indexOf(u'.');
        point > 0 && point + 1 < token.size() && token.sliced(point + 1).count(u'0') == token.size() - point - 1)
        token = token.left(point);
    const bool negative = token.startsWith(u'-');
    token = token.sliced(negative || token.startsWith(u'+') ? 1 : 0);
    if (token.isEmpty() || token.size() > 18)
        return std::nullopt;
    Key number = 0;
    for (const QChar c : token) {
        if (c < u'0' || c > u'9')
            return std::nullopt;
        number = number * 10 + (c.unicode() - u'0');
    }
    return negative ? -number : number;
}

qsizetype countWords(QStringView line)
{
    bool inWord = false;
    return std::ranges::count_if(line, [&](QChar c) { return !std::exchange(inWord, !isGap(c)) && inWord; });
}

/// Whether a line that is no row of numbers could well be a row of characters.
bool looksLikeCells(QStringView line)
{
    const qsizetype letters = std::ranges::count_if(line, [](QChar c) { return c.isLetter(); });
    const bool prose = line.trimmed().contains(u' ') && letters * 2 >= line.size() - line.count(u' ');
    return line.size() >= 3 && !prose && !line.startsWith(u"//") && !parseDirective(line);
}

} // namespace

int separatorsIn(QStringView text)
{
    return static_cast<int>(std::ranges::count_if(text, isSeparator));
}

bool isComment(QStringView line)
{
    // A spreadsheet's #REF! or #N/A is a damaged cell.
    static const QRegularExpression damaged("^#(N/A|[A-Z/0]+[!?])[,;\t]");
    line = line.trimmed();
    return line.startsWith(u"//") || (line.startsWith(u'#') && !line.left(20).contains(damaged));
}

QStringList wordsOf(QStringView line)
{
    static const QRegularExpression gaps("(*UCP)[\\s,;]+");
    return line.toString().split(gaps, Qt::SkipEmptyParts);
}

bool areNumerals(QStringView line)
{
    const auto fits = [](QChar c) { return isGap(c) || c.isDigit() || QStringView(u"+-−–.eE%\"()").contains(c); };
    if (!std::ranges::all_of(line, fits))
        return false;
    static const QRegularExpression numeral(R"((*UCP)^["(]*[-+−–]?\d+(\.\d+)?([eE][-+]?\d+)?[-"%)]*$)");
    const QStringList words = wordsOf(line);
    return words.size() > 1 && std::ranges::all_of(words, [](const QString& word) { return word.contains(numeral); });
}

std::optional<RoomRow> parseRow(QStringView line)
{
    RoomRow row;
    for (;;) {
        QStringView gap = line.left(std::ranges::find_if_not(line, isGap) - line.begin());
        line = line.sliced(gap.size());
        if (line.isEmpty() || (!row.fields.empty() && isComment(line.left(2)))) {
            row.trail = gap;
            row.comment = line;
            return row;
        }
        const QStringView token = line.left(std::ranges::find_if(line, isGap) - line.begin());
        const auto number = Field{{}, token}.isBlank() ? emptyNumber : numberIn(token);
        if (!number)
            return std::nullopt;
        // A separator that follows another, or starts the line, closes an empty field.
        while (separatorsIn(gap) > (row.fields.empty() ? 0 : 1)) {
            const auto* closing = std::ranges::find_if(gap, isSeparator);
            if (!row.fields.empty())
                closing = std::find_if(closing + 1, gap.end(), isSeparator);
            row.fields.push_back({gap.left(closing - gap.begin()), gap.sliced(closing - gap.begin(), 0)});
            gap = gap.sliced(closing - gap.begin());
        }
        row.fields.push_back({gap, token, *number});
        if (std::ssize(row.fields) > limits::levelSide)
            return row;
        line = line.sliced(token.size());
    }
}

std::optional<Directive> parseDirective(QStringView line)
{
    line = line.trimmed();
    if (line.startsWith(u'"'))
        return parseDirective(line.toString().remove(u'"'));
    if (line.isEmpty() || !line.front().isLetter() || (line.size() > 1 && !isGap(line[1])))
        return std::nullopt;
    static const QRegularExpression parts(R"((*UCP)^.[\s,;]*(.*?)[\s,;]*?(\s+(?://|#\s).*)?$)");
    static const QRegularExpression door(R"((*UCP)^(\S+?)[\s,;]+(.+?)(?:[\s,;]+(-?\d+)[\s,;]+(-?\d+))?$)");
    const auto match = parts.match(line.toString());
    Directive directive{.letter = line.front().toUpper(), .comment = match.captured(2)};
    QStringList words = wordsOf(match.captured(1));
    if (directive.letter == u'T') {
        directive.path = match.captured(1);
        words.clear();
    } else if (const auto found = door.match(match.captured(1)); directive.letter == u'D' && found.hasMatch()) {
        directive.path = found.captured(2);
        words = QStringList{found.captured(1)} + found.capturedTexts().mid(3);
    }
    directive.path.remove(u'"');
    for (const QString& word : words)
        if (const auto number = numberIn(word))
            directive.numbers.push_back(*number);

    const std::vector<Key>& numbers = directive.numbers;
    const bool indexed = directive.letter == u'R' || directive.letter == u'D';
    const auto small = [](Key number) { return qAbs(number) <= limits::imageSide; };
    if (std::ssize(numbers) != words.size() || (indexed && (numbers.empty() || numbers[0] == emptyNumber)))
        return directive;
    const bool placesFit = std::all_of(numbers.begin() + (indexed ? 1 : 0), numbers.end(), small);
    if (directive.letter == u'T' || directive.letter == u'D')
        directive.wellFormed = !directive.path.isEmpty() && placesFit;
    else if (directive.letter == u'R')
        directive.wellFormed =
            numbers.size() == 5 && placesFit && numbers[1] >= 0 && numbers[2] >= 0 && numbers[3] > 0 && numbers[4] > 0;
    else
        directive.wellFormed =
            directive.letter == u'W' || (directive.letter == u'S' && numbers.size() == 2 && placesFit);
    return directive;
}

TextKind kindOfText(const QString& text)
{
    int rows = 0;
    int strangers = 0;
    bool directives = false;
    bool strangerInside = false;
    qsizetype lastRow = -1;
    qsizetype lastStranger = -1;
    // A text with more rows than that is refused whatever it is.
    for (QStringView rest = text; !rest.isEmpty() && rows <= limits::levelSide;) {
        const TextLine line = takeLine(rest);
        const auto row = parseRow(line.text);
        // Numbers that a room does not take still make it one, so that its reader can name them.
        if (row ? std::ssize(row->fields) - std::ranges::count_if(row->fields, &Field::isBlank) >= 2
                : areNumerals(line.text)) {
            ++rows;
            strangerInside |= lastStranger == line.text.size() && lastRow == lastStranger;
            lastRow = line.text.size();
            lastStranger = -1;
        } else if (const auto directive = parseDirective(line.text)) {
            directives |= directive->wellFormed;
        } else if (!(row && row->fields.empty()) && looksLikeCells(line.text)) {
            ++strangers;
            // A row with one mistyped number is the room reader's to name.
            lastStranger = countWords(line.text) * 3 > line.text.size() ? -1 : line.text.size();
        }
    }
    if (rows == 0)
        return TextKind::Characters;
    return !directives && (strangers > rows || (strangers == rows && rows > 1) || strangerInside) ? TextKind::Either
                                                                                                  : TextKind::Room;
}

} // namespace tilestride
