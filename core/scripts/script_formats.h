#pragma once

#include "core/scripts/script_library.h"

namespace tilestride {

/// Makes these the formats that there are besides the built-in ones, for the whole program.
void useScriptFormats(const std::vector<ScriptFormat>& formats, const ScriptPrinter& printer = {});

} // namespace tilestride
