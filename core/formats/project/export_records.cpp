#include "core/formats/project/export_records.h"

#include "core/base/limits.h"
#include "core/base/paths.h"

namespace tilestride {

Record exportRecord(const ExportTarget& target, const QString& folder)
{
    Record record;
    record.add("format", target.format)
        .add("path", storedPath(folder, target.path))
        .addIf(target.withLegend, "withLegend", true)
        .addIf(target.forEngines, "forEngines", true);
    if (target.atlas)
        record.add("atlas", QJsonObject{{"padding", target.atlas->padding}, {"extrude", target.atlas->extrude}});
    return record;
}

ExportTarget readExport(Fields& fields, const QString& folder)
{
    ExportTarget target{.format = fields.text("format"),
                        .path = resolveStoredPath(folder, fields.text("path")),
                        .withLegend = fields.flag("withLegend"),
                        .forEngines = fields.flag("forEngines")};
    if (Fields atlas = fields.object("atlas"); fields.has("atlas"))
        target.atlas = {atlas.integer("padding", 0, 0, limits::atlasRim),
                        atlas.integer("extrude", 0, 0, limits::atlasRim)};
    return target;
}

} // namespace tilestride
