#pragma once

#include <QString>
#include <QStringList>

namespace tilestride {

/// Whether it names a file inside the program, such as the art of the ready-made pieces. No other program can read one.
[[nodiscard]] bool isBuiltIn(const QString& path);

/// Absolute and clean, with links left as they are. Every path in the model has this form.
[[nodiscard]] QString absolutePath(const QString& path);
/// Absolute, with links followed as far as the path exists.
[[nodiscard]] QString realPath(const QString& path);

[[nodiscard]] QString folderOf(const QString& path);
[[nodiscard]] QString fileNameOf(const QString& path);
[[nodiscard]] QString stemOf(const QString& path);
/// In lower case, without the dot.
[[nodiscard]] QString suffixOf(const QString& path);

/// Whether a path as the user typed it ends in a slash.
[[nodiscard]] bool endsLikeAFolder(const QString& path);

/// That path, or if it ends in a slash a file of this name in that folder.
[[nodiscard]] QString fileForOutput(const QString& path, const QString& name, const QString& suffix);

/// How a file in `folder` refers to `path`, chosen so that it still resolves after both have moved together.
[[nodiscard]] QString storedPath(const QString& folder, const QString& path);
/// The inverse of storedPath(). An empty path stays empty.
[[nodiscard]] QString resolveStoredPath(const QString& folder, const QString& stored);

/// Finds a file as Windows would, with either slash and in any letter case. Empty if there is none.
[[nodiscard]] QString findLoosely(const QString& folder, const QString& written);

/// A file name that every platform accepts and that cannot leave its folder.
[[nodiscard]] QString safeFileName(const QString& name);
/// The name, or "name 2", "name 3"… if it is taken in any letter case.
[[nodiscard]] QString uniqueName(const QString& name, const QStringList& taken);

/// The same, but a number at its end is counted up: "Dungeon 2" gives "Dungeon 3".
[[nodiscard]] QString nameOfCopy(const QString& name, const QStringList& taken);

} // namespace tilestride
