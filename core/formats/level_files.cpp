#include "core/formats/level_files.h"

#include "core/base/paths.h"
#include "core/base/unique_names.h"

namespace tilestride {

QHash<LevelId, QString> filesOfLevels(const Project& project, const QString& folder, const QString& suffix,
                                      const QStringList& taken)
{
    UniqueNames names(taken);
    QHash<LevelId, QString> files;
    // No level loses its own name to one that only needs a number.
    for (const bool mayBeNumbered : {false, true})
        for (const Level& level : project.levels)
            if (const QString name = safeFileName(wellFormed(level.name));
                !files.contains(level.id) && (mayBeNumbered || names.isFree(name)))
                files[level.id] = fmt("%1/%2.%3", folder, names.claim(name), suffix);
    return files;
}

} // namespace tilestride
