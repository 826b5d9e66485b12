#pragma once

#include "core/base/problem.h"
#include "core/base/text.h"

#include <new>

namespace tilestride {

[[nodiscard]] inline Problem outOfMemory()
{
    return {"out-of-memory", Tr::tr("there is not enough memory for this")};
}

/// What a job gives, which is a Result, or else outOfMemory(). A job that works on its own snapshot then leaves no
/// trace.
template <typename Job>
[[nodiscard]] auto withinMemory(Job&& job) -> decltype(job())
{
    try {
        return job();
    } catch (const std::bad_alloc&) {
        return fail(outOfMemory());
    }
}

} // namespace tilestride
