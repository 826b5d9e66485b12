#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"
#include "core/review/difference.h"
#include <span>

namespace tilestride {

using Parts = std::span<const Part>;

template <typename Key>
[[nodiscard]] QSet<Key> idsOfParts(Parts parts)
{
    QSet<Key> ids;
    for (const Part& part : parts)
        ids.insert({part.id});
    return ids;
}

/// For parts that lie in no level. They are of one kind, and in one legend or in none.
[[nodiscard]] Status takeInProject(Project& project, const Project& source, Parts parts);

/// Brings the records that what was taken needs, and drops those that only came with what was taken back.
void completeAfterTaking(Project& project, const Project& source);

} // namespace tilestride
