#include "core/files/file_steps.h"

#include "core/base/text.h"

#include <QFile>
#include <QSaveFile>
#include <QThread>

#include <libdeflate.h>

#include <QFileInfo>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace tilestride {

namespace {

std::function<bool(FileStep)> fileStepGate;

bool mayTake(FileStep step)
{
    return !fileStepGate || fileStepGate(step);
}

/// Windows refuses to replace or remove a file while another program has it open, as a virus scanner or a game that
/// reloads its maps does for a moment.
bool isHeldForNow([[maybe_unused]] const std::error_code& error)
{
#ifdef Q_OS_WIN
    return error == std::errc::permission_denied || error == std::errc::device_or_resource_busy;
#else
    return false;
#endif
}

template <typename Call>
Status takeStep(FileStep step, const QString& shownAs, const Call& call)
{
    std::error_code error = std::make_error_code(std::errc::io_error);
    if (mayTake(step))
        call(error);
    for (int pauseMs = 5; isHeldForNow(error) && pauseMs < 1000; pauseMs *= 2) {
        QThread::msleep(pauseMs);
        call(error);
    }
    return error ? cannotWrite(shownAs, QString::fromLocal8Bit(error.message().c_str())) : Status();
}

} // namespace

void setFileStepGate(std::function<bool(FileStep)> gate)
{
    fileStepGate = std::move(gate);
}

tl::unexpected<Problem> cannotWrite(const QString& shownAs, const QString& reason)
{
    return fail("write-failed", fmt(Tr::tr("cannot be written: %1"), reason), shownAs);
}

void Checksum::add(QByteArrayView bytes)
{
    m_size += bytes.size();
    m_crc = bytes.isEmpty() ? m_crc : libdeflate_crc32(m_crc, bytes.data(), bytes.size());
}

QString Checksum::text() const
{
    return fmt("%1:%2", m_size, m_crc);
}

bool writeAll(QFileDevice& file, QByteArrayView bytes)
{
    // Qt reports no error for a write that stops short. The next one fails with the system's reason.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

Result<QString> writeWhole(const StreamedFile& file, const QString& shownAs)
{
    QSaveFile out(file.path);
    Checksum checksum;
    bool good = mayTake(FileStep::Open) && out.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    if (good)
        file.produce([&](QByteArrayView bytes) {
            checksum.add(bytes);
            good = good && mayTake(FileStep::Write) && writeAll(out, bytes);
        });
    if (good && mayTake(FileStep::Flush) && out.flush() && mayTake(FileStep::Sync) && out.commit())
        return checksum.text();
    return cannotWrite(shownAs, out.errorString());
}

void copyOwnerAndPermissions(const QString& from, const QString& to)
{
#ifdef Q_OS_UNIX // Qt cannot set an owner.
    // Only an administrator can give a file away. Others can still keep its group, if they are in it.
    const QFileInfo model(from);
    const QByteArray name = QFile::encodeName(to);
    if (::chown(name.constData(), model.ownerId(), model.groupId()) != 0)
        std::ignore = ::chown(name.constData(), static_cast<uid_t>(-1), model.groupId());
#endif
    // The bits for "the current user" would count as the owner's.
    QFile::setPermissions(to, QFile::permissions(from) & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
}

Status keepAs(const QString& path, const QString& second, const QString& shownAs)
{
    return takeStep(FileStep::Keep, shownAs, [&](std::error_code& error) {
        std::filesystem::create_hard_link(path.toStdU16String(), second.toStdU16String(), error);
        if (error) // FAT and some network drives have no links.
            std::filesystem::copy_file(path.toStdU16String(), second.toStdU16String(), error);
    });
}

Status renameOver(const QString& from, const QString& to, const QString& shownAs)
{
    // QFile::rename() does not replace a file.
    return takeStep(FileStep::Rename, shownAs, [&](std::error_code& error) {
        std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    });
}

Status removeFile(const QString& path, const QString& shownAs)
{
    return takeStep(FileStep::Remove, shownAs,
                    [&](std::error_code& error) { std::filesystem::remove(path.toStdU16String(), error); });
}

void syncFolder([[maybe_unused]] const QString& folder)
{
#ifdef Q_OS_UNIX // Qt cannot open a folder.
    if (const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        ::fsync(handle);
#ifdef Q_OS_MACOS // There, fsync() leaves the data in the drive's cache.
        ::fcntl(handle, F_FULLFSYNC);
#endif
        ::close(handle);
    }
#endif
}

} // namespace tilestride
