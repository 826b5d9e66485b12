#include "core/files/staging_area.h"

#include "core/base/id.h"
#include "core/base/text.h"

#include <QDir>

#include <chrono>

namespace tilestride {
namespace {

/// A lock is stale at once when its process has gone. Only one that names no process of this computer goes by age.
bool takeStagingLock(QLockFile& lock)
{
    lock.setStaleLockTime(std::chrono::hours(24));
    return lock.tryLock();
}

} // namespace

StagingArea::StagingArea(const QString& folder)
    : m_stem(QDir(folder).filePath(stagingPrefix + Id<StagingArea>::make().text())), m_lock(m_stem + ".staging")
{
    // Where no lock can be made, no file can be either, and writing that gives the better message.
    takeStagingLock(m_lock);
}

QString StagingArea::nextPath()
{
    return fmt("%1-%2", m_stem, ++m_count);
}

void sweepStagingAreas(const QString& folder)
{
    QDir files(folder);
    const auto named = [&](const QString& pattern) {
        return files.entryList({pattern}, QDir::Files | QDir::Hidden, QDir::NoSort);
    };
    for (const QString& name : named(fmt("%1*.staging", stagingPrefix))) {
        QLockFile lock(files.filePath(name));
        if (!takeStagingLock(lock))
            continue;
        for (const QString& left : named(QFileInfo(name).completeBaseName() + "-*"))
            files.remove(left);
    }
}

} // namespace tilestride
