#include "core/formats/source/lexer.h"

#include "core/base/paths.h"
#include "core/formats/patch/syntax_tree.h"

#include <QHash>
#include <QRegularExpression>

namespace tilestride::source {
namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isLetter(char letter)
{
    return static_cast<unsigned char>((letter | 0x20) - 'a') < 26 || letter == '_' ||
           static_cast<unsigned char>(letter) >= 128;
}

class Lexer {
public:
    Lexer(QByteArrayView text, const Dialect& dialect)
        : m_text(text), m_dialect(dialect), m_isLua(dialect.is({"lua"})),
          m_hasBackticks(dialect.is({"js", "mjs", "cjs", "jsx", "ts", "tsx", "go", "html", "htm", "odin"})),
          m_hasHeredocs(dialect.is({"rb", "php", "pl", "sh", "cr"})), m_hasLifetimes(dialect.is({"rs"})),
          m_at(text.startsWith("\xef\xbb\xbf") ? 3 : 0)
    {
    }

    std::vector<Token> read()
    {
        while (m_at < m_text.size()) {
            const char letter = m_text[m_at];
            if (letter == ',' || static_cast<unsigned char>(letter) <= ' ') {
                m_next.followsComma = m_next.followsComma || letter == ',';
                m_next.startsLine = m_next.startsLine || letter == '\n' || letter == '\r';
                ++m_at;
            } else if (isDigit(letter) || startsNegativeNumber()) {
                add(Token::Number, endOfWord(m_at + 1));
            } else if (!skipMarkup() && !skipComment() && !skipPattern() && !readString()) {
                readWordOrMark(letter);
            }
        }
        return std::move(m_tokens);
    }

private:
    [[nodiscard]] char at(qsizetype position) const { return position < m_text.size() ? m_text[position] : '\0'; }
    [[nodiscard]] bool comes(QByteArrayView wanted, int position) const
    {
        return m_text.sliced(position).startsWith(wanted);
    }
    [[nodiscard]] bool startsItem() const
    {
        return m_next.followsComma || m_tokens.empty() || m_tokens.back().kind == Token::Open;
    }
    [[nodiscard]] bool startsNegativeNumber() const { return at(m_at) == '-' && isDigit(at(m_at + 1)) && startsItem(); }

    /// Where it begins, or the text's end.
    [[nodiscard]] int find(QByteArrayView wanted, int from) const
    {
        const qsizetype found = m_text.indexOf(wanted, from);
        return static_cast<int>(found < 0 ? m_text.size() : found);
    }

    [[nodiscard]] int endOfWord(int end) const
    {
        const auto goesOn = [&](int position) { return isLetter(at(position)) || isDigit(at(position)); };
        while (goesOn(end) || (at(end) == '.' && goesOn(end + 1)) || (at(end) == ':' && at(end + 1) == ':'))
            end += at(end) == ':' ? 2 : 1;
        return end;
    }

    void add(Token::Kind kind, qsizetype end)
    {
        m_next.kind = kind;
        m_next.span = {m_at, static_cast<int>(std::min(end, m_text.size()))};
        m_next.parent = m_open.empty() ? -1 : m_open.back();
        m_at = m_next.span.end;
        m_tokens.push_back(std::exchange(m_next, {}));
    }

    /// The closing of a bracket such as "[==[" that stands there, if one does.
    [[nodiscard]] QByteArray luaClosing(int position) const
    {
        int signs = 0;
        while (signs < 16 && at(position + 1 + signs) == '=')
            ++signs;
        return m_isLua && at(position) == '[' && at(position + 1 + signs) == '[' ? ']' + QByteArray(signs, '=') + ']'
                                                                                 : QByteArray();
    }

    bool skipComment()
    {
        const bool isLine = comes(m_dialect.lineComment, m_at);
        const QByteArray closing = isLine                                               ? luaClosing(m_at + 2)
                                   : m_dialect.lineComment == "//" && comes("/*", m_at) ? QByteArray("*/")
                                                                                        : QByteArray();
        if (!closing.isEmpty())
            m_at = find(closing, m_at + 2) + static_cast<int>(closing.size());
        else
            while (isLine && m_at < m_text.size() && m_text[m_at] != '\n' && m_text[m_at] != '\r')
                ++m_at;
        return isLine || !closing.isEmpty();
    }

