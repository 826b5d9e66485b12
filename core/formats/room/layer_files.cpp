#include "core/formats/room/layer_files.h"

#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"

#include <QFileInfo>

namespace tilestride {

Status readLayerFile(const FileContent& file, int layer, Draft& draft, ReadRows read)
{
    const auto onlyCsv =
        fail("several-maps",
             Tr::tr("only images and CSV files can be the layers of one level; give this map on its own"), file.path);
    if (suffixOf(file.path) != "csv")
        return onlyCsv;
    Level& level = draft.plan.level;
    QJsonObject first = level.origin.layout;
    TILESTRIDE_CHECK(read(file, layer, draft));
    if (!level.origin.layout.value("bare").toBool())
        return onlyCsv;
    if (layer >= draft.legendLayers)
        level.layers[layer].name = stemOf(file.path);
    if (!first.isEmpty()) {
        QJsonObject others = first.value("others").toObject();
        others[fileNameOf(file.path)] = level.origin.layout;
        first["others"] = others;
        level.origin.layout = first;
    }
    return {};
}

void writeLayerFiles(Writing& writing, WriteRows write)
{
    const Origin& origin = writing.level.origin;
    QStringList taken;
    for (const Layer& layer : writing.level.layers) {
        QString path = origin.layerFiles.value(layer.id);
        const bool isNew = path.isEmpty();
        if (isNew && layer.tiles()->cells.isEmpty())
            continue;
        while (isNew && (path.isEmpty() || QFileInfo::exists(path))) {
            taken << uniqueName(stemOf(origin.path) + u'-' + safeFileName(layer.name), taken);
            path = fmt("%1/%2.csv", folderOf(origin.path), taken.back());
        }
        const QJsonObject plain{{"style", writing.layout.value("style")}, {"flips", writing.layout.value("flips")}};
        const QJsonObject layout =
            isNew ? plain : writing.layout.value("others")[fileNameOf(path)].toObject(writing.layout);
        writing.layerFiles[layer.id] = path;
        if (const QByteArray bytes = write(writing, *layer.tiles(), layout, path); readFile(path) != bytes)
            writing.files.push_back({path, bytes});
    }
}

} // namespace tilestride
