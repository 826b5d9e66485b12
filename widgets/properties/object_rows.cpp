#include "core/base/colors.h"
#include "core/base/limits.h"
#include "core/edits/art_edits.h"
#include "core/edits/object_edits.h"
#include "core/edits/type_edits.h"
#include "widgets/fields/words.h"
#include "widgets/properties/built_in_rows.h"

#include "core/edits/picked_art.h"
#include "core/render/free_layer_painter.h"
#include <QFontDatabase>

namespace tilestride {

namespace {

double coordinate(const QJsonValue& value)
{
    return std::clamp<double>(value.toDouble(), -limits::objectCoordinate, limits::objectCoordinate);
}

Property choiceShown(const QString& name, const QStringList& choices, int chosen)
{
    return {name, PropertyType::Choice, choices.at(chosen), choices};
}

/// The rows of an object or of a type's model.
class ObjectRowList {
public:
    using Change = std::function<void(MapObject&)>;
    using Apply = std::function<void(EditState&, const Change&)>;

    /// `model` is what the object's type gives it.
    ObjectRowList(const MapObject& object, const MapObject* model, Apply apply)
        : m_object(object), m_model(model), m_apply(std::move(apply))
    {
    }

    void add(const Property& shown, const std::function<void(MapObject&, const QJsonValue&)>& set)
    {
        rows.push_back(builtInRow(shown, [apply = m_apply, set](EditState& state, const QJsonValue& value) {
            apply(state, [&](MapObject& edited) { set(edited, value); });
        }));
    }

    void addRole()
    {
        QStringList words = roleWords();
        const bool isGiven = m_model && m_model->role != Role::None;
        if (isGiven)
            words.first() = fmt(Tr::tr("%1, as its type"), words.at(static_cast<int>(m_model->role)));
        add(choiceShown(Tr::tr("Role"), words, static_cast<int>(m_object.role)),
            [](MapObject& edited, const QJsonValue& value) {
                edited.role = static_cast<Role>(std::max<qsizetype>(0, roleWords().indexOf(value.toString())));
            });
        if (isGiven)
            inherit(words.first());
    }

    void addSprite()
    {
        if (m_object.text || (m_object.shape != ObjectShape::Rectangle && m_object.shape != ObjectShape::Sprite))
            return;
        const auto textOf = [](SpriteId sprite) { return sprite ? sprite.text() : QString(); };
        rows.push_back(builtInRow({Tr::tr("Sprite"), PropertyType::Text, textOf(m_object.sprite)},
                                  [apply = m_apply](EditState& state, const QJsonValue& value) {
                                      const SpriteId sprite = spriteChosen(state, value);
                                      const QSize size = sprite ? sizeForSprite(state.project, sprite,
                                                                                state.project.levels[state.level])
                                                                : QSize();
                                      apply(state, [&](MapObject& edited) {
                                          edited.size = sprite && sprite != edited.sprite ? size : edited.size;
                                          setSprite(edited, sprite);
                                      });
                                  }));
        rows.back().isSprite = true;
        if (m_model)
            inherit(textOf(m_model->sprite));
    }

    void addSize()
    {
        if (!m_object.points.isEmpty() || m_object.shape == ObjectShape::Point)
            return;
        add(numberShown(Tr::tr("Width (px)"), m_object.size.width()),
            [](MapObject& edited, const QJsonValue& value) { edited.size.setWidth(std::abs(coordinate(value))); });
        if (m_model)
            inherit(numberShown({}, m_model->size.width()).value);
        add(numberShown(Tr::tr("Height (px)"), m_object.size.height()),
            [](MapObject& edited, const QJsonValue& value) { edited.size.setHeight(std::abs(coordinate(value))); });
        if (m_model)
            inherit(numberShown({}, m_model->size.height()).value);
    }

    void addText(const ObjectText& text)
    {
        const auto addOfText = [this](const Property& shown,
                                      const std::function<void(ObjectText&, const QJsonValue&)>& set) {
            add(shown, [set](MapObject& edited, const QJsonValue& value) {
                if (!edited.text)
                    return;
                set(*edited.text, value);
                edited.size = edited.size.expandedTo(roomForText(*edited.text, edited.size.width()));
            });
        };
        addOfText({Tr::tr("Text"), PropertyType::Text, text.words},
                  [](ObjectText& edited, const QJsonValue& value) { edited.words = value.toString(); });
        addOfText({Tr::tr("Font"), PropertyType::Text, text.family, QFontDatabase::families()},
                  [](ObjectText& edited, const QJsonValue& value) {
                      edited.family = value.toString().isEmpty() ? ObjectText().family : value.toString();
                  });
        addOfText({Tr::tr("Letters (px)"), PropertyType::Integer, text.pixelSize},
                  [](ObjectText& edited, const QJsonValue& value) {
                      edited.pixelSize = qRound(std::clamp<double>(value.toDouble(), 1, limits::textPixels));
                  });
        addOfText({Tr::tr("Colour"), PropertyType::Color, colorText(text.color)},
                  [](ObjectText& edited, const QJsonValue& value) {
                      edited.color = parseColor(value.toString()).value_or(ObjectText().color);
                  });
        const QStringList across{Tr::tr("Left"), Tr::tr("Centred"), Tr::tr("Right"), Tr::tr("Justified")};
        addOfText(choiceShown(Tr::tr("Across"), across, static_cast<int>(text.across)),
                  [across](ObjectText& edited, const QJsonValue& value) {
                      edited.across =
                          static_cast<ObjectText::Across>(std::max<qsizetype>(0, across.indexOf(value.toString())));
                  });
        const QStringList down{Tr::tr("Top"), Tr::tr("Middle"), Tr::tr("Bottom")};
        addOfText(choiceShown(Tr::tr("Down"), down, static_cast<int>(text.down)), [down](ObjectText& edited,
                                                                                         const QJsonValue& value) {
            edited.down = static_cast<ObjectText::Down>(std::max<qsizetype>(0, down.indexOf(value.toString())));
        });
        for (const auto& [name, flag] : {std::pair(Tr::tr("Bold"), &ObjectText::bold),
                                         {Tr::tr("Italic"), &ObjectText::italic},
                                         {Tr::tr("Wraps"), &ObjectText::wraps}})
            addOfText(
                {name, PropertyType::Boolean, text.*flag},
                [member = flag](ObjectText& edited, const QJsonValue& value) { edited.*member = value.toBool(); });
    }

