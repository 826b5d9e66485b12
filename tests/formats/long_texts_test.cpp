#include "core/load_save/reading.h"
#include "tests/support/files.h"

namespace tilestride {

namespace {

/// Rows of 100 cells, which together are long enough to be cut out before the XML is parsed.
QByteArray longMap(const QByteArray& before, const QByteArray& lastCell, const QByteArray& after)
{
    return R"(<map orientation="orthogonal" width="100" height="50" tilewidth="8" tileheight="8">)" + before +
           R"(<layer name="a"><data encoding="csv">)" +
           (QByteArray("1,2,").repeated(50) + "\r\n").repeated(50).chopped(4) + lastCell + "</data></layer>\n" + after +
           "</map>";
}

TEST(LongTexts, MeanTheSameWithOrWithoutTheParser)
{
    const TempFolder folder;
    folder.write("cut.tmx", longMap({}, "3", {}));
    const KeyRows cut = keyRowsOf(folder.open("cut.tmx"), KeyKind::Number);
    EXPECT_EQ(cut.back().back(), 2);
    for (const QByteArray& map : {longMap("<!-- <data > -->", "3", {}), longMap({}, "&#51;", {}),
                                  longMap({}, "<![CDATA[3]]>", {}), longMap("<?cut 0?>", "3", {})}) {
        folder.write("parsed.tmx", map);
        EXPECT_EQ(keyRowsOf(folder.open("parsed.tmx"), KeyKind::Number), cut);
    }
}

TEST(LongTexts, StillCountTowardsTheLineOfAMistake)
{
    const TempFolder folder;
    EXPECT_EQ(refusal(readInputs({folder.write("a.tmx", longMap({}, "3", "<layer></group>"))})).line, 51);
    EXPECT_THAT(refusal(readInputs({folder.write("a.tmx", longMap({}, "x", {}))})).message, Mentions("(99, 49)"));
}

} // namespace

} // namespace tilestride
