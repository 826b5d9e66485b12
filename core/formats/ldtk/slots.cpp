#include "core/formats/ldtk/slots.h"

#include "core/formats/ldtk/background.h"
#include <QRegularExpression>

namespace tilestride::ldtk {

namespace {

int gridOf(const Layer& layer, const Level& level)
{
    return (layer.tiles() ? layer.tiles()->cellSize.value_or(level.settings.tileSize) : level.settings.tileSize)
        .width();
}

bool takes(const Slot& slot, int part, const Layer& layer)
{
    if (layer.rules())
        return slot.kind == SlotKind::AutoLayer
                   ? part == 0
                   : slot.kind == SlotKind::IntGrid && part == rulesOfIntGrid && !slot.definition.isNull();
    if (layer.objects())
        return slot.kind == SlotKind::Entities && part == 0;
    return slot.kind == SlotKind::Tiles ? part == 0 || (part > 0 && !slot.definition.isNull())
                                        : slot.kind == SlotKind::IntGrid && part == 0;
}

class SlotFinder {
public:
    explicit SlotFinder(Job& job) : m_job(job), m_orders(job.project.levels.size())
    {
        for (const Json& layer : job.definitions.layers()) {
            const auto kind = std::ranges::find(slotKindNames, layer["type"].text()) - slotKindNames.begin();
            m_byUid[layer["uid"].whole()] = add({static_cast<SlotKind>(kind), layer["identifier"].text(),
                                                 layer["gridSize"].whole(), layer["uid"].whole(), layer});
        }
    }

    std::vector<Slot> find()
    {
        std::vector<Waiting> waiting;
        for (int position = 0; const Level& level : m_job.project.levels) {
            for (const Layer& layer : effectiveLayers(level.layers))
                if (!isBackground(layer) &&
                    !(layer.tiles() && m_job.project.legends[layer.tiles()->legend].tiles.empty() && !isOfFile(layer)))
                    waiting.push_back({position, static_cast<int>(waiting.size()), &level, layer});
            ++position;
        }
        std::erase_if(waiting, [this](const Waiting& each) { return placeByName(each); });
        std::erase_if(waiting, [this](const Waiting& each) { return placeById(each); });
        for (const Waiting& each : waiting)
            if (!placeByName(each))
                place(each,
                      add({each.layer.objects() ? SlotKind::Entities
                           : each.layer.rules() ? SlotKind::AutoLayer
                                                : SlotKind::Tiles,
                           each.layer.name, gridOf(each.layer, *each.level)}),
                      0);
        std::vector<Slot> ordered;
        const std::vector<int> order = sharedOrder();
        for (const int position : order)
            if (Slot& slot = m_slots[position]; settle(slot))
                ordered.push_back(std::move(slot));
        return ordered;
    }

private:
    struct Waiting {
        int levelPosition;
        int height;
        const Level* level;
        Layer layer;
    };

    int add(Slot slot)
    {
        const int position = static_cast<int>(m_slots.size());
        m_byName[slot.name] << position;
        m_slots.push_back(std::move(slot));
        return position;
    }

    [[nodiscard]] std::optional<std::pair<int, int>> slotAndPartOf(LayerId id) const
    {
        const quint64 parts = idOfLayer(0, -1).value;
        const quint64 uid = id.value / parts - 1;
        const int slot = uid < quint64{1} << 30 ? m_byUid.value(static_cast<int>(uid), -1) : -1;
        return slot < 0 ? std::nullopt : std::optional(std::pair(slot, static_cast<int>(id.value % parts) - 1));
    }

    [[nodiscard]] bool isOfFile(const Layer& layer) const
    {
        return slotAndPartOf(layer.id) || m_byName.contains(layer.name);
    }

    bool place(const Waiting& each, int position, int part)
    {
        Slot& slot = m_slots[position];
        const bool mayChangeGrid = m_job.isInPlace && !slot.definition.isNull();
        const auto known = slot.uses.find(each.levelPosition);
        if (!takes(slot, part, each.layer) ||
            (known != slot.uses.end() && std::ranges::count(known->second, part, &LayerUse::part) > 0) ||
            (!mayChangeGrid && (each.layer.tiles() || slot.definition.isNull()) &&
             gridOf(each.layer, *each.level) != slot.grid))
            return false;
        slot.uses[each.levelPosition].push_back({each.level, each.layer, part});
        m_orders[each.levelPosition][each.height] = {position, each.layer.id};
        return true;
    }

    bool placeByName(const Waiting& each)
    {
        static const QRegularExpression ofPart(R"(^(.*) \((rules|[2-9]|[1-9]\d{1,2})\)$)");
        const auto placeAs = [&](const QString& name, int part) {
            return std::ranges::any_of(m_byName.value(name), [&](int slot) { return place(each, slot, part); });
        };
        const QRegularExpressionMatch found = ofPart.match(each.layer.name);
        return placeAs(each.layer.name, 0) ||
               (found.hasMatch() && placeAs(found.captured(1), found.captured(2).toInt() - 1));
    }

    bool placeById(const Waiting& each)
    {
        const auto known = slotAndPartOf(each.layer.id);
        if (!known || !place(each, known->first, known->second))
            return false;
        if (known->second == 0 && !m_byName[each.layer.name].contains(known->first))
            m_byName[each.layer.name] << known->first;
        return true;
    }

