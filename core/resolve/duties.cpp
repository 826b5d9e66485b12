#include "core/resolve/duties.h"

#include "core/base/text.h"
#include "core/resolve/level_view.h"

namespace tilestride {

namespace {

/// An object whose type has a duty that is to be spelled out.
struct Servant {
    const Level* level;
    LayerId layer;
    QPoint offset;
    const MapObject* object;
    Duty duty;
    std::optional<Property> field;
    Mechanics mechanics;

    [[nodiscard]] Cell cell() const { return object->cell(level->lattice(), offset); }
    [[nodiscard]] std::vector<Reference> targets() const
    {
        return field ? referencesIn({*field}, level->id) : std::vector<Reference>();
    }
};

/// A tick stands for the plain key, and a number for the key of that number.
Items itemsNamedBy(const std::optional<Property>& field)
{
    if (!field)
        return {{plainKeyItem, 1}};
    Items items;
    for (const QJsonValue value : field->type == PropertyType::Object ? QJsonArray() : itemsOf(field->value)) {
        const QString name = value.toBool()     ? plainKeyItem
                             : value.isDouble() ? fmt("%1 %2", QString(plainKeyItem), value.toInteger())
                                                : value.toString().trimmed();
        if (!name.isEmpty())
            ++items[name];
    }
    return items;
}

class DutySpeller {
public:
    explicit DutySpeller(Project& project) : m_project(project), m_before(project) {}

    void spell()
    {
        for (const Level& level : m_before.levels)
            for (const Layer& layer : effectiveLayers(level.layers))
                if (layer.objects())
                    gather(level, layer);
        for (Servant& servant : m_servants)
            linkLocks(servant);
        for (Servant& servant : m_servants) {
            Mechanics& mechanics = servant.mechanics;
            if (servant.duty == Duty::Gives)
                mechanics.gives.insert(itemsNamedBy(servant.field));
            if (servant.duty == Duty::Locks)
                addKeysToLock(servant);
            if (servant.duty == Duty::Leads)
                addWay(servant);
            if (!mechanics.isEmpty() && !(servant.duty == Duty::Opens && putBesideWall(servant)))
                edit(servant).mechanics = overlaid(mechanics, servant.object->mechanics);
        }
    }

private:
    using ObjectKey = std::pair<LevelId, ObjectId>;

    void gather(const Level& level, const Layer& layer)
    {
        for (const MapObject& object : findLayer(level.layers, layer.id)->objects()->objects) {
            const ObjectType* type = typeNamed(m_before.objectTypes, object.type);
            Servant servant{&level, layer.id, layer.offset, &object, type ? type->duty : Duty::None};
            const Property* own = type ? findProperty(object.properties, type->dutyField) : nullptr;
            if (const Property* field = own || !type ? own : findProperty(type->model.properties, type->dutyField))
                servant.field = *field;
            m_positions[{level.id, object.id}] = m_servants.size();
            m_servants.push_back(std::move(servant));
        }
    }

    Servant* find(Reference target)
    {
        const auto found = m_positions.constFind({target.level, target.object});
        return found == m_positions.cend() ? nullptr : &m_servants[*found];
    }

    MapObject& edit(const Servant& servant)
    {
        return findLayer(m_project.levels.edit(servant.level->id).layers, servant.layer)
            ->objects()
            ->objects.edit(servant.object->id);
    }

    /// A switch may name its locks, or a lock what opens it. Each such lock has an item of its own.
    void linkLocks(Servant& servant)
    {
        if (servant.duty != Duty::Opens && servant.duty != Duty::Locks)
            return;
        for (const Reference target : servant.targets()) {
            Servant* opener = &servant;
            Servant* lock = find(target);
            if (servant.duty == Duty::Locks)
                std::swap(opener, lock);
            if (!opener || !lock || lock->duty != Duty::Locks)
                continue;
            const QString item =
                fmt(Tr::tr("Switch for %1 %2 in %3"), lock->object->type, lock->cell(), lock->level->name);
            opener->mechanics.gives[item] = lock->mechanics.needs[item] = 1;
            lock->mechanics.spends = true;
        }
    }

