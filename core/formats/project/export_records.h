#pragma once

#include "core/formats/json/fields.h"
#include "core/model/level.h"

namespace tilestride {

[[nodiscard]] Record exportRecord(const ExportTarget& target, const QString& folder);
[[nodiscard]] ExportTarget readExport(Fields& fields, const QString& folder);

} // namespace tilestride
