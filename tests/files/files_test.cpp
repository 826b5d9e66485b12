#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/images/images.h"
#include "tests/support/files.h"

#include <QDir>
#include <QtEndian>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace tilestride {
namespace {

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray pngChunk(const QByteArray& kind, const QByteArray& body)
{
    quint32 crc = ~0U;
    for (const char byte : QByteArray(kind + body)) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return bigEndian(body.size()) + kind + body + bigEndian(~crc);
}

/// `depthAndType` and `rows` are in hex, and each row starts with its filter.
QByteArray pngFile(QSize size, const QByteArray& depthAndType, const QByteArray& chunks, const QByteArray& rows)
{
    const QByteArray header =
        bigEndian(size.width()) + bigEndian(size.height()) + QByteArray::fromHex(depthAndType + "000000");
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) + chunks +
           pngChunk("IDAT", qCompress(QByteArray::fromHex(rows)).mid(4)) + pngChunk("IEND", {});
}

#ifdef Q_OS_UNIX
TEST(WriteFiles, AFullDiskChangesNothing)
{
    const TempFolder folder;
    folder.write("small.txt", "old");
    folder.write("large.txt", "yesterday's work");
    const auto before = folder.contents();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{40, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const Status status = writeFiles({{folder.path("small.txt"), "new"},
                                      {folder.path("made/new.txt"), "new"},
                                      {folder.path("large.txt"), QByteArray(100, 'x')}});
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_EQ(refusal(status).file, folder.path("large.txt"));
    EXPECT_EQ(folder.contents(), before);
    EXPECT_FALSE(QFileInfo::exists(folder.path("made")));
}

TEST(WriteFiles, KeepsLinksAndPermissions)
{
    const TempFolder folder;
    QFile::setPermissions(folder.write("map.txt", "old"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const auto permissions = QFile::permissions(folder.path("map.txt"));
    ASSERT_TRUE(QFile::link(folder.path("map.txt"), folder.path("link.txt")));
    must(writeFiles({{folder.path("link.txt"), "new"}}));
    EXPECT_EQ(folder.read("map.txt"), "new");
    EXPECT_EQ(QFile::permissions(folder.path("map.txt")), permissions);
}

TEST(WriteFiles, KeepsTheOwner)
{
    const TempFolder folder;
    const QString path = folder.write("map.txt", "old");
    if (chown(qPrintable(path), 1234, 4321) != 0)
        GTEST_SKIP() << "only root may give a file away";
    must(writeFiles({{path, "new"}}));
    EXPECT_EQ(QFileInfo(path).ownerId(), 1234);
    EXPECT_EQ(QFileInfo(path).groupId(), 4321);
}

TEST(WriteFiles, AReadOnlyFileIsRefusedWithAllOthers)
{
    const TempFolder folder;
    QFile::setPermissions(folder.write("map.txt", "old"), QFile::ReadOwner);
    EXPECT_THAT(refusal(writeFiles({{folder.path("a.txt"), "new"}, {folder.path("map.txt"), "new"}})).message,
                Mentions("read-only"));
    EXPECT_EQ(folder.contents(), (QMap<QString, QByteArray>{{"map.txt", "old"}}));
}
#endif

TEST(WriteFiles, TwoContentsForOneFileAreRefused)
{
    const TempFolder folder;
    EXPECT_EQ(refusal(writeFiles({{folder.path("a.txt"), "town"}, {folder.path("a.txt"), "inn"}})).file,
              folder.path("a.txt"));
    EXPECT_THAT(folder.names(), testing::IsEmpty());
    must(writeFiles({{folder.path("a.txt"), "town"}, {folder.path("a.txt"), "town"}}));
    EXPECT_EQ(folder.read("a.txt"), "town");
}

TEST(Paths, EveryPathHasAStem)
{
    EXPECT_EQ(stemOf("rooms/a.b.txt"), "a.b");
    EXPECT_EQ(stemOf("rooms/.txt"), ".txt");
    EXPECT_EQ(stemOf("rooms/"), "rooms");
    EXPECT_EQ(stemOf("/"), "/");
}

TEST(Paths, ASafeNameStaysInItsFolderOnEveryPlatform)
{
    EXPECT_EQ(safeFileName("../a\\b:c."), "_._a_b_c_");
    EXPECT_EQ(safeFileName("CON"), "_CON");
    EXPECT_EQ(safeFileName(""), "_");
    EXPECT_LT(safeFileName(QString(300, u'語')).toUtf8().size(), 200);
    EXPECT_EQ(uniqueName("Inn", {"inn", "Inn 2"}), "Inn 3");
}

TEST(KeyImages, SixteenBitsGiveTheirHighByteAndTheirTransparentColour)
{
    const QByteArray bytes =
        pngFile({2, 1}, "1002", pngChunk("tRNS", QByteArray::fromHex("000100020003")), "00 12ff34ff56ff 000100020003");
    EXPECT_EQ(must(decodeKeyImage(bytes, "a.png")), keyImageOf({{0xff123456, 0}}));
}

TEST(KeyImages, AnIndexedImageWithGammaGivesItsStoredValues)
{
    const QByteArray chunks = pngChunk("gAMA", bigEndian(100000)) +
                              pngChunk("PLTE", QByteArray::fromHex("804020 fffefd")) + pngChunk("tRNS", "\xff\x07");
    EXPECT_EQ(must(decodeKeyImage(pngFile({2, 1}, "0403", chunks, "00 01"), "a.png")),
              keyImageOf({{0xff804020, 0x07fffefd}}));
}

TEST(KeyImages, AreWrittenAsPlainRgbaThatOtherReadersAgreeOn)
{
    const QImage image = keyImageOf({{0x07fffefd, 0xff010203}, {0, 0x80402010}});
    const QByteArray bytes = must(encodePng(image, "a.png"));
    EXPECT_EQ(bytes.mid(24, 2), "\x08\x06");
    EXPECT_EQ(bytes.mid(37, 4), "IDAT");
    EXPECT_EQ(QImage::fromData(bytes), image);
}

TEST(KeyImages, OtherTypesAreWrittenOnlyIfTheyKeepEveryColour)
{
    const QImage opaque = keyImageOf({{0xff010203, 0xffff0000}});
    EXPECT_EQ(must(decodeKeyImage(must(encodeKeyImage(opaque, "a.BMP")), "a.BMP")), opaque);
    EXPECT_EQ(refusal(encodeKeyImage(keyImageOf({{0x80010203}}), "a.bmp")).code, "lossy-image");
}

TEST(KeyImages, HugeAndCutFilesAreRefusedWithTheCause)
{
    EXPECT_THAT(refusal(decodeKeyImage(pngFile({100000, 100000}, "0806", {}, "00"), "a.png")).message,
                Mentions("100000×100000"));
    EXPECT_THAT(refusal(decodeKeyImage(pngFile({1, 1}, "0800", {}, "0000").chopped(20), "a.png")).message,
                Mentions("ends too early"));
}

TEST(Colors, AlphaComesLastAndNamesAreThoseOfGameCode)
{
    EXPECT_EQ(parseColor(u"#11223344"), 0x44112233);
    EXPECT_EQ(colorText(0x44112233), "#11223344");
    EXPECT_EQ(parseColor(u"#11223300"), 0);
    EXPECT_EQ(parseColor(u"Green"), 0xff008000);
    EXPECT_EQ(parseColor(u"DarkSeaGreen"), qRgb(143, 188, 139));
    EXPECT_EQ(colorName(0xff808080), "gray");
    EXPECT_EQ(parseColor(u"#123"), std::nullopt);
}

TEST(Colors, NewKeysAreDistinctNamedAtFirstAndNeverMagenta)
{
    QSet<QRgb> seen{0xffff00ff};
    for (int position = 0; position < 2000; ++position) {
        const QRgb color = keyColor(position);
        ASSERT_FALSE(seen.contains(color));
        ASSERT_TRUE(position >= 100 || !colorName(color).isEmpty());
        seen.insert(color);
    }
}

} // namespace
} // namespace tilestride
