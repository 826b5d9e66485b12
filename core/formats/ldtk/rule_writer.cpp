#include "core/formats/ldtk/rule_writer.h"

#include "core/base/limits.h"
#include "core/formats/ldtk/records.h"

namespace tilestride::ldtk {

namespace {

tl::unexpected<Problem> cannotSay(const QString& reason)
{
    return fail("not-held", reason);
}

/// LDtk turns off what makes no difference to a pattern, and so would draw other tiles than the rule did here.
void dropWhatLdtkDrops(PatternRule& rule, const std::vector<int>& pattern, int size)
{
    for (const unsigned mirror : {FlipHorizontal, FlipVertical}) {
        bool isSymmetric = true;
        forEachCell({0, 0, size, size}, [&](Cell cell) {
            const Cell other =
                mirror == FlipHorizontal ? Cell(size - 1 - cell.x(), cell.y()) : Cell(cell.x(), size - 1 - cell.y());
            isSymmetric = isSymmetric && pattern[indexOf(cell, {size, size})] == pattern[indexOf(other, {size, size})];
        });
        rule.mirrors &= isSymmetric ? ~mirror : ~0U;
    }
    if ((rule.stagger == RuleStagger::Rows ? rule.every.width() : rule.every.height()) == 1)
        rule.stagger = RuleStagger::None;
}

class RuleSpeller {
public:
    RuleSpeller(const Job& job, const RuleFrame& frame)
        : m_job(job), m_frame(frame), m_opaque(frame.tileset ? opaqueTilesOf(*frame.tileset) : QString())
    {
    }

    /// All but its uid. Afterwards the rule is what LDtk makes of it. `kept` is null for a new one.
    Result<Json::Members> spell(PatternRule& rule, const Json& kept) const
    {
        const auto pattern = patternOf(rule, kept);
        TILESTRIDE_CHECK(pattern);
        const auto art = artOf(rule, kept);
        TILESTRIDE_CHECK(art);
        const bool looksAround =
            std::ranges::any_of(rule.pattern, [](const PatternTest& test) { return !test.at.isNull(); });
        if (rule.outside == RuleOutside::Nearest && looksAround)
            rule.outside = RuleOutside::Fails;
        Json record = Json::Members{
            {"active", rule.enabled},
            {"alpha", withThreeDecimals(rule.opacity)},
            {"chance", withThreeDecimals(rule.chance / 100)},
            {"breakOnMatch", rule.stops},
            {"flipX", (rule.mirrors & FlipHorizontal) != 0},
            {"flipY", (rule.mirrors & FlipVertical) != 0},
            {"xModulo", rule.every.width()},
            {"yModulo", rule.every.height()},
            {"xOffset", rule.firstCell.x() % (limits::levelSide + 1)},
            {"yOffset", rule.firstCell.y() % (limits::levelSide + 1)},
            {"tileXOffset", rule.offset.x()},
            {"tileYOffset", rule.offset.y()},
            {"tileRandomXMin", rule.leastJitter.x()},
            {"tileRandomXMax", rule.mostJitter.x()},
            {"tileRandomYMin", rule.leastJitter.y()},
            {"tileRandomYMax", rule.mostJitter.y()},
            {"checker", std::array{"None", "Horizontal", "Vertical"}.at(static_cast<int>(rule.stagger))},
            {"outOfBoundsValue", rule.outside == RuleOutside::Tile    ? Json(m_frame.values.numberOf(rule.outsideTile))
                                 : rule.outside == RuleOutside::Empty ? Json(0)
                                                                      : Json()},
            {"perlinActive", rule.noise.has_value()}};
        if (rule.noise)
            record.set({{"perlinSeed", rule.noise->seed},
                        {"perlinScale", withThreeDecimals(rule.noise->scale)},
                        {"perlinOctaves", rule.noise->octaves}});
        record.set(*pattern);
        record.set(*art);
        return record.members();
    }

private:
    Result<Json::Members> patternOf(PatternRule& rule, const Json& kept) const
    {
        int reach = kept["size"].whole() / 2;
        for (const PatternTest& test : rule.pattern)
            reach = std::max({reach, std::abs(test.at.x()), std::abs(test.at.y())});
        const int size = 2 * reach + 1;
        std::vector<int> pattern(areaOf({size, size}));
        for (const PatternTest& test : rule.pattern) {
            int& entry = pattern[indexOf(test.at + QPoint(reach, reach), {size, size})];
            if (!test.layer.isEmpty() || entry != 0)
                return cannotSay(Tr::tr("LDtk's rules read one layer, and ask one thing of a cell"));
            const std::optional<int> wanted = m_frame.values.entryFor(test);
            if (!wanted)
                return cannotSay(Tr::tr(
                    "a cell of a pattern in LDtk asks for one value, or for those that have the same first tag"));
            entry = test.negated ? -*wanted : *wanted;
        }
        const Json entries = Json::List(pattern.begin(), pattern.end());
        const unsigned keptMirrors = flipsOf(kept["flipX"].flag(), kept["flipY"].flag());
        if (entries != kept["pattern"] || rule.mirrors != keptMirrors ||
            (rule.stagger != RuleStagger::None && kept["checker"] == "None") ||
            rule.every != QSize(kept["xModulo"].whole(1), kept["yModulo"].whole(1)))
            dropWhatLdtkDrops(rule, pattern, size);
        return Json::Members{{"size", size}, {"pattern", entries}};
    }

