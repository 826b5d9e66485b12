#include "core/scripts/handle.h"

#include "core/base/text.h"

namespace tilestride {

namespace {

const QStringList handleKinds{"level", "layer", "tile", "object", "door", "type"};

} // namespace

Handle Handle::of(LevelId level, const Layer& layer)
{
    return {.kind = ToLayer, .level = level, .layer = layer.id, .name = layerKindNames.at(layer.content.index())};
}

std::optional<Handle> Handle::fromText(const QString& text)
{
    const QStringList parts = text.split(u'/');
    if (parts.size() < 6 || !handleKinds.contains(parts[0]))
        return std::nullopt;
    return Handle{static_cast<Kind>(handleKinds.indexOf(parts[0])),
                  LevelId::fromText(parts[1]),
                  LayerId::fromText(parts[2]),
                  LegendId::fromText(parts[3]),
                  parts[4].toULongLong(),
                  text.section(u'/', 5)};
}

QJsonValue Handle::json() const
{
    return QJsonObject{
        {"@", fmt("%1/%2/%3/%4/%5/%6", handleKinds[kind], level.text(), layer.text(), legend.text(), id, name)}};
}

} // namespace tilestride
