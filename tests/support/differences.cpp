#include "tests/support/differences.h"

namespace tilestride {

QStringList sentencesOf(const Differences& differences)
{
    QStringList sentences;
    for (const Difference& difference : differences)
        sentences << difference.sentence();
    return sentences;
}

std::vector<Part> partsOf(const Differences& differences)
{
    std::vector<Part> parts;
    for (const Difference& difference : differences)
        parts.push_back(difference.part);
    return parts;
}

Differences differencesOf(const Project& before, const Project& after)
{
    return diffOf({before, after, "/", "/"}).differences;
}

} // namespace tilestride
