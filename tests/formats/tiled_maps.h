#pragma once

#include "core/render/level_picture.h"
#include "tests/support/maps.h"

namespace tilestride {

/// A folder with "sheet.png", of 4×2 cells of 8 pixels, and "shared.tsx", which is a tileset of it.
class TiledFolder : public TempFolder {
public:
    static constexpr auto embedded = R"(<tileset firstgid="1" name="own" tilewidth="8" tileheight="8">
        <image source="sheet.png" width="32" height="16"/></tileset>)";
    static constexpr auto external = R"(<tileset firstgid="1" source="shared.tsx"/>)";

    TiledFolder()
    {
        write("sheet.png", patternedSheet({4, 2}, 8));
        write("shared.tsx", R"(<tileset name="shared" tilewidth="8" tileheight="8" tilecount="8" columns="4">
            <image source="sheet.png" width="32" height="16"/>
            <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
            <tile id="2"><objectgroup><object id="1" x="0" y="0" width="8" height="4"/></objectgroup></tile>
            </tileset>)");
    }

    /// Writes "map.tmx", of 3×2 cells.
    QString writeMap(const QString& body, const QString& attributes = {}) const
    {
        return write(
            "map.tmx",
            fmt(R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" %1>%2</map>)",
                attributes, body)
                .toUtf8());
    }

    [[nodiscard]] Project openMap(const QString& body, const QString& attributes = {}) const
    {
        writeMap(body, attributes);
        return open("map.tmx");
    }

    /// Saves "map.tmx" in place, expecting no loss, and opens it again.
    [[nodiscard]] Project savedAndReopened(const Project& edited, const Project& opened) const
    {
        EXPECT_THAT(saveMapInPlace(edited, opened).losses, testing::IsEmpty());
        return open("map.tmx");
    }
};

[[nodiscard]] inline QString csvLayer(const QString& gids, const QString& attributes = R"(name="ground")")
{
    return fmt(R"(<layer %1 width="3" height="2"><data encoding="csv">%2</data></layer>)", attributes, gids);
}

[[nodiscard]] inline QImage pictureOfLevel(const Project& project, qint64 timeMs = 0)
{
    SheetImages images;
    return must(renderLevel(project, project.startLevel, images, {}, 1, timeMs));
}

[[nodiscard]] inline const MapObject& objectOn(const Project& project, int layer, int position)
{
    return firstLevel(project).layers.at(layer).objects()->objects.at(position);
}

} // namespace tilestride
