#pragma once

#include "core/formats/json/fields.h"
#include "core/model/project.h"

namespace tilestride {

[[nodiscard]] Record spriteRecord(const Sprite& sprite);
[[nodiscard]] Sprite readSprite(Fields& fields, const Project& project);

} // namespace tilestride
