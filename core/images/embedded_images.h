#pragma once

#include <QByteArray>
#include <QString>

/// A picture that lies within another file has no file of its own. Its path holds its bytes, so it goes wherever its
/// sheet goes. Like the program's own art, no other program can read it there.
namespace tilestride {

[[nodiscard]] QString embeddedImagePath(const QByteArray& imageFile, const QString& name);
[[nodiscard]] bool isEmbeddedImage(const QString& path);
[[nodiscard]] QByteArray embeddedImageBytes(const QString& path);

} // namespace tilestride
