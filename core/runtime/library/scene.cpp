#include "scene.h"

#include "level_reader.h"

#include <numeric>

namespace tilestride::library {
namespace {

constexpr int bandHeight = 64;

class SceneReader {
public:
    SceneReader(const CompiledLevel& level, Point atlasSize) : m_level(level), m_atlasSize(atlasSize) {}

    Scene read(const Json& record)
    {
        for (const Json& picture : record["pictures"].items())
            m_scene.pictures.push_back(pictureOf(picture));
        m_scene.background = record["background"].integer(0, 0xffffff);
        m_scene.backdrop = record["backdrop"].indexInto(m_scene.pictures.size());
        const Point backdrop = m_scene.pictures[m_scene.backdrop].area.size;
        record["backdrop"].require(std::min(backdrop.x, backdrop.y) >= 32, "at least 32 pixels a side");
        if (record["parallaxOrigin"].exists())
            m_scene.parallaxOrigin = record["parallaxOrigin"].point(-farthestPixel, farthestPixel);
        m_scene.isSorted = record["sorted"].flag();
        for (const Json& part : record["parts"].items())
            m_scene.parts.push_back({part["name"].text(), part["object"].text()});
        for (const Json& layer : record["layers"].items())
            m_scene.layers.push_back(layerOf(layer));
        readFigures(record);
        return std::move(m_scene);
    }

private:
    [[nodiscard]] Picture pictureOf(const Json& record) const
    {
        Picture picture{
            .loops = !record["once"].flag(),
            .area = {record["offset"].point(-farthestPixel, farthestPixel), record["size"].point(1, 1 << 15)}};
        const std::vector<int> pages = record["pages"].integers(3, 0, 1 << 30);
        for (auto page = pages.begin(); page != pages.end(); page += 3) {
            const Point end = Point{page[0], page[1]} + picture.area.size;
            record["pages"].require(end.x <= m_atlasSize.x && end.y <= m_atlasSize.y, "inside the atlas");
            picture.pages.push_back({{page[0], page[1]}, page[2]});
        }
        record["pages"].require(!pages.empty(), "there");
        return picture;
    }

    [[nodiscard]] SceneLayer layerOf(const Json& record) const
    {
        SceneLayer layer;
        layer.isOverFigures = record["over"].flag();
        layer.isSorted = record["sorted"].flag();
        layer.stands = record["depths"].exists();
        layer.alpha = record["alpha"].integer(0, 255);
        layer.blend = record["blend"].integerOr(0, 0, 255);
        layer.parallax = record["parallax"].point(-(1 << 30), 1 << 30);
        // Each place is counted from the one before.
        const std::vector<int> steps = record["decals"].integers(3, -2 * farthestPixel, 2 * farthestPixel);
        Point at;
        for (auto step = steps.begin(); step != steps.end(); step += 3) {
            at += {step[1], step[2]};
            record["decals"].require(step[0] >= 0 && step[0] < std::ssize(m_scene.pictures) &&
                                         std::max(std::abs(at.x), std::abs(at.y)) <= farthestPixel,
                                     "of pictures and places that there are");
            layer.decals.push_back({step[0], at});
        }
        const std::vector<int> depths = record["depths"].integers(1, -farthestPixel, farthestPixel);
        record["depths"].require(!layer.stands || depths.size() == layer.decals.size(), "as many as the decals");
        for (std::size_t decal = 0; decal < depths.size(); ++decal)
            layer.decals[decal].depth = depths[decal];
        for (const int decal : record["ofMobs"].integers(1, 0, static_cast<int>(layer.decals.size()) - 1))
            layer.decals[decal].isOfMob = true;
        readConditions(layer, record["untilTaken"], false);
        readConditions(layer, record["onceTaken"], true);
        layer.index(m_scene.pictures);
        return layer;
    }

    void readConditions(SceneLayer& layer, const Json& list, bool isLeftBehind) const
    {
        const std::vector<int> pairs = list.integers(2, 0, 1 << 30);
        for (auto pair = pairs.begin(); pair != pairs.end(); pair += 2) {
            list.require(pair[0] < std::ssize(layer.decals) && pair[1] < std::ssize(m_scene.parts),
                         "of decals and parts that there are");
            layer.decals[pair[0]].part = pair[1];
            layer.decals[pair[0]].isLeftBehind = isLeftBehind;
        }
    }

