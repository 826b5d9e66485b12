#pragma once

#include "core/base/problem.h"

#include <QImage>
#include <QMap>
#include <QStringList>

namespace tilestride {

struct ArtFrame {
    QString picture; ///< In a collection. Empty for the file's one image.
    QRect rect;
    int durationMs = 0;

    bool operator==(const ArtFrame&) const = default;
};

/// Something that the artist has named: a tag, a slice, a tileset's tile, or a picture of a collection.
struct ArtPart {
    QString name;
    std::vector<ArtFrame> frames; ///< At least one, and all of one size.
    bool loops = true;
    std::optional<QPoint> pivot; ///< From a frame's top left.
    bool isNumbered = false;     ///< Its name is only its place among others, and so does not go with its pixels.
};

/// Whatever can be a sheet. It is one image, or a *collection* of named pictures: a folder or an atlas.
struct ArtFile {
    QImage image;
    QRect firstFrame; ///< What the image is when it is taken as one picture.
    QMap<QString, QImage> pictures;
    std::vector<ArtPart> parts; ///< Their names differ.
    std::optional<QSize> cell;  ///< The grid that the file declares.
    QStringList otherFiles;     ///< Those that it was read from, besides its own.
    Problems skipped;           ///< The files of a folder that could not be read.

    /// An exact match, or else one in another letter case.
    [[nodiscard]] const ArtPart* partNamed(const QString& name) const;
    [[nodiscard]] QImage pictureNamed(const QString& name) const
    {
        return name.isEmpty() ? image : pictures.value(name);
    }
};

/// Its images are Format_ARGB32.
[[nodiscard]] Result<ArtFile> readArt(const QString& path);

/// Whether a file of that name may be a sheet by itself: an image or an Aseprite file.
[[nodiscard]] bool isArtName(const QString& path);
/// Whether its pixels are put together on reading, so that a game cannot load them from that path.
[[nodiscard]] bool isComposedArt(const QString& path);
/// The names of the files that make up a folder's collection, with numbers in their natural order.
[[nodiscard]] QStringList artNamesIn(const QString& folder);

} // namespace tilestride
