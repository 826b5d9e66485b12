#include "tests/support/ldtk.h"

#include "core/formats/ldtk/json_printer.h"

namespace tilestride {

void ldtk::PrintTo(const Json& value, std::ostream* out)
{
    *out << printed(value, true).left(2000).toStdString();
}

QString writeKeep(const TempFolder& folder, const std::function<void(Json&)>& change)
{
    folder.write("stones.png", patternedSheet({4, 4}));
    const QByteArray bytes = must(readFile(TILESTRIDE_SOURCE_DIR "/tests/fuzz/seeds/keep.ldtk"));
    if (!change)
        return folder.write("keep.ldtk", bytes);
    Json root = must(ldtk::parseJson(bytes, {}));
    change(root);
    return folder.write("keep.ldtk", ldtk::printed(root));
}

EditState stateAt(const Project& project, const QString& level, const QString& layer)
{
    const Level& wanted = *levelNamed(project, level);
    const Layer& chosen = *layerNamed(wanted.layers, layer);
    EditState state{project, wanted.id, chosen.tiles() ? chosen.id : tileLayers(wanted.layers).front()->id};
    state.otherLayer = chosen.tiles() ? LayerId() : chosen.id;
    return state;
}

MapObject& editObjectOfType(Project& project, const QString& level, const QString& type)
{
    Table<MapObject>& objects = project.levels.edit(levelNamed(project, level)->id).layers.back().objects()->objects;
    return objects.edit(objects.findIf([&](const MapObject& object) { return object.type == type; })->id);
}

Json& editLayerInstance(Json& root, int level, const QString& layer)
{
    Json::List& instances = root.edit("levels").editItems().at(level).edit("layerInstances").editItems();
    return *std::ranges::find(instances, Json(layer), [](const Json& each) { return each["__identifier"]; });
}

} // namespace tilestride
