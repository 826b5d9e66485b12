#include "core/formats/source/cell_spelling.h"

#include "core/base/hash.h"

#include <QRegularExpression>

#include <charconv>

namespace tilestride::source {
namespace {

constexpr int pairedColumns = 1000;

Key numberOfPair(QByteArrayView cell)
{
    const QByteArrayList parts = cell.sliced(1).chopped(1).toByteArray().split(',');
    return parts.front().trimmed().toInt() + Key{parts.value(1).trimmed().toInt()} * pairedColumns;
}

struct Numeral {
    Key value = 0;
    int base = 10;
    QByteArrayView prefix;
    QByteArrayView digits;
    QByteArrayView suffix;
};

std::optional<Numeral> numeralOf(QByteArrayView cell, const Dialect& dialect)
{
    const bool isNegative = cell.startsWith('-');
    cell = cell.sliced(isNegative ? 1 : 0);
    Numeral numeral;
    const int marker = cell.size() > 2 && cell[0] == '0' ? cell[1] | 0x20 : 0;
    numeral.base = marker == 'x' ? 16 : marker == 'b' ? 2 : marker == 'o' ? 8 : 10;
    numeral.prefix = cell.first(numeral.base == 10 ? 0 : 2);
    cell = cell.sliced(numeral.prefix.size());
    if (numeral.base == 10 && dialect.hasOctal && cell.size() > 1 && cell[0] == '0' && cell[1] != '.' &&
        !cell.contains('8') && !cell.contains('9'))
        numeral.base = 8;
    const auto [end, error] = std::from_chars(cell.begin(), cell.end(), numeral.value, numeral.base);
    if (error != std::errc() || cell.startsWith('-'))
        return std::nullopt;
    numeral.digits = {cell.begin(), end};
    numeral.suffix = {end, cell.end()};
    numeral.value = isNegative ? -numeral.value : numeral.value;
    static const QRegularExpression suffix(R"(^(\.0+)?_?([uif]\d+|[ui]size|[ulfdn]{0,3})$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return numeral.suffix.isEmpty() || QString::fromLatin1(numeral.suffix).contains(suffix) ? std::optional(numeral)
                                                                                            : std::nullopt;
}

Symbol escapeAt(QByteArrayView text, const Quoting& quoting)
{
    const char mark = text[1];
    if (const qsizetype position = QByteArrayView("nrt").indexOf(mark); position >= 0)
        return {std::array{U'\n', U'\r', U'\t'}.at(position), 2};
    if (QByteArrayView("\\/\"'`").contains(mark) || quoting.alsoEscaped.contains(mark))
        return {static_cast<char32_t>(mark), 2};
    unsigned code = 0;
    if ((mark >= '0' && mark <= '7') || (mark == 'x' && quoting.hasLongHex)) {
        const char* end =
            mark == 'x'
                ? std::from_chars(text.data() + 2, text.end(), code, 16).ptr
                : std::from_chars(text.data() + 1, text.data() + std::min<qsizetype>(4, text.size()), code, 8).ptr;
        return {code > 0xffff || QChar::isSurrogate(code) ? 0 : code, static_cast<int>(end - text.data())};
    }
    const int digits = mark == 'u' ? 4 : mark == 'x' ? 2 : 0;
    if (digits == 0 || text.size() < 2 + digits ||
        std::from_chars(text.data() + 2, text.data() + 2 + digits, code, 16).ptr != text.data() + 2 + digits)
        return {U'\\', 1};
    if (QChar::isHighSurrogate(code) && text.size() >= 12 && text.sliced(6).startsWith("\\u"))
        if (const uint low = text.sliced(8, 4).toUInt(nullptr, 16); QChar::isLowSurrogate(low))
            return {QChar::surrogateToUcs4(static_cast<char16_t>(code), static_cast<char16_t>(low)), 12};
    return {QChar::isSurrogate(code) ? 0 : code, 2 + digits};
}

} // namespace

std::optional<Key> numberOf(QByteArrayView cell, const Dialect& dialect)
{
    const auto numeral = numeralOf(cell, dialect);
    return numeral ? std::optional(numeral->value) : std::nullopt;
}

QByteArray numberLike(Key number, QByteArrayView model, const Dialect& dialect)
{
    const Numeral like = numeralOf(model, dialect).value_or(Numeral());
    const bool hasPrefix = !like.prefix.isEmpty() && number >= 0;
    QByteArray digits = QByteArray::number(number, hasPrefix ? like.base : 10);
    if (std::ranges::none_of(like.digits, [](char digit) { return digit >= 'a'; }))
        digits = digits.toUpper();
    if (hasPrefix || (number >= 0 && like.digits.startsWith('0') && (!dialect.hasOctal || number < 8)))
        digits = digits.rightJustified(like.digits.size(), '0');
    return (hasPrefix ? like.prefix.toByteArray() : QByteArray()) + digits + like.suffix.toByteArray();
}

QByteArray pairLike(Key number, QByteArrayView model)
{
    return number < 0 ? "[-1]"
                      : '[' + QByteArray::number(number % pairedColumns) + (model.contains(' ') ? ", " : ",") +
                            QByteArray::number(number / pairedColumns) + ']';
}

Symbol firstSymbol(QByteArrayView text, const Quoting& quoting)
{
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead == '\\' && quoting.hasEscapes && text.size() > 1)
        return escapeAt(text, quoting);
    if (lead < 128)
        return {lead};
    const QByteArrayView bytes = text.first(std::min<qsizetype>(std::countl_one(lead), text.size()));
    const QList<uint> letters = bytes.isValidUtf8() ? QString::fromUtf8(bytes).toUcs4() : QList<uint>();
    return letters.size() == 1 ? Symbol{letters.front(), static_cast<int>(bytes.size())} : Symbol();
}

QString textOf(QByteArrayView spelled, const Quoting& quoting)
{
    if (quoting.isTableField && spelled.size() > 1 && spelled.startsWith('"') && spelled.endsWith('"'))
        return QString::fromUtf8(spelled.sliced(1, spelled.size() - 2)).replace("\"\"", "\"");
    QString text;
    while (!spelled.isEmpty()) {
        const Symbol symbol = firstSymbol(spelled, quoting);
        text += QStringView(QChar::fromUcs4(symbol.letter == 0 ? U'\uFFFD' : symbol.letter));
        spelled = spelled.sliced(symbol.size);
    }
    return text;
}

QByteArray spelledText(const QString& text, const Quoting& quoting)
{
    static const QRegularExpression needsQuotes(R"([,;\t"]|^\s|\s$)");
    if (quoting.isTableField && text.contains(needsQuotes))
        return '"' + text.toUtf8().replace('"', "\"\"") + '"';
    QByteArray spelled;
    for (const char byte : text.toUtf8()) {
        if (quoting.hasEscapes &&
            (byte == '\\' || byte == '\t' || byte == quoting.quote || quoting.alsoEscaped.contains(byte)))
            spelled += '\\';
        spelled += quoting.hasEscapes && byte == '\t' ? 't' : byte;
    }
    return spelled;
}

Key valueOfWord(const QString& word)
{
    return word.isEmpty() ? emptyNumber : static_cast<Key>(hashOf(word.toUtf8()) >> 1);
}

Key valueOf(const FoundGrid& grid, QByteArrayView cell, const Dialect& dialect)
{
    if (cell.isEmpty())
        return emptyNumber;
    if (grid.hasPairs)
        return numberOfPair(cell);
    if (grid.kind == CellKind::Numbers)
        return numberOf(cell, dialect)
            .value_or(grid.hasLetters ? Key{firstSymbol(cell, grid.quoting).letter} : emptyNumber);
    return grid.kind == CellKind::Words ? valueOfWord(textOf(cell, grid.quoting))
                                        : firstSymbol(cell, grid.quoting).letter;
}

} // namespace tilestride::source
