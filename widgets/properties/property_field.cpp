#include "widgets/properties/property_field.h"
#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/edits/object_edits.h"
#include "core/formats/json/json_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/fields/thumbnails.h"
#include "widgets/properties/sprite_dialog.h"
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QObject>
#include <QPushButton>
#include <QRegularExpression>
#include <QRegularExpressionValidator>
#include <QVBoxLayout>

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

QWidget* pointField(const Property& property, const Edited& edited)
{
    QLineEdit* field =
        typedField(property.value.toString(), [edited, last = property.value.toString()](QLineEdit& typed) {
            if (typed.text().trimmed().isEmpty() || pointIn(typed.text()))
                edited(typed.text());
            else
                typed.setText(last);
        });
    field->setPlaceholderText(Tr::tr("column, row"));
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
        field, makeButton("rename", Tr::tr("Edit it as several lines"), [field, edited, name = property.name] {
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
    return withButton(field, makeButton("open", Tr::tr("Choose a file"), [field, path, take] {
                          if (const QString chosen =
                                  QFileDialog::getOpenFileName(field->window(), Tr::tr("Choose a File"), *path);
                              !chosen.isEmpty())
                              take(absolutePath(chosen));
                      }));
}

QWidget* choiceField(const Property& property, const Edited& edited)
{
    auto* field = new QComboBox;
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->addItems(property.choices);
    if (!property.choices.contains(property.value.toString()))
        field->addItem(property.value.toString());
    field->setCurrentIndex(field->findText(property.value.toString()));
    QObject::connect(field, &QComboBox::activated, field, [field, edited] { edited(field->currentText()); });
    if (property.type == PropertyType::Text) {
        field->setEditable(true);
        field->setInsertPolicy(QComboBox::NoInsert);
        QObject::connect(field->lineEdit(), &QLineEdit::editingFinished, field, [field, edited] {
            if (field->lineEdit()->isModified())
                edited(field->currentText());
            field->lineEdit()->setModified(false);
        });
    }
    return field;
}

QPushButton* makeValueButton(const QString& text)
{
    auto* button = new QPushButton(QString(text).replace("&", "&&"));
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setStyleSheet("text-align: left; padding: 3px 5px");
    return button;
}

QWidget* referenceField(Editor& editor, const Property& property, const FieldReports& reports)
{
    if (!reports.pick)
        return makeLabel(Tr::tr("Picked for each object"), "hint");
    const Reference target = Reference::fromText(property.value.toString(), editor.document.level().id);
    const Level* level = editor.document.project().levels.find(target.level);
    const MapObject* object = level ? findObject(*level, target.object).object : nullptr;
    QString title = object          ? titleOfObject(*object)
                    : target.object ? Tr::tr("An object that is gone")
                                    : Tr::tr("Pick…");
    if (object && level != &editor.document.level())
        title = fmt(Tr::tr("%1, in %2"), title, level->name);
    QPushButton* pick = named(makeValueButton(title), "pick",
                              plainTip(object ? fmt(Tr::tr("%1. Click here to pick another."), title)
                                              : Tr::tr("Click here, and then the object, in any level")));
    QObject::connect(pick, &QPushButton::clicked, pick,
                     [reports] { reports.pick([](const QString& reference) { return reference; }); });
    QToolButton* go =
        named(makeButton("right", Tr::tr("Go to it"), [&editor, target] { editor.goTo(target); }), "goTo");
    go->setEnabled(object != nullptr);
    return withButton(pick, go);
}

QWidget* spriteField(Editor& editor, const PropertyRow& row, const Edited& edited)
{
    const Sprite* sprite =
        row.isMixed ? nullptr : editor.document.project().sprites.find(SpriteId::fromText(row.shown.value.toString()));
    QPushButton* button = makeValueButton(sprite ? sprite->name : Tr::tr("None"));
    button->setIcon(sprite ? iconOfSprite(editor, sprite->id, 16) : QIcon());
    QObject::connect(button, &QPushButton::clicked, button, [&editor, button, edited] {
        if (const std::optional<QJsonValue> chosen = askSprite(button->window(), editor))
            edited(*chosen);
    });
    return button;
}

QWidget* itemField(Editor& editor, const Property& property, const FieldReports& reports);

/// It shows the list as it is. Its form makes it anew when the list gets another length.
QWidget* listField(Editor& editor, const Property& property, const FieldReports& reports)
{
    auto* field = new QWidget;
    QVBoxLayout* column = makeColumn(field);
    column->setSpacing(2);
    const auto items = std::make_shared<QJsonArray>(property.value.toArray());
    const auto listWith = [items](qsizetype position, const QJsonValue& item) {
        QJsonArray changed = *items;
        position < changed.size() ? changed.replace(position, item) : changed.append(item);
        return changed;
    };
    const auto pickFor = [=](qsizetype position) {
        reports.pick([=](const QString& reference) { return listWith(position, reference); });
    };
    Property item = property;
    for (qsizetype position = 0; position < items->size(); ++position) {
        item.value = items->at(position);
        FieldReports ofItem{[=](const QJsonValue& value) { reports.edited(*items = listWith(position, value)); }};
        if (reports.pick)
            ofItem.pick = [=](const FieldReports::ValueWith&) { pickFor(position); };
        QWidget* shown = named(itemField(editor, item, ofItem), fmt("item %1", position));
        field->setFocusProxy(shown); // The last is the one that was just added.
        column->addLayout(makeRow({shown, makeButton("remove", Tr::tr("Take this item out of the list"), [=] {
                                       QJsonArray rest = *items;
                                       rest.removeAt(position);
                                       reports.edited(rest);
                                   })}));
    }
    item.value = {};
    QPushButton* more = named(makeValueButton(Tr::tr("Add an item")), "addItem", Tr::tr("Makes the list one longer"));
    more->setEnabled(property.type != PropertyType::Object || reports.pick);
    QObject::connect(more, &QPushButton::clicked, field, [=] {
        item.type == PropertyType::Object ? pickFor(items->size())
                                          : reports.edited(listWith(items->size(), fittedValue(item, {}, {})));
    });
    column->addWidget(more);
    return field;
}

void showAsMixed(QWidget& field)
{
    const QString several = Tr::tr("Several");
    for (QWidget* part : field.findChildren<QWidget*>() + QList<QWidget*>{&field}) {
        if (auto* line = qobject_cast<QLineEdit*>(part)) {
            line->clear();
            line->setPlaceholderText(several);
        } else if (auto* choice = qobject_cast<QComboBox*>(part)) {
            choice->setPlaceholderText(several);
            choice->setCurrentIndex(-1);
        } else if (auto* box = qobject_cast<QCheckBox*>(part)) {
            box->setCheckState(Qt::PartiallyChecked);
        } else if (auto* button = qobject_cast<QPushButton*>(part)) {
            button->setText(several);
        }
    }
}

QWidget* itemField(Editor& editor, const Property& property, const FieldReports& reports)
{
    const Edited& edited = reports.edited;
    switch (property.type) {
    case PropertyType::Text:
        return property.choices.isEmpty() ? textField(property, edited) : choiceField(property, edited);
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
        auto* field = new ColorField(Tr::tr("None"));
        field->setValue(parseColor(property.value.toString()));
        QObject::connect(field, &ColorField::edited, field,
                         [field, edited] { edited(field->value() ? colorText(*field->value()) : QString()); });
        return field;
    }
    case PropertyType::File:
        return fileField(property, edited);
    case PropertyType::Point:
        return pointField(property, edited);
    case PropertyType::Object:
        return referenceField(editor, property, reports);
    default:
        return choiceField(property, edited);
    }
}

} // namespace

QWidget* makePropertyField(Editor& editor, const PropertyRow& row, const FieldReports& reports)
{
    Property shown = row.shown;
    if (row.isMixed)
        shown.value = shown.isList() ? QJsonArray() : blankValue(shown.type);
    QWidget* field = row.isSprite     ? spriteField(editor, row, reports.edited)
                     : shown.isList() ? listField(editor, shown, reports)
                                      : itemField(editor, shown, reports);
    if (row.isMixed)
        showAsMixed(*field);
    return field;
}

} // namespace tilestride