    /// A web page has its code in scripts.
    bool skipMarkup()
    {
        if (m_text[m_at] != '<' || !m_dialect.is({"html", "htm"}) || (!m_tokens.empty() && !comes("</script", m_at)))
            return false;
        m_at = find(">", find("<script", m_at));
        add(Token::Other, m_at + 1);
        return true;
    }

    /// In JavaScript, a slash where a value belongs starts a regular expression.
    bool skipPattern()
    {
        if (m_text[m_at] != '/' || !m_hasBackticks || m_at < m_openUntil['/'])
            return false;
        if (!startsItem() && m_tokens.back().kind != Token::Other && m_tokens.back().span.in(m_text) != "return")
            return false;
        int end = m_at + 1;
        for (bool inClass = false; at(end) != 0 && at(end) != '\n' && (inClass || at(end) != '/');
             end += at(end) == '\\' ? 2 : 1)
            inClass = at(end) == '[' || (inClass && at(end) != ']');
        if (at(end) != '/') {
            m_openUntil['/'] = end;
            return false;
        }
        add(Token::Other, end + 1);
        return true;
    }

    bool addString(int content, int contentEnd, qsizetype closingSize, bool hasEscapes)
    {
        m_next.lead = static_cast<quint8>(content - m_at);
        m_next.trail = static_cast<quint8>(contentEnd < m_text.size() ? closingSize : 0);
        m_next.hasEscapes = hasEscapes;
        add(contentEnd < m_text.size() ? Token::String : Token::Other, contentEnd + closingSize);
        return true;
    }

    bool addRawString(int content, const QByteArray& closing)
    {
        return addString(content, find(closing, content), closing.size(), false);
    }

