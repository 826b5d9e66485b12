#include "core/formats/tiled/even_csv.h"

#include "core/formats/tiled/cell_codec.h"
#include "tests/support/files.h"

#include <QRandomGenerator>

namespace tilestride::tiled {
namespace {

Chunk randomChunk(QRandomGenerator& random)
{
    Chunk chunk{.area = {0, 0, random.bounded(2, 30), random.bounded(2, 5)}, .encoding = "csv"};
    const int mostBits = random.bounded(1, 33);
    while (std::ssize(chunk.gids) < areaOf(chunk.area.size()))
        chunk.gids.push_back(static_cast<quint32>(random.generate() >> (32 - mostBits) >> random.bounded(32)));
    return chunk;
}

TEST(EvenCsv, WhatIsWrittenIsReadAndADamagedTextIsNeverMisread)
{
    QRandomGenerator random(5);
    const QByteArrayList gaps{",", ",", ",", ", ", " ", ",\n", ",\r\n\t"};
    const QByteArray damage("0123456789,,, \n.-+x:;</\x10\xb1");
    for (int round = 0; round < 3000; ++round) {
        const Chunk chunk = randomChunk(random);
        QByteArray text = "\n";
        EvenCsv{&chunk, gaps[random.bounded(gaps.size())], gaps[random.bounded(gaps.size())]}.appendTo(text);
        Chunk quick{.area = chunk.area, .encoding = "csv"};
        ASSERT_TRUE(readEvenCsv(quick, text)) << text.toStdString();
        ASSERT_EQ(quick.gids, chunk.gids);

        text[random.bounded(text.size())] = damage[random.bounded(damage.size())];
        Chunk plain = quick = {.area = chunk.area, .encoding = "csv"};
        if (readEvenCsv(quick, text)) {
            ASSERT_TRUE(decodeCells(plain, text)) << text.toStdString();
            ASSERT_EQ(quick.gids, plain.gids) << text.toStdString();
        }
    }
}

TEST(EvenCsv, ALargeMapKeepsItsBytesAndItsErrorsKeepTheirLines)
{
    const TempFolder folder;
    for (const QByteArray lineEnd : {"\n", "\r\n", "\r"}) {
        const auto mapWith = [&](const QByteArray& last, const QByteArray& after) {
            const QByteArray row = QByteArray("12,0,345,").repeated(100);
            const auto layer = [&](int id, const QByteArray& open, const QByteArray& close) -> QByteArray {
                return "<layer id='" + QByteArray::number(id) +
                       "' name='a' width='300' height='300'><data encoding='csv'>" + open +
                       (lineEnd + row).repeated(300).chopped(4) + last + lineEnd + close + "</data></layer>";
            };
            return QByteArray("<map orientation='orthogonal' width='300' height='300' tilewidth='8' tileheight='8'>" +
                              layer(1, "", "") + layer(2, "<![CDATA[", "]]>") + after + "</map>");
        };
        folder.write("map.tmx", mapWith("345", {}));
        const Project saved = folder.open("map.tmx");
        Project project = saved;
        for (const int layer : {0, 1})
            editCells(project, layer).set({299, 299}, editCells(project, layer).at({0, 0}));
        saveMapInPlace(project, saved);
        EXPECT_TRUE(folder.read("map.tmx") == mapWith("12", {}));
        EXPECT_EQ(refusal(readInputs({folder.write("bad.tmx", mapWith("345", "<a></b>"))})).line, 603);
    }
}

} // namespace
} // namespace tilestride::tiled
