#include "core/formats/ldtk/background.h"

#include "core/base/limits.h"
#include "core/formats/ldtk/names.h"

namespace tilestride::ldtk {

std::optional<Layer> backgroundLayerOf(const Json& level, const QString& folder, RecordMaker& maker)
{
    const QString image = fileNamedBy(level["bgRelPath"], folder);
    if (image.isEmpty())
        return std::nullopt;
    Layer layer{.id = {2},
                .name = backgroundLayerName,
                .locked = true,
                .foreign = {{"@bgPos", level["bgPos"].text()},
                            {"@bgPivotX", level["bgPivotX"].number(0.5)},
                            {"@bgPivotY", level["bgPivotY"].number(0.5)}}};
    const Json& framing = level["__bgPos"];
    const auto cropped = [&](int side) {
        return std::clamp<double>(framing["cropRect"].at(side).number(), 0, limits::imageSide);
    };
    const QRectF crop(cropped(0), cropped(1), cropped(2), cropped(3));
    if (const bool repeats = level["bgPos"] == "Repeat"; repeats || crop.toRect().isEmpty()) {
        layer.content = ImageLayer{maker.sheetOfImage(image), repeats, repeats};
        return layer;
    }
    const auto bounded = [](double pixels) {
        return std::clamp<double>(std::round(pixels), 0, limits::objectCoordinate);
    };
    ObjectLayer picture{.topDown = false};
    picture.objects.add(
        {.id = {1},
         .shape = ObjectShape::Sprite,
         .position = {bounded(framing["topLeftPx"].at(0).number()), bounded(framing["topLeftPx"].at(1).number())},
         .size = {bounded(crop.width() * framing["scale"].at(0).number(1)),
                  bounded(crop.height() * framing["scale"].at(1).number(1))},
         .sprite = maker.spriteOfImage(image, crop.toRect())});
    layer.content = picture;
    return layer;
}

bool isBackground(const Layer& layer)
{
    return layer.image() ||
           (layer.objects() && (layer.name == backgroundLayerName || layer.foreign.contains("@bgPos")));
}

const Sheet* sheetOfBackground(const Project& project, const Layer& layer)
{
    if (layer.image())
        return project.sheets.find(layer.image()->sheet);
    const Table<MapObject>& objects = layer.objects()->objects;
    const Sprite* sprite = objects.empty() ? nullptr : project.sprites.find(objects.at(0).sprite);
    return sprite ? project.sheets.find(sprite->frames.front().sheet) : nullptr;
}

Json::Members fitOfBackground(const Layer& layer)
{
    const QString kept = layer.foreign["@bgPos"].toString();
    const bool repeats = layer.image() && layer.image()->repeatsAcross && layer.image()->repeatsDown;
    return {{"bgPos", repeats                              ? "Repeat"
                      : kept.isEmpty() || kept == "Repeat" ? "Unscaled"
                                                           : kept},
            {"bgPivotX", layer.foreign["@bgPivotX"].toDouble()},
            {"bgPivotY", layer.foreign["@bgPivotY"].toDouble()}};
}

Json framingOfBackground(const Json& level, QSize image)
{
    if (level["bgRelPath"].isNull() || image.isEmpty())
        return {};
    const QSizeF room = pixelsOf(level);
    const QString fit = level["bgPos"].text();
    QPointF scale(room.width() / image.width(), room.height() / image.height());
    if (fit != "CoverDirty")
        scale = QPointF(1, 1) * (fit == "Contain" ? std::min(scale.x(), scale.y())
                                 : fit == "Cover" ? std::max(scale.x(), scale.y())
                                                  : 1);
    const QSizeF crop = QSizeF(room.width() / scale.x(), room.height() / scale.y()).boundedTo(image);
    const QPointF pivot(level["bgPivotX"].number(0.5), level["bgPivotY"].number(0.5));
    return Json::Members{
        {"topLeftPx", QPoint(static_cast<int>(pivot.x() * (room.width() - crop.width() * scale.x())),
                             static_cast<int>(pivot.y() * (room.height() - crop.height() * scale.y())))},
        {"scale", Json::List{scale.x(), scale.y()}},
        {"cropRect", Json::List{pivot.x() * (image.width() - crop.width()),
                                pivot.y() * (image.height() - crop.height()), crop.width(), crop.height()}}};
}

} // namespace tilestride::ldtk
