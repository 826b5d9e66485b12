#pragma once

#include "core/formats/json/record_readers.h"
#include "core/formats/json/record_writers.h"
#include "core/model/map_object.h"

namespace tilestride {

/// Properties and objects, as project, legend and baked files spell them.

/// A file is named relative to `folder`.
[[nodiscard]] QJsonValue storedValue(const Property& property, const QString& folder);
/// Files are written relative to `folder`.
void writeProperties(Record& record, const Properties& properties, const QString& folder);
/// Files are relative to the log's folder.
[[nodiscard]] Properties readProperties(Fields& fields);
void writeForeign(Record& record, const QJsonObject& foreign);

/// All but its id.
void writeObject(Record& record, const MapObject& object, const References& references);
[[nodiscard]] MapObject readObject(Fields& fields, const FindSprite& findSprite);
/// They are members of the type's record.
void writeDuty(Record& record, const ObjectType& type);
void readDuty(Fields& fields, ObjectType& type);
/// A pair of numbers, which need not be whole.
[[nodiscard]] QPointF readPair(Fields& fields, const QString& key, QPointF fallback = {});
[[nodiscard]] QJsonArray pairJson(QPointF pair);

} // namespace tilestride
