#pragma once

#include "core/art/atlas.h"
#include "core/art/sheet_images.h"
#include "core/formats/map_format.h"

namespace tilestride {

struct BakedSprite {
    SpriteId id;
    QPoint shift;  ///< As shiftOfPose() gives it. A game then needs no such rule.
    Lattice cells; ///< Of the layer that it is drawn on.
};

/// The art of one or more baked levels, of which some or all is packed into one image.
class BakedArt {
public:
    /// With an atlas all art is packed, and otherwise only what has no image of its own.
    BakedArt(QString imagePath, std::optional<AtlasOptions> atlas) : m_path(std::move(imagePath)), m_options(atlas) {}

    [[nodiscard]] SheetImages& images() { return m_images; }
    void add(const Project& project, const std::vector<BakedSprite>& sprites);
    /// Gives a number for rectOf().
    [[nodiscard]] int add(const QImage& picture) { return m_pool.add(picture); }

    /// Adds the image to the files, if there is anything to pack. The rest is for afterwards.
    [[nodiscard]] Status pack(Writing& writing);
    [[nodiscard]] QSize size() const { return m_atlas.image.size(); }
    [[nodiscard]] QRect rectOf(int picture) const { return m_atlas.rects[picture]; }
    /// The `sprites` of a level, as JSON.
    [[nodiscard]] QStringList records(const Project& project, const std::vector<BakedSprite>& sprites) const;

private:
    QString m_path;
    std::optional<AtlasOptions> m_options;
    SheetImages m_images;
    PicturePool m_pool;
    QHash<SpriteId, std::vector<int>> m_frames;
    QMap<QString, QStringList> m_unpacked; ///< The names of sprites, by their images.
    Atlas m_atlas;
};

} // namespace tilestride
