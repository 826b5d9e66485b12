#include "core/formats/patch/text_patch.h"

#include "core/base/text_file.h"

#include <QStringConverter>

namespace tilestride {
namespace {

bool isLineEnd(char letter)
{
    return letter == '\n' || letter == '\r';
}

} // namespace

Result<KeptText> KeptText::of(QByteArray bytes, const QString& file)
{
    if (QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8) == QStringConverter::Utf8)
        return KeptText{std::move(bytes)};
    return decodeText(bytes, file).map([](const DecodedText& decoded) {
        return KeptText{decoded.text.toUtf8(), decoded.encoding};
    });
}

QByteArray KeptText::fileWith(const QByteArray& changed) const
{
    return encoding.isEmpty() ? changed : encodeText(QString::fromUtf8(changed), encoding);
}

QJsonObject KeptText::json() const
{
    return {{"text", packedBytes(text)}, {"encoding", encoding}};
}

KeptText KeptText::fromJson(const QJsonValue& json)
{
    return {unpackedBytes(json["text"]), json["encoding"].toString()};
}

QString packedBytes(const QByteArray& bytes)
{
    constexpr int quickest = 1;
    return QString::fromLatin1(qCompress(bytes, quickest).toBase64());
}

QByteArray unpackedBytes(const QJsonValue& packed)
{
    return packed.isString() ? qUncompress(QByteArray::fromBase64(packed.toString().toLatin1())) : QByteArray();
}

QByteArray TextPatch::appliedTo(QByteArrayView text, std::optional<Span> within)
{
    std::ranges::stable_sort(m_changes, {},
                             [](const auto& change) { return std::pair(change.first.begin, change.first.end); });
    Span rest = within.value_or(Span{0, static_cast<int>(text.size())});
    QByteArray patched;
    for (const auto& [span, replacement] : m_changes) {
        patched.append(Span{rest.begin, std::max(rest.begin, span.begin)}.in(text)).append(replacement);
        rest.begin = std::max(rest.begin, span.end);
    }
    return patched.append(rest.in(text));
}

QByteArray lineEndOf(QByteArrayView text)
{
    const QByteArrayView rest(std::find_if(text.begin(), text.end(), isLineEnd), text.end());
    return rest.isEmpty() ? "\n" : rest.first(rest.startsWith("\r\n") ? 2 : 1).toByteArray();
}

QByteArray indentAt(QByteArrayView text, int at)
{
    // A line that is longer than this has no style worth following, and each look back would cost its length.
    constexpr int farthest = 4096;
    int start = at;
    while (start > 0 && at - start < farthest && !isLineEnd(text[start - 1]))
        --start;
    const auto* past =
        std::find_if(text.begin() + start, text.end(), [](char letter) { return letter != ' ' && letter != '\t'; });
    return at - start < farthest ? QByteArrayView(text.begin() + start, past).toByteArray() : QByteArray();
}

bool hasLineEnd(QByteArrayView text)
{
    return std::ranges::any_of(text, isLineEnd);
}

int lineAt(QByteArrayView text, int at)
{
    return 1 + static_cast<int>(std::count(text.begin(), text.begin() + at, lineEndOf(text).back()));
}

} // namespace tilestride
