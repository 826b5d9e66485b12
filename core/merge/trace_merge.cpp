#include "core/merge/trace_merge.h"

#include <QJsonArray>

namespace tilestride {
namespace {

QJsonArray bareFramesOf(const RecordNode& sprite)
{
    QJsonArray frames;
    for (const QJsonValue each : sprite.fields["frames"].toArray()) {
        QJsonObject frame = each.toObject();
        for (const char* key : {"seen", "alternates", "astray"})
            frame.remove(key);
        frames.append(frame);
    }
    return frames;
}

} // namespace

bool isEdited(const RecordNode& record, const RecordNode& base)
{
    if (record.keyword != "sprite" || bareFramesOf(record) != bareFramesOf(base))
        return record != base;
    QJsonObject fields = record.fields;
    fields["frames"] = base.fields["frames"];
    return fields != base.fields;
}

QJsonObject baseForTraces(const RecordNode& base, const RecordNode& ours, const RecordNode& theirs)
{
    QJsonObject fields = base.fields;
    const QJsonValue former = base.fields["frames"];
    if (ours.keyword != "sprite" || ours.fields["frames"] == former || theirs.fields["frames"] == former)
        return fields;
    if (bareFramesOf(theirs) == bareFramesOf(base) || bareFramesOf(theirs) == bareFramesOf(ours))
        fields["frames"] = theirs.fields["frames"];
    else if (bareFramesOf(ours) == bareFramesOf(base))
        fields["frames"] = ours.fields["frames"];
    return fields;
}

} // namespace tilestride
