#include "core/checks/item_words.h"

#include "core/base/text.h"

namespace tilestride {
namespace {

QString listInWords(QStringList parts)
{
    const QString last = parts.isEmpty() ? tr("nothing") : parts.takeLast();
    return parts.isEmpty() ? last : fmt(tr("%1 and %2"), parts.join(", "), last);
}

} // namespace

QString needsInWords(const Items& needs)
{
    QStringList parts;
    for (const auto& [name, count] : needs.asKeyValueRange())
        parts << (count > 1 ? fmt(tr("%1 × “%2”"), count, name) : fmt(count == 0 ? tr("no “%1”") : tr("“%1”"), name));
    return listInWords(parts);
}

QString lockInWords(const Items& needs)
{
    return fmt(std::ranges::count(needs, 0) > 0 ? tr("which is open only while he has %1") : tr("which needs %1"),
               needsInWords(needs));
}

QString amountsInWords(const Items& items)
{
    QStringList parts;
    for (const auto& [name, count] : items.asKeyValueRange())
        if (count > 0)
            parts << (count == 1 ? fmt(tr("the %1"), name) : fmt(tr("%1 × “%2”"), count, name));
    return listInWords(parts);
}

} // namespace tilestride
