#pragma once

#include "core/formats/map_format.h"

/// Several CSV files as the layers of one level. Its layout is that of the first, and lists under "others" those of the
/// rest by their files' names.
namespace tilestride {

using ReadRows = Status (*)(const FileContent& file, int layer, Draft& draft);
using WriteRows = QByteArray (*)(Writing& writing, const TileLayer& layer, const QJsonObject& layout,
                                 const QString& path);

[[nodiscard]] Status readLayerFile(const FileContent& file, int layer, Draft& draft, ReadRows read);
/// Only the files that change.
void writeLayerFiles(Writing& writing, WriteRows write);

} // namespace tilestride
