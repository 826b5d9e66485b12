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

SheetGrid scaledGrid(const SheetGrid& grid, QSize from, QSize to)
{
    const QRect scaled = scaledWithImage({QPoint(grid.margin, grid.spacing), grid.cell}, from, to);
    return {scaled.size(), scaled.x(), scaled.y()};
}

void tellOf(FollowReport& report, const Sprite& old, const Sprite& now)
{
    for (std::size_t position = 0; position < now.frames.size() && !now.band; ++position) {
        const Frame& frame = now.frames[position];
        const QString name = now.frames.size() > 1 ? fmt(tr("%1, frame %2"), now.name, position + 1) : now.name;
        if (frame.isAstray)
            report.astray << fmt(tr("%1: not followed, and left at %2"), name, frame.rect.topLeft());
        else if (now.part.isEmpty() && frame.rect != old.frames[position].rect)
            report.moved << fmt(tr("%1: moved from %2 to %3"), name, old.frames[position].rect.topLeft(),
                                frame.rect.topLeft());
    }
}

} // namespace

QString FollowReport::summary(const Sheet& sheet) const
{
    QStringList outcomes;
    if (!moved.isEmpty())
        outcomes << counted(moved.size(), tr("%1 frame moved with it"), tr("%1 frames moved with it"));
    if (!astray.isEmpty())
        outcomes << counted(astray.size(), tr("%1 frame could not be followed"), tr("%1 frames could not be followed"));
    return fmt(!scaled                                          ? tr("%1 has changed: %2")
               : scaled->second.width() > scaled->first.width() ? tr("%1 was enlarged: %2")
                                                                : tr("%1 was reduced: %2"),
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
        m_parts[part.name] = part;
    for (const auto& [name, picture] : now.art(changed).pictures.asKeyValueRange())
        m_pictures[name] = picture.size();
    for (const Sprite& sprite : project.sprites) {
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
            m_isRearranged = m_isRearranged || (image == 0 && fate == Whereabouts::Moved);
        }
    }
}

Frame SheetChange::followed(const Frame& frame) const
{
    Frame next = frame;
    if (!frame.picture.isEmpty()) {
        next.isAstray = !boundsOf(m_pictures.value(frame.picture)).contains(frame.rect);
        return next;
    }
    for (const bool byTrace : {true, false}) {
        if (const auto known = m_frames.find(keyOf(frame, byTrace)); known != m_frames.end()) {
            next = known->second;
            next.durationMs = frame.durationMs;
            return next;
        }
    }
    // Only an earlier snapshot has this frame, so it was not looked for.
    if (m_isWitnessed && m_scaled.contains(0)) {
        next.rect = scaledWithImage(frame.rect, m_scaled.at(0).first, m_scaled.at(0).second);
        next.traces = {};
    } else {
        next.isAstray = next.isAstray || (m_isWitnessed && m_isRearranged);
    }
    return next;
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
        if (const auto part = m_parts.find(sprite.part); part != m_parts.end()) {
            takePart(sprite, m_sheet, *part);
        } else {
            for (Frame& frame : sprite.frames)
                frame = frame.sheet == m_sheet ? followed(frame) : frame;
            // A picture that is missing may come back.
            if (std::ranges::none_of(sprite.frames, &Frame::isAstray))
                sprite.part.clear();
        }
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
            if (sprite.band || frame.isAstray || !frame.picture.isEmpty() || sheet.image.isEmpty() ||
                isBuiltIn(sheet.image))
                continue;
            for (int image = 0; image <= std::ssize(sheet.alternates); ++image) {
                const QImage pixels = frame.traces.in(image) ? QImage() : images.image(sheet, image);
                if (const QRect rect = pixels.isNull() ? QRect() : placeIn(images, sheet, frame, image);
                    pixels.rect().contains(rect))
                    setTrace(frame, traceOf(pixels, rect, image));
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
    forgetTraces(project, sheet.id);
    SheetChange(project, sheet.id, images).applyTo(project);
}

void forgetTraces(Project& project, SheetId sheet)
{
    for (Sprite sprite : Table<Sprite>(project.sprites)) {
        for (Frame& frame : sprite.frames)
            if (frame.sheet == sheet)
                frame = {sheet, frame.rect, frame.durationMs, frame.picture};
        store(project, sprite);
    }
}

} // namespace tilestride
