#include "core/review/verdict_changes.h"

#include "core/base/text.h"
#include "core/review/frames.h"

namespace tilestride {

namespace {

bool isAboutReach(const QString& code)
{
    return code == "door-unreachable" || code == "goal-unreachable" || code == "pickup-unreachable";
}

/// "Treasure" becomes "The treasure", and "Bob's Hat" stays a name.
QString withArticle(const QString& name)
{
    const bool isPlainWord = name.size() > 1 && name[0].isLetter() && name.sliced(1) == name.sliced(1).toLower();
    return isPlainWord ? fmt(Tr::tr("The %1"), name.toLower()) : fmt("“%1”", name);
}

/// Names the doors, goals and pickups of one version.
class ThingNames {
public:
    explicit ThingNames(const Project& project) : m_project(project) {}

    /// Empty if the cell has no such thing.
    [[nodiscard]] QString at(LevelId level, Cell cell, const QString& code)
    {
        if (!m_project.levels.find(level))
            return {};
        if (!m_view || m_view->level().id != level)
            look(level);
        if (code == "door-unreachable")
            return m_view->exitAt(cell) ? fmt(Tr::tr("The door to %1"), m_view->exitAt(cell)->levelName) : QString();
        const auto isSought = [&](Role role, const Mechanics& mechanics) {
            return code == "goal-unreachable" ? role == Role::Goal : role == Role::Pickup || !mechanics.gives.isEmpty();
        };
        for (const MapObject* object : m_objects.values(cell))
            if (isSought(roleOf(*object, m_project.objectTypes), mechanicsOf(*object, m_project.objectTypes)))
                return !object->name.isEmpty()  ? fmt("“%1”", object->name)
                       : object->type.isEmpty() ? plainName(code)
                                                : withArticle(object->type);
        for (int layer = m_view->layerCount() - 1; layer >= 0; --layer)
            if (const Tile* tile = m_view->tileAt(layer, cell); tile && isSought(tile->role, tile->mechanics))
                return withArticle(tile->name);
        return {};
    }

    /// Empty if the level has none.
    [[nodiscard]] QString goalOf(LevelId level)
    {
        look(level);
        const std::vector<RoleCell> goals = m_view->cellsWithRole(Role::Goal);
        return goals.empty() ? QString() : at(level, goals.front().cell, "goal-unreachable");
    }

    [[nodiscard]] static QString plainName(const QString& code)
    {
        return code == "goal-unreachable"   ? Tr::tr("The goal")
               : code == "door-unreachable" ? Tr::tr("The door")
                                            : Tr::tr("The pickup");
    }

private:
    void look(LevelId level)
    {
        m_view.emplace(m_project, level);
        m_objects.clear();
        for (const Layer& layer : m_view->allLayers())
            if (layer.objects())
                for (const MapObject& object : layer.objects()->objects)
                    m_objects.insert(object.cell(m_view->level().lattice(), layer.offset), &object);
    }

    const Project& m_project;
    std::optional<LevelView> m_view;
    QMultiHash<Cell, const MapObject*> m_objects;
};

class VerdictComparer {
public:
    VerdictComparer(const Comparison& sides, Ending ending)
        : m_sides(sides), m_ending(ending), m_oldThings(sides.before), m_newThings(sides.after)
    {
    }

    /// The findings that one version has and the other lacks.
    void addOwn(const Findings& own, const Findings& others, bool areLater)
    {
        QHash<QString, int> shared;
        m_unknown.clear();
        for (const Finding& finding : others) {
            ++shared[identityOf(finding, !areLater)];
            if (finding.problem.code == "level-unreachable" || finding.problem.code == "undecided")
                m_unknown << finding.level;
        }
        for (const Finding& finding : own) {
            const Level* level = m_sides.after.levels.find(finding.level);
            if (shared[identityOf(finding, areLater)]-- > 0 || finding.problem.code == "unwinnable" || !level)
                continue;
            const std::optional<Cell> cell = cellIn(m_sides.after, finding, areLater);
            if (const QString words = wordsFor(finding, *level, cell, areLater); !words.isEmpty())
                changes.push_back({areLater, finding.problem.code, level->id, level->name, cell, words});
        }
    }

    VerdictChanges changes;

private:
    [[nodiscard]] std::optional<Cell> cellIn(const Project& version, const Finding& finding, bool isLater) const
    {
        const Level* other = version.levels.find(finding.level);
        if (!finding.problem.cell || !other)
            return finding.problem.cell;
        return cellInVersion((isLater ? m_sides.after : m_sides.before).levels[finding.level], *finding.problem.cell,
                             *other);
    }

    [[nodiscard]] QString identityOf(const Finding& finding, bool isLater) const
    {
        // An unknown key is told of at its first cell, wherever that is.
        const Problem& problem = finding.problem;
        const std::optional<Cell> cell =
            problem.code == "unknown-key" ? std::nullopt : cellIn(m_sides.after, finding, isLater);
        return fmt("%1 %2 %3 %4", finding.level.value, problem.code, problem.subject, cell ? toText(*cell) : QString());
    }

