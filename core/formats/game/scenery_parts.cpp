#include "core/formats/game/scenery_parts.h"

#include "core/base/limits.h"
#include <tsl/robin_map.h>

namespace tilestride {

namespace {

quint64 identityOf(const Decal& decal)
{
    const quint64 what = mixed(decal.object.value) + hashOf(decal.book, decal.layer, decal.depth);
    return hashOf(hashOf(what, decal.at.x(), decal.at.y()), decal.cell.x(), decal.cell.y());
}

/// For each of some decals, whether the others have it too.
std::vector<bool> sharedWith(const std::vector<Decal>& decals, const std::vector<Decal>& others)
{
    tsl::robin_map<quint64, int> counts;
    for (const Decal& decal : others)
        ++counts[identityOf(decal)];
    std::vector<bool> shared;
    for (const Decal& decal : decals) {
        const auto found = counts.find(identityOf(decal));
        shared.push_back(found != counts.end() && found.value()-- > 0);
    }
    return shared;
}

} // namespace

int SceneryParts::add(const PlaySource& source, Point cell)
{
    const int next = static_cast<int>(m_parts.size());
    if (source.object) {
        if (m_ofObjects.contains(source.object))
            return m_ofObjects[source.object];
        m_ofObjects[source.object] = next;
    } else if (source.layer) {
        for (const int part : m_ofCells[toQt(cell)])
            if (m_parts[part].source.layer == source.layer)
                return part;
        m_ofCells[toQt(cell)].push_back(next);
    } else {
        return none;
    }
    m_parts.push_back({source, cell});
    return next;
}

Project SceneryParts::withoutAny() const
{
    Project bare = m_view.project();
    Taker taker(bare, m_view);
    for (const Part& part : m_parts)
        taker.take(part.source, part.cell);
    taker.finish();
    return bare;
}

int SceneryParts::ownerOf(const Decal& decal) const
{
    if (decal.object)
        return m_ofObjects.value(decal.object, none);
    const Layer& layer = m_view.allLayers()[decal.layer];
    // A pattern of a rule looks farther than a transition does.
    const int sight = layer.rules() ? limits::patternReach : 2;
    std::pair best(std::numeric_limits<int>::max(), none);
    forEachCell(rectOf(decal.cell) + (QMargins() + sight), [&](Cell cell) {
        for (const int part : m_ofCells.value(cell)) {
            const int distance = (cell - decal.cell).manhattanLength();
            best = std::min(best, std::pair(2 * distance + (m_parts[part].source.layer == layer.id ? 0 : 1), part));
        }
    });
    return best.second;
}

std::vector<ChangingDecal> SceneryParts::merged(const DecalLayer& whole, const DecalLayer& bare) const
{
    const std::vector<bool> stays = sharedWith(whole.decals, bare.decals);
    const std::vector<bool> wasThere = sharedWith(bare.decals, whole.decals);
    std::vector<ChangingDecal> all;
    std::size_t next = 0;
    const auto addLeftBehind = [&] {
        for (; next < bare.decals.size() && !wasThere[next]; ++next)
            if (const int part = ownerOf(bare.decals[next]); part != none)
                all.push_back({bare.decals[next], part, true});
    };
    addLeftBehind();
    for (std::size_t position = 0; position < whole.decals.size(); ++position) {
        all.push_back({whole.decals[position], stays[position] ? none : ownerOf(whole.decals[position])});
        next += stays[position] ? 1 : 0;
        addLeftBehind();
    }
    std::erase_if(all, [](const ChangingDecal& each) { return each.decal.isHidden; });
    if (whole.stands())
        std::ranges::stable_sort(all, {}, [](const ChangingDecal& each) { return each.decal.depth; });
    return all;
}

} // namespace tilestride
