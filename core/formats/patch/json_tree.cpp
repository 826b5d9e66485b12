#include "core/formats/patch/syntax_tree.h"
#include "core/runtime/library/rapid_json.h"

#include <QSet>
#include <QStringDecoder>

namespace tilestride {
namespace {

/// RapidJSON calls it when the stream stands just past a token.
class JsonTreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonTreeBuilder> {
public:
    JsonTreeBuilder(const QByteArray& text, QStringList bulk)
        : m_text(text), m_stream(text.constData(), text.size()), m_bulk(std::move(bulk))
    {
        if (const QByteArrayView mark("\xef\xbb\xbf"); text.startsWith(mark))
            for (; m_past < mark.size(); ++m_past)
                m_stream.Take();
    }

    Result<SyntaxNode> build(const QString& file)
    {
        const rapidjson::ParseResult parsed =
            rapidjson::Reader().Parse<rapidjson::kParseValidateEncodingFlag>(m_stream, *this);
        if (parsed)
            return std::move(m_open.front().items.front());
        const QByteArrayView before = m_text.first(static_cast<qsizetype>(parsed.Offset()));
        const int line = lineAt(m_text, static_cast<int>(before.size()));
        if (parsed.Code() == rapidjson::kParseErrorTermination)
            return fail(
                "limit",
                fmt(Tr::tr("its lists and records are nested more than %1 deep, which is the limit"), deepestSyntax),
                file, line);
        return fail(
            "bad-json",
            fmt(Tr::tr(
                    "this is not valid JSON: %1 Look for a missing or extra comma, quote or bracket, or for a comment"),
                QString(rapidjson::GetParseError_En(parsed.Code()))),
            file, line);
    }

    // NOLINTBEGIN(readability-identifier-naming): these are RapidJSON's names.
    bool Default()
    {
        const Span token = takeToken();
        if (!m_open.back().isBulk)
            add({.kind = SyntaxNode::Literal, .text = QString::fromLatin1(token.in(m_text)), .value = token});
        return true;
    }

    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/)
    {
        add({.text = textFrom(text, size), .value = takeToken()});
        return true;
    }

    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/)
    {
        m_open.back().fields.push_back({.name = *m_names.insert(textFrom(text, size)), .whole = takeToken()});
        return true;
    }

    bool StartObject() { return open(SyntaxNode::Record); }
    bool StartArray() { return open(SyntaxNode::List); }
    bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return close(); }
    // NOLINTEND(readability-identifier-naming)

private:
    /// Qt would drop a byte order mark that starts the text.
    static QString textFrom(const char* text, rapidjson::SizeType size)
    {
        return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)
            .decode(QByteArrayView(text, size));
    }

    Span takeToken()
    {
        Span token{m_past, static_cast<int>(m_stream.Tell())};
        while (m_text[token.begin] <= ' ' || m_text[token.begin] == ',' || m_text[token.begin] == ':')
            ++token.begin;
        m_past = token.end;
        return token;
    }

    [[nodiscard]] QString nameOfNext() const
    {
        const SyntaxNode& parent = m_open.back();
        return parent.kind == SyntaxNode::Record ? parent.fields.back().name : parent.name;
    }

    void add(SyntaxNode node)
    {
        SyntaxNode& parent = m_open.back();
        node.name = nameOfNext();
        node.whole = node.value;
        if (parent.kind != SyntaxNode::Record)
            return parent.items.push_back(std::move(node));
        node.whole.begin = parent.fields.back().whole.begin;
        parent.fields.back() = std::move(node);
    }

    bool open(SyntaxNode::Kind kind)
    {
        SyntaxNode node{.kind = kind, .name = nameOfNext(), .value = takeToken()};
        node.isBulk = kind == SyntaxNode::List && m_bulk.contains(node.name);
        m_open.push_back(std::move(node));
        return std::ssize(m_open) <= deepestSyntax;
    }

    bool close()
    {
        SyntaxNode node = std::move(m_open.back());
        m_open.pop_back();
        node.value.end = takeToken().end;
        add(std::move(node));
        return true;
    }

    QByteArrayView m_text;
    rapidjson::MemoryStream m_stream;
    QStringList m_bulk;
    std::vector<SyntaxNode> m_open{1};
    QSet<QString> m_names;
    int m_past = 0;
};

} // namespace

Result<SyntaxNode> parseJsonTree(const QByteArray& text, const QString& file, const QStringList& bulk)
{
    return JsonTreeBuilder(text, bulk).build(file);
}

} // namespace tilestride
