#include "core/art/atlas.h"

#include "core/images/images.h"

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

namespace tilestride {
void drawExtruded(QImage& atlas, const QImage& picture, QPoint corner, int extrude)
{
    forEachCell(picture.rect().adjusted(-extrude, -extrude, extrude, extrude),
                [&](QPoint at) { atlas.setPixel(corner + at, picture.pixel(nearestIn(picture.rect(), at))); });
}

int PicturePool::add(const QImage& picture)
{
    const std::pair key(picture.width(), QByteArray::fromRawData(reinterpret_cast<const char*>(picture.constBits()),
                                                                 picture.sizeInBytes()));
    if (!m_positions.contains(key)) {
        m_positions.insert(key, static_cast<int>(m_pictures.size()));
        m_pictures.push_back(picture);
    }
    return m_positions[key];
}

Result<Atlas> packAtlas(const std::vector<QImage>& pictures, const AtlasOptions& options)
{
    const int rim = 2 * options.extrude + options.padding;
    PicturePool pool;
    std::vector<int> boxOfPicture;
    for (const QImage& picture : pictures)
        boxOfPicture.push_back(pool.add(picture));
    std::vector<stbrp_rect> boxes;
    for (const QImage& picture : pool.pictures())
        boxes.push_back(
            {.id = static_cast<int>(boxes.size()), .w = picture.width() + rim, .h = picture.height() + rim});

    int side = 1;
    for (;; side *= 2) {
        TILESTRIDE_CHECK(checkImageSize(side, side, {}));
        const int room = side + options.padding; // The last row and column need no padding after them.
        std::vector<stbrp_node> nodes(room);
        stbrp_context packer;
        stbrp_init_target(&packer, room, room, nodes.data(), room);
        if (stbrp_pack_rects(&packer, boxes.data(), static_cast<int>(boxes.size())))
            break;
    }

    Atlas atlas{allocated(QImage(side, side, QImage::Format_ARGB32_Premultiplied)), {}};
    atlas.image.fill(0);
    const auto cornerOf = [&](int box) {
        return QPoint(boxes[box].x + options.extrude, boxes[box].y + options.extrude);
    };
    for (const int box : boxOfPicture)
        atlas.rects.emplace_back(cornerOf(box), pool.pictures()[box].size());
    for (const stbrp_rect& box : boxes)
        drawExtruded(atlas.image, pool.pictures()[box.id], cornerOf(box.id), options.extrude);
    return atlas;
}

} // namespace tilestride
