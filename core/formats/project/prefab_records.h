#pragma once

#include "core/formats/json/record_readers.h"
#include "core/formats/json/record_writers.h"
#include "core/model/project.h"

namespace tilestride {

/// A prefab and a copy are one line each. Their parts are members with lasting names, so that a merge pairs them.

[[nodiscard]] Record prefabRecord(const Prefab& prefab, const References& references);
/// The project has the legends that it refers to.
[[nodiscard]] Prefab readPrefab(Fields& fields, const Project& project, const FindSprite& findSprite);

[[nodiscard]] Record copyRecord(const PrefabCopy& copy);
[[nodiscard]] PrefabCopy readCopy(Fields& fields, const Level& level);

} // namespace tilestride
