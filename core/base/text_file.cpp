#include "core/base/text_file.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace tilestride {

Result<DecodedText> decodeText(const QByteArray& bytes, const QString& file)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    const auto lineAt = [&](qsizetype offset) {
        return offset < 0 ? 0 : static_cast<int>(splitLines(QStringView(text).left(offset + 1)).size());
    };

    const auto control =
        std::ranges::find_if(text, [](QChar c) { return c < u' ' && c != u'\t' && c != u'\n' && c != u'\r'; });
    if (control != text.end())
        return fail("not-text",
                    fmt(Tr::tr("this is not a text file: it holds the control character %1. If it is UTF-16, save it "
                               "with a byte order mark, or as UTF-8"),
                        QString::asprintf("U+%04X", control->unicode())),
                    file, lineAt(control - text.begin()));
    if (decoder.hasError())
        return fail("bad-encoding",
                    fmt(Tr::tr("the text is not valid %1; save the file with the encoding UTF-8"), decoder.name()),
                    file, lineAt(text.indexOf(QChar::ReplacementCharacter)));
    return DecodedText{text, marked ? QStringConverter::nameForEncoding(*marked) : ""};
}

QByteArray encodeText(const QString& text, const QString& encoding)
{
    const auto marked = QStringConverter::encodingForName(encoding.toLatin1());
    if (!marked)
        return text.toUtf8();
    return QStringEncoder(*marked, QStringConverter::Flag::WriteBom).encode(text);
}

TextLine takeLine(QStringView& text)
{
    const qsizetype length =
        std::ranges::find_if(text, [](QChar c) { return c == u'\n' || c == u'\r'; }) - text.begin();
    const QStringView rest = text.sliced(length);
    const TextLine line{text.left(length), rest.left(rest.startsWith(u"\r\n") ? 2 : 1)};
    text = rest.sliced(line.end.size());
    return line;
}

std::vector<TextLine> splitLines(QStringView text)
{
    std::vector<TextLine> lines;
    while (!text.isEmpty())
        lines.push_back(takeLine(text));
    return lines;
}

} // namespace tilestride