    PropertyRows rows;

private:
    static SpriteId spriteChosen(EditState& state, const QJsonValue& value)
    {
        Project& project = state.project;
        const Sheet* sheet = project.sheets.find(SheetId::fromText(value[0].toString()));
        if (!sheet)
            return project.sprites.find(SpriteId::fromText(value.toString())) ? SpriteId::fromText(value.toString())
                                                                              : SpriteId();
        SheetBlock block{sheet->id};
        if (value[1].isString())
            block.parts << value[1].toString();
        else
            block.rects.emplace_back(value[1].toInt(), value[2].toInt(), value[3].toInt(), value[4].toInt());
        SheetImages images;
        std::vector<Sprite> sprites =
            spritesOfBlock(project, project.levels[state.level], images, block, BlockUse::Cells);
        return sprites.empty() ? SpriteId() : spriteLike(project, std::move(sprites.front()));
    }

    /// For the last row.
    void inherit(const QJsonValue& typesValue)
    {
        rows.back().typesValue = typesValue;
        rows.back().inherited = rows.back().shown.value == typesValue;
    }

    const MapObject& m_object;
    const MapObject* m_model;
    Apply m_apply;
};

} // namespace

PropertyRows objectRows(const Project& project, const MapObject& object)
{
    const ObjectType* type = typeNamed(project.objectTypes, object.type);
    ObjectRowList list(
        object, type ? &type->model : nullptr,
        [id = object.id](EditState& state, const ObjectRowList::Change& change) { change(editObject(state, id)); });
    if (object.text)
        list.addText(*object.text);
    list.add({Tr::tr("Name"), PropertyType::Text, object.name},
             [](MapObject& edited, const QJsonValue& value) { edited.name = value.toString(); });
    list.rows.push_back(builtInRow({Tr::tr("Type"), PropertyType::Text, object.type, typeNames(project)},
                                   [id = object.id](EditState& state, const QJsonValue& value) {
                                       changeType(editObject(state, id), value.toString().trimmed(),
                                                  state.project.objectTypes);
                                   }));
    list.addRole();
    list.addSprite();
    list.add(numberShown(Tr::tr("X (px)"), object.position.x()),
             [](MapObject& edited, const QJsonValue& value) { edited.position.setX(coordinate(value)); });
    list.add(numberShown(Tr::tr("Y (px)"), object.position.y()),
             [](MapObject& edited, const QJsonValue& value) { edited.position.setY(coordinate(value)); });
    list.addSize();
    list.add(numberShown(Tr::tr("Rotation"), object.rotation), [](MapObject& edited, const QJsonValue& value) {
        edited.rotation = std::remainder(value.toDouble(), 360);
    });
    list.add({Tr::tr("Visible"), PropertyType::Boolean, object.visible},
             [](MapObject& edited, const QJsonValue& value) { edited.visible = value.toBool(); });
    if (object.sprite || object.text)
        list.add(numberShown(Tr::tr("Opacity"), object.opacity), [](MapObject& edited, const QJsonValue& value) {
            edited.opacity = std::clamp(value.toDouble(), 0.0, 1.0);
        });
    return list.rows;
}

PropertyRows typeRows(const ObjectType& type)
{
    const QString name = type.model.type;
    ObjectRowList list(type.model, nullptr, [name](EditState& state, const ObjectRowList::Change& change) {
        changeTypeModel(state.project, name, change);
    });
    list.rows.push_back({{Tr::tr("Name"), PropertyType::Text, name}, [name](EditState& state, const QJsonValue& value) {
                             return renameObjectType(state.project, name, value.toString());
                         }});
    list.addSprite();
    list.addSize();
    list.rows.push_back(builtInRow({Tr::tr("Colour"), PropertyType::Color, colorText(type.color)},
                                   [name](EditState& state, const QJsonValue& value) {
                                       for (ObjectType& each : state.project.objectTypes)
                                           each.color = each.model.type == name
                                                            ? parseColor(value.toString()).value_or(ObjectType().color)
                                                            : each.color;
                                   }));
    list.addRole();
    return list.rows;
}

} // namespace tilestride
