#include "widgets/fields/sheet_frame.h"

#include "widgets/controls/controls.h"

#include <QGridLayout>
#include <QScrollBar>

namespace tilestride {
namespace {

/// It counts the sheet's pixels.
QScrollBar* makeSheetScrollBar(SheetView* view, Qt::Orientation orientation)
{
    const bool isUpright = orientation == Qt::Vertical;
    QScrollBar* bar = named(new QScrollBar(orientation), isUpright ? "sheetDown" : "sheetAcross");
    bar->setSingleStep(16);
    // It keeps its room while it is hidden, so that it does not change what fits.
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    bar->hide();
    const auto along = [isUpright](const QRectF& area) { return isUpright ? area.transposed().width() : area.width(); };
    QObject::connect(view, &ZoomView::viewpointChanged, bar, [=] {
        const QSignalBlocker quiet(bar);
        const QRectF seen = view->visibleArea();
        bar->setPageStep(qRound(along(seen)));
        bar->setMaximum(std::max(0, qRound(along(boundsOf(view->imageSize())) - along(seen))));
        bar->setValue(qRound(isUpright ? seen.top() : seen.left()));
        bar->setVisible(bar->maximum() > 0);
    });
    QObject::connect(bar, &QScrollBar::valueChanged, view, [=](int first) {
        QPointF centre = view->viewpoint().centre;
        (isUpright ? centre.ry() : centre.rx()) = first + along(view->visibleArea()) / 2;
        view->centreOn(centre);
    });
    return bar;
}

} // namespace

QWidget* makeSheetFrame(SheetView* view)
{
    QLabel* place = named(makeLabel({}, "hint"), "sheetPlace");
    place->setWordWrap(false);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* zoom = named(new QLabel, "sheetZoom", Tr::tr("Ctrl and the wheel zoom too"));
    zoom->setMinimumWidth(zoom->fontMetrics().horizontalAdvance("1600%"));
    zoom->setAlignment(Qt::AlignCenter);
    QObject::connect(view, &SheetView::pointedAt, place, &QLabel::setText);
    QObject::connect(view, &ZoomView::viewpointChanged, zoom,
                     [=] { zoom->setText(toText(qRound(view->viewpoint().zoom * 100)) + u'%'); });
    QHBoxLayout* status = makeRow(
        {place, makeButton("zoom-out", Tr::tr("Zoom out of the sheet"), [view] { view->zoomBy(-1); }), zoom,
         named(makeButton("zoom-in", Tr::tr("Zoom into the sheet"), [view] { view->zoomBy(1); }), "sheetZoomIn"),
         named(makeButton("zoom-fit", Tr::tr("Show the whole sheet"), [view] { view->fit(); }), "sheetFit")});
    status->setStretch(0, 1);
    status->setSpacing(0);
    status->setContentsMargins(6, 0, 2, 0);
    auto* frame = new QWidget;
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(view, 0, 0);
    grid->addWidget(makeSheetScrollBar(view, Qt::Vertical), 0, 1);
    grid->addWidget(makeSheetScrollBar(view, Qt::Horizontal), 1, 0);
    grid->addLayout(status, 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    return frame;
}

} // namespace tilestride
