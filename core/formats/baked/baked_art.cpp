#include "core/formats/baked/baked_art.h"

#include "core/art/atlas.h"
#include "core/art/sheet_images.h"
#include "core/art/sprite_pixels.h"
#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/formats/json/record_writers.h"
#include "core/images/images.h"

namespace tilestride {

void BakedArt::add(const Project& project, const std::vector<BakedSprite>& sprites)
{
    QSet<SheetId> loadable;
    for (const Sheet& sheet : project.sheets)
        if (!m_options && !isBuiltIn(sheet.image) && !isComposedArt(sheet.image))
            loadable.insert(sheet.id);
    for (const auto& [id, shift, cells] : sprites) {
        const Sprite& sprite = project.sprites[id];
        const Sheet& sheet = project.sheets[sprite.frames.front().sheet];
        // A baked sprite names one image.
        const bool onOneSheet = std::ranges::count(sprite.frames, sheet.id, &Frame::sheet) == std::ssize(sprite.frames);
        const bool isOnDisk = !sprite.band && loadable.contains(sheet.id);
        if ((isOnDisk && onOneSheet) || m_frames.contains(id))
            continue;
        std::vector<QImage> pictures;
        for (int frame = 0; frame < std::ssize(sprite.frames); ++frame)
            pictures.push_back(m_images.frame(project, sprite, frame));
        if (std::ranges::none_of(pictures, &QImage::isNull))
            for (const QImage& picture : pictures)
                m_frames[id].push_back(m_pool.add(picture));
        else if (!sheet.image.isEmpty() && !m_unpacked[sheet.image].contains(sprite.name))
            m_unpacked[sheet.image] << sprite.name;
    }
}

Status BakedArt::pack(Writing& writing)
{
    for (const auto& [image, sprites] : m_unpacked.asKeyValueRange())
        warn(writing.losses,
             {"sheet-missing", fmt(Tr::tr("these sprites have no pixels to pack: %1"), excerpt(sprites.join(", "))),
              image});
    if (m_pool.pictures().empty())
        return {};
    auto packed = packAtlas(m_pool.pictures(), m_options.value_or(AtlasOptions()));
    TILESTRIDE_CHECK(packed);
    m_atlas = std::move(*packed);
    const auto bytes = encodePng(m_atlas.image, m_path);
    TILESTRIDE_CHECK(bytes);
    writing.files.push_back({m_path, *bytes});
    return {};
}

QStringList BakedArt::records(const Project& project, const std::vector<BakedSprite>& sprites) const
{
    const QString folder = folderOf(m_path);
    const QString packedName = fileNameOf(m_path);
    QStringList records;
    for (const auto& [id, shift, cells] : sprites) {
        const Sprite& sprite = project.sprites[id];
        const Sheet& sheet = project.sheets[sprite.frames.front().sheet];
        const bool packed = m_frames.contains(id);
        const QString image = packed ? packedName : sprite.band ? QString() : storedPath(folder, sheet.image);
        QJsonArray frames;
        QJsonArray times;
        for (const Frame& frame : sprite.frames) {
            frames.append(toJson(packed ? rectOf(m_frames[id][frames.size()]) : frame.rect));
            times.append(frame.durationMs);
        }
        Record record;
        record.add("name", sprite.name)
            .add("sheet", image.isEmpty() ? QJsonValue() : image)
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
