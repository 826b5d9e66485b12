#pragma once

#include "core/art/sheet_images.h"
#include "core/play/scenery.h"
#include "core/render/flipbook.h"

namespace tilestride {

/// How something that play moves is drawn. Its numbers count from the top left of the box of a cell at its place.
struct FigureLook {
    Flipbook book; ///< It is stretched over the area.
    QRectF area;
    std::optional<double> depth; ///< Nothing, if it lies flat.
};

/// The looks of the figures of one level, for the editor's play and for a game folder.
class FigureLooks {
public:
    FigureLooks(const Game& game, int level, SheetImages& images, bool keyColors = false);

    [[nodiscard]] FigureLook ofHero(Pose facing, bool moving) const;
    /// Nothing, if what it was made from is not there.
    [[nodiscard]] std::optional<FigureLook> ofMob(const MobHome& home, Pose pose) const;
    /// For all but moving platforms.
    [[nodiscard]] FigureLook ofProp(const Prop& prop) const;

private:
    /// Where one with no size of its own is drawn.
    [[nodiscard]] QRect usualArea() const;
    /// Nothing, if it has no pixels.
    [[nodiscard]] std::optional<FigureLook> ofSprite(const Sprite* sprite, bool running) const;
    [[nodiscard]] FigureLook ofObject(const MapObject& object, bool isHarmful) const;

    const Game& m_game;
    int m_level;
    Lattice m_lattice;
    QRect m_box;
    SheetImages& m_images;
    bool m_keyColors;
};

} // namespace tilestride
