#include "core/base/text_file.h"
#include "core/images/png_samples.h"
#include "tests/formats/edited_file.h"
#include "tests/formats/tiled_maps.h"

#include <QRandomGenerator>

/// Each kind of file is made here without the product's help, in a random style, from any cells. So after an edit, the
/// saved file has to be the very one that the edited cells give.
namespace tilestride {
namespace {

using Numbers = std::vector<int>;

/// The same seed gives the same style, whatever the cells are.
struct Styler {
    QRandomGenerator random;
    QSize size;
    const Numbers& cells;

    QString any(const QStringList& choices) { return choices.at(random.bounded(static_cast<int>(choices.size()))); }

    QString rows(const QString& open, const QStringList& gaps, const QString& close, const QStringList& rowGaps,
                 const std::function<QString(int)>& spell = {})
    {
        QString text;
        forEachCell(boundsOf(size), [&](Cell cell) {
            const int value = cells[indexOf(cell, size)];
            text += cell.x() > 0 ? any(gaps) : cell.y() > 0 ? any(rowGaps) + open : open;
            text +=
                (spell ? spell(value) : QString::number(value)) + (cell.x() + 1 == size.width() ? close : QString());
        });
        return text;
    }

    QString symbols(const QString& quote, const QStringList& rowGaps)
    {
        return rows(quote, {""}, quote, rowGaps, [](int value) {
            return QStringList{"", "#", ".", "é", "~"}.at(value);
        });
    }

