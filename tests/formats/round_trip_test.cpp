#include "core/base/text_file.h"
#include "core/formats/map_format.h"
#include "core/images/images.h"
#include "core/resolve/level_view.h"
#include "tests/support/files.h"

#include <QBuffer>
#include <QColorSpace>
#include <QRandomGenerator>
#include <QStringEncoder>

#include "core/load_save/saving_in_place.h"
#include <rapidcheck.h>

namespace tilestride {
namespace {

/// A file's form, apart from its cells. `spell` writes any cells of that shape in it, without the product's help.
struct Specimen {
    KeyRows cells;
    std::vector<Key> paints;
    std::function<QByteArray(const KeyRows&)> spell;
};

int anyBetween(int least, int most)
{
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

template <typename T>
T anyOf(const std::vector<T>& choices)
{
    return choices[anyBetween(0, static_cast<int>(choices.size()) - 1)];
}

/// The first row holds every key, so that the file shows how each is spelled.
KeyRows anyCells(const std::vector<Key>& keys, QSize size)
{
    QRandomGenerator random(anyBetween(0, 1 << 20));
    KeyRows rows(size.height(), std::vector<Key>(size.width()));
    for (auto& row : rows)
        std::ranges::generate(row, [&] { return keys[random.bounded(static_cast<int>(keys.size()))]; });
    std::ranges::copy(keys, rows.front().begin() + 1);
    return rows;
}

QSize anySize()
{
    return {anyBetween(7, 40), anyBetween(2, 6)};
}

/// Chooses line ends and an encoding.
std::function<QByteArray(const QStringList&)> anyTextForm()
{
    const auto end = anyOf<QString>({"\n", "\r\n", "\r"});
    const auto encoding =
        anyOf<int>({-1, QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE});
    const QString last = anyBetween(0, 1) ? end : QString();
    return [=](const QStringList& lines) -> QByteArray {
        const QString text = lines.join(end) + last;
        if (encoding < 0)
            return text.toUtf8();
        return QStringEncoder(static_cast<QStringConverter::Encoding>(encoding),
                              QStringConverter::Flag::WriteBom)(text);
    };
}

Specimen anyRoom()
{
    const std::vector<Key> keys{0, 1, 7, 12, 305, -1};
    const auto separator = anyOf<QString>({" ", "\t", ",", ";", ", ", "  "});
    const auto pattern = anyOf<const char*>({"%lld", "%03lld", "%3lld", "\"%lld\"", "%lld.0"});
    const auto lead = anyOf<QString>({"", "  "});
    const auto trail = anyOf<QString>({"", separator, " // wall"});
    const auto above = anyOf<QStringList>({{}, {"The cellar", ""}, {"# größe", "20 15"}, {"S 1 1", "// rows"}});
    const auto below =
        anyOf<QStringList>({{}, {"", "T Assets\\My Tiles.png", "r 1 0 0 16 16", "W 0 1 7", "E Assets/NPC.png X 5 1"}});
    const bool gaps = anyBetween(0, 1);
    return {anyCells(keys, anySize()), keys, [=, form = anyTextForm()](const KeyRows& rows) {
                QStringList lines = above;
                for (const auto& row : rows) {
                    QStringList words;
                    for (const Key key : row)
                        words << (key == -1 && pattern[1] == '0' ? "-1" : QString::asprintf(pattern, key));
                    lines << lead + words.join(separator) + trail;
                    if (gaps)
                        lines << QString();
                }
                return form(lines + below);
            }};
}

Specimen anyCharacterGrid()
{
    const std::vector<Key> keys{'#', ' ', 'g', '0', 0xe9, 0x1f332};
    KeyRows cells = anyCells(keys, anySize());
    cells.resize(cells.size() + 1, cells.front());
    for (auto& row : cells)
        row.front() = '#';
    for (auto& row : std::span(cells).subspan(anyBetween(0, 1) ? 1 : cells.size()))
        std::fill(row.begin() + anyBetween(1, static_cast<int>(row.size())), row.end(), -1);
    const auto above = anyOf<QStringList>({{}, {"World1"}});
    return {cells, keys, [=, form = anyTextForm()](const KeyRows& rows) {
                QStringList lines = above;
                for (const auto& row : rows)
                    lines << QString::fromStdU32String({row.begin(), std::ranges::find(row, -1)});
                return form(lines);
            }};
}

Specimen anyKeyImage()
{
    const std::vector<Key> keys{0xffff0000, 0xffff0100, 0x07ffffff, 0x80102030, 0xff000000, -1};
    return {anyCells(keys, anySize()), keys, [](const KeyRows& rows) {
                QBuffer buffer;
                QImage image = keyImageOf(rows);
                image.setColorSpace(QColorSpace::AdobeRgb);
                image.save(&buffer, "png");
                return buffer.data();
            }};
}

Specimen anyWorld()
{
    const std::vector<Key> keys{0, 4, 10, 13, 128, 255};
    return {anyCells(keys, {256, 256}), keys, [](const KeyRows& rows) {
                QByteArray bytes;
                forEachCell({0, 0, 8, 8}, [&](Cell chunk) {
                    forEachCell({chunk * 32, QSize(32, 32)},
                                [&](Cell at) { bytes += static_cast<char>(rows[at.y()][at.x()]); });
                });
                return bytes;
            }};
}

struct FormatCase {
    const char* id;
    const char* file;
    KeyKind kind;
    Specimen (*any)();
    int runs;
};

const std::array formatCases{FormatCase{"png", "map.png", KeyKind::Color, anyKeyImage, 10},
                             FormatCase{"room", "map.txt", KeyKind::Number, anyRoom, 50},
                             FormatCase{"chars", "map.txt", KeyKind::Symbol, anyCharacterGrid, 30},
                             FormatCase{"u4", "MAP.MAP", KeyKind::Number, anyWorld, 2}};

void PrintTo(const FormatCase& format, std::ostream* out)
{
    *out << format.id;
}

class EveryFormat : public testing::TestWithParam<FormatCase> {
protected:
    /// Checks a property of files in this format, each in a folder of its own.
    static void forAnyFile(const std::function<void(const TempFolder&, const Specimen&)>& property)
    {
        rc::detail::TestParams params = rc::detail::configuration().testParams;
        params.maxSuccess = GetParam().runs;
        const auto result = rc::detail::checkTestable(
            [&] {
                const Specimen specimen = GetParam().any();
                const TempFolder folder;
                folder.write(GetParam().file, specimen.spell(specimen.cells));
                RC_LOG() << testing::PrintToString(folder.read(GetParam().file));
                property(folder, specimen);
            },
            rc::detail::TestMetadata(), params);
        std::ostringstream message;
        rc::detail::printResultMessage(result, message);
        EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
    }

    /// Images are compared by their pixels, and other files by their bytes.
    static void requireSame(const QByteArray& written, const QByteArray& expected)
    {
        RC_LOG() << "\nwritten: " << testing::PrintToString(written);
        const auto pixels = [](const QByteArray& bytes) { return must(decodeKeyImage(bytes, "map.png")); };
        const bool same = GetParam().kind == KeyKind::Color ? pixels(written) == pixels(expected) : written == expected;
        RC_ASSERT(same);
    }

    /// Paints one cell that the file has, and gives the cells that should result.
    static KeyRows paintAnyCell(Project& project, const Specimen& specimen)
    {
        KeyRows cells = specimen.cells;
        const int y = anyBetween(0, static_cast<int>(cells.size()) - 1);
        const auto end = GetParam().kind == KeyKind::Symbol ? std::ranges::find(cells[y], -1) : cells[y].end();
        const int x = anyBetween(0, static_cast<int>(end - cells[y].begin()) - 1);
        cells[y][x] = anyOf(specimen.paints);
        paintKey(project, {x, y}, GetParam().kind, cells[y][x]);
        return cells;
    }

    /// A map that every format has room for: two grounds, and things on both.
    static Project smallLevel(const TempFolder& folder)
    {
        const int side = QString(GetParam().id) == "u4" ? 256 : 4;
        KeyRows ground(side, std::vector<Key>(side, 0xff008000));
        KeyRows things(side, std::vector<Key>(side, -1));
        ground[0][1] = ground[0][2] = 0xff0000ff;
        things[0][0] = things[0][1] = things[1][0] = 0xffff0000;
        return must(readInputs({folder.write("a.png", keyImageOf(ground)), folder.write("b.png", keyImageOf(things))}))
            .project;
    }

    static ExportTarget targetIn(const TempFolder& folder)
    {
        return {GetParam().id, folder.path(QString("out/") + GetParam().file), true};
    }
};

/// Numbers the keys in the order they first appear, so that two spellings of one map compare equal.
KeyRows patternOf(KeyRows rows)
{
    QHash<Key, Key> order;
    for (auto& row : rows)
        for (Key& key : row)
            key = *order.insert(key, order.value(key, order.size()));
    return rows;
}

TEST(Formats, EachReadableOneIsInTheRoundTripSuite)
{
    // These have suites of their own, since they have no keys or are not written from any level.
    QStringList covered{"tmx", "tmj", "tileset", "world", "source", "pico8", "binary", "ldtk"};
    for (const FormatCase& each : formatCases)
        covered << each.id;
    EXPECT_THAT(covered, testing::UnorderedElementsAreArray(formatIds(true)));
}

TEST_P(EveryFormat, IsRecognisedReadAndExportedUnchanged)
{
    forAnyFile([](const TempFolder& folder, const Specimen& specimen) {
        const Project project = folder.open(GetParam().file);
        RC_ASSERT(firstLevel(project).origin.format.toStdString() == GetParam().id);
        RC_ASSERT(keyRowsOf(project, GetParam().kind) == specimen.cells);
        RC_ASSERT(must(planSaveInPlace(project, project)).files.empty());
        const QString copy = QString("copy-") + GetParam().file;
        exportMap(project, {GetParam().id, folder.path(copy)});
        requireSame(folder.read(copy), folder.read(GetParam().file));
    });
}

TEST_P(EveryFormat, OneEditSavedInPlaceChangesOneCell)
{
    forAnyFile([](const TempFolder& folder, const Specimen& specimen) {
        const Project opened = folder.open(GetParam().file);
        Project edited = opened;
        const KeyRows cells = paintAnyCell(edited, specimen);
        RC_ASSERT(saveMapInPlace(edited, opened).losses.empty());
        requireSame(folder.read(GetParam().file), specimen.spell(cells));
        RC_ASSERT(folder.names().size() == 1);
        RC_ASSERT(keyRowsOf(folder.open(GetParam().file), GetParam().kind) == cells);
    });
}

TEST_P(EveryFormat, OneEditByWayOfAProjectChangesOneCell)
{
    forAnyFile([](const TempFolder& folder, const Specimen& specimen) {
        must(writeProject(folder.open(GetParam().file), folder.path("game/game.tilestride")));
        QFile::remove(folder.path(GetParam().file));
        Project project = folder.open("game/game.tilestride");
        const ExportTarget target{GetParam().id, folder.path(GetParam().file)};
        exportMap(project, target);
        requireSame(folder.read(GetParam().file), specimen.spell(specimen.cells));
        const KeyRows cells = paintAnyCell(project, specimen);
        exportMap(project, target);
        requireSame(folder.read(GetParam().file), specimen.spell(cells));
    });
}

TEST_P(EveryFormat, ConvertsToEveryOtherThatItFits)
{
    forAnyFile([](const TempFolder& folder, const Specimen& specimen) {
        Project project = folder.open(GetParam().file);
        const FormatCase& other = formatCases[anyBetween(0, 2)];
        const QString name = QString("out/") + other.file;
        exportMap(project, {other.id, folder.path(name), true});
        RC_ASSERT(patternOf(keyRowsOf(folder.open(name), other.kind)) == patternOf(specimen.cells));
    });
}

TEST_P(EveryFormat, TakesAWorldSizedMapFromEveryOther)
{
    const TempFolder folder;
    KeyRows cells(256, std::vector<Key>(256, 0xff000080));
    cells[3][200] = cells[255][255] = 0xffffffff;
    cells[40][33] = 0xff00ff00;
    folder.write("first.png", keyImageOf(cells));
    for (const FormatCase& source : formatCases) {
        const QString name = fmt("%1/%2", QString(source.id), QString(source.file));
        exportMap(folder.open("first.png"), {source.id, folder.path(name)});
        exportMap(folder.open(name), targetIn(folder));
        const Project back = must(readInputs({targetIn(folder).path})).project;
        EXPECT_TRUE(patternOf(keyRowsOf(back, GetParam().kind)) == patternOf(cells)) << source.id;
    }
}

TEST_P(EveryFormat, GivesEachStackAKeyWhenItFlattensAndSaysSo)
{
    const TempFolder folder;
    const WritePlan plan = exportMap(smallLevel(folder), targetIn(folder));
    EXPECT_THAT(codesOf(plan.losses), testing::ElementsAre("flattened"));
    const KeyRows flat = keyRowsOf(must(readInputs({targetIn(folder).path})).project, GetParam().kind);
    EXPECT_EQ(QSet<Key>(flat[0].begin(), flat[0].begin() + 4).size(), 4);
    EXPECT_EQ(flat[1][0], flat[0][0]);

    // The first stack goes out of use, and the second must not move up into its key.
    Project later = plan.project;
    editCells(later, 1).fill({0, 0, 1, 2}, {});
    exportMap(later, targetIn(folder));
    EXPECT_EQ(keyRowsOf(must(readInputs({targetIn(folder).path})).project, GetParam().kind)[0][1], flat[0][1]);
}

TEST_P(EveryFormat, SaysThatItDropsFlips)
{
    const TempFolder folder;
    Project project = smallLevel(folder);
    editCells(project).set({3, 3}, CellContent(editCells(project).at({3, 3}).tile(), FlipHorizontal));
    EXPECT_THAT(codesOf(exportMap(project, targetIn(folder)).losses), testing::Contains("flips-dropped"));
    const KeyRows flat = keyRowsOf(must(readInputs({targetIn(folder).path})).project, GetParam().kind);
    EXPECT_EQ(flat[3][3], flat[3][2]);
}

TEST_P(EveryFormat, GivesAPlacedDoorAKeyOfItsOwn)
{
    const TempFolder folder;
    Project project = smallLevel(folder);
    const Exit exit{{}, "Inn", Cell(5, 6)};
    project.levels.edit(project.startLevel).doors.add({{}, {2, 2, 2, 1}, exit});
    EXPECT_THAT(codesOf(exportMap(project, targetIn(folder)).losses), testing::Contains("doors-keyed"));
    const Project back = must(readInputs({targetIn(folder).path})).project;
    const LevelView view(back, back.startLevel);
    forEachCell({0, 0, 4, 4}, [&](Cell cell) {
        const Exit* found = view.exitAt(cell);
        EXPECT_EQ(found ? *found : Exit(), cell.y() == 2 && cell.x() >= 2 ? exit : Exit());
    });
}

TEST_P(EveryFormat, NamesWhatOnlyALegendFileWouldKeep)
{
    const TempFolder folder;
    Project project = smallLevel(folder);
    keyedTile(project, KeyKind::Color, 0xff0000ff).role = Role::Goal;
    Level& level = project.levels.edit(project.startLevel);
    level.settings.tileSize = {24, 24};
    level.settings.viewport = {320, 200};
    level.layers.front().opacity = 0.5;
    const Problem loss = exportMap(project, {GetParam().id, folder.path(GetParam().file)}).losses.back();
    EXPECT_EQ(loss.code, "needs-legend");
    for (const char* what : {"roles", "tile size", "viewport", "layer settings"})
        EXPECT_THAT(loss.message, Mentions(what));
}

INSTANTIATE_TEST_SUITE_P(Formats, EveryFormat, testing::ValuesIn(formatCases), testing::PrintToStringParamName());

} // namespace
} // namespace tilestride
