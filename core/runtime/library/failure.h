#pragma once

#include "tilestride.h"

#include <stdexcept>
#include <string>

namespace tilestride::library {

/// It is thrown inside the library, and becomes a status and a message at its edge.
struct Failure : std::runtime_error {
    Failure(TilestrideStatus code, const std::string& message) : std::runtime_error(message), status(code) {}

    TilestrideStatus status;
};

} // namespace tilestride::library
