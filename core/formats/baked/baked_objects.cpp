#include "core/formats/baked/baked_objects.h"
#include "core/base/paths.h"
#include "core/formats/baked/baked_depth.h"
#include "core/formats/game_images.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/record_writers.h"
#include "core/formats/json/tuning_records.h"
#include "core/images/embedded_images.h"

namespace tilestride {
namespace {

QString addressOfImage(const QString& path, const QString& folder)
{
    if (!isEmbeddedImage(path))
        return storedPath(folder, path);
    return fmt("data:image/%1;base64,%2", suffixOf(path), QString::fromLatin1(embeddedImageBytes(path).toBase64()));
}

} // namespace

Record bakedObject(MapObject object, const Project& project, const QString& folder,
                   const std::function<int(SpriteId)>& numberOf)
{
    object = withTypeFilledIn(object, project.objectTypes);
    const Properties properties = std::exchange(object.properties, {});
    const SpriteId sprite = std::exchange(object.sprite, {});
    object.foreign = {};
    Record record;
    writeObject(record.add("id", object.id.text()), object, {});
    if (sprite && numberOf)
        record.add("sprite", numberOf(sprite));
    bakeProperties(record, properties, project, folder);
    return record;
}

void bakeProperties(Record& record, const Properties& properties, const Project& project, const QString& folder)
{
    Record values;
    const auto bakedReference = [&](const QJsonValue& item) -> QJsonValue {
        const Reference target = Reference::fromText(item.toString(), {});
        if (const Level* level = project.levels.find(target.level))
            return QJsonObject{{"level", level->name}, {"object", target.object.text()}};
        return target.level ? QString() : item;
    };
    for (const Property& property : properties)
        values.add(property.name, property.type == PropertyType::Object ? withEachItem(property.value, bakedReference)
                                                                        : storedValue(property, folder));
    if (!values.isEmpty())
        record.addJson("properties", values.text());
}

void bakeShapes(Record& top, const LevelView& view)
{
    const auto share = [](int units) { return double(units) / unitsPerCell; };
    QStringList records;
    forEachCell(view.mayHaveShapes() ? view.level().bounds() : QRect(), [&](Cell cell) {
        QJsonArray boxes;
        QJsonArray slopes;
        for (const Slab& slab : view.shapeAt(cell)) {
            if (slab.slants())
                slopes.append(QJsonArray{1 - share(slab.topLeft), 1 - share(slab.topRight)});
            else
                boxes.append(QJsonArray{share(slab.left), share(slab.topLeft), share(slab.right - slab.left),
                                        share(slab.bottom - slab.topLeft)});
        }
        if (!boxes.isEmpty() || !slopes.isEmpty())
            records << Record().add("cell", toJson(cell)).add("boxes", boxes).add("slopes", slopes).text();
    });
    if (!records.isEmpty())
        top.addJson("shapes", jsonBlock(records, 1));
}

void bakeDoors(Record& top, const Table<Door>& doors)
{
    QStringList records;
    for (const Door& door : doors) {
        Record record;
        writeMechanics(record.add("area", toJson(door.area)), door.mechanics);
        if (!door.mechanics.isEmpty())
            records << record.text();
    }
    if (!records.isEmpty())
        top.addJson("doors", jsonBlock(records, 1));
}

void bakeGroupOf(Record& record, const Layers& layers, LayerId member)
{
    int position = 0;
    forEachLayer(layers, [&](const Layer& layer) {
        if (!layer.group())
            return;
        record.addIf(std::ranges::count(layer.group()->layers, member, &Layer::id) > 0, "group", position);
        ++position;
    });
}

void bakeGroups(Record& top, const Layers& layers, const Project& project, const QString& folder)
{
    QStringList groups;
    forEachLayer(layers, [&](const Layer& layer) {
        if (!layer.group())
            return;
        Record record;
        bakeGroupOf(record.add("name", layer.name), layers, layer.id);
        bakeProperties(record, layer.properties, project, folder);
        groups << record.text();
    });
    if (!groups.isEmpty())
        top.addJson("groups", jsonBlock(groups, 1));
}

void bakeFreeLayers(Record& top, const LevelView& view, Writing& writing, const std::function<int(SpriteId)>& numberOf)
{
    const QString folder = folderOf(writing.target.path);
    QStringList objectLayers;
    QStringList imageLayers;
    int tileLayersBelow = 0;
    for (const Layer& layer : view.allLayers()) {
        Record record;
        writeLayerStyle(record.add("name", layer.name).add("above", tileLayersBelow), layer);
        bakePass(record, view, layer.id);
        bakeGroupOf(record, view.level().layers, layer.id);
        bakeProperties(record, layer.properties, view.project(), folder);
        if (const ImageLayer* image = layer.image()) {
            const Sheet* sheet = view.project().sheets.find(image->sheet);
            record.add("image", sheet && !sheet->image.isEmpty()
                                    ? addressOfImage(imageForGames(writing, *sheet, SheetExtent::FirstFrame), folder)
                                    : QJsonValue());
            if (sheet && sheet->transparent)
                record.add("transparent", colorText(*sheet->transparent));
            imageLayers << record.add("repeat", QJsonArray{image->repeatsAcross, image->repeatsDown}).text();
        } else if (layer.objects()) {
            QStringList objects;
            for (const MapObject& object : layer.objects()->objects)
                objects << bakedObject(object, view.project(), folder, numberOf).text();
            record.addIf(!layer.objects()->topDown, "topDown", false);
            objectLayers << record.addJson("objects", jsonBlock(objects, 2)).text();
        } else {
            ++tileLayersBelow;
        }
    }
    top.addJson("objectLayers", jsonBlock(objectLayers, 1)).addJson("imageLayers", jsonBlock(imageLayers, 1));
}

void bakePlaySettings(Record& record, LevelSettings settings, bool inFull)
{
    if (inFull) {
        TuningChanges numbers;
        for (const TuningField& field : tuningFields)
            numbers[field.name] = settings.tuning.*field.value;
        record.add("camera", cameraModeNames.at(static_cast<int>(settings.camera)))
            .addJson("tuning", tuningChangesJson(numbers));
        settings.camera = {};
        settings.tuning = {};
    }
    writePlaySettings(record, settings);
}

} // namespace tilestride
