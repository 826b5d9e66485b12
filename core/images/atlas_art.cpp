#include "core/images/atlas_art.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text_file.h"
#include "core/files/files.h"
#include "core/images/art_parts.h"
#include "core/images/images.h"
#include "core/runtime/library/rapid_json.h"

#include <QSet>
#include <QTransform>

namespace tilestride {
namespace {

// Tags count frames in the file's order, which Qt's JSON objects do not keep.
using AtlasValue = rapidjson::Value;

const AtlasValue& memberOf(const AtlasValue& object, const char* key)
{
    static const AtlasValue missing;
    return object.IsObject() && object.HasMember(key) ? object[key] : missing;
}

QString textOf(const AtlasValue& value)
{
    return value.IsString() ? QString::fromUtf8(value.GetString(), value.GetStringLength()) : QString();
}

/// Aseprite writes some numbers in quotes.
double numberOf(const AtlasValue& value)
{
    const double number = value.IsNumber() ? value.GetDouble() : textOf(value).toDouble();
    return std::isfinite(number) ? std::clamp(number, -1e6, 1e6) : 0;
}

int wholeOf(const AtlasValue& object, const char* key)
{
    return qRound(numberOf(memberOf(object, key)));
}

QRect rectOf(const AtlasValue& value)
{
    return {wholeOf(value, "x"), wholeOf(value, "y"), wholeOf(value, "w"), wholeOf(value, "h")};
}

/// Visits the items of an array, or the members of an object with their keys.
template <typename Visit>
void forEachItem(const AtlasValue& value, const Visit& visit)
{
    if (value.IsArray())
        for (const AtlasValue& item : value.GetArray())
            visit(QString(), item);
    if (value.IsObject())
        for (const auto& member : value.GetObject())
            visit(textOf(member.name), member.value);
}

Status parseAtlas(rapidjson::Document& document, const QByteArray& json, const QString& file)
{
    const auto decoded = decodeText(json, file);
    TILESTRIDE_CHECK(decoded);
    const QByteArray text = decoded->text.toUtf8();
    if (document.Parse<rapidjson::kParseIterativeFlag>(text.constData(), text.size()).HasParseError())
        return fail("bad-image",
                    fmt(Tr::tr("this is not JSON: %1"), QString(GetParseError_En(document.GetParseError()))), file,
                    static_cast<int>(text.left(qsizetype(document.GetErrorOffset())).count('\n')) + 1);
    if (memberOf(document, "frames").IsNull() && memberOf(document, "textures").IsNull())
        return fail("bad-image", Tr::tr("this is not an atlas of Aseprite or TexturePacker: it has no \"frames\""),
                    file);
    return {};
}

class AtlasReader {
public:
    explicit AtlasReader(QString file) : m_file(std::move(file)) {}

    Result<ArtFile> read(const AtlasValue& root)
    {
        const AtlasValue& meta = memberOf(root, "meta");
        if (!memberOf(root, "frames").IsNull())
            readPage(textOf(memberOf(meta, "image")), memberOf(root, "frames"));
        forEachItem(memberOf(root, "textures"), [&](const QString&, const AtlasValue& page) {
            readPage(textOf(memberOf(page, "image")), memberOf(page, "frames"));
        });
        TILESTRIDE_CHECK(m_status);
        if (m_frames.empty())
            return fail("bad-image", Tr::tr("this atlas has no frames"), m_file);
        const std::optional<QPoint> slicesPivot = pivotOfSlices(memberOf(meta, "slices"));
        forEachItem(memberOf(meta, "frameTags"),
                    [&](const QString&, const AtlasValue& tag) { addTag(tag, slicesPivot); });
        forEachItem(memberOf(root, "animations"),
                    [&](const QString& name, const AtlasValue& pictures) { addAnimation(name, pictures); });
        if (m_isTimed && m_animated.isEmpty() && m_frames.size() > 1 && haveOneSize(m_frames))
            m_parts.add({stemOf(m_file), m_frames, true, slicesPivot});
        forEachItem(memberOf(meta, "slices"), [&](const QString&, const AtlasValue& slice) { addSlice(slice); });
        for (const ArtFrame& frame : m_frames)
            if (!m_animated.contains(frame.picture))
                m_parts.add({isArtName(frame.picture) ? frame.picture.section(u'.', 0, -2) : frame.picture,
                             {frame},
                             true,
                             m_pivots.value(frame.picture)});
        return m_parts.take(m_file).map([&](std::vector<ArtPart> parts) {
            m_art.parts = std::move(parts);
            return std::move(m_art);
        });
    }

private:
    static bool haveOneSize(const std::vector<ArtFrame>& frames)
    {
        return std::ranges::all_of(frames, [&](const ArtFrame& frame) { return frame.rect == frames.front().rect; });
    }

