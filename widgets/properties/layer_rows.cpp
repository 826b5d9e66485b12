#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"
#include "widgets/properties/built_in_rows.h"

namespace tilestride {

namespace {

QStringList blendWords()
{
    return {Tr::tr("Normal"),      Tr::tr("Add"),        Tr::tr("Multiply"),   Tr::tr("Screen"),
            Tr::tr("Overlay"),     Tr::tr("Darken"),     Tr::tr("Lighten"),    Tr::tr("Colour dodge"),
            Tr::tr("Colour burn"), Tr::tr("Hard light"), Tr::tr("Soft light"), Tr::tr("Difference"),
            Tr::tr("Exclusion")};
}

PropertyRow imageRow(const Project& project, const Layer& layer)
{
    const Sheet* sheet = project.sheets.find(layer.image()->sheet);
    return {{Tr::tr("Image"), PropertyType::File, sheet ? sheet->image : QString()},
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
        add({Tr::tr("Solid"), PropertyType::Boolean, layer.solid},
            [](Layer& edited, const QJsonValue& value) { edited.solid = value.toBool(); });
    if (!layer.image())
        add({Tr::tr("Sort by depth"), PropertyType::Boolean, layer.byDepth},
            [](Layer& edited, const QJsonValue& value) { edited.byDepth = value.toBool(); });
    add({Tr::tr("Tint"), PropertyType::Color, layer.tint ? colorText(*layer.tint) : QString()},
        [](Layer& edited, const QJsonValue& value) { edited.tint = parseColor(value.toString()); });
    add({Tr::tr("Blend"), PropertyType::Choice, blendWords().at(static_cast<int>(layer.blend)), blendWords()},
        [](Layer& edited, const QJsonValue& value) {
            edited.blend = static_cast<Blend>(std::max<qsizetype>(0, blendWords().indexOf(value.toString())));
        });
    add({Tr::tr("Offset X"), PropertyType::Integer, layer.offset.x()},
        [](Layer& edited, const QJsonValue& value) { edited.offset.setX(offsetOf(value)); });
    add({Tr::tr("Offset Y"), PropertyType::Integer, layer.offset.y()},
        [](Layer& edited, const QJsonValue& value) { edited.offset.setY(offsetOf(value)); });
    add(numberShown(Tr::tr("Parallax X"), layer.parallax.x()), [](Layer& edited, const QJsonValue& value) {
        edited.parallax.setX(std::clamp(value.toDouble(), -16.0, 16.0));
    });
    add(numberShown(Tr::tr("Parallax Y"), layer.parallax.y()), [](Layer& edited, const QJsonValue& value) {
        edited.parallax.setY(std::clamp(value.toDouble(), -16.0, 16.0));
    });
    if (layer.objects())
        add({Tr::tr("By height"), PropertyType::Boolean, layer.objects()->topDown},
            [](Layer& edited, const QJsonValue& value) { edited.objects()->topDown = value.toBool(); });
    if (const ImageLayer* image = layer.image()) {
        rows.insert(rows.begin(), imageRow(shownState.project, layer));
        add({Tr::tr("Repeat across"), PropertyType::Boolean, image->repeatsAcross},
            [](Layer& edited, const QJsonValue& value) { edited.image()->repeatsAcross = value.toBool(); });
        add({Tr::tr("Repeat down"), PropertyType::Boolean, image->repeatsDown},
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
        {{Tr::tr("Cell width"), PropertyType::Integer, cell.width()},
         [cell](EditState& state, const QJsonValue& value) {
             return setCellSize(state, {sideOf(value), cell.width() == cell.height() ? sideOf(value) : cell.height()});
         }});
    rows.push_back({{Tr::tr("Cell height"), PropertyType::Integer, cell.height()},
                    [cell](EditState& state, const QJsonValue& value) {
                        return setCellSize(state, {cell.width(), sideOf(value)});
                    }});
    return rows;
}

} // namespace tilestride
