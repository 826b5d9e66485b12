#include "core/load_save/spare_art.h"

#include "core/base/paths.h"

#include <QSet>

namespace tilestride {
namespace {

QSet<SpriteId> withHero(const Project& project, const std::vector<SpriteId>& sprites)
{
    QSet<SpriteId> all(sprites.begin(), sprites.end());
    return all.unite({project.hero.begin(), project.hero.end()});
}

QSet<SheetId> sheetsOfSprites(const Project& project, const QSet<SpriteId>& sprites)
{
    QSet<SheetId> sheets;
    for (const Sprite& sprite : project.sprites)
        for (const Frame& frame : sprites.contains(sprite.id) ? sprite.frames : std::vector<Frame>())
            sheets.insert(frame.sheet);
    return sheets;
}

QSet<SpriteId> spritesDrawnAnywhere(const Project& project)
{
    std::vector<LegendId> legends;
    for (const Legend& legend : project.legends)
        legends.push_back(legend.id);
    QSet<SpriteId> drawn = withHero(project, spritesOf(project, legends));
    for (const RuleSet& set : project.ruleSets)
        for (const PatternRule& rule : set.rules)
            forEachSpriteOfRule(rule, [&](SpriteId sprite) { drawn.insert(sprite); });
    return drawn;
}

} // namespace

SpareArt spareArtOf(const Project& project, const Level& level, const Project& saved, const QString& legendFile)
{
    const Project onDisk = readLegend(legendFile).value_or(Blueprint()).project;
    const QSet<SpriteId> drawnOnDisk = spritesDrawnAnywhere(onDisk);
    QMultiHash<QString, QRect> inReserve;
    for (const Sprite& sprite : onDisk.sprites)
        if (!drawnOnDisk.contains(sprite.id))
            inReserve.insert(sprite.name, sprite.frames.front().rect);

    SpareArt spare;
    const QSet<SpriteId> drawn = withHero(project, spritesOf(project, level));
    for (const Sprite& sprite : project.sprites)
        if (!drawn.contains(sprite.id) && inReserve.contains(sprite.name, sprite.frames.front().rect))
            spare.sprites.push_back(sprite.id);

    const bool isFirst = level.id == project.levels.at(0).id;
    const QSet<SheetId> usedHere = sheetsOfSprites(project, drawn);
    const QSet<SheetId> used = sheetsOfSprites(project, isFirst ? spritesDrawnAnywhere(project) : QSet<SpriteId>());
    const QSet<SheetId> usedBefore = sheetsOfSprites(saved, isFirst ? spritesDrawnAnywhere(saved) : QSet<SpriteId>());
    for (const Sheet& sheet : project.sheets) {
        const auto isSameImage = [&](const Sheet& other) { return realPath(other.image) == realPath(sheet.image); };
        const Sheet* before = saved.sheets.find(sheet.id);
        // Among several levels, one that was spare and is unchanged may be in another's file.
        const bool hasHome = before && *before == sheet && !usedBefore.contains(sheet.id) && project.levels.size() > 1;
        if (!sheet.image.isEmpty() && !usedHere.contains(sheet.id) &&
            (onDisk.sheets.findIf(isSameImage) || (isFirst && !used.contains(sheet.id) && !hasHome)))
            spare.sheets.push_back(sheet.id);
    }
    return spare;
}

} // namespace tilestride
