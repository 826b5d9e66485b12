#pragma once

#include "widgets/editor/editor.h"

namespace tilestride {

struct DoorChoice {
    Exit exit;
    bool andBack = false;
};

/// Asks where a door of the current level leads: a level from a list, and a cell in its preview.
[[nodiscard]] std::optional<DoorChoice> askDoor(QWidget* parent, Editor& editor, const std::optional<Exit>& before,
                                                bool offerBack);
/// Asks, and places the door on those cells.
void placeDoorByDialog(QWidget* parent, Editor& editor, const QRect& area,
                       const std::optional<Exit>& before = std::nullopt);

} // namespace tilestride
