#pragma once

#include "core/model/map_object.h"

namespace tilestride::tiled {

/// From and to an object's member "text".
[[nodiscard]] std::optional<ObjectText> textFrom(const QJsonValue& record);
[[nodiscard]] QJsonObject textRecord(const ObjectText& text);

} // namespace tilestride::tiled
