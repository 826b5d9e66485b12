#pragma once

#include "core/images/art_file.h"

namespace tilestride {

/// Frames of one size that lie side by side from the left. Only past the widest image do they go on in a new row.
class FrameLayout {
public:
    FrameLayout(QSize frame, int count);

    [[nodiscard]] QRect rectOf(int frame) const;
    [[nodiscard]] QSize size() const;

private:
    QSize m_frame;
    int m_count;
    int m_columns;
};

/// A run of frames, as Aseprite plays it.
struct FrameTag {
    enum Direction { Forwards, Backwards, ThereAndBack, BackAndThere };

    QString name;
    int first = 0;
    int last = 0;
    Direction direction = Forwards;
    int repeats = 0; ///< 0 is for ever. There and back again counts as two.
};

/// Gathers a file's parts, within the limit on their frames.
class PartList {
public:
    /// A name that is taken gets a number. A part with no frames is left out.
    void add(ArtPart part);
    void addTag(const FrameTag& tag, const std::vector<ArtFrame>& frames, std::optional<QPoint> pivot);

    [[nodiscard]] bool isFull() const;
    [[nodiscard]] Result<std::vector<ArtPart>> take(const QString& file);

private:
    std::vector<ArtPart> m_parts;
    QHash<QString, int> m_uses;
    qint64 m_frames = 0;
};

/// Replaces pixels, and does not blend. Both images have 32 bits a pixel, and `picture` lies within `target`.
void copyInto(QImage& target, QPoint corner, const QImage& picture);
/// Format_ARGB32.
[[nodiscard]] QImage clearImage(QSize size);

} // namespace tilestride
