#include "core/formats/tiled/new_tilesets.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/images/images.h"

#include <QPainter>

namespace tilestride::tiled {

int NewTilesets::setFor(SheetId sheet, const QRect& area)
{
    const auto found =
        std::ranges::find_if(m_sets, [&](const Set& set) { return set.sheet == sheet && set.area == area; });
    if (found != m_sets.end())
        return static_cast<int>(found - m_sets.begin());
    m_sets.push_back({sheet, area});
    return static_cast<int>(m_sets.size()) - 1;
}

bool NewTilesets::isOneImage(const Sheet& sheet)
{
    if (!m_isOneImage.contains(sheet.id))
        m_isOneImage[sheet.id] = !isComposedArt(sheet.image);
    return m_isOneImage[sheet.id];
}

std::optional<NewTilesets::Slot> NewTilesets::onItsSheet(const Sprite& sprite, const QRect& area)
{
    const Sheet& sheet = m_writing.project.sheets[sprite.frames.front().sheet];
    if (sprite.band || isBuiltIn(sheet.image) || !isOneImage(sheet) || !sprite.loops || !sheet.grid ||
        sheet.grid->cell != area.size() || qAlpha(sheet.transparent.value_or(0xff000000)) != 255)
        return std::nullopt;
    const QSize cells = sheet.grid->cellsIn(images.image(sheet).size());
    QJsonArray animation;
    for (const Frame& frame : sprite.frames) {
        const Cell cell = sheet.grid->cellAt(frame.rect.topLeft());
        if (frame.sheet != sheet.id || !boundsOf(cells).contains(cell) || sheet.grid->rectAt(cell) != frame.rect)
            return std::nullopt;
        animation.append(
            QJsonObject{{"tileid", static_cast<int>(indexOf(cell, cells))}, {"duration", frame.durationMs}});
    }
    const Slot slot{setFor(sheet.id, area), animation.at(0)["tileid"].toInt()};
    return m_sets[slot.tileset].animations.emplace(slot.id, animation).second ? std::optional(slot) : std::nullopt;
}

bool NewTilesets::offerSheet(const Sheet& sheet)
{
    if (std::ranges::count(m_sets, sheet.id, &Set::sheet) > 0)
        return true;
    if (!sheet.grid || !isOneImage(sheet) || sheet.grid->cellsIn(images.image(sheet).size()).isEmpty() ||
        std::max(sheet.grid->cell.width(), sheet.grid->cell.height()) > limits::spriteSide ||
        qAlpha(sheet.transparent.value_or(0xff000000)) != 255)
        return false;
    setFor(sheet.id, {QPoint(0, m_tileSize.height() - sheet.grid->cell.height()), sheet.grid->cell});
    return true;
}

NewTilesets::Slot NewTilesets::generated(const Picture& picture)
{
    const int position = setFor({}, picture.area);
    Set& set = m_sets[position];
    const int id = static_cast<int>(set.pictures.size());
    for (int frame = 0; frame < std::ssize(picture.frames); ++frame) {
        set.animations[id].append(QJsonObject{{"tileid", id + frame}, {"duration", picture.durationsMs[frame]}});
        set.pictures.push_back(picture.frames[frame]);
    }
    return {position, id};
}

Result<Sheet> NewTilesets::writeImage(const Set& set, QSize& size)
{
    // An image of an earlier save, which the level now draws from, must stay as it is.
    Sheet sheet{.grid = SheetGrid{set.area.size()}};
    const auto isUsed = [&](const Sheet& other) {
        return fileNameOf(other.image).compare(fileNameOf(sheet.image), Qt::CaseInsensitive) == 0 &&
               realPath(folderOf(other.image)) == realPath(folderOf(sheet.image));
    };
    do {
        ++m_imageCount;
        sheet.image = fmt("%1/%2.tiles%3.png", folderOf(m_writing.target.path), stemOf(m_writing.target.path),
                          m_imageCount == 1 ? QString() : toText(m_imageCount));
    } while (m_writing.project.sheets.findIf(isUsed));

    const int count = static_cast<int>(set.pictures.size());
    const int columns = qCeil(std::sqrt(count));
    const int rows = ceilDiv(count, columns);
    TILESTRIDE_CHECK(checkImageSize(qint64{columns} * set.area.width(), qint64{rows} * set.area.height(), sheet.image));
    size = {columns * set.area.width(), rows * set.area.height()};
    QImage image = allocated(QImage(size, QImage::Format_ARGB32_Premultiplied));
    image.fill(0);
    QPainter painter(&image);
    for (int id = 0; id < count; ++id)
        painter.drawImage(sheet.grid->rectAt({id % columns, id / columns}).topLeft(), set.pictures[id]);
    painter.end();
    const auto bytes = encodePng(image, sheet.image);
    TILESTRIDE_CHECK(bytes);
    m_writing.files.push_back({sheet.image, *bytes});
    return sheet;
}

Status NewTilesets::finish(Tilesets& tilesets, quint32 firstGid)
{
    for (Set& set : m_sets) {
        QSize size = set.sheet ? images.image(m_writing.project.sheets[set.sheet]).size() : QSize();
        const auto sheet = set.sheet ? m_writing.project.sheets[set.sheet] : writeImage(set, size);
        TILESTRIDE_CHECK(sheet);
        const QSize cells = sheet->grid->cellsIn(size);
        if (firstGid + areaOf(cells) > gidMask)
            return fail("limit", Tr::tr("the map's gids leave no room for another tileset"), m_writing.target.path);
        set.firstGid = firstGid;
        firstGid += areaOf(cells);
        QJsonObject record{{"firstgid", qint64{set.firstGid}},
                           {"name", stemOf(sheet->image)},
                           {"image", sheet->image},
                           {"imagewidth", size.width()},
                           {"imageheight", size.height()},
                           {"tilewidth", set.area.width()},
                           {"tileheight", set.area.height()},
                           {"columns", cells.width()},
                           {"tilecount", set.sheet ? areaOf(cells) : qint64(set.pictures.size())}};
        setIf(record, sheet->grid->margin != 0, "margin", sheet->grid->margin);
        setIf(record, sheet->grid->spacing != 0, "spacing", sheet->grid->spacing);
        setColor(record, "transparentcolor", sheet->transparent);
        const QPoint offset(set.area.x(), set.area.y() + set.area.height() - m_tileSize.height());
        setIf(record, !offset.isNull(), "tileoffset", QJsonObject{{"x", offset.x()}, {"y", offset.y()}});
        QJsonArray tiles;
        for (const auto& [id, animation] : set.animations)
            if (animation.size() > 1)
                tiles.append(QJsonObject{{"id", id}, {"animation", animation}});
        record["tiles"] = tiles;
        ReadLog log{m_writing.target.path};
        tilesets.all.emplace_back(record, m_writing.level.lattice(), log);
        if (log.error)
            return fail(*log.error);
    }
    return {};
}

} // namespace tilestride::tiled