    /// A switch stands in for the plain key, and that is used up. A key that has a name is kept.
    static void addKeysToLock(Servant& lock)
    {
        Items keys = itemsNamedBy(lock.field);
        if (!lock.mechanics.needs.isEmpty())
            keys.remove(plainKeyItem);
        lock.mechanics.needs.insert(keys);
        lock.mechanics.spends = keys.isEmpty() ? lock.mechanics.spends : keys.contains(plainKeyItem);
    }

    /// A switch in a wall is worked from the free cell that it is nearest to, or else from below. Returns whether it is
    /// one.
    bool putBesideWall(const Servant& servant)
    {
        if (!m_view || m_view->level().id != servant.level->id)
            m_view.emplace(m_before, servant.level->id);
        const Lattice lattice = servant.level->lattice();
        if (!m_view->isSolid(servant.cell()))
            return false;
        std::optional<QRect> best;
        const QPointF middle = servant.object->centre() + servant.offset + QPointF(0, 0.25);
        const auto distanceTo = [&](const QRect& box) { return (QRectF(box).center() - middle).manhattanLength(); };
        for (const Cell cell : lattice.neighboursOf(servant.cell()))
            if (lattice.bounds().contains(cell) && !m_view->isSolid(cell) &&
                (!best || distanceTo(lattice.boxOf(cell)) < distanceTo(*best)))
                best = lattice.boxOf(cell);
        if (best)
            findLayer(m_project.levels.edit(servant.level->id).layers, servant.layer)
                ->objects()
                ->objects.add({.id = {servant.object->id.value ^ ObjectId::last().value},
                               .type = servant.object->type,
                               .shape = ObjectShape::Point,
                               .position = QRectF(*best).center() - servant.offset,
                               .mechanics = servant.mechanics});
        return best.has_value();
    }

    std::optional<Exit> exitOf(const Servant& servant)
    {
        if (!servant.field) {
            const int next = m_before.levels.positionOf(servant.level->id) + 1;
            if (next < m_before.levels.size())
                return Exit{m_before.levels.at(next).id, m_before.levels.at(next).name};
            edit(servant).role = Role::Goal;
            return std::nullopt;
        }
        for (const Reference target : servant.targets())
            if (const Servant* arrival = find(target))
                return Exit{arrival->level->id, arrival->level->name, arrival->cell()};
        const QString name = servant.field->value.toString().trimmed();
        if (servant.field->type == PropertyType::Object || name.isEmpty())
            return std::nullopt;
        const Level* named = levelNamed(m_before, name);
        return Exit{named ? named->id : LevelId(), name};
    }

    void addWay(const Servant& servant)
    {
        const std::optional<Exit> exit = exitOf(servant);
        const Level& level = *servant.level;
        if (!exit || !level.bounds().contains(servant.cell()))
            return;
        QRect area = rectOf(servant.cell());
        if (const QSizeF cell = level.settings.tileSize; level.settings.tiling.isSquare()) {
            // The cells whose middles are well inside it.
            const QRectF box =
                servant.object->outline().boundingRect().translated(servant.offset).adjusted(1, 1, -1, -1);
            const QRect covered(Cell(qRound(box.left() / cell.width()), qRound(box.top() / cell.height())),
                                Cell(qRound(box.right() / cell.width()) - 1, qRound(box.bottom() / cell.height()) - 1));
            area |= covered.isEmpty() ? QRect() : covered & level.bounds();
        }
        m_project.levels.edit(level.id).doors.add({{servant.object->id.value}, area, *exit});
    }

    Project& m_project;
    const Project m_before;
    std::vector<Servant> m_servants;
    std::optional<LevelView> m_view;
    QHash<ObjectKey, std::size_t> m_positions;
};

} // namespace

Project withDutiesSpelledOut(Project project)
{
    const auto isSpelled = [](const ObjectType& type) {
        return type.duty != Duty::None && passageOf(type.duty) == Passage::Unset;
    };
    if (std::ranges::none_of(project.objectTypes, isSpelled))
        return project;
    DutySpeller(project).spell();
    for (ObjectType& type : project.objectTypes)
        if (isSpelled(type))
            type = {type.model, type.color};
    return project;
}

} // namespace tilestride