    QByteArray file(QString text)
    {
        const QString encoding = any({"", "", "UTF-8", "UTF-16LE"});
        return encodeText(text.replace("\n", any({"\n", "\r\n"})), encoding);
    }
};

QByteArray anyTmx(Styler& style)
{
    const QString data =
        style.any({"csv", "xml"}) == "csv"
            ? "<data encoding='csv'>\n" +
                  style.rows("", style.any({"even", ""}).isEmpty() ? QStringList{",", " , "} : QStringList{","}, "",
                             {",\n"}) +
                  "\n</data>"
            : "<data>" + style.rows("", {"", "\n"}, "", {"\n  ", "<!-- 1 -->"}, [](int gid) {
                  return fmt("<tile gid=\"%1\"/>", gid);
              }) + "</data>";
    const QString head =
        style.any({"", "<?xml version=\"1.0\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n", "<!-- a & b -->"});
    const QString tileset = style.any({TiledFolder::embedded, TiledFolder::external});
    const QString layer = style.any({"id='3' opacity=\"0.50\"", "", "id=\"-7\" visible=\"1\""});
    const QString objects = style.any(
        {"",
         R"(<objectgroup id="3"><object id="1" x="1.0" y="2e0"/><object id="1" x='3' y='4'></object><object x="0" y="0"/></objectgroup>)",
         "<properties>\n<property value=\"a\\b.ogg\" type=\"file\" name=\"&#65;\"/><property "
         "name=\"n\">one\ntwo</property></properties>"});
    return style.file(fmt("%1<map tileheight='8' width=\"%2\" height=\"%3\"  tilewidth=\"8\">\n\t%4<layer name=\"a\" "
                          "%5>%6</layer>%7</map>",
                          head, style.size.width(), style.size.height(), tileset, layer, data, objects));
}

QByteArray anyTmj(Styler& style)
{
    const QString properties =
        style.any({"", R"("properties": {"b": "1", "a": "\u00e9"},)",
                   R"("properties":[{"value":1.50,"name":"a","type":"float"}], "version": 1.0,)"});
    const QString data =
        style.rows("", style.any({"even", ""}).isEmpty() ? QStringList{",", ",\n "} : QStringList{", "}, "", {",\n"});
    return style.file(fmt(
        R"({ %1 "layers":[{"data":[%2], "type":"tilelayer","name":"a"}], "tilesets":[{"firstgid":1,"source":".\/shared.tsx"}], "width":%3,"height":%4,"tilewidth":8,"tileheight":8})",
        properties, data, style.size.width(), style.size.height()));
}

QByteArray anyNestedList(Styler& style)
{
    const bool isHex = style.any({"", "hex"}) == "hex";
    const auto spell = [&](int value) { return isHex ? fmt("0x0%1", value) : QString::number(value); };
    return style.file("// {1, 2, 3} \"\nint m[][" + QString::number(style.size.width()) + "] = {" +
                      style.rows("{", {",", ", ", " /* 5, */, "}, "}", {",", ",\n    ", ", // it's 7\n"}, spell) +
                      "};\nchar* s = \"{{1,2,3},{4,5,6}}\";");
}

QByteArray anyStringList(Styler& style)
{
    const QString quote = style.any({"'", "\""});
    return style.file("import os  # '\nLEVEL = [" + style.symbols(quote, {", ", ",\n    ", ",  # ###\n"}) +
                      "]\nname = 'é'\n");
}

QByteArray anyLongString(Styler& style)
{
    return style.file("-- [[ no\nlocal m = [==[\n" + style.symbols("", {"\n"}) + "\n]==]\nreturn m");
}

QByteArray anyFlatJson(Styler& style)
{
    return style.file(fmt(R"({"t": 2.50, "data": [%1], "height": %2, "n": "[1,2", "width": %3})",
                          style.rows("", {",", ", ", ",\n"}, "", {","}), style.size.height(), style.size.width()));
}

QByteArray anyLayerSections(Styler& style)
{
    return style.file("# by us\n[header]\ntitle=1,2\n\n[layer]\ntype=a\ndata=\n" +
                      style.rows("", {",", ", "}, "", {",\n"}) + "\n\n[enemy]\nlocation=1,2,1,1\n");
}

QByteArray anyCollection(Styler& style)
{
    const QString puzzle = style.rows("", {""}, "", {"\n"}, [](int value) {
        return QStringList{"", "#", ".", "$", "*"}.at(value);
    });
    return style.file(style.any({"", "Our puzzles\n\n"}) + "; 1\n" + puzzle + style.any({"\n\n", "\nTitle: One\n\n"}) +
                      " ####\n #@*#\n ####\n");
}

QByteArray anyWordTable(Styler& style)
{
    const QString separator = style.any({",", ";", "\t"});
    return style.file(style.rows("", {separator, separator + ' '}, "", {"\n", "\n\n"}, [](int value) {
        return QStringList{"", "wall", "floor", "Tür", "deep water"}.at(value);
    }));
}

QByteArray anyCartridge(Styler& style)
{
    const QString rest(256 - 2 * style.size.width(), u'0');
    return style.file("pico-8 cartridge\nversion 8\n__lua__\n-- é\n__map__\n" +
                      style.rows("", {""}, rest, {"\n"}, [](int value) { return fmt("0%1", value); }) +
                      style.any({"", "\n__sfx__\n01\n\n"}));
}

QByteArray anyBytes(Styler& style)
{
    return QByteArray("\0H", 2) +
           style.rows("", {""}, "", {""}, [](int value) { return QString(QChar(value)); }).toLatin1() +
           style.any({"", "ab"}).toLatin1();
}

QByteArray anyPng(Styler& style)
{
    PngSamples samples{style.size,
                       PngSamples::Indexed,
                       style.any({"4", "8"}).toInt(),
                       style.any({"", "interlaced"}) != "",
                       {0xff000001, 0xff000001, 0x80000002, 0xff000003, 0xff000004, 0}};
    for (const int value : style.cells)
        samples.pixels += static_cast<char>(value);
    return pngOf(samples);
}

TEST(UntouchedBytes, AllOutsideThePaintedCellsStayInFilesOfEveryKind)
{
    const std::vector<std::pair<QString, QByteArray (*)(Styler&)>> kinds{
        {"a.tmx", anyTmx},        {"a.tmj", anyTmj},       {"a.h", anyNestedList},      {"a.py", anyStringList},
        {"a.lua", anyLongString}, {"a.json", anyFlatJson}, {"a.txt", anyLayerSections}, {"a.xsb", anyCollection},
        {"a.csv", anyWordTable},  {"a.p8", anyCartridge},  {"a.bin", anyBytes},         {"a.png", anyPng}};
    const TiledFolder folder;
    for (const auto& [name, make] : kinds) {
        for (quint32 seed = 1; seed <= 25; ++seed) {
            QRandomGenerator random(seed);
            const QSize size(random.bounded(5, 12), random.bounded(3, 7));
            Numbers cells(areaOf(size));
            std::ranges::generate(cells, [&] { return random.bounded(1, 5); });
            const auto bytes = [&, make = make] {
                Styler style{QRandomGenerator(seed), size, cells};
                return make(style);
            };
            SCOPED_TRACE(fmt("%1, seed %2: %3", name, seed, QString(bytes())).toStdString());
            EditedFile file(
                folder, name, bytes(),
                {.choice = name == "a.bin" ? GridChoice{.width = size.width(), .offset = 2} : GridChoice()});
            for (int round = 0; round < 2; ++round) {
                for (int stroke = 0; stroke < 3; ++stroke) {
                    const Cell cell(random.bounded(size.width()), random.bounded(size.height()));
                    const Cell like(random.bounded(size.width()), random.bounded(size.height()));
                    cells[indexOf(cell, size)] = cells[indexOf(like, size)];
                    file.paint(cell, like);
                }
                ASSERT_EQ(file.save(), bytes());
                ASSERT_THAT(file.losses, testing::IsEmpty());
            }
        }
    }
}

} // namespace
} // namespace tilestride