    /// Some exporters name no image, and others name it by a path of the artist's own computer.
    [[nodiscard]] QString pathOfImage(const QString& written) const
    {
        const QString name = written.isEmpty() ? stemOf(m_file) + ".png" : QString(written).replace(u'\\', u'/');
        for (const QString& candidate : {name, fileNameOf(name)})
            if (QString found = findLoosely(folderOf(m_file), candidate); !found.isEmpty())
                return found;
        return resolveStoredPath(folderOf(m_file), name);
    }

    void readPage(const QString& imageName, const AtlasValue& frames)
    {
        if (!m_status)
            return;
        m_art.otherFiles << pathOfImage(imageName);
        const Result<QImage> page = readImage(m_art.otherFiles.last());
        m_status = page.and_then([&](const QImage& image) { return countPixels(image.size()); });
        forEachItem(frames, [&](const QString& key, const AtlasValue& frame) {
            if (m_status)
                m_status = readFrame(*page, key.isEmpty() ? textOf(memberOf(frame, "filename")) : key, frame);
        });
    }

    Status countPixels(QSize size) { return limits::checkArtPixels(m_pixels += areaOf(size), m_file); }

    Status readFrame(const QImage& page, QString name, const AtlasValue& frame)
    {
        while (name.isEmpty() || m_art.pictures.contains(name))
            name = fmt("%1 %2", name, m_frames.size()).trimmed();
        const QRect stored = rectOf(memberOf(frame, "frame"));
        // A turned picture lies a quarter turn clockwise, and its width and height are still given as if upright.
        const bool isTurned = memberOf(frame, "rotated").IsTrue();
        const QRect packed(stored.topLeft(), isTurned ? stored.size().transposed() : stored.size());
        const QRect kept(rectOf(memberOf(frame, "spriteSourceSize")).topLeft(), stored.size());
        const QSize source = rectOf(memberOf(frame, "sourceSize")).size();
        const QRect whole = boundsOf(source.isEmpty() ? stored.size() : source);
        if (whole.isEmpty() || (!stored.isEmpty() && !page.rect().contains(packed)))
            return fail("bad-image",
                        fmt(Tr::tr("the frame “%1” does not lie within %2, which is %3; export both files again"),
                            excerpt(name), fileNameOf(m_art.otherFiles.last()), page.size()),
                        m_file);
        TILESTRIDE_CHECK(checkImageSize(whole.width(), whole.height(), m_file));
        TILESTRIDE_CHECK(countPixels(whole.size().expandedTo(stored.size())));
        const QImage upright =
            stored.isEmpty() ? QImage() : page.copy(packed).transformed(QTransform().rotate(isTurned ? -90 : 0));
        m_art.pictures[name] =
            upright.isNull() ? clearImage(whole.size()) : allocated(upright.copy(whole.translated(-kept.topLeft())));
        m_isTimed = m_isTimed || wholeOf(frame, "duration") > 0;
        constexpr int usualMs = 100;
        m_frames.push_back({name, whole, wholeOf(frame, "duration") > 0 ? wholeOf(frame, "duration") : usualMs});
        // The middle is what TexturePacker writes when no pivot was set.
        const AtlasValue& pivot = memberOf(frame, memberOf(frame, "pivot").IsObject() ? "pivot" : "anchor");
        const auto share = [&](const char* key) { return std::clamp(numberOf(memberOf(pivot, key)), -4.0, 4.0); };
        if (pivot.IsObject() && QPointF(share("x"), share("y")) != QPointF(0.5, 0.5))
            m_pivots[name] = QPointF(share("x") * whole.width(), share("y") * whole.height()).toPoint();
        return {};
    }

