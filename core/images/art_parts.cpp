#include "core/images/art_parts.h"

#include "core/base/limits.h"
#include "core/images/images.h"

namespace tilestride {

FrameLayout::FrameLayout(QSize frame, int count)
    : m_frame(frame), m_count(count), m_columns(std::clamp(limits::imageSide / frame.width(), 1, count))
{
}

QRect FrameLayout::rectOf(int frame) const
{
    return {inPixels({frame % m_columns, frame / m_columns}, m_frame), m_frame};
}

QSize FrameLayout::size() const
{
    return {m_columns * m_frame.width(), ceilDiv(m_count, m_columns) * m_frame.height()};
}

void PartList::add(ArtPart part)
{
    m_frames += std::ssize(part.frames);
    if (part.frames.empty() || isFull())
        return;
    const QString wanted = part.name.isEmpty() ? Tr::tr("Unnamed") : part.name;
    for (part.name = wanted; m_uses.contains(part.name);)
        part.name = fmt("%1 %2", wanted, ++m_uses[wanted]);
    m_uses[part.name] = 1;
    const int longestMs = std::min<qint64>(limits::frameMs, std::numeric_limits<int>::max() / std::ssize(part.frames));
    for (ArtFrame& frame : part.frames)
        frame.durationMs = part.frames.size() > 1 ? std::clamp(frame.durationMs, 1, longestMs) : 0;
    m_parts.push_back(std::move(part));
}

void PartList::addTag(const FrameTag& tag, const std::vector<ArtFrame>& frames, std::optional<QPoint> pivot)
{
    const int last = std::min(tag.last, static_cast<int>(frames.size()) - 1);
    if (tag.first < 0 || tag.first > last || isFull())
        return;
    const bool bounces = tag.direction == FrameTag::ThereAndBack || tag.direction == FrameTag::BackAndThere;
    bool backwards = tag.direction == FrameTag::Backwards || tag.direction == FrameTag::BackAndThere;
    // So many repeats are as good as for ever.
    constexpr int mostRepeatedFrames = 1024;
    const bool loops =
        tag.repeats == 0 || (tag.repeats > 2 && qint64{tag.repeats} * (last - tag.first + 1) > mostRepeatedFrames);
    const int passes = tag.first == last ? 1 : !loops ? tag.repeats : bounces ? 2 : 1;
    ArtPart part{.name = tag.name, .loops = loops, .pivot = pivot};
    for (int pass = 0; pass < passes; ++pass) {
        // The frame at which it turns shows once.
        for (int step = bounces && pass > 0 ? 1 : 0; step <= last - tag.first; ++step)
            part.frames.push_back(frames[backwards ? last - step : tag.first + step]);
        backwards = backwards != bounces;
    }
    if (bounces && part.loops && part.frames.size() > 1)
        part.frames.pop_back();
    add(std::move(part));
}

bool PartList::isFull() const
{
    return m_frames > limits::artFrames;
}

Result<std::vector<ArtPart>> PartList::take(const QString& file)
{
    if (isFull())
        return fail("limit",
                    fmt(Tr::tr("its tags, slices and pictures have more than %1 frames in all"), limits::artFrames),
                    file);
    return std::move(m_parts);
}

void copyInto(QImage& target, QPoint corner, const QImage& picture)
{
    for (int y = 0; y < picture.height(); ++y)
        std::copy_n(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width(),
                    reinterpret_cast<QRgb*>(target.scanLine(corner.y() + y)) + corner.x());
}

QImage clearImage(QSize size)
{
    QImage image = allocated(QImage(size, QImage::Format_ARGB32));
    image.fill(0);
    return image;
}

} // namespace tilestride
