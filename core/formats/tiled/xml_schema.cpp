#include "core/formats/tiled/xml_schema.h"

#include <QJsonArray>
#include <QLocale>
#include <QSet>

#include <cmath>

namespace tilestride::tiled {
namespace {

QSet<QStringView> wordsOf(QStringView text)
{
    const QList<QStringView> words = text.split(u' ');
    return {words.begin(), words.end()};
}

/// The terrains of a tile's corners, or its Wang colours, which old files pack into hexadecimal digits.
QJsonArray indicesOf(QStringView text)
{
    QJsonArray indices;
    if (text.startsWith(u"0x")) {
        for (int digit = 0; digit < 8; ++digit)
            indices.append(static_cast<int>(text.toUInt(nullptr, 16) >> (4 * digit) & 15));
        return indices;
    }
    for (const QStringView index : text.split(u','))
        indices.append(index.isEmpty() ? -1 : index.toInt());
    return indices;
}

} // namespace

std::span<const ChildRule> childRules()
{
    static constexpr auto rules = std::to_array<ChildRule>({
        {u"map", u"editorsettings", u"editorsettings", Holding::One},
        {u"map", u"tileset", u"tilesets"},
        {u"editorsettings", u"chunksize", u"chunksize", Holding::One},
        {u"editorsettings", u"export", u"export", Holding::One},
        {u"template", u"tileset", u"tileset", Holding::One},
        {u"template", u"object", u"object", Holding::One},
        {u"tileset", u"editorsettings", u"editorsettings", Holding::One},
        {u"tileset", u"tileoffset", u"tileoffset", Holding::One},
        {u"tileset", u"grid", u"grid", Holding::One},
        {u"tileset", u"transformations", u"transformations", Holding::One},
        {u"tileset", u"terrain", u"terrains", Holding::List, u"terraintypes"},
        {u"tileset", u"tile", u"tiles"},
        {u"tileset", u"wangset", u"wangsets", Holding::List, u"wangsets"},
        {u"tile", u"objectgroup", u"objectgroup", Holding::One},
        {u"tile", u"frame", u"animation", Holding::List, u"animation"},
        {u"wangset", u"wangcolor", u"colors"},
        {u"wangset", u"wangedgecolor", u"edgecolors"},
        {u"wangset", u"wangcornercolor", u"cornercolors"},
        {u"wangset", u"wangtile", u"wangtiles"},
        {u"objectgroup", u"object", u"objects"},
        {u"object", u"ellipse", u"ellipse", Holding::Flag},
        {u"object", u"capsule", u"capsule", Holding::Flag},
        {u"object", u"point", u"point", Holding::Flag},
        {u"object", u"polygon", u"polygon", Holding::Points},
        {u"object", u"polyline", u"polyline", Holding::Points},
        {u"object", u"text", u"text", Holding::One},
    });
    return rules;
}

QJsonValue attributeValue(QStringView name, QStringView text)
{
    static const QSet<QStringView> numbers =
        wordsOf(u"id gid firstgid x y width height tilewidth tileheight tilecount columns margin spacing rotation "
                "opacity offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy nextlayerid nextobjectid "
                "compressionlevel hexsidelength probability tile tileid duration pixelsize skewx skewy");
    static const QSet<QStringView> flags =
        wordsOf(u"infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip "
                "dflip rotate preferuntransformed");
    if (numbers.contains(name)) {
        bool isNumber = false;
        if (const double number = text.toDouble(&isNumber); isNumber && std::isfinite(number))
            return number;
    } else if (flags.contains(name) && (text == u"0" || text == u"1" || text == u"false" || text == u"true")) {
        return text == u"1" || text == u"true";
    } else if (name == u"terrain" || name == u"wangid") {
        return indicesOf(text);
    }
    return text.toString();
}

QString attributeText(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool() ? "1" : "0";
    if (value.isDouble())
        return value.toInteger(0) != 0 ? QString::number(value.toInteger())
                                       : QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    if (!value.isArray())
        return value.toString();
    QStringList indices;
    for (const auto& index : value.toArray())
        indices << (index.toInt() < 0 ? QString() : QString::number(index.toInt()));
    return indices.join(u',');
}

} // namespace tilestride::tiled
