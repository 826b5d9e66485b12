#include "core/edits/ready_pieces.h"
#include "tests/support/quests.h"

namespace tilestride {
namespace {

const Tile& pieceNamed(const QString& name)
{
    return *readyPieces().legends.at(0).tiles.findIf([&](const Tile& tile) { return tile.name == name; });
}

class ReadyPieces : public testing::Test {
protected:
    Tile takeUp(const QString& name) const
    {
        const Clip clip = clipOfPiece(document.state(), document.legend().id, pieceNamed(name));
        const StampPlane& plane = clip.stamp.planes.front();
        return clip.source.legends[plane.legend].tiles[plane.cells.at({0, 0}).tile()];
    }

    [[nodiscard]] const Tile& tileOf(char symbol) const
    {
        return document.legend().tiles[tileOfSymbol(document.legend(), symbol)];
    }

    TempFolder folder;
    Document document{must(readInputs({folder.write("one.xsb", "######\n#@ $.#\n######\n")})).project};
};

TEST_F(ReadyPieces, APuzzlesOwnPlateAndBlockAreUsed)
{
    EXPECT_EQ(takeUp("Plate").id, tileOf('.').id);
    EXPECT_EQ(takeUp("Block").id, tileOf('$').id);
}

TEST_F(ReadyPieces, OnTheBottomLayerAPieceIsDrawnOverTheFloor)
{
    const Looks looks = takeUp("Key").looks.value();
    ASSERT_EQ(looks.size(), tileOf(' ').looks->size() + 1);
    EXPECT_EQ(looks.front(), tileOf(' ').looks->front());
}

} // namespace
} // namespace tilestride
