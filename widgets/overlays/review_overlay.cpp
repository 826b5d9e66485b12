#include "widgets/overlays/review_overlay.h"

#include "core/review/diff_picture.h"
#include "widgets/controls/theme.h"

namespace tilestride {

void paintReview(Overlays& overlays, const Review& review, LevelId level)
{
    for (int place = 0; place < std::ssize(review.places()); ++place) {
        const Difference& difference = review.places()[place];
        const QRect bounds = difference.marks.boundingRect() | difference.formerMarks.boundingRect();
        if (difference.part.level != level || !bounds.intersects(overlays.cells()))
            continue;
        const bool isMerging = review.mode() == Review::Merging;
        const bool isOpen = isMerging && !review.isSettled(place);
        const QColor color = !isMerging ? colorOf(difference.way) : isOpen ? usedColor : startColor;
        QColor tint = color;
        tint.setAlpha(place == review.chosen() || (isMerging && !isOpen) ? 0 : 60);
        overlays.shade(difference.marks, tint);
        overlays.outline(difference.marks, place == review.chosen() ? Qt::white : color, Qt::SolidLine, 2);
        overlays.outline(difference.formerMarks - difference.marks, place == review.chosen() ? Qt::white : color,
                         Qt::DashLine);
        if (isOpen && !difference.marks.isEmpty())
            overlays.badge(rectOf(difference.marks.begin()->topLeft()), "warning", color);
    }
}

} // namespace tilestride
