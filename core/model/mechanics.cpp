#include "core/model/mechanics.h"

#include "core/base/limits.h"

#include <QRegularExpression>

namespace tilestride {
namespace {

template <typename Visit>
void forEachMechanic(const Visit& visit)
{
    const auto each = [&](auto... fields) { (visit(fields), ...); };
    each(&Mechanics::gives, &Mechanics::needs, &Mechanics::spends, &Mechanics::toggles, &Mechanics::oneWay,
         &Mechanics::slides, &Mechanics::carries, &Mechanics::block, &Mechanics::plate, &Mechanics::says,
         &Mechanics::solid, &Mechanics::slope, &Mechanics::collision, &Mechanics::launches, &Mechanics::crumbles,
         &Mechanics::moves, &Mechanics::span);
}

} // namespace

Mechanics Mechanics::withoutShape() const
{
    Mechanics rest = *this;
    rest.slope.reset();
    rest.collision.clear();
    return rest;
}

QStringList Mechanics::items() const
{
    QStringList names = gives.keys() + needs.keys() + QStringList{toggles, plate};
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Mechanics overlaid(Mechanics lower, const Mechanics& upper)
{
    const Mechanics unset;
    forEachMechanic([&](auto field) { lower.*field = upper.*field == unset.*field ? lower.*field : upper.*field; });
    return lower;
}

Mechanics withoutInherited(Mechanics all, const Mechanics& inherited)
{
    const Mechanics unset;
    forEachMechanic([&](auto field) { all.*field = all.*field == inherited.*field ? unset.*field : all.*field; });
    return all;
}

Mechanics withChanges(Mechanics onto, const Mechanics& from, const Mechanics& to)
{
    forEachMechanic([&](auto field) { onto.*field = to.*field == from.*field ? onto.*field : to.*field; });
    return onto;
}

std::optional<Items> parseItems(const QString& text)
{
    static const QRegularExpression separator("[,;]");
    Items items;
    for (const QString& part : text.split(separator)) {
        if (part.trimmed().isEmpty())
            continue;
        const qsizetype equals = part.lastIndexOf(u'=');
        const QString name = part.left(equals).trimmed();
        bool isCount = true;
        const int count = equals < 0 ? 1 : part.mid(equals + 1).toInt(&isCount);
        if (name.isEmpty() || !isCount || count < 0 || count > limits::itemCount)
            return std::nullopt;
        items[name] = count;
    }
    return items;
}

QString itemsText(const Items& items)
{
    QStringList parts;
    for (const auto& [name, count] : items.asKeyValueRange())
        parts << fmt("%1=%2", name, count);
    return parts.join(", ");
}

} // namespace tilestride
