#include "core/formats/ldtk/entity_limits.h"

#include "core/formats/ldtk/definitions.h"
#include "core/formats/ldtk/project_tree.h"

namespace tilestride::ldtk {

namespace {

bool shareATag(const Json& tags, const Json& others)
{
    return std::ranges::any_of(tags.items(),
                               [&](const Json& tag) { return std::ranges::count(others.items(), tag) > 0; });
}

class LimitChecker {
public:
    explicit LimitChecker(const Json& root) : m_definitions(root, {})
    {
        for (const Json& level : root["levels"].items())
            for (const Json& instance : level["layerInstances"].items())
                for (const Json& entity : instance["entityInstances"].items())
                    m_kinds[entity["iid"].text()] = m_definitions.entity(entity["defUid"]);
    }

    void check(const Json& entity, const Json& instance, const Json& level)
    {
        const Json kind = m_definitions.entity(entity["defUid"]);
        const Json& layer = m_definitions.layer(instance["layerDefUid"]);
        const QString name = kind["identifier"].text();
        const QString subject =
            fmt(Tr::tr("the %1 at %2 in “%3”"), name, entity["__grid"].point(), level["identifier"].text());
        const auto tell = [&](const QString& what, const QString& sentence) {
            broken.emplace_back(entity["iid"].text() + what, sentence);
        };
        const bool isByWorld = kind["limitScope"] == "PerWorld";
        const QString scope = name + u' ' +
                              (isByWorld ? toText(level[worldKey].whole())
                                         : (kind["limitScope"] == "PerLayer" ? instance : level)["iid"].text());
        if (const int most = kind["maxCount"].whole(); most > 0 && ++m_counts[scope] > most)
            broken.emplace_back(scope + toText(m_counts[scope]),
                                fmt(isByWorld ? Tr::tr("a world may have at most %1 of %2, and “%3” has one more")
                                              : Tr::tr("“%3” may have at most %1 of %2"),
                                    most, name, level["identifier"].text()));
        if (shareATag(kind["tags"], layer["excludedTags"]) ||
            (!layer["requiredTags"].items().empty() && !shareATag(kind["tags"], layer["requiredTags"])))
            tell({}, fmt(Tr::tr("%1 is not allowed on the layer “%2”"), subject, layer["identifier"].text()));
        for (const Json& own : entity["fieldInstances"].items()) {
            const Json& field = kind["fieldDefs"].itemWith("uid", own["defUid"]);
            const QString fieldName = field["identifier"].text();
            for (const Json& value : own["__value"].isList() ? own["__value"].items() : Json::List{own["__value"]}) {
                if (value.isNull() && field["canBeNull"] == false)
                    tell(fieldName, fmt(Tr::tr("%1 needs a value for “%2”"), subject, fieldName));
                else if (value.has("entityIid") && !allows(field, kind, m_kinds.value(value["entityIid"].text())))
                    tell(fieldName + value["entityIid"].text(),
                         fmt(Tr::tr("“%2” of %1 may not refer to that type"), subject, fieldName));
            }
        }
    }

    std::vector<std::pair<QString, QString>> broken; ///< What each is known by, and its sentence.

private:
    static bool allows(const Json& field, const Json& kind, const Json& target)
    {
        const QString allowed = field["allowedRefs"].text();
        return target.isNull() || (allowed == "OnlySame"   ? target["uid"] == kind["uid"]
                                   : allowed == "OnlyTags" ? shareATag(target["tags"], field["allowedRefTags"])
                                                           : allowed != "OnlySpecificEntity" ||
                                                                 target["uid"] == field["allowedRefsEntityUid"]);
    }

    Definitions m_definitions;
    QHash<QString, Json> m_kinds; ///< By the iids of entities.
    QHash<QString, int> m_counts;
};

std::vector<std::pair<QString, QString>> brokenLimitsIn(const Json& root)
{
    LimitChecker checker(root);
    for (const Json& level : root["levels"].items())
        for (const Json& instance : level["layerInstances"].items())
            for (const Json& entity : instance["entityInstances"].items())
                checker.check(entity, instance, level);
    return checker.broken;
}

} // namespace

QStringList newlyBrokenLimits(const Json& before, const Json& after)
{
    QSet<QString> known;
    for (const auto& [key, sentence] : brokenLimitsIn(before))
        known.insert(key);
    QStringList sentences;
    for (const auto& [key, sentence] : brokenLimitsIn(after))
        if (!known.contains(key))
            sentences << sentence;
    sentences.removeDuplicates();
    return sentences;
}

} // namespace tilestride::ldtk
