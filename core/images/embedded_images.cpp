#include "core/images/embedded_images.h"

#include "core/base/paths.h"

namespace tilestride {
namespace {

constexpr QLatin1String embeddedPrefix(":/embedded/");

} // namespace

QString embeddedImagePath(const QByteArray& imageFile, const QString& name)
{
    return embeddedPrefix + QLatin1String(imageFile.toBase64(QByteArray::Base64UrlEncoding)) + u'/' +
           safeFileName(name);
}

bool isEmbeddedImage(const QString& path)
{
    return path.startsWith(embeddedPrefix);
}

QByteArray embeddedImageBytes(const QString& path)
{
    return QByteArray::fromBase64(path.section(u'/', 2, 2).toLatin1(), QByteArray::Base64UrlEncoding);
}

} // namespace tilestride
