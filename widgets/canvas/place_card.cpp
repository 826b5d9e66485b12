#include "widgets/canvas/place_card.h"

#include "core/review/diff_picture.h"
#include "widgets/controls/controls.h"
#include <QVBoxLayout>

namespace tilestride {

namespace {

constexpr QSize sidePicture(150, 100);

QToolButton* makeSideButton(const QString& name)
{
    auto* button = named(new QToolButton, name);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize(sidePicture);
    button->setFocusPolicy(Qt::TabFocus);
    button->setProperty("framed", true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

PlaceCard::PlaceCard(Editor& editor, ZoomView& canvas)
    : QFrame(&canvas), m_editor(editor), m_canvas(canvas), m_text(named(makeLabel(), "placeText")),
      m_first(makeSideButton("firstSide")), m_second(makeSideButton("secondSide"))
{
    setObjectName("placeCard");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    QHBoxLayout* head =
        makeRow({m_text, makeButton("close", Tr::tr("Close this card"), [this] { m_editor.review.choose(-1); })});
    head->setStretch(0, 1);
    head->setAlignment(head->itemAt(1)->widget(), Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->addLayout(head);
    column->addLayout(makeRow({m_first, m_second}));
    connect(m_first, &QToolButton::clicked, this, [this] { act(Whose::Ours); });
    connect(m_second, &QToolButton::clicked, this, [this] { act(Whose::Theirs); });
    connect(&editor.review, &Review::updated, this, &PlaceCard::refresh);
    connect(&editor.document, &Document::placeChanged, this, &PlaceCard::refresh);
    connect(&canvas, &ZoomView::viewpointChanged, this, &PlaceCard::place);
    connect(&editor.review, &Review::placeChosen, this, [this] {
        const Difference chosen = m_editor.review.places()[m_editor.review.chosen()];
        if (!m_editor.document.project().levels.find(chosen.part.level))
            return;
        m_editor.goTo(chosen.part.level, std::nullopt);
        // Revealing flashes the cell, which hides what is there.
        if (const auto cell = chosen.cell();
            cell && (!m_canvas.rect().contains(m_canvas.positionOf(*cell)) || !m_canvas.projection().showsOutlines()))
            m_editor.goTo(chosen.part.level, cell);
    });
    hide();
}

void PlaceCard::act(Whose side)
{
    Review& review = m_editor.review;
    m_editor.toolbox.cancel();
    const Status done =
        review.mode() == Review::Merging ? review.take({review.chosen()}, side) : review.revert(review.chosen());
    if (!done)
        emit m_editor.notice(sentenceOf(done.error()));
}

void PlaceCard::showSide(QToolButton& button, const Project& project, const QRegion& cells, const QRegion& marked,
                         const QString& text)
{
    const LevelId level = m_editor.review.places()[m_editor.review.chosen()].part.level;
    QPixmap picture = level ? QPixmap::fromImage(pictureOfPlace(project, level, cells.boundingRect(), marked,
                                                                m_editor.images, sidePicture * devicePixelRatio()))
                            : QPixmap();
    picture.setDevicePixelRatio(devicePixelRatio());
    button.setIcon(picture);
    button.setToolButtonStyle(level ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonTextOnly);
    button.setText(fontMetrics().elidedText(text, Qt::ElideRight, sidePicture.width()).replace("&", "&&"));
    button.setToolTip(plainTip(text));
}

void PlaceCard::refresh()
{
    const Review& review = m_editor.review;
    const Difference* chosen = review.chosen() < 0 ? nullptr : &review.places()[review.chosen()];
    const LevelId level = chosen ? chosen->part.level : LevelId();
    setVisible(chosen && (level == m_editor.document.level().id || !m_editor.document.project().levels.find(level)));
    if (isHidden())
        return;
    m_text->setText(chosen->sentence());
    m_second->setVisible(review.mode() == Review::Merging);
    if (review.mode() == Review::Merging) {
        const Clashes& clashes = review.clashes();
        const Difference& clash = clashes.places[review.chosen()];
        const auto titled = [](const QString& side, const QString& name) {
            return name.isEmpty() ? side : fmt("%1 (%2)", side, name);
        };
        showSide(*m_first, clashes.ours, clashes.cellsIn(clashes.ours, clash),
                 clashes.cellsIn(clashes.ours, clash, Whose::Ours), titled(Tr::tr("Ours"), clashes.ourName));
        showSide(*m_second, clashes.theirs, clashes.cellsIn(clashes.theirs, clash),
                 clashes.cellsIn(clashes.theirs, clash, Whose::Theirs), titled(Tr::tr("Theirs"), clashes.theirName));
    } else {
        const QRegion cells = chosen->part.kind == Part::Frame ? QRegion() : chosen->marks + chosen->formerMarks;
        showSide(*m_first, review.earlier(), cells, chosen->formerMarks.isEmpty() ? cells : chosen->formerMarks,
                 Tr::tr("Revert"));
    }
    layout()->invalidate();
    layout()->activate();
    place();
}

void PlaceCard::place()
{
    if (isHidden())
        return;
    constexpr int gap = 12;
    const int across = std::max(240, layout()->totalMinimumSize().width());
    resize(across, layout()->totalHeightForWidth(across));
    const Difference& chosen = m_editor.review.places()[m_editor.review.chosen()];
    const QRect cells = (chosen.marks + chosen.formerMarks).boundingRect();
    const QRectF onDevice = m_canvas.projection().pixelsOf(cells);
    const QRect marked = QRectF(onDevice.topLeft() / devicePixelRatio(), onDevice.size() / devicePixelRatio()).toRect();
    const QRect room(gap, gap, std::max(1, m_canvas.width() - width() - 2 * gap),
                     std::max(1, m_canvas.height() - height() - 2 * gap));
    const QPoint centred = marked.center() - rect().center();
    // On whichever side of the place there is room.
    for (const QPoint corner :
         {QPoint(centred.x(), marked.bottom() + gap), QPoint(centred.x(), marked.top() - gap - height()),
          QPoint(marked.right() + gap, centred.y()), QPoint(marked.left() - gap - width(), centred.y())})
        if (const QPoint inside = nearestIn(room, corner);
            !cells.isEmpty() && !QRect(inside, size()).intersects(marked))
            return move(inside);
    move(room.center().x(), room.top());
}

} // namespace tilestride