    QString wordsFor(const Finding& finding, const Level& level, std::optional<Cell> cell, bool isNew)
    {
        const Problem& problem = finding.problem;
        const QString place = cell ? fmt(Tr::tr("at %1 in %2"), *cell, level.name) : fmt(Tr::tr("in %1"), level.name);
        const bool wasThere = m_sides.before.levels.find(level.id) != nullptr;
        const bool hasWay = m_ending == Ending::Finishable || m_ending == Ending::NoGoal;
        // What the checks no longer get as far as has not been put right.
        if (!isNew &&
            ((isAboutReach(problem.code) && m_unknown.contains(level.id)) || (problem.code == "soft-lock" && !hasWay)))
            return {};
        if (const QString goal =
                problem.code == "level-unreachable" && isNew && wasThere ? m_newThings.goalOf(level.id) : QString();
            !goal.isEmpty())
            return fmt(Tr::tr("%1 can no longer be reached, and neither can its level, %2."), goal, level.name);
        if (problem.code == "level-unreachable")
            return fmt(!isNew     ? Tr::tr("The level %1 can now be reached.")
                       : wasThere ? Tr::tr("The level %1 can no longer be reached.")
                                  : Tr::tr("The level %1 cannot be reached."),
                       level.name);
        if (isAboutReach(problem.code) && cell) {
            const QString now = m_newThings.at(level.id, *cell, problem.code);
            const QString then = m_oldThings.at(level.id, *cellIn(m_sides.before, finding, isNew), problem.code);
            if (!isNew)
                return now.isEmpty() ? fmt(Tr::tr("%1 that could not be reached is gone, %2."),
                                           then.isEmpty() ? ThingNames::plainName(problem.code) : then, place)
                                     : fmt(Tr::tr("%1 can now be reached, %2."), now, place);
            return fmt(wasThere && then == now && !m_unknown.contains(level.id)
                           ? Tr::tr("%1 can no longer be reached, %2.")
                           : Tr::tr("%1 cannot be reached, %2."),
                       now.isEmpty() ? ThingNames::plainName(problem.code) : now, place);
        }
        const QString what = problem.code == "soft-lock"           ? Tr::tr("soft-lock")
                             : problem.severity == Severity::Error ? Tr::tr("error")
                                                                   : Tr::tr("warning");
        return fmt(isNew ? Tr::tr("A new %1 %2: %3.") : Tr::tr("The %1 %2 is gone: %3."), what, place, problem.message);
    }

    const Comparison& m_sides;
    Ending m_ending;         ///< Of the later version.
    QSet<LevelId> m_unknown; ///< The levels of whose things the other version does not say that they can be reached.
    ThingNames m_oldThings;
    ThingNames m_newThings;
};

VerdictChange changeOfEnding(const Project& project, Ending before, const Judgement& after)
{
    VerdictChange change{after.ending != Ending::Finishable, "unwinnable", project.startLevel};
    const auto cause =
        std::ranges::find(after.findings, "unwinnable", [](const Finding& finding) { return finding.problem.code; });
    if (cause != after.findings.end()) {
        change.level = cause->level;
        change.cell = cause->problem.cell;
    }
    change.levelName = project.levels[change.level].name;
    if (after.ending == Ending::Unwinnable)
        change.words = fmt(before == Ending::Finishable ? Tr::tr("The game can no longer be finished%1.")
                                                        : Tr::tr("The game cannot be finished%1."),
                           cause == after.findings.end()
                               ? QString()
                               : fmt(Tr::tr(": in %1, %2"), change.levelName, cause->problem.message.section(": ", 1)));
    else
        change.words = after.ending == Ending::Finishable ? Tr::tr("The game can now be finished.")
                       : after.ending == Ending::NoGoal   ? Tr::tr("The game no longer has a goal.")
                                                        : Tr::tr("Whether the game can be finished is now undecided.");
    return change;
}

} // namespace

VerdictChanges verdictChanges(const Comparison& sides, const Judgement& before, const Judgement& after)
{
    VerdictComparer comparer(sides, after.ending);
    comparer.addOwn(after.findings, before.findings, true);
    comparer.addOwn(before.findings, after.findings, false);
    if (before.ending != after.ending)
        comparer.changes.push_back(changeOfEnding(sides.after, before.ending, after));
    return comparer.changes;
}

QString unchangedVerdict(Ending ending)
{
    return std::array{Tr::tr("No verdict has changed. The game has no goal."),
                      Tr::tr("No verdict has changed. The game can be finished."),
                      Tr::tr("No verdict has changed. Whether the game can be finished is undecided."),
                      Tr::tr("No verdict has changed. The game still cannot be finished.")}
        .at(static_cast<int>(ending));
}

} // namespace tilestride
