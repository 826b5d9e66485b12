#include "widgets/fields/tile_choice.h"
#include "core/formats/map_format.h"
#include "core/render/pieces.h"
#include <QPixmap>
#include <QSignalBlocker>

namespace tilestride {

QIcon iconOfTile(Editor& editor, const Tile& tile)
{
    return QPixmap::fromImage(
        tilePicture(editor.document.project(), tile, editor.images, {32, 32}, swatchLabel(editor.document.level())));
}

void TileChoice::fill(Editor& editor, TileId chosen, const QString& noneText, TileId except)
{
    const QSignalBlocker quiet(this);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
    clear();
    if (!noneText.isEmpty())
        addItem(noneText, quint64{0});
    for (const Tile& each : editor.document.legend().tiles)
        if (each.id != except)
            addItem(iconOfTile(editor, each), each.name, each.id.value);
    setCurrentIndex(std::max(0, findData(chosen.value)));
}

} // namespace tilestride
