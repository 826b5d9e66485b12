#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/formats/json/record_writers.h"
#include "core/formats/json/terrain_records.h"
#include "core/formats/legend/legend_file.h"
#include "core/formats/legend/legend_rules.h"
#include "core/model/transition_slots.h"

#include <QSet>

namespace tilestride {
namespace {

/// Gives each record a name that no other has. The first to ask for a name keeps it.
template <typename RecordId>
class UniqueNames {
public:
    void add(RecordId id, const QString& wanted)
    {
        QString name = wanted;
        for (int& number = m_lastNumber[wanted]; m_taken.contains(name);)
            name = fmt("%1 %2", wanted, ++number + 1);
        m_taken.insert(m_names[id] = name);
    }

    [[nodiscard]] QString of(RecordId id) const { return m_names.value(id); }
    [[nodiscard]] bool has(RecordId id) const { return m_names.contains(id); }

private:
    QHash<RecordId, QString> m_names;
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

bool isOnlyAKey(const Tile& tile)
{
    return tile.unknown && std::ranges::count_if(tile.keys.byKind, [](const auto& key) { return key.has_value(); }) < 2;
}

/// Those that other records refer to.
QSet<TileId> tilesReferredTo(const Project& project, const Level& level, const Legend& legend)
{
    QSet<TileId> tiles;
    const auto note = [&](TileId tile) { return *tiles.insert(tile); };
    for (const TerrainSet& set : legend.terrainSets)
        std::ignore = withOtherTiles(set, note);
    for (const Layer* layer : ruleLayers(level.layers)) {
        RuleSet set = project.ruleSets[layer->rules()->rules];
        changeRuleTiles(set, note);
    }
    for (const Transition& transition : legend.transitions) {
        for (const auto* group : {&transition.tiles, &transition.against, &transition.joins})
            tiles.unite({group->begin(), group->end()});
        if (transition.recipe)
            tiles.insert(transition.recipe->from);
        tiles.insert(transition.under);
    }
    return tiles;
}

class LegendWriter {
public:
    LegendWriter(const Project& project, const Level& level, QString folder)
        : m_project(project), m_level(level), m_folder(std::move(folder))
    {
    }

    QString text(const LegendExtras& extras)
    {
        Record top;
        top.add("legend", 1)
            .addIf(!extras.name.isEmpty(), "name", extras.name)
            .addIf(!extras.format.isEmpty(), "format", extras.format)
            .addIf(!extras.choice.isEmpty(), "reading", toJson(extras.choice));
        const std::vector<SpriteId> sprites = nameSprites(extras.spare);
        writeSheets(top, sprites, extras.spare);
        writeSettings(top, m_level.settings);
        writePoses(top, "hero", m_project.hero, m_references);

        QStringList layers;
        for (const Layer& layer : effectiveTileLayers(m_level.layers))
            layers << layerText(layer, extras.layerFiles.value(layer.id));
        top.addJson("layers", jsonBlock(layers, 1));

        QStringList rules;
        const auto nameTile = [this](const QString& on, TileId tile) {
            const Layer* layer = tileLayerNamed(m_level.layers, on);
            return layer ? m_tileNames[layer->id].of(tile) : QString();
        };
        for (const LooseRuleLayer& loose : looseRuleLayers(m_level.layers))
            rules << legendRulesText(loose, m_project.ruleSets[loose.layer.rules()->rules], m_references, nameTile);
        if (!rules.isEmpty())
            top.addJson("ruleLayers", jsonBlock(rules, 1));
        QStringList levels;
        for (const LevelEntry& entry : extras.levels) {
            Record record;
            writeSettings(record.add("title", entry.title).addIf(entry.name != entry.title, "name", entry.name),
                          entry.settings);
            levels << record.text();
        }
        if (!levels.isEmpty())
            top.addJson("levels", jsonBlock(levels, 1));

        Record named;
        for (const SpriteId sprite : sprites)
            named.addJson(m_sprites.of(sprite), spriteText(m_project.sprites[sprite]));
        if (!named.isEmpty())
            top.addJson("sprites", named.block(1));
        return top.block(0) + u'\n';
    }

private:
    std::vector<SpriteId> nameSprites(const SpareArt& spare)
    {
        std::vector<SpriteId> sprites = spritesOf(m_project, m_level);
        for (const SpriteId pose : m_project.hero)
            if (pose && std::ranges::find(sprites, pose) == sprites.end())
                sprites.push_back(pose);
        sprites.insert(sprites.end(), spare.sprites.begin(), spare.sprites.end());
        std::erase_if(sprites, [&](SpriteId id) { return m_project.sprites[id].band.has_value(); });
        std::ranges::stable_sort(sprites, {}, [&](SpriteId id) { return m_project.sprites[id].name; });
        for (const SpriteId sprite : sprites)
            m_sprites.add(sprite, m_project.sprites[sprite].name);
        return sprites;
    }

    void writeSheets(Record& top, const std::vector<SpriteId>& sprites, const SpareArt& spare)
    {
        QSet<SheetId> used;
        for (const SpriteId sprite : sprites)
            used.insert(m_project.sprites[sprite].frames.front().sheet);
        Record others;
        for (const Sheet& sheet : m_project.sheets) {
            if (!used.contains(sheet.id) && std::ranges::count(spare.sheets, sheet.id) == 0)
                continue;
            Record record;
            writeSheet(record, sheet, m_folder);
            if (!m_mainSheet && used.contains(sheet.id)) {
                m_mainSheet = sheet.id;
                top.addJson("sheet", record.text());
            } else {
                m_sheets.add(sheet.id, sheet.image.isEmpty() ? "sheet" : stemOf(sheet.image));
                others.addJson(m_sheets.of(sheet.id), record.text());
            }
        }
        if (!others.isEmpty())
            top.addJson("sheets", others.block(1));
    }

