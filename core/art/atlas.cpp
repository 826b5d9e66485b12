#include "core/art/atlas.h"

#include "core/images/images.h"

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

namespace tilestride {
namespace {

void drawExtruded(QImage& atlas, const QImage& picture, const QRect& place, int extrude)
{
    forEachCell(place.adjusted(-extrude, -extrude, extrude, extrude), [&](QPoint at) {
        const QPoint from = at - place.topLeft();
        atlas.setPixel(at, picture.pixel(std::clamp(from.x(), 0, picture.width() - 1),
                                         std::clamp(from.y(), 0, picture.height() - 1)));
    });
}

} // namespace

Result<Atlas> packAtlas(const std::vector<QImage>& pictures, const AtlasOptions& options)
{
    const int rim = 2 * options.extrude + options.padding;
    QHash<std::pair<int, QByteArray>, int> boxOfPixels;
    std::vector<stbrp_rect> boxes;
    std::vector<int> boxOfPicture;
    for (const QImage& picture : pictures) {
        const std::pair key(picture.width(), QByteArray::fromRawData(reinterpret_cast<const char*>(picture.constBits()),
                                                                     picture.sizeInBytes()));
        if (!boxOfPixels.contains(key)) {
            boxOfPixels.insert(key, static_cast<int>(boxes.size()));
            boxes.push_back(
                {.id = static_cast<int>(boxOfPicture.size()), .w = picture.width() + rim, .h = picture.height() + rim});
        }
        boxOfPicture.push_back(boxOfPixels[key]);
    }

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
    for (const int box : boxOfPicture)
        atlas.rects.emplace_back(QPoint(boxes[box].x + options.extrude, boxes[box].y + options.extrude),
                                 pictures[boxes[box].id].size());
    for (const stbrp_rect& box : boxes)
        drawExtruded(atlas.image, pictures[box.id], atlas.rects[box.id], options.extrude);
    return atlas;
}

} // namespace tilestride