    [[nodiscard]] bool isReordered(int level) const
    {
        const Level* saved = m_job.saved.levels.find(m_job.project.levels.at(level).id);
        std::vector<std::ptrdiff_t> heights;
        const Layers before = saved ? effectiveLayers(saved->layers) : Layers();
        for (const auto& [height, placed] : m_orders[level])
            if (const auto found = std::ranges::find(before, placed.second, &Layer::id); found != before.end())
                heights.push_back(found - before.begin());
        return !std::ranges::is_sorted(heights);
    }

    /// The values of an IntGrid draw nothing if it has rules, so it lies where those do.
    [[nodiscard]] std::vector<int> drawingOrderIn(int level) const
    {
        std::vector<int> order;
        for (const auto& [height, placed] : m_orders[level]) {
            const std::vector<LayerUse>& uses = m_slots[placed.first].uses.at(level);
            const auto rules = std::ranges::find(uses, rulesOfIntGrid, &LayerUse::part);
            if (rules == uses.end() || rules->layer.id == placed.second)
                order.push_back(placed.first);
        }
        return order;
    }

    /// That of a level whose order has been changed, with each layer that it lacks above the one it follows elsewhere.
    std::vector<int> sharedOrder()
    {
        std::vector<int> levels;
        for (int level = 0; level < std::ssize(m_orders); ++level)
            levels.insert(isReordered(level) ? levels.begin() : levels.end(), level);
        std::vector<int> order;
        for (const int level : levels) {
            std::ptrdiff_t next = 0;
            for (const int slot : drawingOrderIn(level)) {
                if (std::ranges::count(order, slot) == 0)
                    order.insert(order.begin() + next, slot);
                next = std::max(next, std::ranges::find(order, slot) - order.begin() + 1);
            }
        }
        for (const int level : levels)
            followOrder(level, order);
        return order;
    }

    void followOrder(int level, const std::vector<int>& order)
    {
        const auto rankOf = [&](int slot) { return std::ranges::find(order, slot) - order.begin(); };
        if (std::ranges::is_sorted(drawingOrderIn(level), {}, rankOf))
            return;
        QHash<LayerId, std::ptrdiff_t> ranks;
        for (const auto& [height, placed] : m_orders[level])
            ranks[placed.second] = rankOf(placed.first);
        m_job.note(
            Tr::tr("LDtk's levels share their layers, so all of them get the layers in one order, with those of a "
                   "stack together"));
        std::ranges::stable_sort(m_job.settled.levels.edit(m_job.project.levels.at(level).id).layers, {},
                                 [&](const Layer& layer) { return ranks.value(layer.id, -1); });
    }

    [[nodiscard]] QHash<LayerId, int> heightsIn(int level) const
    {
        QHash<LayerId, int> heights;
        for (const auto& [height, placed] : m_orders[level])
            heights[placed.second] = height;
        return heights;
    }

    /// Returns false if the slot is not to be written.
    bool settle(Slot& slot)
    {
        QSet<int> grids;
        for (auto& [level, uses] : slot.uses) {
            std::ranges::sort(uses, {}, [&, height = heightsIn(level)](const LayerUse& use) {
                return use.layer.rules() ? -1 : height.value(use.layer.id);
            });

            for (const LayerUse& use : uses)
                if (use.layer.tiles())
                    grids.insert(slot.grid = gridOf(use.layer, *use.level));
        }
        if (grids.size() > 1)
            m_job.refuse("does-not-fit",
                         fmt(Tr::tr("LDtk's levels share their layers, so the cells of “%1” need one size "
                                    "in all of them; change that, or save as a project"),
                             slot.name));
        slot.uid = slot.definition.isNull() ? m_job.uids.uidFor(fmt("layer %1 %2 %3 %4", static_cast<int>(slot.kind),
                                                                    slot.grid, m_namesakes[slot.name]++, slot.name))
                                            : slot.uid;
        return slot.kind != SlotKind::IntGrid || !grids.isEmpty();
    }

    Job& m_job;
    std::vector<Slot> m_slots;
    QHash<QString, QList<int>> m_byName;
    QHash<int, int> m_byUid;
    QHash<QString, int> m_namesakes;
    std::vector<std::map<int, std::pair<int, LayerId>>> m_orders; ///< For each level, its slots and layers by height.
};

} // namespace

std::vector<const LayerUse*> Slot::allUses() const
{
    std::vector<const LayerUse*> all;
    for (const auto& [level, parts] : uses)
        for (const LayerUse& use : parts)
            all.push_back(&use);
    return all;
}

const LayerUse* Slot::rulesIn(int level) const
{
    const auto found = uses.find(level);
    return found != uses.end() && found->second.front().layer.rules() ? &found->second.front() : nullptr;
}

std::vector<Slot> slotsOf(Job& job)
{
    return SlotFinder(job).find();
}

const Slot* slotReadAs(const std::vector<Slot>& all, const Job& job, const LayerUse& rules, const QString& name)
{
    const Layer* read =
        name.isEmpty() ? nullptr : tileLayerNamed(rules.level->layers, rules.layer.rules()->nameHere(name));
    for (const Slot& slot : all)
        if (const auto found = slot.uses.find(job.project.levels.positionOf(rules.level->id));
            read && found != slot.uses.end())
            for (const LayerUse& use : found->second)
                if (use.layer.id == read->id)
                    return &slot;
    return nullptr;
}

bool hasMeaning(const Tile& tile)
{
    return tile.passage != Passage::Unset || tile.role != Role::None || tile.exit || !tile.mechanics.isEmpty() ||
           !tile.properties.empty();
}

} // namespace tilestride::ldtk