    [[nodiscard]] QString spriteText(const Sprite& sprite) const
    {
        const Sheet& sheet = m_project.sheets[sprite.frames.front().sheet];
        QJsonArray cells;
        QJsonArray rects;
        QJsonArray times;
        QJsonArray pictures;
        for (const Frame& frame : sprite.frames) {
            const Cell cell = sheet.grid.value_or(SheetGrid()).cellAt(frame.rect.topLeft());
            if (sheet.grid && cell.x() >= 0 && cell.y() >= 0 && sheet.grid->rectAt(cell) == frame.rect)
                cells.append(toJson(cell));
            rects.append(toJson(frame.rect));
            times.append(frame.durationMs);
            pictures.append(frame.picture);
        }
        Sprite even = sprite;
        shareDuration(even, sprite.durationMs());
        const bool onGrid = cells.size() == rects.size();
        Record record;
        record.addIf(sheet.id != m_mainSheet, "sheet", m_sheets.of(sheet.id))
            .addIf(!sprite.part.isEmpty(), "tag", sprite.part)
            .addIf(!sprite.frames.front().picture.isEmpty(), "pictures", pictures)
            .add(onGrid ? "cells" : "rects", onGrid ? cells : rects)
            .addIf(sprite.part.isEmpty() && (sprite.durationMs() > 0 || rects.size() > 1), "durationMs",
                   sprite.durationMs())
            .addIf(sprite.part.isEmpty() && even != sprite, "frameMs", times);
        writeSpriteStyle(record, sprite);
        return record.text();
    }

    [[nodiscard]] QString transitionText(const Transition& transition, const References& references) const
    {
        Record record;
        writeTransition(record, transition, references);
        Record art;
        for (const Slot& slot : everySlotOf(transition.layout))
            for (int variant = 0; const SpriteId sprite : variantsIn(transition, slot.name))
                if (const QString name = variantSlot(slot.name, variant++); m_sprites.has(sprite))
                    art.addIf(m_sprites.of(sprite) != transition.name + u'-' + name, name, m_sprites.of(sprite));
        return (art.isEmpty() ? record : record.addJson("art", art.text())).text();
    }

    [[nodiscard]] QString layerText(const Layer& layer, const QString& file)
    {
        const Legend& legend = m_project.legends[layer.tiles()->legend];
        Record record;
        record.add("name", layer.name).addIf(!file.isEmpty(), "file", storedPath(m_folder, file));
        writeLayerStyle(record, layer);
        if (legend.otherwise != Legend().otherwise) {
            Record otherwise;
            writeTile(otherwise, legend.otherwise, m_references);
            record.addJson("otherwise", otherwise.text());
        }

        // Other records refer to tiles by name, so there the names must differ.
        UniqueNames<TileId>& names = m_tileNames[layer.id];
        const QSet<TileId> named = tilesReferredTo(m_project, m_level, legend);
        QStringList tiles;
        for (Tile tile : legend.tiles) {
            names.add(tile.id, tile.name.isEmpty() ? Tr::tr("Tile") : tile.name);
            if (!named.isEmpty())
                tile.name = names.of(tile.id);
            Record line;
            writeTile(line, tile, m_references);
            if (!isOnlyAKey(tile) || named.contains(tile.id))
                tiles << line.text();
        }
        record.addJson("tiles", jsonBlock(tiles, 2));

        QStringList transitions;
        for (const Transition& transition : legend.transitions)
            transitions << transitionText(transition, {.tile = [&](TileId tile) { return names.of(tile); }});
        if (!transitions.isEmpty())
            record.addJson("transitions", jsonBlock(transitions, 2));
        QStringList sets;
        for (const TerrainSet& set : legend.terrainSets) {
            Record line;
            writeTerrainSet(line, set, {.tile = [&](TileId tile) { return names.of(tile); }});
            sets << line.text();
        }
        if (!sets.isEmpty())
            record.addJson("terrainSets", jsonBlock(sets, 2));
        return record.text();
    }

    const Project& m_project;
    const Level& m_level;
    QString m_folder;
    SheetId m_mainSheet;
    UniqueNames<SheetId> m_sheets;
    UniqueNames<SpriteId> m_sprites;
    std::map<LayerId, UniqueNames<TileId>> m_tileNames;
    References m_references{.sprite = [this](SpriteId sprite) { return m_sprites.of(sprite); }, .folder = m_folder};
};

} // namespace

QByteArray legendText(const Project& project, const Level& level, const QString& folder, const LegendExtras& extras)
{
    return LegendWriter(project, level, folder).text(extras).toUtf8();
}

QByteArray gimpPalette(const Legend& legend, const QString& name, Problems& warnings)
{
    QString text = fmt("GIMP Palette\nName: %1\nColumns: 0\n#\n", name.simplified());
    for (const Tile& tile : legend.tiles) {
        const auto color = static_cast<QRgb>(tile.keys[KeyKind::Color].value_or(0));
        if (qAlpha(color) == 255)
            text += QString::asprintf("%3d %3d %3d\t", qRed(color), qGreen(color), qBlue(color)) +
                    tile.name.simplified() + u'\n';
        else if (color != 0)
            warn(warnings, {"not-held", fmt(Tr::tr("a palette holds no alpha, so “%1” (%2) is left out"), tile.name,
                                            colorText(color))});
    }
    return text.toUtf8();
}

} // namespace tilestride
