#include "core/art/sheet_change.h"

#include "core/art/named_parts.h"
#include "core/base/paths.h"
#include "core/model/generated_sprites.h"

namespace tilestride {
namespace {

bool isFrom(const Sprite& sprite, SheetId sheet)
{
    return std::ranges::count(sprite.frames, sheet, &Frame::sheet) > 0;
}

bool haveSameTraces(const Sprite& first, const Sprite& second)
{
    const auto traces = [](const Frame& frame) -> const QList<Trace>& { return frame.traces.all; };
    return &first == &second || std::ranges::equal(first.frames, second.frames, {}, traces, traces);
}

void store(Project& project, const Sprite& sprite)
{
    if (const Sprite& old = project.sprites[sprite.id]; old != sprite || !haveSameTraces(old, sprite))
        project.sprites.edit(sprite.id) = sprite;
}

void setTrace(Frame& frame, const Trace& trace)
{
    frame.traces.all.removeIf([&](const Trace& old) { return old.image == trace.image; });
    frame.traces.all << trace;
    std::ranges::sort(frame.traces.all, {}, &Trace::image);
}

QRect placeIn(SheetImages& images, const Sheet& sheet, const Frame& frame, int image)
{
    return image == 0 ? frame.rect : images.placeInAlternate(sheet, frame, image);
}

QImage pixelsOf(SheetImages& images, const Sheet& sheet, const Frame& frame, int image)
{
    return image == 0 ? images.art(sheet).pictureNamed(frame.picture) : images.image(sheet, image);
}

/// A frame in a collection goes by its picture's name, and needs only that picture's size.
Trace traceIn(const QImage& pixels, const Frame& frame, const QRect& rect, int image)
{
    return frame.picture.isEmpty() ? traceOf(pixels, rect, image) : Trace{image, rect, pixels.size()};
}

/// For each picture that has gone, the one with its pixels that has come.
QHash<QString, QString> newNamesOf(const QMap<QString, QImage>& before, const QMap<QString, QImage>& now)
{
    const auto keyOf = [](const QImage& picture) {
        return std::pair(picture.size(), traceOf(picture, picture.rect()).hash);
    };
    QHash<std::pair<QSize, quint64>, QString> arrivals;
    for (const auto& [name, picture] : now.asKeyValueRange())
        if (!before.isEmpty() && !before.contains(name))
            arrivals[keyOf(picture)] = name;
    QHash<QString, QString> names;
    for (const auto& [name, picture] : before.asKeyValueRange())
        if (!now.contains(name) && arrivals.contains(keyOf(picture)))
            names[name] = arrivals[keyOf(picture)];
    return names;
}

SheetGrid scaledGrid(const SheetGrid& grid, QSize from, QSize to)
{
    const QRect scaled = scaledWithImage({QPoint(grid.margin, grid.spacing), grid.cell}, from, to);
    return {scaled.size(), scaled.x(), scaled.y()};
}

void tellOf(FollowReport& report, const Sprite& old, const Sprite& now)
{
    for (std::size_t position = 0; position < now.frames.size() && !now.band; ++position) {
        const Frame& frame = now.frames[position];
        const QString name = now.frames.size() > 1 ? fmt(Tr::tr("%1, frame %2"), now.name, position + 1) : now.name;
        if (frame.isAstray && !frame.picture.isEmpty())
            report.astray << fmt(Tr::tr("%1: its picture %2 is gone or has been cut"), name, frame.picture);
        else if (frame.isAstray)
            report.astray << fmt(Tr::tr("%1: not followed, and left at %2"), name, frame.rect.topLeft());
        else if (now.part.isEmpty() && frame.picture.isEmpty() && frame.rect.size() != old.frames[position].rect.size())
            report.moved << fmt(Tr::tr("%1: scaled from %2 to %3"), name, old.frames[position].rect.size(),
                                frame.rect.size());
        else if (now.part.isEmpty() && frame.picture.isEmpty() && frame.rect != old.frames[position].rect)
            report.moved << fmt(Tr::tr("%1: moved from %2 to %3"), name, old.frames[position].rect.topLeft(),
                                frame.rect.topLeft());
    }
}

} // namespace

QString FollowReport::summary(const Sheet& sheet) const
{
    QStringList outcomes;
    if (!moved.isEmpty())
        outcomes << counted(moved.size(), Tr::tr("%1 frame moved with it"), Tr::tr("%1 frames moved with it"));
    if (!astray.isEmpty())
        outcomes << counted(astray.size(), Tr::tr("%1 frame could not be followed"),
                            Tr::tr("%1 frames could not be followed"));
    return fmt(!scaled                                          ? Tr::tr("%1 has changed: %2")
               : scaled->second.width() > scaled->first.width() ? Tr::tr("%1 was enlarged: %2")
                                                                : Tr::tr("%1 was reduced: %2"),
               fileNameOf(sheet.image), outcomes.join(", "));
}

SheetChange::SheetChange(const Project& project, SheetId sheet, SheetImages& now, SheetImages* before, Doubts doubts)
    : m_sheet(sheet), m_isWitnessed(before && !before->problem(project.sheets[sheet]))
{
    const Sheet& changed = project.sheets[sheet];
    const bool hasClues = project.sprites.findIf([&](const Sprite& sprite) {
        return std::ranges::any_of(sprite.frames, [&](const Frame& frame) {
            return frame.sheet == sheet && (!sprite.part.isEmpty() || !frame.picture.isEmpty() || frame.traces.in(0));
        });
    });
    m_isReadable = (before || hasClues) && !changed.image.isEmpty() && !now.problem(changed);
    if (!m_isReadable)
        return;
    for (const ArtPart& part : now.art(changed).parts)
        if (!part.isNumbered)
            m_parts[part.name] = part;
    const QMap<QString, QImage> formerPictures =
        m_isWitnessed ? before->art(changed).pictures : QMap<QString, QImage>();
    for (const auto& [name, picture] : formerPictures.asKeyValueRange())
        m_formerPictures[name] = picture.size();
    m_newNames = newNamesOf(formerPictures, now.art(changed).pictures);
    for (const auto& [name, picture] : now.art(changed).pictures.asKeyValueRange())
        m_pictures[name] = picture.size();
    for (const Sprite& sprite : project.sprites) {
        for (const ArtFrame& frame :
             isFrom(sprite, sheet) ? m_parts.value(sprite.part).frames : std::vector<ArtFrame>())
            if (const Key key = keyOf({sheet, frame.rect}, false);
                frame.picture.isEmpty() && !m_tracesOfParts.contains(key))
                m_tracesOfParts[key] = traceOf(now.image(changed), frame.rect);
        for (const Frame& frame : sprite.frames) {
            if (frame.sheet != sheet || !frame.picture.isEmpty() || sprite.band || m_parts.contains(sprite.part))
                continue;
            // A frame may have come with the new image, from another's save.
            const Trace* trace = frame.traces.in(0);
            const bool isAhead = trace && m_isWitnessed && *trace != traceOf(before->image(changed), frame.rect) &&
                                 *trace == traceOf(now.image(changed), frame.rect);
            if (trace || m_isWitnessed)
                m_former.emplace(keyOf(frame, !m_isWitnessed || frame.isAstray || isAhead), frame);
        }
    }
    m_frames = m_former;
    for (auto& entry : m_frames)
        entry.second.isAstray = false;
    for (int image = 0; image <= std::ssize(changed.alternates); ++image)
        followImage(changed, image, now, before, doubts);
    m_former.clear();
}

SheetChange::Key SheetChange::keyOf(const Frame& frame, bool byTrace)
{
    const Trace* trace = byTrace ? frame.traces.in(0) : nullptr;
    return {{frame.rect.x(), frame.rect.y(), frame.rect.width(), frame.rect.height()}, trace ? trace->hash : 0};
}

void SheetChange::followImage(const Sheet& sheet, int image, SheetImages& now, SheetImages* before, Doubts doubts)
{
    const QImage pixels = now.image(sheet, image);
    const QImage earlier = m_isWitnessed ? before->image(sheet, image) : QImage();
    // After a merge, frames may have been traced in different states of the image.
    struct Group {
        std::vector<Trace> traces;
        std::vector<Frame*> frames;
    };
    std::map<std::pair<bool, Point>, Group> groups;
    for (const auto& [key, frame] : m_former) {
        const bool isFresh = key.second == 0 && !earlier.isNull();
        if (pixels.isNull() || (!isFresh && !frame.traces.in(image)))
            continue;
        const Trace trace =
            isFresh ? traceOf(earlier, placeIn(*before, sheet, frame, image), image) : *frame.traces.in(image);
        Group& group = groups[{isFresh, plain(trace.imageSize)}];
        group.traces.push_back(trace);
        group.frames.push_back(&m_frames.at(key));
    }
    const std::optional<SheetGrid> grid = image == 0 ? sheet.grid : sheet.alternates[image - 1].grid;
    // A sheet that nothing is taken from still has its grid.
    if (groups.empty() && !earlier.isNull() && !pixels.isNull() &&
        findAgain({traceOf(earlier, earlier.rect())}, earlier, pixels, grid).isScaled)
        m_scaled[image] = {earlier.size(), pixels.size()};
    for (const auto& [kind, group] : groups) {
        const Rearrangement result = findAgain(group.traces, kind.first ? earlier : QImage(), pixels, grid, doubts);
        if (result.isScaled && (kind.first || (groups.size() == 1 && !m_isWitnessed)))
            m_scaled[image] = {group.traces.front().imageSize, pixels.size()};
        for (std::size_t position = 0; position < group.frames.size(); ++position) {
            Frame& frame = *group.frames[position];
            const auto [fate, rect] = result.found[position];
            const bool isAstray = fate == Whereabouts::Doubtful || fate == Whereabouts::Lost;
            frame.isAstray = frame.isAstray || isAstray;
            frame.rect = image == 0 && !isAstray ? rect : frame.rect;
            setTrace(frame, isAstray ? group.traces[position] : traceOf(pixels, rect, image));
        }
    }
}

Frame SheetChange::followed(const Frame& frame) const
{
    if (!frame.picture.isEmpty())
        return followedInPicture(frame);
    for (const bool byTrace : {true, false}) {
        if (const auto known = m_frames.find(keyOf(frame, byTrace)); known != m_frames.end()) {
            Frame next = known->second;
            next.durationMs = frame.durationMs;
            return next;
        }
    }
    return frame;
}

Frame SheetChange::followedInPicture(Frame frame) const
{
    frame.picture = m_newNames.value(frame.picture, frame.picture);
    const QSize now = m_pictures.value(frame.picture);
    const QSize before =
        frame.traces.in(0) ? frame.traces.in(0)->imageSize : m_formerPictures.value(frame.picture, now);
    frame.isAstray = now.isEmpty();
    if (frame.isAstray)
        return frame;
    if (frame.rect == boundsOf(before))
        frame.rect = boundsOf(now);
    else if (qint64{before.width()} * now.height() == qint64{before.height()} * now.width())
        frame.rect = scaledWithImage(frame.rect, before, now);
    else // An animation that gets more frames only gets wider.
        frame.isAstray = now.height() != before.height();
    frame.isAstray = frame.isAstray || !boundsOf(now).contains(frame.rect);
    setTrace(frame, {0, frame.rect, frame.isAstray ? before : now});
    return frame;
}

void SheetChange::followSprite(Sprite& sprite) const
{
    if (const auto part = m_parts.find(sprite.part); part != m_parts.end()) {
        takePart(sprite, m_sheet, *part);
        // The traces serve once the part has lost its name, or the sprite has let go of it.
        for (Frame& frame : sprite.frames) {
            frame.traces = {};
            if (!frame.picture.isEmpty())
                setTrace(frame, {0, frame.rect, m_pictures[frame.picture]});
            else if (const auto trace = m_tracesOfParts.find(keyOf(frame, false)); trace != m_tracesOfParts.end())
                setTrace(frame, trace->second);
        }
        return;
    }
    const QSize before = sprite.frames.front().rect.size();
    for (Frame& frame : sprite.frames)
        frame = frame.sheet == m_sheet ? followed(frame) : frame;
    if (!sprite.frames.front().picture.isEmpty())
        refitSprite(sprite, before);
    // A picture that is missing may come back.
    if (std::ranges::none_of(sprite.frames, &Frame::isAstray))
        sprite.part.clear();
}

FollowReport SheetChange::applyTo(Project& project) const
{
    FollowReport report;
    if (!m_isReadable || !project.sheets.find(m_sheet))
        return report;
    for (const Sprite& old : Table<Sprite>(project.sprites)) {
        if (!isFrom(old, m_sheet))
            continue;
        Sprite sprite = old;
        followSprite(sprite);
        store(project, sprite);
        tellOf(report, old, sprite);
    }
    for (const auto& [image, sizes] : m_scaled) {
        Sheet& sheet = project.sheets.edit(m_sheet);
        if (image == 0 && sheet.grid)
            sheet.grid = scaledGrid(*sheet.grid, sizes.first, sizes.second);
        else if (image > 0 && image <= std::ssize(sheet.alternates))
            sheet.alternates[image - 1].grid = scaledGrid(sheet.alternates[image - 1].grid, sizes.first, sizes.second);
    }
    if (m_scaled.contains(0))
        report.scaled = m_scaled.at(0);
    refreshGeneratedSprites(project);
    return report;
}

Problems followSheets(Project& project, SheetImages& images)
{
    Problems warnings;
    for (const Sheet& sheet : Table<Sheet>(project.sheets))
        if (const FollowReport report = SheetChange(project, sheet.id, images).applyTo(project); !report.isEmpty())
            warn(warnings, {report.astray.isEmpty() ? "sheet-followed" : "sheet-changed", report.summary(sheet)});
    return warnings;
}

Project withTraces(Project project)
{
    SheetImages images;
    for (Sprite sprite : Table<Sprite>(project.sprites)) {
        for (Frame& frame : sprite.frames) {
            const Sheet& sheet = project.sheets[frame.sheet];
            if (sprite.band || frame.isAstray || sheet.image.isEmpty() || isBuiltIn(sheet.image))
                continue;
            // A named part lies in the same cells of the alternates, wherever it goes.
            for (int image = 0; image <= (sprite.part.isEmpty() ? std::ssize(sheet.alternates) : 0); ++image) {
                const QImage pixels = frame.traces.in(image) ? QImage() : pixelsOf(images, sheet, frame, image);
                if (const QRect rect = pixels.isNull() ? QRect() : placeIn(images, sheet, frame, image);
                    pixels.rect().contains(rect))
                    setTrace(frame, traceIn(pixels, frame, rect, image));
            }
        }
        store(project, sprite);
    }
    return project;
}

bool haveSameTraces(const Project& first, const Project& second)
{
    return !first.sprites.findIf([&](const Sprite& sprite) {
        const Sprite* other = second.sprites.find(sprite.id);
        return !sprite.band && (!other || !haveSameTraces(sprite, *other));
    });
}

void changeSheet(Project& project, const Sheet& sheet, SheetImages& images)
{
    const Sheet before = std::exchange(project.sheets.edit(sheet.id), sheet);
    const bool keepsAlternates =
        sheet.alternates.size() >= before.alternates.size() &&
        std::equal(before.alternates.begin(), before.alternates.end(), sheet.alternates.begin());
    if (before.image == sheet.image && before.transparent == sheet.transparent && keepsAlternates)
        return;
    for (Sprite sprite : Table<Sprite>(project.sprites)) {
        for (Frame& frame : sprite.frames)
            frame.traces.all.removeIf(
                [&](const Trace& trace) { return frame.sheet == sheet.id && trace.image > 0 && !keepsAlternates; });
        store(project, sprite);
    }
    keepFrames(project, sheet.id, images);
    SheetChange(project, sheet.id, images).applyTo(project);
}

void keepFrames(Project& project, SheetId sheet, SheetImages& images)
{
    const Sheet kept = project.sheets[sheet];
    for (Sprite sprite : Table<Sprite>(project.sprites)) {
        for (Frame& frame : sprite.frames) {
            if (frame.sheet != sheet)
                continue;
            frame.isAstray = false;
            for (const Trace& old : std::exchange(frame.traces.all, {}))
                if (const QImage pixels =
                        old.image <= std::ssize(kept.alternates) ? pixelsOf(images, kept, frame, old.image) : QImage();
                    pixels.rect().contains(old.rect))
                    setTrace(frame, traceIn(pixels, frame, old.rect, old.image));
        }
        store(project, sprite);
    }
}

} // namespace tilestride
