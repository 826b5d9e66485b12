#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "widgets/properties/built_in_rows.h"

namespace tilestride {

namespace {

QStringList blendWords()
{
    return {tr("Normal"),     tr("Add"),        tr("Multiply"),     tr("Screen"),      tr("Overlay"),
            tr("Darken"),     tr("Lighten"),    tr("Colour dodge"), tr("Colour burn"), tr("Hard light"),
            tr("Soft light"), tr("Difference"), tr("Exclusion")};
}

PropertyRow imageRow(const Project& project, const Layer& layer)
{
    const Sheet* sheet = project.sheets.find(layer.image()->sheet);
    return {{tr("Image"), PropertyType::File, sheet ? sheet->image : QString()},
            [id = layer.id](EditState& state, const QJsonValue& value) {
                const Result<SheetId> chosen =
                    value.toString().isEmpty() ? SheetId() : sheetForImageLayer(state.project, value.toString());
                return chosen.map(
                    [&](SheetId image) { findLayer(editLevel(state).layers, id)->image()->sheet = image; });
            }};
}

} // namespace

PropertyRows layerRows(const EditState& shownState, LayerId id)
{
    const Level& level = shownState.project.levels[shownState.level];
    const Layer& layer = *findLayer(level.layers, id);
    PropertyRows rows;
    const auto add = [&](const Property& shown, void (*set)(Layer&, const QJsonValue&)) {
        rows.push_back(builtInRow(shown, [id, set](EditState& state, const QJsonValue& value) {
            set(*findLayer(editLevel(state).layers, id), value);
        }));
    };
    static constexpr auto offsetOf = [](const QJsonValue& value) {
        return qRound(std::clamp<double>(value.toDouble(), -limits::spriteSide, limits::spriteSide));
    };
    if (!layer.image() && !layer.rules())
        add({tr("Solid"), PropertyType::Boolean, layer.solid},
            [](Layer& edited, const QJsonValue& value) { edited.solid = value.toBool(); });
    if (!layer.image())
        add({tr("Sort by depth"), PropertyType::Boolean, layer.byDepth},
            [](Layer& edited, const QJsonValue& value) { edited.byDepth = value.toBool(); });
    add({tr("Tint"), PropertyType::Color, layer.tint ? colorText(*layer.tint) : QString()},
        [](Layer& edited, const QJsonValue& value) { edited.tint = parseColor(value.toString()); });
    add({tr("Blend"), PropertyType::Choice, blendWords().at(static_cast<int>(layer.blend)), blendWords()},
        [](Layer& edited, const QJsonValue& value) {
            edited.blend = static_cast<Blend>(std::max<qsizetype>(0, blendWords().indexOf(value.toString())));
        });
    add({tr("Offset X"), PropertyType::Integer, layer.offset.x()},
        [](Layer& edited, const QJsonValue& value) { edited.offset.setX(offsetOf(value)); });
    add({tr("Offset Y"), PropertyType::Integer, layer.offset.y()},
        [](Layer& edited, const QJsonValue& value) { edited.offset.setY(offsetOf(value)); });
    add(numberShown(tr("Parallax X"), layer.parallax.x()), [](Layer& edited, const QJsonValue& value) {
        edited.parallax.setX(std::clamp(value.toDouble(), -16.0, 16.0));
    });
    add(numberShown(tr("Parallax Y"), layer.parallax.y()), [](Layer& edited, const QJsonValue& value) {
        edited.parallax.setY(std::clamp(value.toDouble(), -16.0, 16.0));
    });
    if (layer.objects())
        add({tr("By height"), PropertyType::Boolean, layer.objects()->topDown},
            [](Layer& edited, const QJsonValue& value) { edited.objects()->topDown = value.toBool(); });
    if (const ImageLayer* image = layer.image()) {
        rows.insert(rows.begin(), imageRow(shownState.project, layer));
        add({tr("Repeat across"), PropertyType::Boolean, image->repeatsAcross},
            [](Layer& edited, const QJsonValue& value) { edited.image()->repeatsAcross = value.toBool(); });
        add({tr("Repeat down"), PropertyType::Boolean, image->repeatsDown},
            [](Layer& edited, const QJsonValue& value) { edited.image()->repeatsDown = value.toBool(); });
    }
    if (!layer.tiles() || id != shownState.chosenLayer() || !level.settings.tiling.isSquare())
        return rows;
    const QSize cell = level.latticeOf(layer).boxSize();
    static constexpr auto sideOf = [](const QJsonValue& value) {
        return qRound(std::clamp<double>(value.toDouble(), 1, limits::tileSide));
    };
    // A cell that is square stays so when its width is changed.
    rows.push_back(
        {{tr("Cell width"), PropertyType::Integer, cell.width()}, [cell](EditState& state, const QJsonValue& value) {
             return setCellSize(state, {sideOf(value), cell.width() == cell.height() ? sideOf(value) : cell.height()});
         }});
    rows.push_back(
        {{tr("Cell height"), PropertyType::Integer, cell.height()}, [cell](EditState& state, const QJsonValue& value) {
             return setCellSize(state, {cell.width(), sideOf(value)});
         }});
    return rows;
}

} // namespace tilestride