    void addTag(const AtlasValue& record, std::optional<QPoint> pivot)
    {
        static const QStringList directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
        const qsizetype direction = directions.indexOf(textOf(memberOf(record, "direction")).toLower());
        const FrameTag tag{textOf(memberOf(record, "name")), wholeOf(record, "from"), wholeOf(record, "to"),
                           static_cast<FrameTag::Direction>(std::max<qsizetype>(0, direction)),
                           std::max(0, wholeOf(record, "repeat"))};
        if (m_parts.isFull())
            return;
        m_parts.addTag(tag, m_frames, pivot);
        for (int frame = tag.first; frame >= 0 && frame <= tag.last && frame < std::ssize(m_frames); ++frame)
            m_animated.insert(m_frames[frame].picture);
    }

    void addAnimation(const QString& name, const AtlasValue& pictures)
    {
        ArtPart part{name};
        forEachItem(pictures, [&](const QString&, const AtlasValue& item) {
            constexpr int usualMs = 100;
            if (const QImage picture = m_art.pictures.value(textOf(item)); !picture.isNull())
                part.frames.push_back({textOf(item), picture.rect(), usualMs});
        });
        if (part.frames.empty() || !haveOneSize(part.frames))
            return;
        part.pivot = m_pivots.value(part.frames.front().picture);
        m_parts.add(std::move(part));
    }

    static const AtlasValue& firstKeyOf(const AtlasValue& slice)
    {
        const AtlasValue& keys = memberOf(slice, "keys");
        return keys.IsArray() && !keys.Empty() ? keys[0] : keys;
    }

    static std::optional<QPoint> pivotOfKey(const AtlasValue& key)
    {
        return memberOf(key, "pivot").IsObject() ? std::optional(rectOf(memberOf(key, "pivot")).topLeft())
                                                 : std::nullopt;
    }

    /// As in an Aseprite file, one slice with a pivot gives it to all frames.
    static std::optional<QPoint> pivotOfSlices(const AtlasValue& slices)
    {
        std::vector<QPoint> pivots;
        forEachItem(slices, [&](const QString&, const AtlasValue& slice) {
            if (const std::optional<QPoint> pivot = pivotOfKey(firstKeyOf(slice)))
                pivots.push_back(rectOf(memberOf(firstKeyOf(slice), "bounds")).topLeft() + *pivot);
        });
        return pivots.size() == 1 ? std::optional(pivots.front()) : std::nullopt;
    }

    void addSlice(const AtlasValue& slice)
    {
        const AtlasValue& key = firstKeyOf(slice);
        const int frame = wholeOf(key, "frame");
        const QRect bounds = rectOf(memberOf(key, "bounds"));
        if (frame >= 0 && frame < std::ssize(m_frames) && !bounds.isEmpty() && m_frames[frame].rect.intersects(bounds))
            m_parts.add({textOf(memberOf(slice, "name")),
                         {{m_frames[frame].picture, bounds & m_frames[frame].rect}},
                         true,
                         pivotOfKey(key)});
    }

    QString m_file;
    Status m_status;
    ArtFile m_art;
    std::vector<ArtFrame> m_frames;
    QHash<QString, std::optional<QPoint>> m_pivots;
    QSet<QString> m_animated; ///< The pictures that are in a tag, and so are not listed by themselves.
    bool m_isTimed = false;
    PartList m_parts;
    qint64 m_pixels = 0;
};

} // namespace

Result<ArtFile> readAtlasArt(const QByteArray& json, const QString& file)
{
    rapidjson::Document document;
    return parseAtlas(document, json, file).and_then([&] { return AtlasReader(file).read(document); });
}

bool isAtlasFile(const QString& path)
{
    rapidjson::Document document;
    return suffixOf(path) == "json" &&
           readFile(path).and_then([&](const QByteArray& json) { return parseAtlas(document, json, path); });
}

} // namespace tilestride
