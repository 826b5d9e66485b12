#pragma once

#include "tests/support/files.h"

/// These make the record that belongs to a cell, and find it again in whatever a format has made of the level.
namespace tilestride {

QString nameAt(Cell cell);
QString besideSheet(const Project& project, const QString& file);
Level& levelToFill(Project& project);
Legend& legendToFill(Project& project);
SpriteId addPlainSprite(Project& project, Cell cell, int column = 1);
/// The cell's own tile, which is made and painted when it is first asked for.
Tile& tileToFill(Project& project, Cell cell);
std::optional<Tile> tileFound(const Project& project, Cell cell);
Sprite& spriteToFill(Project& project, Cell cell);
Sheet& sheetToFill(Project& project, Cell cell);
std::optional<Sheet> sheetFound(const Project& project, Cell cell);
std::optional<Layer> layerFound(const Project& project, Cell cell);
ObjectLayer& objectLayerToFill(Project& project, Cell cell);
MapObject& objectToFill(Project& project, Cell cell);
std::optional<MapObject> objectFound(const Project& project, Cell cell);
MapObject& spriteObjectToFill(Project& project, Cell cell);
Transition& transitionToFill(Project& project, Cell cell);
/// The cell and those around it on the bottom layer, at several times, whatever the layer's own settings are.
std::vector<QImage> picturesAround(Project project, Cell cell);

template <typename Record>
std::optional<Record> copyOf(const Record* record)
{
    return record ? std::optional(*record) : std::nullopt;
}

template <typename Content>
Layer& addLayerToFill(Project& project, Cell cell, Content content)
{
    return levelToFill(project).layers.emplace_back(
        Layer{.id = LayerId::make(), .name = nameAt(cell), .content = std::move(content)});
}

template <typename Content>
std::optional<Content> contentFound(const Project& project, Cell cell)
{
    const auto layer = layerFound(project, cell);
    return layer ? copyOf(std::get_if<Content>(&layer->content)) : std::nullopt;
}

} // namespace tilestride
