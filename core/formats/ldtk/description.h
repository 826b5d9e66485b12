#pragma once

#include "core/formats/ldtk/job.h"
#include "core/formats/ldtk/play_file.h"

namespace tilestride::ldtk {

/// A project in LDtk's terms.
struct Description {
    /// Like a ProjectTree's root, but with only the members that the model has a say in.
    Json root;
    PlayFacts play;
};

[[nodiscard]] Description describe(Job& job);

} // namespace tilestride::ldtk
