#include "widgets/panels/property_rows.h"
#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/edits/layer_edits.h"
#include "core/edits/object_edits.h"
#include "widgets/fields/words.h"

namespace tilestride {
namespace {

using Rows = std::vector<PropertyRow>;

template <typename Set>
PropertyRow builtInRow(Property shown, Set set)
{
    return {std::move(shown), [set](EditState& state, const QJsonValue& value) {
                set(state, value);
                return Status();
            }};
}

double coordinate(const QJsonValue& value)
{
    return std::clamp<double>(value.toDouble(), -limits::objectCoordinate, limits::objectCoordinate);
}

Property numberShown(const QString& name, double value)
{
    return {name, PropertyType::Number, std::round(value * 1000) / 1000};
}

Property roleShown(Role role)
{
    return {tr("Role"), PropertyType::Choice, roleWords().at(static_cast<int>(role)), roleWords()};
}

Role roleFrom(const QJsonValue& value)
{
    return static_cast<Role>(roleWords().indexOf(value.toString()));
}

QStringList blendWords()
{
    return {tr("Normal"),     tr("Add"),        tr("Multiply"),     tr("Screen"),      tr("Overlay"),
            tr("Darken"),     tr("Lighten"),    tr("Colour dodge"), tr("Colour burn"), tr("Hard light"),
            tr("Soft light"), tr("Difference"), tr("Exclusion")};
}

Rows objectRows(const MapObject& object)
{
    Rows rows;
    const auto add = [&](const Property& shown, void (*set)(MapObject&, const QJsonValue&)) {
        rows.push_back(builtInRow(shown, [id = object.id, set](EditState& state, const QJsonValue& value) {
            set(editObject(state, id), value);
        }));
    };
    add({tr("Name"), PropertyType::Text, object.name},
        [](MapObject& edited, const QJsonValue& value) { edited.name = value.toString(); });
    add({tr("Type"), PropertyType::Text, object.type},
        [](MapObject& edited, const QJsonValue& value) { edited.type = value.toString().trimmed(); });
    add(roleShown(object.role), [](MapObject& edited, const QJsonValue& value) { edited.role = roleFrom(value); });
    add(numberShown(tr("X (px)"), object.position.x()),
        [](MapObject& edited, const QJsonValue& value) { edited.position.setX(coordinate(value)); });
    add(numberShown(tr("Y (px)"), object.position.y()),
        [](MapObject& edited, const QJsonValue& value) { edited.position.setY(coordinate(value)); });
    if (object.points.isEmpty() && object.shape != ObjectShape::Point) {
        add(numberShown(tr("Width (px)"), object.size.width()),
            [](MapObject& edited, const QJsonValue& value) { edited.size.setWidth(std::abs(coordinate(value))); });
        add(numberShown(tr("Height (px)"), object.size.height()),
            [](MapObject& edited, const QJsonValue& value) { edited.size.setHeight(std::abs(coordinate(value))); });
    }
    add(numberShown(tr("Rotation"), object.rotation),
        [](MapObject& edited, const QJsonValue& value) { edited.rotation = std::remainder(value.toDouble(), 360); });
    add({tr("Visible"), PropertyType::Boolean, object.visible},
        [](MapObject& edited, const QJsonValue& value) { edited.visible = value.toBool(); });
    if (object.sprite || object.text)
        add(numberShown(tr("Opacity"), object.opacity), [](MapObject& edited, const QJsonValue& value) {
            edited.opacity = std::clamp(value.toDouble(), 0.0, 1.0);
        });
    if (object.text)
        add({tr("Text"), PropertyType::Text, object.text->words}, [](MapObject& edited, const QJsonValue& value) {
            edited.text = edited.text.value_or(ObjectText());
            edited.text->words = value.toString();
        });
    return rows;
}

Rows typeRows(const ObjectType& type, std::ptrdiff_t position)
{
    return {{{tr("Name"), PropertyType::Text, type.model.type},
             [position](EditState& state, const QJsonValue& value) {
                 return renameObjectType(state.project, QString(state.project.objectTypes.at(position).model.type),
                                         value.toString());
             }},
            builtInRow({tr("Colour"), PropertyType::Color, colorText(type.color)},
                       [position](EditState& state, const QJsonValue& value) {
                           state.project.objectTypes.at(position).color =
                               parseColor(value.toString()).value_or(ObjectType().color);
                       }),
            builtInRow(roleShown(type.model.role), [position](EditState& state, const QJsonValue& value) {
                state.project.objectTypes.at(position).model.role = roleFrom(value);
            })};
}

Rows layerRows(const Level& level, const Layer& layer)
{
    Rows rows;
    const auto add = [&](const Property& shown, void (*set)(Layer&, const QJsonValue&)) {
        rows.push_back(
            builtInRow(shown, [set](EditState& state, const QJsonValue& value) { set(editLayer(state), value); }));
    };
    static constexpr auto offsetOf = [](const QJsonValue& value) {
        return qRound(std::clamp<double>(value.toDouble(), -limits::spriteSide, limits::spriteSide));
    };
    add({tr("Solid"), PropertyType::Boolean, layer.solid},
        [](Layer& edited, const QJsonValue& value) { edited.solid = value.toBool(); });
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
    if (!layer.tiles() || !level.settings.tiling.isSquare())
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

} // namespace

std::optional<std::vector<PropertyRow>> rowsOf(const EditState& state, const PropertyOwner& owner)
{
    EditState scratch = state;
    const Properties* own = editProperties(scratch, owner);
    if (!own)
        return std::nullopt;
    const Project& project = state.project;
    const Level& level = project.levels[state.level];
    Rows rows;
    Properties properties = *own;
    if (owner.holder == Holder::Object) {
        const MapObject& object = *findObject(level, owner.object).object;
        rows = objectRows(object);
        properties = propertiesOf(object, project.objectTypes);
    } else if (owner.holder == Holder::Type) {
        const ObjectType* type = typeNamed(project.objectTypes, owner.type);
        rows = typeRows(*type, type - project.objectTypes.data());
    } else if (owner.holder == Holder::Layer) {
        rows = layerRows(level, *findLayer(level.layers, state.chosenLayer()));
    }
    for (const Property& property : properties) {
        rows.push_back(builtInRow(property, [owner, property](EditState& edited, const QJsonValue& value) {
            Property changed = property;
            changed.value = value;
            setProperty(*editProperties(edited, owner), changed);
        }));
        rows.back().builtIn = false;
        rows.back().inherited = !findProperty(*own, property.name);
    }
    return rows;
}

} // namespace tilestride
