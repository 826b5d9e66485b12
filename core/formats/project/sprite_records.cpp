#include "core/formats/project/sprite_records.h"

#include "core/base/limits.h"
#include "core/formats/json/record_readers.h"
#include "core/formats/json/record_writers.h"
#include "core/formats/project/record_lines.h"

namespace tilestride {
namespace {

QString traceText(const Trace& trace)
{
    return fmt("%1x%2 %3", trace.imageSize.width(), trace.imageSize.height(), QString::number(trace.hash, 36));
}

bool isWithinItsImage(const Trace& trace)
{
    return !trace.imageSize.isEmpty() && boundsOf(trace.imageSize).contains(trace.rect) &&
           std::max(trace.imageSize.width(), trace.imageSize.height()) <= limits::imageSide;
}

/// One that cannot be read is no loss: it is made again from the image.
void readTrace(Frame& frame, int image, const QRect& rect, const QString& text)
{
    const QString size = text.section(u' ', 0, 0);
    const Trace trace{image,
                      rect,
                      {size.section(u'x', 0, 0).toInt(), size.section(u'x', 1).toInt()},
                      text.section(u' ', 1).toULongLong(nullptr, 36)};
    if (isWithinItsImage(trace) && !frame.traces.in(image))
        frame.traces.all << trace;
}

QString frameText(const Frame& frame)
{
    Record record;
    record.add("sheet", frame.sheet.text())
        .addIf(!frame.picture.isEmpty(), "picture", frame.picture)
        .add("rect", toJson(frame.rect))
        .addIf(frame.durationMs > 0, "ms", frame.durationMs)
        .addIf(frame.isAstray, "astray", true);
    QJsonArray alternates;
    for (const Trace& trace : frame.traces.all) {
        if (!isWithinItsImage(trace))
            continue;
        if (trace.image == 0)
            record.add("seen", traceText(trace));
        else
            alternates.append(
                QJsonObject{{"alternate", trace.image}, {"rect", toJson(trace.rect)}, {"seen", traceText(trace)}});
    }
    return record.addIf(!alternates.isEmpty(), "alternates", alternates).text();
}

Frame readFrame(Fields fields, const Project& project)
{
    Frame frame{readReference(fields, "sheet", project.sheets), fields.rect("rect", fields.value("rect")),
                fields.integer("ms", 0), fields.text("picture"), fields.flag("astray")};
    readTrace(frame, 0, frame.rect, fields.text("seen"));
    for (const auto& item : fields.list("alternates")) {
        Fields place(item, fields.subject(), fields.log());
        readTrace(frame, place.integer("alternate", 1, 1), place.rect("rect", place.value("rect")), place.text("seen"));
    }
    return frame;
}

} // namespace

Record spriteRecord(const Sprite& sprite)
{
    QStringList frames;
    for (const Frame& frame : sprite.frames)
        frames << frameText(frame);
    Record record;
    record.add("id", sprite.id.text()).add("name", sprite.name).addJson("frames", u'[' + frames.join(", ") + u']');
    writeSpriteStyle(record, sprite);
    return record.addIf(!sprite.part.isEmpty(), "tag", sprite.part);
}

Sprite readSprite(Fields& fields, const Project& project)
{
    Sprite sprite{.id = readNewId(fields, project.sprites), .name = fields.text("name"), .part = fields.text("tag")};
    for (const auto& item : fields.list("frames"))
        sprite.frames.push_back(readFrame({item, fields.subject(), fields.log()}, project));
    if (sprite.frames.empty())
        fields.expect("frames", Tr::tr("a list of at least one frame"), fields.value("frames"));
    readSpriteStyle(fields, sprite);
    return sprite;
}

} // namespace tilestride
