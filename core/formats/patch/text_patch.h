#pragma once

#include "core/base/problem.h"

#include <QByteArray>
#include <QJsonObject>

/// Saving patches the bytes that were read. These are the parts that all formats which do so share.
namespace tilestride {

/// Bytes of a text. Files are far smaller than what it can count.
struct Span {
    int begin = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - begin; }
    [[nodiscard]] QByteArrayView in(QByteArrayView text) const { return text.sliced(begin, size()); }
    bool operator==(const Span&) const = default;
};

/// A file's text, in which every ASCII character is one byte.
struct KeptText {
    QByteArray text;
    QString encoding; ///< Set if the file is UTF-16 or UTF-32. The text is then UTF-8.

    [[nodiscard]] static Result<KeptText> of(QByteArray bytes, const QString& file);
    /// The file that holds another text in the same way.
    [[nodiscard]] QByteArray fileWith(const QByteArray& changed) const;

    /// For an origin's layout.
    [[nodiscard]] QJsonObject json() const;
    [[nodiscard]] static KeptText fromJson(const QJsonValue& json);
};

/// Any bytes, small and as text.
[[nodiscard]] QString packedBytes(const QByteArray& bytes);
[[nodiscard]] QByteArray unpackedBytes(const QJsonValue& packed);

/// Replacements in a text, which are made all at once. They must not overlap.
class TextPatch {
public:
    void replace(Span span, QByteArray text) { m_changes.emplace_back(span, std::move(text)); }
    /// What is inserted at one place stays in the order in which it came.
    void insert(int at, QByteArray text) { replace({at, at}, std::move(text)); }
    /// The part of the text that is `within`, with the replacements made.
    [[nodiscard]] QByteArray appliedTo(QByteArrayView text, std::optional<Span> within = std::nullopt);

private:
    std::vector<std::pair<Span, QByteArray>> m_changes;
};

/// That of the text's first line, or "\n".
[[nodiscard]] QByteArray lineEndOf(QByteArrayView text);
/// The spaces and tabs at the start of the line that holds a byte.
[[nodiscard]] QByteArray indentAt(QByteArrayView text, int at);
[[nodiscard]] bool hasLineEnd(QByteArrayView text);
/// Counted from 1.
[[nodiscard]] int lineAt(QByteArrayView text, int at);

} // namespace tilestride