    [[nodiscard]] Look lookOf(const Json& record) const
    {
        if (!record.exists())
            return {};
        Look look{record["picture"].indexInto(m_scene.pictures.size())};
        if (record["depth"].exists())
            look.depth = record["depth"].integer(-farthestPixel, farthestPixel);
        return look;
    }

    [[nodiscard]] PoseLooks posesOf(const Json& list) const
    {
        PoseLooks looks;
        const std::vector<Json> records = list.items();
        list.require(records.size() == looks.size(), "a look for each pose");
        std::ranges::transform(records, looks.begin(), [this](const Json& record) { return lookOf(record); });
        return looks;
    }

    [[nodiscard]] Prop propOf(const Json& record, int least = 0) const
    {
        return {none, record["part"].integer(least, static_cast<int>(m_scene.parts.size()) - 1), lookOf(record["look"]),
                lookOf(record["whenOn"])};
    }

    void readFigures(const Json& record)
    {
        for (const Json& prop : record["props"].items())
            m_scene.props.emplace_back(propOf(prop)).trigger = prop["trigger"].indexInto(m_level.triggers.size());
        record["props"].require(std::ranges::is_sorted(m_scene.props, {}, &Prop::trigger), "in order");
        for (const Json& block : record["blocks"].items())
            m_scene.blocks.push_back(propOf(block, none)); // A door that is a block has no part.
        record["blocks"].require(m_scene.blocks.size() == m_level.blocks.size(), "as many as the level's");
        for (const Json& platform : record["platforms"].items())
            m_scene.platforms.push_back(propOf(platform));
        record["platforms"].require(m_scene.platforms.size() == m_level.platforms.size(), "as many as the level's");
        for (const Json& looks : record["mobLooks"].items())
            m_scene.mobLooks.push_back(posesOf(looks));
        m_scene.mobs = record["mobs"].integers(1, 0, static_cast<int>(m_scene.mobLooks.size()) - 1);
        record["mobs"].require(m_scene.mobs.size() == m_level.mobs.size(), "as many as the level's");
        m_scene.heroAtRest = posesOf(record["heroAtRest"]);
        m_scene.heroMoving = posesOf(record["heroMoving"]);
    }

    const CompiledLevel& m_level;
    Point m_atlasSize;
    Scene m_scene;
};

} // namespace

Point SceneLayer::keyOf(int decal) const
{
    return {floorDiv(decals[decal].at.y, bandHeight), decals[decal].at.x};
}

void SceneLayer::index(const std::vector<Picture>& pictures)
{
    for (const Decal& decal : decals)
        m_reach = m_reach.united(pictures[decal.picture].area);
    m_byPlace.resize(decals.size());
    std::iota(m_byPlace.begin(), m_byPlace.end(), 0);
    std::ranges::stable_sort(m_byPlace, {}, [this](int decal) { return keyOf(decal); });
}

std::vector<int> SceneLayer::find(const Box& pixels) const
{
    const Point first = pixels.corner - m_reach.end();
    const Point end = pixels.end() - m_reach.corner;
    const auto firstFrom = [this](int band, int x) {
        return std::ranges::lower_bound(m_byPlace, Point{band, x}, {}, [this](int decal) { return keyOf(decal); });
    };
    std::vector<int> found;
    for (auto next = firstFrom(floorDiv(first.y, bandHeight), first.x);
         next != m_byPlace.end() && keyOf(*next).x <= floorDiv(end.y, bandHeight);) {
        const int band = keyOf(*next).x;
        found.insert(found.end(), firstFrom(band, first.x), firstFrom(band, end.x));
        next = firstFrom(band + 1, first.x);
    }
    std::ranges::sort(found);
    return found;
}

Scene readScene(const Json& record, const CompiledLevel& level, Point atlasSize)
{
    return SceneReader(level, atlasSize).read(record);
}

} // namespace tilestride::library
