#include "core/base/paths.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace tilestride {

bool isBuiltIn(const QString& path)
{
    return path.startsWith(":/");
}

QString absolutePath(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString realPath(const QString& path)
{
    std::error_code error;
    const auto real = std::filesystem::weakly_canonical(QDir().absoluteFilePath(path).toStdU16String(), error);
    return error ? absolutePath(path) : QDir::cleanPath(QString::fromStdU16String(real.generic_u16string()));
}

QString folderOf(const QString& path)
{
    return QFileInfo(path).absolutePath();
}

QString fileNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

QString stemOf(const QString& path)
{
    // Levels are named by it, so even ".txt" and "rooms/" have one.
    const QString stem = QFileInfo(path).completeBaseName();
    const QString name = stem.isEmpty() ? fileNameOf(QDir::cleanPath(path)) : stem;
    return name.isEmpty() ? path : name;
}

QString suffixOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

bool endsLikeAFolder(const QString& path)
{
    return QDir::fromNativeSeparators(path).endsWith(u'/');
}

QString fileForOutput(const QString& path, const QString& name, const QString& suffix)
{
    return endsLikeAFolder(path) ? path + safeFileName(name) + u'.' + suffix : path;
}

QString storedPath(const QString& folder, const QString& path)
{
    if (path.isEmpty() || isBuiltIn(path))
        return path;
    const QString realFolder = realPath(folder);
    const QString target = realPath(path);
    QString best = QDir(realFolder).relativeFilePath(target);
    for (const QString& base : {realFolder, absolutePath(folder)}) {
        const QString written = QDir(base).relativeFilePath(path);
        if (written.count("../") <= best.count("../") && realPath(resolveStoredPath(folder, written)) == target)
            best = written;
    }
    return best;
}

QString resolveStoredPath(const QString& folder, const QString& stored)
{
    if (stored.isEmpty() || isBuiltIn(stored))
        return stored;
    // The system takes ".." from where a linked folder really is.
    const QString base = stored.startsWith("..") ? realPath(folder) : absolutePath(folder);
    return QDir::cleanPath(QDir(base).absoluteFilePath(stored));
}

QString findLoosely(const QString& folder, const QString& written)
{
    const QString slashed = QString(written).replace(u'\\', u'/');
    if (QString exact = resolveStoredPath(folder, slashed); QFileInfo(exact).isFile())
        return exact;
    QDir found(realPath(folder));
    for (const QString& part : slashed.split(u'/', Qt::SkipEmptyParts)) {
        const QStringList names = found.exists(part) ? QStringList{part} : found.entryList();
        const auto name = std::ranges::find_if(
            names, [&](const QString& candidate) { return candidate.compare(part, Qt::CaseInsensitive) == 0; });
        if (name == names.end())
            return {};
        found.setPath(found.filePath(*name));
    }
    return QFileInfo(found.path()).isFile() ? absolutePath(found.path()) : QString();
}

QString safeFileName(const QString& name)
{
    static const QRegularExpression forbidden(R"([\x00-\x1f<>:"/\\|?*]|^[. ]|[. ]$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr int longest = 60; // Even as UTF-8 this leaves room for a suffix within 255 bytes.
    QString safe = name.left(longest);
    if (!safe.isEmpty() && safe.back().isHighSurrogate())
        safe.chop(1);
    safe.replace(forbidden, "_");
    return safe.isEmpty() || safe.contains(device) ? u'_' + safe : safe;
}

QString uniqueName(const QString& name, const QStringList& taken)
{
    QString unique = name;
    for (int number = 2; taken.contains(unique, Qt::CaseInsensitive); ++number)
        unique = name + u' ' + QString::number(number);
    return unique;
}

QString nameOfCopy(const QString& name, const QStringList& taken)
{
    static const QRegularExpression numbered(R"(^(.*[\s_-])(\d{1,9})$)");
    const QRegularExpressionMatch match = numbered.match(name);
    if (!match.hasMatch())
        return uniqueName(name, taken);
    QString unique = name;
    for (int number = match.captured(2).toInt() + 1; taken.contains(unique, Qt::CaseInsensitive); ++number)
        unique = match.captured(1) + QString::number(number).rightJustified(match.capturedLength(2), u'0');
    return unique;
}

} // namespace tilestride
