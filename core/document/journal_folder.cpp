#include "core/document/journal_folder.h"

#include "core/files/files.h"

#include <QDir>
#include <QStandardPaths>

namespace tilestride {

QDateTime JournalEntry::lastEdit() const
{
    return QFileInfo(journalPath()).lastModified();
}

std::unique_ptr<QLockFile> JournalEntry::lock() const
{
    auto held = std::make_unique<QLockFile>(stem + ".lock");
    held->setStaleLockTime(0); // It is stale when its process has gone, and not by age.
    // On a full disk no lock can be made, and then nobody holds one either.
    return held->tryLock() || held->error() != QLockFile::LockFailedError ? std::move(held) : nullptr;
}

Status JournalEntry::announce() const
{
    return writeFiles({{stem + ".about", document.toUtf8()}});
}

void JournalEntry::remove() const
{
    QFile::remove(journalPath());
    QFile::remove(stem + ".about");
}

QString journalFolder()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath("recovery");
}

std::vector<JournalEntry> journalsIn(const QString& folder)
{
    QStringList stems;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.about", "*.journal"}, QDir::Files))
        stems << QDir(folder).filePath(file.completeBaseName());
    stems.removeDuplicates();
    std::vector<JournalEntry> entries;
    for (const QString& stem : stems)
        entries.push_back({stem, QString::fromUtf8(readFile(stem + ".about").value_or(QByteArray()))});
    return entries;
}

std::vector<JournalEntry> leftoverJournals(const QString& folder)
{
    std::vector<JournalEntry> left;
    for (const JournalEntry& entry : journalsIn(folder)) {
        const std::unique_ptr<QLockFile> lock = entry.lock();
        if (lock && QFileInfo::exists(entry.journalPath()))
            left.push_back(entry);
        else if (lock)
            entry.remove();
    }
    std::ranges::sort(left, std::greater(), &JournalEntry::lastEdit);
    return left;
}

} // namespace tilestride
