#pragma once

#include <QJsonObject>
#include <array>

namespace tilestride {

/// A terrain set's marks count its terrains, so they mean others once a side has added or deleted one. This gives the
/// fields of the base and both sides one numbering, and makes "terrains" an object by those numbers.
void numberTerrainsAlike(std::array<QJsonObject, 3>& sets);
/// Undoes that for the merged fields. The marks of a terrain that has gone are cleared.
[[nodiscard]] QJsonObject withTerrainsInTurn(QJsonObject set);

} // namespace tilestride
