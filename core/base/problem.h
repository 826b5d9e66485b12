#pragma once

#include "core/base/geometry.h"
#include "core/base/text.h"

#include <tl/expected.hpp>

#include <optional>
#include <vector>

namespace tilestride {

enum class Severity { Warning, Error };

/// Something wrong with a file or a level, and where it is.
struct Problem {
    QString code;
    QString message;
    QString file;
    int line = 0; ///< Counted from 1; 0 is no line.
    std::optional<Cell> cell;
    Severity severity = Severity::Error;
    QString subject; ///< Tells apart problems of one code that have no line or cell. It is not for showing.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

template <typename T>
using Result = tl::expected<T, Problem>;
using Status = Result<void>;

[[nodiscard]] tl::unexpected<Problem> fail(Problem problem);
[[nodiscard]] tl::unexpected<Problem> fail(const QString& code, const QString& message, const QString& file = {},
                                           int line = 0);

/// Adds the problem as a warning.
void warn(Problems& problems, Problem problem);
void append(Problems& problems, const Problems& more);

/// "file:line: message" or "file: (x, y): message". Files below the working folder are named relative to it.
[[nodiscard]] QString describe(const Problem& problem);

} // namespace tilestride

/// Returns from the enclosing function if the result holds a problem.
#define TILESTRIDE_CHECK(result)                                                                                       \
    if (const auto& checked = (result); !checked)                                                                      \
    return ::tilestride::fail(checked.error())
