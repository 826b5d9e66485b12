#include "core/base/progress.h"
#include "core/formats/patch/syntax_tree.h"

#include <QSet>

#include <expat.h>

namespace tilestride {
namespace {

/// Expat says where each tag lies. It is C, so nothing may be thrown through it.
class XmlTreeBuilder {
public:
    XmlTreeBuilder(const KeptText& kept, QString file, QStringList bulk, const QString& bulkItem)
        : m_text(kept.text), m_file(std::move(file)), m_bulk(std::move(bulk)), m_bulkItem(bulkItem.toUtf8()),
          m_parser(XML_ParserCreate(kept.encoding.isEmpty() ? nullptr : "UTF-8"), XML_ParserFree)
    {
        if (!m_parser)
            throw std::bad_alloc();
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(m_parser.get(), handle<&XmlTreeBuilder::start>, handle<&XmlTreeBuilder::end>);
        XML_SetCharacterDataHandler(m_parser.get(), handle<&XmlTreeBuilder::characters>);
    }

    Result<SyntaxNode> build()
    {
        // Expat copies what it is given. Small pieces also let most of a long run of cells be skipped.
        constexpr qsizetype pieceBytes = 1 << 16;
        XML_Status status = XML_STATUS_OK;
        for (qsizetype done = 0, size = pieceBytes; status == XML_STATUS_OK && size == pieceBytes;) {
            reportProgress(done, m_text.size() + 1);
            size = std::min(pieceBytes, m_text.size() - done);
            status = XML_Parse(m_parser.get(), m_text.data() + done, static_cast<int>(size), size < pieceBytes);
            done += size;
            if (done == m_bulkTextEnd)
                done += skipBulkText(m_text.sliced(done));
        }
        if (m_thrown)
            std::rethrow_exception(m_thrown);
        if (m_problem)
            return fail(*m_problem);
        if (status != XML_STATUS_OK)
            return fail(
                "bad-xml",
                fmt(Tr::tr("this is not valid XML: %1"), QString(XML_ErrorString(XML_GetErrorCode(m_parser.get())))),
                m_file, line());
        return std::move(m_open.front().items.front());
    }

private:
    template <auto Step, typename... Arguments>
    static void handle(void* data, Arguments... arguments)
    {
        auto& builder = *static_cast<XmlTreeBuilder*>(data);
        if (builder.m_thrown || builder.m_problem)
            return;
        try {
            (builder.*Step)(arguments...);
        } catch (...) {
            builder.m_thrown = std::current_exception();
        }
        if (builder.m_thrown || builder.m_problem)
            XML_StopParser(builder.m_parser.get(), XML_FALSE);
    }

    /// Gives how many bytes mean nothing to XML. Whoever reads the bulk's text has to check them.
    qsizetype skipBulkText(QByteArrayView rest)
    {
        std::string_view run(rest.data(), rest.size());
        for (const char markup : {'<', '&', ']'})
            run = run.substr(0, run.find(markup));
        const char lineEnd = run.find('\n') == std::string_view::npos ? '\r' : '\n';
        for (std::size_t at = 0; (at = run.find(lineEnd, at)) != std::string_view::npos; ++at)
            ++m_skippedLines;
        m_skippedBytes += static_cast<int>(run.size());
        return std::ssize(run);
    }

    [[nodiscard]] int line() const
    {
        return m_skippedLines + static_cast<int>(XML_GetCurrentLineNumber(m_parser.get()));
    }

    [[nodiscard]] Span event() const
    {
        const int begin = m_skippedBytes + static_cast<int>(XML_GetCurrentByteIndex(m_parser.get()));
        return {begin, begin + XML_GetCurrentByteCount(m_parser.get())};
    }

    /// Equal names share their letters.
    QString nameOf(const XML_Char* name) { return *m_names.insert(QString::fromUtf8(name)); }

    void start(const XML_Char* name, const XML_Char** attributes)
    {
        const Span tag = event();
        if (m_inBulkItem > 0 || (m_open.back().isBulk && m_bulkItem == name)) {
            if (m_inBulkItem++ == 0)
                m_open.back().bulkItems.push_back(tag);
            return;
        }
        if (!tag.in(m_text).startsWith('<') || tag.in(m_text).first(2).contains('\0')) {
            m_problem = {"bad-xml",
                         Tr::tr("elements must stand in the file itself, as UTF-8 or after a byte order mark"), m_file,
                         line()};
            return;
        }
        if (std::ssize(m_open) > deepestSyntax) {
            m_problem = {"limit",
                         fmt(Tr::tr("elements are nested more than %1 deep, which is the limit"), deepestSyntax),
                         m_file, line()};
            return;
        }
        SyntaxNode element{.kind = SyntaxNode::Element,
                           .name = nameOf(name),
                           .whole = tag,
                           .value = {tag.end, tag.end},
                           .line = line()};
        element.isBulk = m_bulk.contains(element.name);
        const auto skip = [&](int at, auto until) {
            return static_cast<int>(std::find_if(m_text.begin() + at, m_text.begin() + tag.end, until) -
                                    m_text.begin());
        };
        const auto isSpace = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
        int at = skip(tag.begin, [&](char letter) { return isSpace(letter) || letter == '/' || letter == '>'; });
        element.fieldArea.begin = at;
        const int count = XML_GetSpecifiedAttributeCount(m_parser.get());
        element.fields.reserve(count / 2);
        for (int position = 0; position < count; position += 2) {
            const int begin = skip(at, std::not_fn(isSpace));
            const int opening = skip(begin, [](char letter) { return letter == '"' || letter == '\''; });
            const int closing = skip(opening + 1, [&](char letter) { return letter == m_text[opening]; });
            at = closing + 1;
            element.fields.push_back({.name = nameOf(attributes[position]),
                                      .text = QString::fromUtf8(attributes[position + 1]),
                                      .whole = {begin, at},
                                      .value = {opening + 1, closing}});
        }
        element.fieldArea.end = at;
        m_open.push_back(std::move(element));
    }

    void end(const XML_Char* /*name*/)
    {
        const Span tag = event();
        if (m_inBulkItem > 0) {
            if (--m_inBulkItem == 0 && tag.size() > 0)
                m_open.back().bulkItems.back().end = tag.end;
            return;
        }
        SyntaxNode element = std::move(m_open.back());
        m_open.pop_back();
        if (tag.size() > 0 && tag.begin >= element.value.begin) {
            element.value.end = tag.begin;
            element.whole.end = tag.end;
        }
        m_open.back().items.push_back(std::move(element));
    }

    void characters(const XML_Char* text, int size)
    {
        if (m_open.back().isBulk)
            m_bulkTextEnd = event().end;
        else
            m_open.back().text += QString::fromUtf8(text, size);
    }

    QByteArrayView m_text;
    QString m_file;
    QStringList m_bulk;
    QByteArray m_bulkItem;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser;
    std::vector<SyntaxNode> m_open{1};
    QSet<QString> m_names;
    int m_inBulkItem = 0;
    int m_bulkTextEnd = -1;
    int m_skippedBytes = 0;
    int m_skippedLines = 0;
    std::optional<Problem> m_problem;
    std::exception_ptr m_thrown;
};

} // namespace

Result<SyntaxNode> parseXmlTree(const KeptText& kept, const QString& file, const QStringList& bulk,
                                const QString& bulkItem)
{
    return XmlTreeBuilder(kept, file, bulk, bulkItem).build();
}

} // namespace tilestride
