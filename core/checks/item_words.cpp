#include "core/checks/item_words.h"

#include "core/base/text.h"

namespace tilestride {
namespace {

QString listInWords(QStringList parts)
{
    const QString last = parts.isEmpty() ? Tr::tr("nothing") : parts.takeLast();
    return parts.isEmpty() ? last : fmt(Tr::tr("%1 and %2"), parts.join(", "), last);
}

} // namespace

QString needsInWords(const Items& needs)
{
    QStringList parts;
    for (const auto& [name, count] : needs.asKeyValueRange())
        parts << (count > 1 ? fmt(Tr::tr("%1 × “%2”"), count, name)
                            : fmt(count == 0 ? Tr::tr("no “%1”") : Tr::tr("“%1”"), name));
    return listInWords(parts);
}

QString lockInWords(const Items& needs)
{
    return fmt(std::ranges::count(needs, 0) > 0 ? Tr::tr("which is open only while he has %1")
                                                : Tr::tr("which needs %1"),
               needsInWords(needs));
}

QString amountsInWords(const Items& items)
{
    QStringList parts;
    for (const auto& [name, count] : items.asKeyValueRange())
        if (count > 0)
            parts << (count == 1 ? fmt(Tr::tr("the %1"), name) : fmt(Tr::tr("%1 × “%2”"), count, name));
    return listInWords(parts);
}

} // namespace tilestride
