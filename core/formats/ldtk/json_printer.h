#pragma once

#include "core/formats/ldtk/json.h"
#include "core/formats/patch/text_patch.h"

namespace tilestride::ldtk {

/// Laid out as LDtk does.
[[nodiscard]] QByteArray printed(const Json& root, bool isMinified = false);
/// The file that holds `after`, for one that held `before`. What is the same in both keeps its bytes.
[[nodiscard]] QByteArray reprinted(const KeptText& kept, const Json& before, const Json& after, bool isMinified);

} // namespace tilestride::ldtk
