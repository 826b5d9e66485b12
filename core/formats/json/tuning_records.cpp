#include "core/formats/json/tuning_records.h"

namespace tilestride {

TuningChanges readTuningChanges(Fields fields)
{
    TuningChanges changes;
    for (const TuningField& field : tuningFields) {
        if (!fields.has(field.name))
            continue;
        if (field.kind == TuningField::Switch && !fields.value(field.name).isDouble())
            changes[field.name] = fields.flag(field.name) ? 1 : 0;
        else if (field.kind == TuningField::Number)
            changes[field.name] = fields.number(field.name, Tuning().*field.value, field.least, field.most);
        else
            changes[field.name] = fields.integer(field.name, 0, qRound(field.least), qRound(field.most));
    }
    fields.warnOfOthers();
    return changes;
}

QString tuningChangesJson(const TuningChanges& changes)
{
    Record record;
    for (const TuningField& field : tuningFields) {
        const double value = changes.value(field.name);
        record.addIf(changes.contains(field.name), field.name,
                     field.kind == TuningField::Switch ? QJsonValue(value != 0) : QJsonValue(value));
    }
    return record.text();
}

Abilities readAbilities(Fields fields)
{
    Abilities abilities;
    for (const QString& item : fields.keys()) {
        if (item.trimmed().isEmpty())
            fields.reject(Tr::tr("an ability needs the name of an item"));
        abilities[item.trimmed()] = readTuningChanges(fields.object(item));
    }
    return abilities;
}

QString abilitiesJson(const Abilities& abilities)
{
    Record record;
    for (const auto& [item, changes] : abilities.asKeyValueRange())
        record.addJson(item, tuningChangesJson(changes));
    return record.text();
}

} // namespace tilestride