    bool readHeredoc()
    {
        static const QRegularExpression opening(R"(^<<[<~-]?(['"]?)([A-Z_]+)\1[.\w()]*(?=[\r\n]))");
        const auto found = opening.match(
            QString::fromLatin1(m_text.sliced(m_at).first(std::min<qsizetype>(60, m_text.size() - m_at))));
        if (!found.hasMatch())
            return false;
        const int content = m_at + static_cast<int>(found.capturedLength());
        return addString(content, find(found.captured(2).toLatin1(), content), found.capturedLength(2),
                         found.captured(1) != "'");
    }

    bool readString()
    {
        if (const QByteArray closing = luaClosing(m_at); !closing.isEmpty())
            return addRawString(m_at + static_cast<int>(closing.size()), closing);
        if (m_hasHeredocs && comes("<<", m_at))
            return readHeredoc();
        int quote = m_at;
        while (quote < m_at + 6 && at(quote) != 0 && QByteArrayView("rRbuUL8@#").contains(at(quote)))
            ++quote;
        const char mark = at(quote);
        if (mark != '"' && mark != '\'' && (mark != '`' || !m_hasBackticks))
            return false;
        const QByteArray prefix = m_text.sliced(m_at, quote - m_at).toByteArray();
        const QByteArray afterQuote =
            m_text.sliced(quote + 1).first(std::min<qsizetype>(17, m_text.size() - quote - 1)).toByteArray();
        if (const int bracket = static_cast<int>(afterQuote.indexOf('(')); prefix.endsWith('R') && bracket >= 0)
            return addRawString(quote + 2 + bracket, ')' + afterQuote.left(bracket) + '"');
        const bool isTriple = afterQuote.startsWith(QByteArray(2, mark));
        const bool isRaw = prefix.contains('r') || prefix.contains('@') ||
                           (mark == '`' && m_dialect.is({"go", "odin"})) ||
                           (isTriple && m_dialect.is({"kt", "cs", "scala", "nim"}));
        const QByteArray closing = QByteArray(isTriple ? 3 : 1, mark) + QByteArray(prefix.count('#'), '#');
        const int content = quote + (isTriple ? 3 : 1);
        const bool isLong = isTriple || mark == '`' || prefix.contains('@') ||
                            (m_dialect.hasLongQuotes && !(m_hasLifetimes && mark == '\''));
        if (!isLong && m_at < m_openUntil[mark])
            return false;
        int end = content;
        while (end < m_text.size() && (m_text[end] != mark || !comes(closing, end))) {
            if (!isLong &&
                (m_text[end] == '\n' || m_text[end] == '\r' || (m_hasLifetimes && mark == '\'' && end > content + 3))) {
                m_openUntil[mark] = end;
                return false;
            }
            end += isRaw || m_text[end] != '\\' ? 1 : comes("\\\r\n", end) ? 3 : 2;
        }
        return addString(content, end, closing.size(), !isRaw);
    }

    void readWordOrMark(char letter)
    {
        const int position = static_cast<int>(m_tokens.size());
        if (isLetter(letter) || ((letter == '.' || letter == ':') && isLetter(at(m_at + 1)) && startsItem())) {
            add(Token::Word, endOfWord(m_at + 1));
        } else if (QByteArrayView("([{").contains(letter)) {
            add(Token::Open, m_at + 1);
            m_open.push_back(position);
        } else if (QByteArrayView(")]}").contains(letter)) {
            const int open = m_open.empty() ? -1 : m_open.back();
            const bool fits = open >= 0 && std::ssize(m_open) <= deepestSyntax &&
                              m_text[m_tokens[open].span.begin] == (letter == ')' ? '(' : letter - 2);
            if (open >= 0)
                m_open.pop_back();
            m_next.partner = fits ? open : -1;
            add(Token::Close, m_at + 1);
            if (fits)
                m_tokens[open].partner = position;
        } else {
            add(Token::Other, m_at + 1);
        }
    }

    QByteArrayView m_text;
    const Dialect& m_dialect;
    bool m_isLua;
    bool m_hasBackticks;
    bool m_hasHeredocs;
    bool m_hasLifetimes;
    int m_at;
    Token m_next{.startsLine = true};
    std::vector<Token> m_tokens;
    std::vector<int> m_open;
    QHash<char, int> m_openUntil; ///< How far each kind of quote is known to have no end.
};

} // namespace

bool Dialect::is(std::initializer_list<const char*> suffixes) const
{
    return std::ranges::any_of(suffixes, [&](const char* each) { return suffix == QLatin1String(each); });
}

Dialect Dialect::of(const QString& path)
{
    Dialect dialect{.suffix = suffixOf(path)};
    if (dialect.is(
            {"py", "pyw", "rb", "gd", "sh", "pl", "nim", "jl", "ex", "exs", "cr", "toml", "yaml", "yml", "coffee"}))
        dialect.lineComment = "#";
    else if (dialect.is({"lua", "hs", "elm", "moon"}))
        dialect.lineComment = "--";
    dialect.hasOctal =
        dialect.is({"c", "h", "cc", "cpp", "cxx", "hh", "hpp", "inc", "ino", "m", "java", "pde", "go", "rb", "php"});
    dialect.hasLongQuotes = dialect.is({"rs", "rb", "php", "gd", "hx"});
    dialect.interpolating = dialect.is({"kt", "php", "dart", "jl"}) ? "$" : dialect.is({"rb", "pl"}) ? "{$@" : "";
    return dialect;
}

const QStringList& codeSuffixes()
{
    static const QStringList suffixes =
        QString("json js c cc cjs coffee cpp cr cs cxx d dart elm ex exs gd gml go h hh hpp hs htm html hx inc ino "
                "java jl json5 jsonc jsx kt lua m "
                "mjs moon nim odin pde php pl py pyw rb rs scala sh swift toml ts yaml yml zig")
            .split(u' ');
    return suffixes;
}

std::vector<Token> tokensOf(QByteArrayView text, const Dialect& dialect)
{
    return Lexer(text, dialect).read();
}

} // namespace tilestride::source
