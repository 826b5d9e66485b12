#pragma once

#include "tests/formats/field_records.h"
#include "tests/formats/model_fields.h"

namespace tilestride {

/// Where a field's record is made and found again.
template <typename Record>
struct RecordPlace {
    std::function<Record&(Project&, Cell)> make;
    std::function<std::optional<Record>(const Project&, Cell)> find;
};

/// The lists of fields, and the ways in which they describe one.
class FieldTable {
public:
    FieldTable()
    {
        addFieldsOfProject();
        addFieldsOfLevel();
        addFieldsOfLayers();
        addFieldsOfObjects();
        addFieldsOfTiles();
        addFieldsOfMechanics();
        addFieldsOfArt();
        addFieldsOfTransitions();
    }

    std::vector<ModelField> fields;

private:
    using Fill = std::function<void(Project&, Cell)>;

    template <typename Record, typename Value>
    ModelField& value(const QString& name, const QString& lossName, const RecordPlace<Record>& place,
                      Value Record::*member, const std::type_identity_t<Value>& unusual)
    {
        ModelField& field = custom(
            name, lossName, [=](Project& project, Cell cell) { place.make(project, cell).*member = unusual; },
            [=](const Project& read, Cell cell) {
                const auto record = place.find(read, cell);
                return record && (*record).*member == unusual;
            });
        field.prepare = place.make;
        return field;
    }

    ModelField& custom(const QString& name, const QString& lossName, const Fill& fill,
                       const std::function<bool(const Project&, Cell)>& isIn, const Fill& prepare = {})
    {
        return fields.emplace_back(ModelField{
            name, lossName, fill, [=](const Project& read, const Project&, Cell cell) { return isIn(read, cell); },
            false, prepare});
    }

    /// For what a format may keep in another form, so long as it looks the same.
    ModelField& drawn(const QString& name, const QString& lossName, const Fill& fill, const Fill& prepare = tileToFill)
    {
        const auto looksTheSame = [](const Project& read, const Project& filled, Cell cell) {
            return picturesAround(read, cell) == picturesAround(filled, cell);
        };
        return fields.emplace_back(ModelField{name, "\\bart\\b|" + lossName, fill, looksTheSame, false, prepare});
    }

    static void forEditing(ModelField& field) { field.onlyServesEditing = true; }

    void addFieldsOfProject();
    void addFieldsOfLevel();
    void addFieldsOfLayers();
    void addFieldsOfObjects();
    void addFieldsOfMechanics();
    void addFieldsOfTiles();
    void addFieldsOfArt();
    void addFieldsOfTransitions();

    Properties m_properties{{"colour", PropertyType::Color, "#102030"},
                            {"count", PropertyType::Integer, 3},
                            {"open", PropertyType::Boolean, true},
                            {"share", PropertyType::Number, 0.25},
                            {"words", PropertyType::Text, "a <b>\n\"c\""}};
};

} // namespace tilestride
