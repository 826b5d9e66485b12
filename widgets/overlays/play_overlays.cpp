#include "widgets/overlays/play_overlays.h"

#include "core/play/motion_compiler.h"
#include "core/runtime/movement.h"
#include "widgets/controls/theme.h"

namespace tilestride {

void paintJumpArcs(Overlays& overlays, const LevelView& view, Cell from, const QStringList& items)
{
    const Speeds speeds = speedsOf(view.level().settings.tuning, view.level().settings.abilities, items);
    for (const int side : {-1, 1}) {
        const bool kicks = speeds.wallJump != 0 && view.isWall(from + Cell(side, 0));
        QPolygon arc;
        for (const Point point : kicks ? wallJumpArc(speeds) : jumpArc(speeds))
            arc << toQt(middleOf(plain(from)) + Point{side * point.x, point.y});
        overlays.path(arc, doorColor);
    }
}

void paintPins(Overlays& overlays, const LevelView& view, const std::vector<Note>& notes)
{
    for (const Note& note : notes)
        if (const std::optional<Place> place = note.placeIn(view.project());
            place && place->level == view.level().id && overlays.cells().contains(place->cell))
            overlays.pin(place->cell, note.text.simplified());
}

} // namespace tilestride
