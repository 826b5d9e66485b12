#pragma once

#include <QLockFile>
#include <QString>

namespace tilestride {

/// What the names of all of a save's own files begin with.
inline constexpr auto stagingPrefix = ".tilestride-";

/// One save's share of a folder: names for its new files, and a lock that shows that the save is still going on.
class StagingArea {
public:
    explicit StagingArea(const QString& folder);

    [[nodiscard]] QString nextPath();

private:
    QString m_stem;
    QLockFile m_lock;
    int m_count = 0;
};

/// Removes what the saves of killed programs have staged in a folder. A cut save must have been settled first.
void sweepStagingAreas(const QString& folder);

} // namespace tilestride