    /// Whether the parts lie where LDtk puts them in that mode, to the pixel.
    [[nodiscard]] bool liesSo(const PatternRule& rule, const Json& choices, bool isStamp, QPointF pivot) const
    {
        const auto inPixels = [this](QPointF at) {
            return QPoint(static_cast<int>(at.x() * m_frame.slot.grid), static_cast<int>(at.y() * m_frame.slot.grid));
        };
        for (int choice = 0; choice < std::ssize(rule.choices); ++choice)
            for (int part = 0; part < std::ssize(rule.choices[choice]); ++part)
                if (const QPointF at = isStamp ? placeInStamp(*m_frame.tileset, choices.at(choice), part, pivot,
                                                              m_frame.slot.definition)
                                               : QPointF();
                    inPixels(at) != inPixels(rule.choices[choice][part].at))
                    return false;
        return true;
    }

    [[nodiscard]] QPointF likelyPivot(const PatternRule& rule, const Json& choices) const
    {
        QPointF pivot;
        for (int choice = 0; choice < std::ssize(rule.choices); ++choice) {
            if (rule.choices[choice].empty())
                continue;
            const QSize stamp = m_frame.tileset->cellsOf(choices.at(choice)).size();
            const QPointF way = placeInStamp(*m_frame.tileset, choices.at(choice), 0, {}, m_frame.slot.definition) -
                                rule.choices[choice].front().at;
            pivot = {stamp.width() > 1 ? way.x() / (stamp.width() - 1) : pivot.x(),
                     stamp.height() > 1 ? way.y() / (stamp.height() - 1) : pivot.y()};
        }
        return {withThreeDecimals(std::clamp(pivot.x(), 0.0, 1.0)), withThreeDecimals(std::clamp(pivot.y(), 0.0, 1.0))};
    }

    Result<Json> choicesOf(PatternRule& rule) const
    {
        Json::List choices;
        for (RuleChoice& choice : rule.choices) {
            Json::List tiles;
            for (RulePart& part : choice) {
                const std::optional<int> tile =
                    m_frame.tileset ? m_frame.tilesets.tileOfPart(part, *m_frame.tileset, m_frame.slot.grid)
                                    : std::nullopt;
                if (!tile)
                    return cannotSay(Tr::tr("LDtk's rules draw only the plain tiles of their layer's tileset"));
                part.covers = m_opaque.mid(*tile, 1) == "1";
                tiles.emplace_back(*tile);
            }
            choices.emplace_back(tiles);
        }
        return Json(choices);
    }

    Result<Json::Members> artOf(PatternRule& rule, const Json& kept) const
    {
        const auto choices = choicesOf(rule);
        TILESTRIDE_CHECK(choices);
        const std::array<std::pair<bool, QPointF>, 3> ways{
            {{kept["tileMode"] == "Stamp", {kept["pivotX"].number(), kept["pivotY"].number()}},
             {false, {}},
             {true, likelyPivot(rule, *choices)}}};
        const auto way = std::ranges::find_if(
            ways, [&](const auto& each) { return liesSo(rule, *choices, each.first, each.second); });
        if (way == ways.end())
            return cannotSay(Tr::tr("the tiles of a stamp in LDtk lie as they do in the tileset"));
        Json::Members members{
            {"tileMode", way->first ? "Stamp" : "Single"}, {"pivotX", way->second.x()}, {"pivotY", way->second.y()}};
        if (!m_job.definitions.isOlderThan({1, 5}) && kept["tileIds"].items().empty()) {
            members.emplace_back("tileRectsIds", *choices);
            return members;
        }
        Json::List tiles;
        for (const Json& choice : choices->items())
            tiles.insert(tiles.end(), choice.items().begin(), choice.items().end());
        members.emplace_back("tileIds", tiles);
        if (!tiles.empty() && choicesOfRule(members) != *choices)
            return cannotSay(Tr::tr("before LDtk 1.5, a rule has one stamp at most"));
        return members;
    }

