#include "widgets/dialogs/pivot_dialog.h"

#include "core/art/sprite_pixels.h"
#include "core/base/limits.h"
#include "core/edits/tile_edits.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/sprite_stand.h"

#include <QRadioButton>

namespace tilestride {
namespace {

/// The same picture in the same place, with a size and a pivot to change.
Sprite withPivot(Sprite sprite, const Lattice& lattice)
{
    if (sprite.forCell && sprite.size)
        return sprite;
    const QRect area = areaOfSprite(sprite, lattice);
    if (area == boundsOf(lattice.boxSize())) {
        standOnCell(sprite, sprite.frames.front().rect.size());
        return sprite;
    }
    sprite.forCell = lattice.boxSize();
    sprite.size = area.size();
    sprite.offset = area.topLeft();
    return sprite;
}

class PivotDialog : public FormDialog {
public:
    PivotDialog(QWidget* parent, Editor& editor)
        : FormDialog(parent, fmt(Tr::tr("Size and Pivot of %1"), editor.art.sprite()->name), Tr::tr("Apply")),
          m_editor(editor), m_start(editor.document.state()), m_slot(*editor.art.artSlot()),
          m_first(withPivot(*editor.art.sprite(), editor.document.level().latticeOf(editor.document.layer()))),
          m_sprite(m_first)
    {
        const Tile* tile =
            m_slot.kind == ArtSlot::TileLook ? editor.document.legend().tiles.find(m_slot.tile) : nullptr;
        m_boxes = tile ? tile->mechanics.collision : QList<QRectF>();
        m_isSolid =
            tile && passageOn(editor.document.layer(), *tile) == Passage::Blocked && !tile->mechanics.hasShape();
        auto* pivot = named(new QRadioButton(Tr::tr("Moves the pivot")), "dragsPivot",
                            Tr::tr("The point of the art that stands on its cell"));
        auto* boxes = named(new QRadioButton(Tr::tr("Draws what blocks")), "drawsBoxes",
                            Tr::tr("The only parts of its cell that the hero cannot enter"));
        pivot->setChecked(true);
        addField(form(), Tr::tr("Size"), m_size, Tr::tr("How large it is drawn, in the same pixels as the cell"));
        addField(form(), Tr::tr("Offset"), m_offset, Tr::tr("From the top left of its cell"));
        addField(form(), Tr::tr("A cell is"), m_cell,
                 Tr::tr("How many of the art's pixels fill a cell, whatever the tile size is"));
        if (tile && editor.document.level().lattice().isSquare()) {
            form().addRow(Tr::tr("A drag"), pivot);
            form().addRow(QString(), boxes);
        } else {
            for (QWidget* unused : {pivot, boxes})
                unused->deleteLater();
        }
        form().addRow(m_hint);
        body().addWidget(m_stand, 1);
        standAside({560, 420});

        connect(boxes, &QRadioButton::toggled, this, [this](bool draws) {
            m_stand->setDrawsBoxes(m_drawsBoxes = draws);
            refresh();
        });
        connect(m_size, &PairField::edited, this, [this] { resizeSprite(m_size->value()); });
        connect(m_offset, &PairField::edited, this, [this] {
            m_sprite.offset = m_offset->point();
            refresh();
        });
        connect(m_cell, &PairField::edited, this, [this] { setCell(m_cell->value()); });
        connect(m_stand, &SpriteStand::pivotDragged, this, [this](QPoint point) {
            setPivot(m_sprite, point);
            refresh();
        });
        connect(m_stand, &SpriteStand::boxDrawn, this, [this](const QRectF& box) {
            if (m_boxes.size() < Mechanics::mostBoxes)
                m_boxes << box;
            refresh();
        });
        connect(m_stand, &SpriteStand::boxStruck, this, [this](QPointF place) {
            m_boxes.removeIf([place](const QRectF& box) { return box.contains(place); });
            refresh();
        });
        refresh();
        m_stand->setFocus();
    }

    /// What the dialog shows. A sprite that was left alone stays as it was.
    void applyTo(EditState& state) const
    {
        if (m_sprite != m_first) {
            Sprite& sprite = state.project.sprites.edit(m_sprite.id) = m_sprite;
            // Otherwise the sheet's own pivot would come back.
            const ArtPart* part =
                m_editor.images.art(state.project.sheets[sprite.frames.front().sheet]).partNamed(sprite.part);
            if (part && part->pivot && pivotOf(m_sprite) != pivotOf(m_first))
                sprite.part.clear();
        }
        if (m_slot.kind == ArtSlot::TileLook)
            editTile(state.project, m_slot.legend, m_slot.tile).mechanics.collision = m_boxes;
    }

private:
    /// The pivot stays on the same point of the art.
    void resizeSprite(QSize size)
    {
        const QPoint pivot = pivotOf(m_sprite);
        const QSize before = *std::exchange(m_sprite.size, size);
        setPivot(m_sprite, QPointF(double(pivot.x()) * size.width() / before.width(),
                                   double(pivot.y()) * size.height() / before.height())
                               .toPoint());
        refresh();
    }

    /// A cell that is square stays so when its width is changed.
    void setCell(QSize cell)
    {
        const QPoint pivot = pivotOf(m_sprite);
        const QSize before = *m_sprite.forCell;
        m_sprite.forCell = before.width() == before.height() && cell.height() == before.height()
                               ? QSize(cell.width(), cell.width())
                               : cell;
        setPivot(m_sprite, pivot);
        refresh();
    }

    void refresh()
    {
        m_size->setValue(*m_sprite.size);
        m_offset->setPoint(m_sprite.offset);
        m_cell->setValue(*m_sprite.forCell);
        m_hint->setText(m_drawsBoxes
                            ? Tr::tr("Drag a box within the blue cell. A right-click removes one.")
                            : Tr::tr("Drag the cross to where the art meets the ground. The blue cell is the one "
                                     "that you paint, and what is red blocks."));
        m_stand->showSprite(m_sprite, m_editor.images.frame(m_start.project, m_sprite, 0),
                            m_boxes.isEmpty() && m_isSolid ? QList{QRectF(0, 0, 1, 1)} : m_boxes);
        EditState shown = m_start;
        applyTo(shown);
        m_editor.document.propose(shown);
    }

    Editor& m_editor;
    EditState m_start;
    ArtSlot m_slot;
    Sprite m_first;
    Sprite m_sprite;
    QList<QRectF> m_boxes;
    bool m_isSolid = false;
    bool m_drawsBoxes = false;
    PairField* m_size = named(new PairField(1, limits::spriteSide), "size");
    PairField* m_offset = named(new PairField(-limits::spriteSide, limits::spriteSide, ","), "offset");
    PairField* m_cell = named(new PairField(1, limits::spriteSide), "cell");
    QLabel* m_hint = makeLabel({}, "hint");
    SpriteStand* m_stand = named(new SpriteStand, "stand", Tr::tr("The arrow keys move the pivot too"));
};

} // namespace

void editPivot(QWidget* parent, Editor& editor)
{
    editor.document.rollBack();
    if (!editor.art.sprite())
        return;
    PivotDialog dialog(parent, editor);
    dialog.run([&] {
        return editor.document.edit(Tr::tr("Change size and pivot"), [&](EditState& state) { dialog.applyTo(state); });
    });
    editor.document.rollBack();
}

} // namespace tilestride
