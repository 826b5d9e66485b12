#include "core/files/save_log.h"

#include "core/base/id.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/files/file_steps.h"
#include "core/files/staging_area.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include <deque>
#include <map>

namespace tilestride {

namespace {

constexpr int saveLockWaitMs = 10000;

QString saveLogIn(const QString& folder)
{
    return QDir(folder).filePath(".tilestride-saving");
}

QString keptNameOf(const QString& staged)
{
    return staged + ".old";
}

/// Keeps others from settling a save that is still going on.
Status lockForSave(QLockFile& lock, const QString& shownAs)
{
    if (lock.tryLock(saveLockWaitMs))
        return {};
    return cannotWrite(shownAs, lock.error() == QLockFile::LockFailedError
                                    ? Tr::tr("another program is saving to its folder")
                                    : Tr::tr("its folder is full or read-only"));
}

QJsonObject readSaveLog(const QString& folder)
{
    QFile file(saveLogIn(folder));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

/// Tidies up after a save in one folder, having put back the old files if `undo`. Running it twice does no harm.
Status closeSaveLog(const QDir& folder, const QJsonObject& log, bool undo)
{
    for (const QJsonValue entry : log["files"].toArray()) {
        // A log may have come with somebody else's files, so it is trusted with nothing outside its folder.
        const QString target = folder.filePath(fileNameOf(entry["name"].toString()));
        const QString staged = folder.filePath(fileNameOf(entry["staged"].toString()));
        if (!fileNameOf(staged).startsWith(stagingPrefix))
            continue;
        // What another program has written there since is left as it is.
        if (undo && !QFileInfo::exists(staged) && checksumOfFile(target) == entry["checksum"].toString("none")) {
            if (entry["isNew"].toBool()) {
                TILESTRIDE_CHECK(removeFile(target, target));
            } else if (QFileInfo::exists(keptNameOf(staged))) {
                TILESTRIDE_CHECK(renameOver(keptNameOf(staged), target, target));
            }
        }
        QFile::remove(keptNameOf(staged));
        QFile::remove(staged);
    }
    if (undo)
        syncFolder(folder.path());
    return removeFile(saveLogIn(folder.path()), saveLogIn(folder.path()));
}

Status settleLockedSave(const QString& folder)
{
    const QJsonObject log = readSaveLog(folder);
    QStringList folders;
    for (const QJsonValue each : log["folders"].toArray())
        if (const QString path = QDir::cleanPath(QDir(folder).filePath(each.toString()));
            readSaveLog(path).value("id") == log["id"])
            folders << path;
    const QString first = QDir::cleanPath(QDir(folder).filePath(log["folders"][0].toString()));
    // The first folder comes last, since its log says that the others are to be undone.
    std::ranges::reverse(folders);
    for (const QString& each : folders) {
        TILESTRIDE_CHECK(closeSaveLog(QDir(each), readSaveLog(each), folders.contains(first)));
    }
    QFile::remove(saveLogIn(folder));
    return {};
}

/// Keeps the old files, and writes the logs.
Status openSaveLogs(const std::vector<Replacement>& files, const QStringList& folders)
{
    std::map<QString, QJsonArray> entries;
    for (const Replacement& file : files)
        entries[folderOf(file.target)].append(QJsonObject{{"name", fileNameOf(file.target)},
                                                          {"staged", fileNameOf(file.staged)},
                                                          {"checksum", file.checksum},
                                                          {"isNew", !QFileInfo::exists(file.target)}});
    QHash<QString, QString> stagedIn;
    for (const Replacement& file : files)
        stagedIn[folderOf(file.target)] = file.staged;
    const QString id = Id<Replacement>::make().text();
    for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
        QJsonArray all;
        for (const QString& each : folders)
            all.append(QDir(*folder).relativeFilePath(each));
        const QByteArray text = QJsonDocument({{"id", id}, {"folders", all}, {"files", entries[*folder]}}).toJson();
        // Written under a staged file's name, so that what a kill leaves of it is swept with those.
        const QString draft = stagedIn[*folder] + ".log";
        TILESTRIDE_CHECK(writeWhole({draft, [&](const ByteSink& sink) { sink(text); }}, files.back().target));
        const Status placed = renameOver(draft, saveLogIn(*folder), files.back().target);
        QFile::remove(draft);
        TILESTRIDE_CHECK(placed);
    }
    for (const Replacement& file : files) {
        if (QFileInfo::exists(file.target)) {
            TILESTRIDE_CHECK(keepAs(file.target, keptNameOf(file.staged), file.target));
        }
    }
    std::ranges::for_each(folders, syncFolder);
    return {};
}

} // namespace

Status replaceTogether(const std::vector<Replacement>& files)
{
    QStringList folders;
    for (const Replacement& file : files)
        folders << folderOf(file.target);
    folders.removeDuplicates();
    folders.sort();
    const auto renameAll = [&]() -> Status {
        for (const Replacement& file : files) {
            TILESTRIDE_CHECK(renameOver(file.staged, file.target, file.target));
        }
        std::ranges::for_each(folders, syncFolder);
        return {};
    };
    if (files.size() < 2)
        return renameAll();
    std::deque<QLockFile> locks;
    for (const QString& folder : folders) {
        TILESTRIDE_CHECK(lockForSave(locks.emplace_back(saveLogIn(folder) + ".lock"), files.back().target));
    }
    Status done = openSaveLogs(files, folders).and_then(renameAll).and_then([&] {
        return removeFile(saveLogIn(folders.first()), files.back().target);
    });
    if (done) {
        syncFolder(folders.first());
        for (const Replacement& file : files)
            QFile::remove(keptNameOf(file.staged));
    }
    // If this fails too, the logs stay for whoever next reads or writes there.
    for (const QString& folder : folders)
        if (QFileInfo::exists(saveLogIn(folder)))
            std::ignore = settleLockedSave(folder);
    return done;
}

Status tidyKilledSaves(const QString& folder)
{
    TILESTRIDE_CHECK(settleCutSave(folder));
    sweepStagingAreas(folder);
    // A save may have been killed just before it wrote its log, or just after it removed it. Taking a lock clears it.
    if (const QString lock = saveLogIn(folder) + ".lock"; QFileInfo::exists(lock))
        QLockFile(lock).tryLock();
    return {};
}

Status settleCutSave(const QString& folder)
{
    if (!QFileInfo::exists(saveLogIn(folder)))
        return {};
    QLockFile lock(saveLogIn(folder) + ".lock");
    return lockForSave(lock, folder).and_then([&] { return settleLockedSave(folder); }).map_error([](Problem problem) {
        problem.message = fmt(Tr::tr("a save that was cut off has to be undone first, but this %1"), problem.message);
        return problem;
    });
}

} // namespace tilestride
