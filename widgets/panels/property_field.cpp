#include "widgets/panels/property_field.h"
#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/formats/json/json_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/fields/words.h"
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QObject>
#include <QRegularExpression>
#include <QRegularExpressionValidator>

namespace tilestride {
namespace {

using Edited = std::function<void(const QJsonValue&)>;

QLineEdit* typedField(const QString& text, const std::function<void(QLineEdit&)>& entered)
{
    auto* field = new QLineEdit(text);
    field->setCursorPosition(0);
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, entered] {
        if (field->isModified())
            entered(*field);
        field->setModified(false);
    });
    return field;
}

/// Takes a point or a comma before the fraction, whatever the locale.
QWidget* numberField(const Property& property, const Edited& edited)
{
    const bool whole = property.type == PropertyType::Integer;
    QLineEdit* field = typedField(jsonText(property.value),
                                  [edited](QLineEdit& typed) { edited(typed.text().replace(u',', u'.').toDouble()); });
    field->setValidator(new QRegularExpressionValidator(
        QRegularExpression(whole ? R"(-?\d{0,15})" : R"(-?\d{0,15}([.,]\d{0,20})?([eE][-+]?\d{1,2})?)"), field));
    return field;
}

QWidget* withButton(QWidget* field, QToolButton* button)
{
    auto* both = new QWidget;
    both->setLayout(makeRow({field, button}));
    both->setFocusProxy(field);
    return both;
}

QWidget* textField(const Property& property, const Edited& edited)
{
    QLineEdit* field = typedField(property.value.toString(), [edited](QLineEdit& typed) { edited(typed.text()); });
    return withButton(
        field, makeButton("rename", tr("Edit it as several lines"), [field, edited, name = property.name] {
            bool accepted = false;
            const QString text = QInputDialog::getMultiLineText(field->window(), name, {}, field->text(), &accepted);
            if (!accepted)
                return;
            field->setText(text);
            edited(text);
        }));
}

QWidget* fileField(const Property& property, const Edited& edited)
{
    const auto path = std::make_shared<QString>(property.value.toString());
    auto* field = new QLineEdit(fileNameOf(*path));
    field->setReadOnly(true);
    field->setToolTip(plainTip(*path));
    const auto take = [field, path, edited](const QString& chosen) {
        field->setText(fileNameOf(*path = chosen));
        edited(chosen);
    };
    QObject::connect(field->addAction(icon("close"), QLineEdit::TrailingPosition), &QAction::triggered, field,
                     [take] { take({}); });
    return withButton(field, makeButton("open", tr("Choose a file"), [field, path, take] {
                          if (const QString chosen =
                                  QFileDialog::getOpenFileName(field->window(), tr("Choose a File"), *path);
                              !chosen.isEmpty())
                              take(absolutePath(chosen));
                      }));
}

QWidget* choiceField(const Property& property, const Level& level, const Edited& edited)
{
    auto* field = new QComboBox;
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString& choice : property.choices)
        field->addItem(choice, choice);
    if (property.type == PropertyType::Object) {
        field->addItem(tr("None"), QString());
        for (const Layer& layer : effectiveLayers(level.layers))
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                field->addItem(fmt("%1 %2",
                                   !object.name.isEmpty()   ? object.name
                                   : !object.type.isEmpty() ? object.type
                                                            : shapeWords().at(static_cast<int>(object.shape)),
                                   object.position.toPoint()),
                               object.id.text());
    }
    if (const QString value = property.value.toString(); field->findData(value) < 0)
        field->addItem(property.type == PropertyType::Object ? tr("An object that is not here") : value, value);
    field->setCurrentIndex(field->findData(property.value.toString()));
    QObject::connect(field, &QComboBox::activated, field, [field, edited] { edited(field->currentData().toString()); });
    return field;
}

} // namespace

QWidget* makePropertyField(const Property& property, const Level& level,
                           const std::function<void(const QJsonValue&)>& edited)
{
    switch (property.type) {
    case PropertyType::Text:
        return textField(property, edited);
    case PropertyType::Integer:
    case PropertyType::Number:
        return numberField(property, edited);
    case PropertyType::Boolean: {
        auto* box = new QCheckBox;
        box->setChecked(property.value.toBool());
        QObject::connect(box, &QCheckBox::clicked, box, [edited](bool on) { edited(on); });
        return box;
    }
    case PropertyType::Color: {
        auto* field = new ColorField(tr("None"));
        field->setValue(parseColor(property.value.toString()));
        QObject::connect(field, &ColorField::edited, field,
                         [field, edited] { edited(field->value() ? colorText(*field->value()) : QString()); });
        return field;
    }
    case PropertyType::File:
        return fileField(property, edited);
    default:
        return choiceField(property, level, edited);
    }
}

} // namespace tilestride