    const Job& m_job;
    const RuleFrame& m_frame;
    QString m_opaque;
};

/// What differs in a way that shows.
bool drawsOtherwise(const PatternRule& rule, const PatternRule& adapted)
{
    return rule.outside != adapted.outside || rule.mirrors != adapted.mirrors || rule.stagger != adapted.stagger;
}

bool isRandom(const PatternRule& rule)
{
    return rule.chance < 100 || rule.choices.size() > 1 || rule.leastJitter != rule.mostJitter;
}

} // namespace

bool canSayAll(const Job& job, const RuleFrame& frame, const RuleSet& set)
{
    const RuleSpeller speller(job, frame);
    return set.rules.findIf([&](const PatternRule& rule) {
        PatternRule adapted = rule;
        return !speller.spell(adapted, {}) || (!job.isInPlace && drawsOtherwise(rule, adapted));
    }) == nullptr;
}

int uidOfGroup(Job& job, const Slot& slot, const RuleSet& set, const RuleGroup& group)
{
    const Json::List& kept = slot.definition["autoRuleGroups"].items();
    const auto idOf = [](const Json& each) { return idOfUid<RuleGroupId>(each["uid"].whole()); };
    auto found = std::ranges::find(kept, group.id, idOf);
    const bool isFirstOfItsName =
        set.groups.findIf([&](const RuleGroup& other) { return other.name == group.name; }) == &group;
    if (found == kept.end() && isFirstOfItsName)
        found = std::ranges::find_if(
            kept, [&](const Json& each) { return each["name"] == group.name && !set.groups.find(idOf(each)); });
    return found != kept.end() ? (*found)["uid"].whole()
                               : job.uids.uidFor(fmt("group %1 %2", slot.uid, group.id.text()));
}

Json::List ruleGroupsOf(Job& job, const RuleFrame& frame, const RuleSet& set)
{
    QHash<int, Json> unclaimed;
    for (const Json& group : frame.slot.definition["autoRuleGroups"].items())
        for (const Json& rule : group["rules"].items())
            unclaimed[rule["uid"].whole()] = rule;
    const RuleSpeller speller(job, frame);
    QHash<RuleGroupId, Json::List> rules;
    for (const PatternRule* rule : rulesInOrder(set)) {
        const PatternRule* holder = set.rules.find(idOfUid<RuleId>(rule->salt));
        const Json kept = !holder || holder == rule ? unclaimed.take(rule->salt) : Json();
        PatternRule adapted = *rule;
        const auto members = speller.spell(adapted, kept);
        if (!members) {
            job.note(fmt(kept.isNull() ? Tr::tr("the rule “%1” of “%2” is left out of the rules: %3")
                                       : Tr::tr("the rule “%1” of “%2” stays as it was: %3"),
                         titleOfRule(set, *rule), frame.slot.name, members.error().message));
            if (!kept.isNull())
                rules[rule->group].push_back(kept);
            continue;
        }
        adapted.salt = kept.isNull() ? job.uids.uidFor(fmt("rule %1 %2", frame.slot.uid, rule->id.text())) : rule->salt;
        rules[rule->group].emplace_back(*members).edit("uid") = adapted.salt;
        if (adapted.outside != rule->outside)
            job.note(Tr::tr(
                "LDtk's rules cannot take the nearest cell for what lies outside, so such patterns now fail there"));
        if (adapted.mirrors != rule->mirrors || adapted.stagger != rule->stagger)
            job.note(Tr::tr("LDtk's rules do not mirror a pattern that is symmetric, or stagger every line, so that is "
                            "turned off"));
        job.lose(Feature::RandomSeed, adapted.salt != rule->salt && isRandom(*rule) && !job.isInPlace);
        job.lose(Tr::tr("the names of rules"), job.isInPlace && !rule->name.isEmpty());
        if (adapted != *rule)
            job.settled.ruleSets.edit(set.id).rules.edit(rule->id) = adapted;
    }
    Json::List groups;
    for (const RuleGroup& group : set.groups) {
        QStringList biomes;
        for (const QString& biome : group.biomes)
            biomes << (std::ranges::any_of(job.read.project.enums,
                                           [&](const Enum& each) { return each.values.contains(biome); })
                           ? biome
                           : identifierFor(biome, job.root["identifierStyle"].text()));
        groups.emplace_back(Json::Members{{"uid", uidOfGroup(job, frame.slot, set, group)},
                                          {"name", group.name},
                                          {"active", group.enabled},
                                          {"isOptional", group.isOptional},
                                          {"rules", rules.value(group.id)},
                                          {"requiredBiomeValues", listOf(biomes)},
                                          {"biomeRequirementMode", group.needsAll ? 1 : 0}});
    }
    return groups;
}

} // namespace tilestride::ldtk
