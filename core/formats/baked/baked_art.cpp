#include "core/formats/baked/baked_art.h"

#include "core/art/atlas.h"
#include "core/art/sheet_images.h"
#include "core/art/sprite_pixels.h"
#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/formats/json/record_writers.h"
#include "core/images/images.h"

namespace tilestride {

Result<QStringList> bakeSprites(Writing& writing, const std::vector<BakedSprite>& sprites)
{
    const Project& project = writing.project;
    const QString folder = folderOf(writing.target.path);
    const QString packedPath =
        fmt("%1/%2.%3.png", folder, stemOf(writing.target.path), QString(writing.target.atlas ? "atlas" : "generated"));
    SheetImages images;
    std::vector<QImage> pictures;
    QHash<SpriteId, std::size_t> firstPicture;
    QStringList unpacked;
    QSet<SheetId> loadable;
    for (const Sheet& sheet : project.sheets)
        if (!isBuiltIn(sheet.image) && !isComposedArt(sheet.image))
            loadable.insert(sheet.id);
    for (const auto& [id, shift, cells] : sprites) {
        const Sprite& sprite = project.sprites[id];
        // A baked sprite names one image.
        const bool onOneSheet =
            std::ranges::count(sprite.frames, sprite.frames.front().sheet, &Frame::sheet) == std::ssize(sprite.frames);
        const bool isOnDisk = !sprite.band && loadable.contains(sprite.frames.front().sheet);
        if ((isOnDisk && !writing.target.atlas && onOneSheet) || firstPicture.contains(id))
            continue;
        const std::size_t first = pictures.size();
        for (int frame = 0; frame < std::ssize(sprite.frames); ++frame)
            pictures.push_back(images.frame(project, sprite, frame));
        if (std::none_of(pictures.begin() + static_cast<std::ptrdiff_t>(first), pictures.end(),
                         std::mem_fn(&QImage::isNull))) {
            firstPicture[id] = first;
            continue;
        }
        pictures.resize(first);
        if (!project.sheets[sprite.frames.front().sheet].image.isEmpty())
            unpacked << sprite.name;
    }
    if (!unpacked.isEmpty())
        warn(writing.losses,
             {"sheet-missing", fmt(tr("these sprites have no pixels to pack: %1"), excerpt(unpacked.join(", ")))});
    Atlas atlas;
    if (!pictures.empty()) {
        const auto packed = packAtlas(pictures, writing.target.atlas.value_or(AtlasOptions()));
        TILESTRIDE_CHECK(packed);
        atlas = *packed;
        const auto bytes = encodePng(atlas.image, packedPath);
        TILESTRIDE_CHECK(bytes);
        writing.files.push_back({packedPath, *bytes});
    }

    QStringList records;
    for (const auto& [id, shift, cells] : sprites) {
        const Sprite& sprite = project.sprites[id];
        const Sheet& sheet = project.sheets[sprite.frames.front().sheet];
        const bool packed = firstPicture.contains(id);
        const QString image = packed ? packedPath : sprite.band ? QString() : sheet.image;
        QJsonArray frames;
        QJsonArray times;
        for (const Frame& frame : sprite.frames) {
            frames.append(toJson(packed ? atlas.rects[firstPicture[id] + frames.size()] : frame.rect));
            times.append(frame.durationMs);
        }
        Record record;
        record.add("name", sprite.name)
            .add("sheet", image.isEmpty() ? QJsonValue() : storedPath(folder, image))
            .add("frames", frames)
            .add("durationMs", sprite.durationMs())
            .addIf(times.size() > 1, "frameMs", times)
            .addIf(!packed && sheet.transparent, "transparent", colorText(sheet.transparent.value_or(0)));
        Sprite drawn = sprite;
        if (const QRect area = areaOfSprite(sprite, cells); sprite.forCell || !cells.isSquare()) {
            drawn.forCell.reset();
            drawn.size = area.size();
            drawn.offset = area.topLeft() + shift;
        }
        writeSpriteStyle(record, drawn);
        records << record.text();
    }
    return records;
}

} // namespace tilestride
