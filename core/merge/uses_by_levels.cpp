#include "core/merge/uses_by_levels.h"

#include <optional>
#include <unordered_set>

namespace tilestride {

namespace {

using IdLikeWords = std::unordered_set<std::string_view>;

/// The runs of letters and digits in some texts, among which are the ids that they refer to.
IdLikeWords idLikeWordsIn(const QByteArrayList& texts)
{
    const auto isIdLetter = [](char letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z');
    };
    IdLikeWords words;
    for (const QByteArray& text : texts) {
        for (const char* at = text.begin(); (at = std::find_if(at, text.end(), isIdLetter)) != text.end();) {
            const char* past = std::find_if_not(at, text.end(), isIdLetter);
            words.emplace(at, past);
            at = past;
        }
    }
    return words;
}

} // namespace

IsInUse usedBy(const QByteArrayList& levels)
{
    return [levels, words = std::optional<IdLikeWords>()](const QString& id) mutable {
        if (!words)
            words = idLikeWordsIn(levels);
        return words->contains(id.toStdString());
    };
}

} // namespace tilestride
