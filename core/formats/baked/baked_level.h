#pragma once

#include "core/formats/baked/baked_art.h"

namespace tilestride {

/// A level's baked JSON but for its sprites, which have to be packed first.
struct BakedLevel {
    Project project;
    std::vector<BakedSprite> sprites;
    QByteArray before;
    QByteArray after;

    [[nodiscard]] QByteArray text(const BakedArt& art) const;
};

/// Images that it needs besides its sprites are added to the files.
[[nodiscard]] BakedLevel bakeLevel(Writing& writing);

} // namespace tilestride
