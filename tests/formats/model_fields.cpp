#include "tests/formats/model_fields.h"

#include "core/art/sprite_pixels.h"
#include "tests/formats/field_table.h"
#include "tests/support/maps.h"

namespace tilestride {
namespace {

constexpr int fieldColumns = 16;
constexpr int fieldRows = 11;
constexpr int fieldSpacing = 3;

} // namespace

Project unfilledProject(const TempFolder& folder, QSize leastSize)
{
    folder.write("other.png", flipped(patternedSheet({4, 2}, 32), FlipVertical));
    Project project;
    project.sheets.add({.image = folder.write("sheet.png", patternedSheet({4, 2}, 32)), .grid = SheetGrid{{32, 32}}});
    Legend legend;
    const TileId ground = legend.tiles.add({.looks = Looks{lookOf(addPlainSprite(project, {0, 0}, 0))}});
    const QSize size = (QSize(fieldColumns, fieldRows) * fieldSpacing + QSize(2, 2)).expandedTo(leastSize);
    Layer layer = makeTileLayer(defaultLayerName(0), project.legends.add(legend), size);
    layer.tiles()->cells.fill(boundsOf(size), CellContent(ground));
    project.startLevel = project.levels.add({.name = "map", .size = size, .layers = {layer}});
    return project;
}

const std::vector<ModelField>& modelFields()
{
    static const std::vector<ModelField> fields = FieldTable().fields;
    return fields;
}

Cell cellOfField(std::size_t position)
{
    const int index = static_cast<int>(position);
    return Cell(index % fieldColumns, index / fieldColumns) * fieldSpacing + Cell(2, 2);
}

QMap<QString, QString> fieldsThatAreNoContent()
{
    const std::vector<std::pair<QString, QString>> reasons{
        {"it only lets records refer to each other",
         "Level::id Layer::id Door::id Tile::id Legend::id Transition::id Sheet::id Sprite::id MapObject::id "
         "Exit::level TileLayer::legend Sprite::name"},
        {"it holds records whose fields are listed",
         "Project::sprites Project::legends Project::levels Project::objectTypes Level::settings Level::doors "
         "LevelSettings::tuning Layer::content Legend::tiles Legend::transitions Door::exit Tile::exit Look::picks "
         "Sheet::grid Transition::recipe BandRecipe::from BandRecipe::style Property::name Property::type "
         "Property::value"},
        {"it is about a file, and not about the level",
         "Project::unread Level::origin Level::derivedKeys Level::displacement Tile::unknown Tile::foreign "
         "Legend::hasTakenTerrains "
         "Layer::foreign MapObject::foreign Property::foreign"},
        {"it is about a sheet's files, and not about the level", "Frame::isAstray Frame::traces"},
        {"it is worked out from a transition's recipe", "Sprite::band"},
        {"every field's cell is found by it", "Level::size"},
        {"a map is one level; a test of saving in place covers it", "Project::startLevel"}};
    QMap<QString, QString> fields;
    for (const auto& [reason, names] : reasons)
        for (const QString& name : names.split(u' '))
            fields[name] = reason;
    return fields;
}

} // namespace tilestride
