#pragma once

#include <string>

namespace tilestride::library {

/// Paths are UTF-8 on every platform.
[[nodiscard]] std::string readBytes(const std::string& path);
/// A file that is there is replaced whole, or left as it was.
void writeBytes(const std::string& path, const std::string& bytes);

} // namespace tilestride::library
