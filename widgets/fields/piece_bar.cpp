#include "widgets/fields/piece_bar.h"

#include "core/edits/ready_pieces.h"
#include "core/render/pieces.h"

namespace tilestride {
namespace {

void takeUpPiece(Editor& editor, const Tile& piece)
{
    Document& document = editor.document;
    if (!isPlacedAsObject(piece, document.level())) {
        editor.toolbox.chooseLayer(layerForPiece(document.state(), piece));
        editor.toolbox.configure([&](ToolSettings& settings) {
            settings.clip = clipOfPiece(document.state(), document.legend().id, piece);
            settings.tool = Tool::Brush;
            settings.size = 1;
        });
        return;
    }
    editor.edit(Tr::tr("Add type"), [&](EditState& state) { addPieceType(state, piece); });
    editor.toolbox.configure([&](ToolSettings& settings) {
        settings.tool = Tool::PlaceObject;
        settings.objectType = piece.name;
    });
    emit editor.inspectorWanted();
}

} // namespace

QWidget* makePieceBar(Editor& editor)
{
    const QStringList tips{Tr::tr("Key: opens one locked door"),
                           Tr::tr("Locked door: takes a key. It may stand in a wall"),
                           Tr::tr("Switch: opens and shuts the gates"),
                           Tr::tr("Gate: open while the switch is on. The inspector can tie it to plates instead"),
                           Tr::tr("Block: he pushes it"),
                           Tr::tr("Plate: on while a block is on each plate of the level"),
                           Tr::tr("Sign: shows its words"),
                           Tr::tr("Chest: gives what is in it"),
                           Tr::tr("Ledge: he can go down it, and not up")};
    constexpr int side = 24;
    QList<QWidget*> buttons;
    SheetImages images;
    for (const Tile& piece : readyPieces().legends.at(0).tiles) {
        auto* button = named(new QToolButton, "piece " + piece.name, tips.value(buttons.size()));
        button->setIcon(QPixmap::fromImage(tilePicture(readyPieces(), piece, images, {2 * side, 2 * side})));
        button->setIconSize({side, side});
        button->setAccessibleName(piece.name);
        button->setMinimumWidth(side - 4);
        button->setAutoRaise(true);
        QObject::connect(button, &QToolButton::clicked, &editor, [&editor, &piece] { takeUpPiece(editor, piece); });
        buttons << button;
    }
    auto* bar = named(new QWidget, "pieces");
    bar->setLayout(makeRow(buttons));
    bar->layout()->setSpacing(0);
    bar->layout()->setContentsMargins(4, 2, 4, 2);
    return bar;
}

} // namespace tilestride
