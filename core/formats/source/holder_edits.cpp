#include "core/formats/source/holder_edits.h"

#include "core/formats/source/cell_spelling.h"

#include <QRegularExpression>

namespace tilestride::source {
namespace {

QString nameInCode(const QString& name, QByteArrayView text, const Holder& model, const QStringList& taken)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString former = QString::fromUtf8(model.nameText.in(text));
    QString word = QString(name).replace(others, "_");
    word = former == former.toUpper() ? word.toUpper() : former == former.toLower() ? word.toLower() : word;
    if (word.isEmpty() || !word.front().isLetter())
        word.prepend("level");
    word.prepend(former.left(former.lastIndexOf(u'.') + 1));
    // A word that the text has anywhere may be a keyword, or name something else.
    QString unique = word;
    for (int number = 2; taken.contains(unique) || text.contains(unique.toUtf8()) ||
                         !(unique.contains(u'_') || unique.back().isDigit());
         ++number)
        unique = fmt("%1_%2", word, number);
    return unique;
}

} // namespace

void removeHolders(TextPatch& patch, QByteArrayView text, const std::vector<const Holder*>& holders)
{
    int emptyFrom = -1; // The list has nothing left from here on.
    for (std::size_t left = holders.size(); left > 0; --left) {
        const Holder& holder = *holders[left - 1];
        Span gone = holder.whole;
        if (holder.kind == Holder::Block || holder.kind == Holder::Declaration) {
            const auto isSpace = [&](int at) {
                return at >= 0 && at < text.size() && static_cast<unsigned char>(text[at]) <= ' ';
            };
            gone.begin -= holder.kind == Holder::Declaration ? static_cast<int>(indentAt(text, gone.begin).size()) : 0;
            for (int at = gone.end; isSpace(at); ++at)
                gone.end = hasLineEnd(text.sliced(at, 1)) ? at + 1 : gone.end;
        } else if (holder.nextBegin >= 0 && holder.nextBegin != emptyFrom) {
            gone.end = holder.nextBegin;
        } else {
            emptyFrom = gone.begin;
            gone.begin = holder.previousEnd >= 0 ? holder.previousEnd : gone.begin;
        }
        patch.replace(gone, {});
    }
}

QByteArray copyOfHolder(QByteArrayView text, const Holder& model, TextPatch changes, const QString& name,
                        QStringList& takenNames)
{
    if (model.nameText.size() > 0) {
        const bool isWordOfCode = model.kind != Holder::Block && model.nameQuoting.quote == 0;
        takenNames << (isWordOfCode ? nameInCode(name, text, model, takenNames) : name.simplified());
        changes.replace(model.nameText, spelledText(takenNames.back(), model.nameQuoting));
    }
    const QByteArray lineEnd = lineEndOf(text);
    const QByteArray indent = indentAt(text, model.whole.begin);
    const int lineStart = model.whole.begin - static_cast<int>(indent.size());
    const bool startsLine = lineStart <= 0 || hasLineEnd(text.sliced(lineStart - 1, 1));
    const QByteArray gap = model.kind == Holder::Block         ? lineEnd + lineEnd
                           : model.kind == Holder::Declaration ? lineEnd + lineEnd + indent
                           : startsLine                        ? ',' + lineEnd + indent
                                                               : ", ";
    return gap + changes.appliedTo(text, model.copied);
}

} // namespace tilestride::source
