#include "core/scripts/calls.h"

#include "core/base/text.h"
#include "core/formats/json/fields.h"
#include "core/formats/json/json_text.h"

namespace tilestride {

namespace {

[[noreturn]] void refuseValue(const QString& what, const QString& wanted, const QJsonValue& found)
{
    const QString shown = found.isUndefined() || found.isNull() ? Tr::tr("nothing")
                          : found["@"].isString() ? fmt(Tr::tr("this %1"), found["@"].toString().section(u'/', 0, 0))
                                                  : excerpt(jsonText(found));
    throw ScriptError{fmt(Tr::tr("%1 must be %2, not %3"), what, wanted, shown)};
}

bool isWholeNumbers(const QJsonValue& value, int count)
{
    const QJsonArray items = value.toArray();
    return items.size() == count && std::all_of(items.begin(), items.end(), [](const QJsonValue& item) {
               return std::abs(item.toInteger(Fields::largest + 1)) <= Fields::largest;
           });
}

} // namespace

Handle Call::subject() const
{
    if (const std::optional<Handle> handle = Handle::fromText((*this)[0]["@"].toString()))
        return *handle;
    refuseValue("this", Tr::tr("a part of the project"), (*this)[0]);
}

QString Call::text(int position, const QString& what) const
{
    if (!(*this)[position].isString())
        refuseValue(what, Tr::tr("a text"), (*this)[position]);
    return (*this)[position].toString();
}

QJsonObject Call::members(int position) const
{
    const QJsonValue given = (*this)[position];
    if (!given.isObject() && !given.isNull() && !given.isUndefined())
        refuseValue(Tr::tr("the settings"), Tr::tr("an object in braces"), given);
    return given.toObject();
}

Handle handleIn(const QJsonValue& value, Handle::Kind kind, const QString& what)
{
    const std::optional<Handle> handle = Handle::fromText(value["@"].toString());
    if (!handle || handle->kind != kind)
        refuseValue(what,
                    std::array{Tr::tr("a level"), Tr::tr("a layer"), Tr::tr("a tile"), Tr::tr("an object"),
                               Tr::tr("a door"), Tr::tr("a type")}
                        .at(kind),
                    value);
    return *handle;
}

Cell cellIn(const QJsonValue& value, const QString& what)
{
    if (!isWholeNumbers(value, 2))
        refuseValue(what, Tr::tr("two whole numbers, as in [3, 7]"), value);
    return {value[0].toInt(), value[1].toInt()};
}

QRect areaIn(const QJsonValue& value, const QString& what)
{
    if (!isWholeNumbers(value, 4) || value[2].toInt() < 0 || value[3].toInt() < 0)
        refuseValue(what, Tr::tr("[x, y, width, height] in whole numbers"), value);
    return {value[0].toInt(), value[1].toInt(), value[2].toInt(), value[3].toInt()};
}

const Level& levelIn(const ScriptModel& model, const QJsonValue& value)
{
    if (!value.isString())
        return model.level(handleIn(value, Handle::ToLevel, Tr::tr("the level")));
    if (const Level* named = levelNamed(model.project(), value.toString()))
        return *named;
    throw ScriptError{fmt(Tr::tr("there is no level “%1”"), excerpt(value.toString()))};
}

void refuseOutside(const QRect& cells, const QRect& bounds, const Level& level)
{
    if (cells.isEmpty() || bounds.contains(cells))
        return;
    const QString place = cells.size() == QSize(1, 1)
                              ? fmt(Tr::tr("%1 is"), cells.topLeft())
                              : fmt(Tr::tr("the %1 cells from %2 reach"), cells.size(), cells.topLeft());
    throw ScriptError{fmt(Tr::tr("%1 outside “%2”, which has %3 cells"), place, level.name, bounds.size())};
}

} // namespace tilestride
