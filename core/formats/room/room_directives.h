#pragma once

#include "core/formats/keyed/draft.h"
#include "core/formats/keyed/text_layout.h"
#include "core/formats/map_format.h"
#include "core/formats/room/room_lines.h"

namespace tilestride {

struct NumberedDirective {
    Directive directive;
    int line = 0;
};

/// Gives the draft and the sink's tiles what the directives say. Returns how many folders above the room's the game
/// runs, which is where the paths were found.
int applyDirectives(const std::vector<NumberedDirective>& directives, const QString& file, Draft& draft,
                    CellSink& sink);

/// Makes the directives among the lines say what the level says, changing only those that do not.
void updateDirectives(std::vector<LaidLine>& lines, Writing& writing, const QString& separator);

} // namespace tilestride
