#pragma once

#include "core/formats/ldtk/field_values.h"
#include "core/formats/ldtk/job.h"
#include <deque>

namespace tilestride::ldtk {

/// The fields of one entity definition, or of the levels.
class FieldList {
public:
    /// One of that name stays as it is. `isDefault` says that its value is the field's default.
    void add(const Property& property, bool isDefault);
    [[nodiscard]] const Properties& models() const { return m_models; }
    /// Null if there is none of that name.
    [[nodiscard]] Json uidOf(const QString& name) const;

private:
    friend class FieldBook;

    Properties m_models;
    QSet<QString> m_withLines;
    std::vector<int> m_uids;
};

/// Writes enums, field definitions and their values.
class FieldBook {
public:
    explicit FieldBook(Job& job);

    /// "fieldDefs" or "levelFields". `kept` is what the file has, and `owner` tells the lists apart.
    [[nodiscard]] Json::List definitionsOf(FieldList& fields, const Json& kept, const QString& owner, bool hasDefaults);
    /// "fieldInstances", once the definitions have been made.
    [[nodiscard]] Json::List instancesOf(const FieldList& fields, const Properties& own, const FieldPlace& place);
    /// "enums" or "externalEnums", once all definitions have been made.
    [[nodiscard]] Json::List enums(bool external) const;

private:
    struct WrittenEnum {
        Enum source;
        Json record;
        bool isExternal = false;
    };

    const WrittenEnum& addEnum(const Enum& source, const Json& kept);
    /// Null if it has no choices.
    const WrittenEnum* enumOf(const Property& property);
    [[nodiscard]] QString typeOf(const Property& property, const Json& kept, bool hasLines);
    [[nodiscard]] Json valuesOf(Property property, const Property& field, const FieldPlace& place);

    Job& m_job;
    Identifiers m_names;
    std::deque<WrittenEnum> m_enums;
};

/// Where a reference has been changed whose field is symmetrical, changes the one that points back.
[[nodiscard]] Project withReferencesReturned(Project project, const Project& saved, const Definitions& definitions);

} // namespace tilestride::ldtk
