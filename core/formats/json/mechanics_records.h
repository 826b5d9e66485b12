#pragma once

#include "core/formats/json/fields.h"
#include "core/model/mechanics.h"

namespace tilestride {

/// An object of names and counts. A name alone, or a list of names, counts 1 of each.
[[nodiscard]] Items readItems(Fields& fields, const QString& key, int least = 0);
[[nodiscard]] QJsonObject itemsJson(const Items& items);

/// They are members of the record that has them.
[[nodiscard]] Mechanics readMechanics(Fields& fields);
void writeMechanics(Record& record, const Mechanics& mechanics);

} // namespace tilestride
