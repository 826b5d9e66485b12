#include "widgets/properties/property_dialog.h"

#include "core/edits/type_edits.h"
#include "core/formats/json/json_text.h"
#include "widgets/controls/controls.h"
#include "widgets/dialogs/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace tilestride {

namespace {

QLineEdit* makeBound(const QString& name, std::optional<double> bound)
{
    auto* field = named(new QLineEdit(bound ? jsonText(*bound) : QString()), name);
    field->setPlaceholderText(Tr::tr("Any"));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(-?\d{0,15}([.,]\d{0,20})?)"), field));
    return field;
}

std::optional<double> boundIn(const QLineEdit& field)
{
    bool isNumber = false;
    const double bound = field.text().replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(bound) : std::nullopt;
}

QStringList wordsBetweenCommas(const QString& text)
{
    return text.trimmed().split(QRegularExpression(R"(\s*[,;\n]\s*)"), Qt::SkipEmptyParts);
}

/// A value whose text is gone has been renamed if a new one stands in its line.
QMap<QString, QString> renamedValues(const QStringList& before, const QStringList& after)
{
    QMap<QString, QString> renamed;
    for (qsizetype line = 0; line < std::min(before.size(), after.size()); ++line)
        if (!after.contains(before[line]) && !before.contains(after[line]))
            renamed[before[line]] = after[line];
    return renamed;
}

} // namespace

QString askProperty(QWidget* parent, Editor& editor, const std::vector<PropertyOwner>& owners, const Property& former)
{
    const bool isNew = former.name.isEmpty();
    const bool isField = owners.front().holder == Holder::Type;
    FormDialog dialog(parent,
                      isField ? (isNew ? Tr::tr("Add Field") : Tr::tr("Change Field"))
                              : (isNew ? Tr::tr("Add Property") : Tr::tr("Change Property")),
                      isNew ? Tr::tr("Add") : Tr::tr("Change"));
    QFormLayout& form = dialog.form();
    auto* name = named(new QLineEdit(former.name), "name");
    auto* type = named(new QComboBox, "type");
    type->addItems({Tr::tr("Text"), Tr::tr("Integer"), Tr::tr("Number"), Tr::tr("Boolean"), Tr::tr("Colour"),
                    Tr::tr("File"), Tr::tr("Choice"), Tr::tr("Reference to an object"), Tr::tr("Point in the level")});
    type->setCurrentIndex(static_cast<int>(former.type));
    auto* isList = named(new QCheckBox(Tr::tr("A list of them")), "isList", Tr::tr("It holds any number of values"));
    isList->setChecked(former.isList());
    QLineEdit* least = makeBound("least", former.range.least);
    QLineEdit* most = makeBound("most", former.range.most);
    auto* source = named(new QComboBox, "enum");
    const auto showEnums = [&](const QString& chosen) {
        source->clear();
        source->addItem(Tr::tr("Choices of its own"));
        for (const Enum& each : editor.document.project().enums)
            source->addItem(fmt(Tr::tr("The enum %1"), each.name), each.name);
        source->setCurrentIndex(std::max(0, source->findData(chosen)));
    };
    showEnums(former.enumName);
    QToolButton* newEnum = named(makeButton("add", Tr::tr("Make a new enum, which other fields can share"),
                                            [&] {
                                                if (const QString made = askEnum(&dialog, editor); !made.isEmpty())
                                                    showEnums(made);
                                            }),
                                 "newEnum");
    auto* choices = named(new QLineEdit(former.choices.join(", ")), "choices");
    choices->setPlaceholderText(Tr::tr("wood, iron, gold"));
    QHBoxLayout* range = makeRow({least, new QLabel(Tr::tr("to")), most});
    QHBoxLayout* sources = makeRow({source, newEnum});
    addField(form, Tr::tr("Name"), name, Tr::tr("The name by which the game reads it"));
    addField(form, Tr::tr("Type"), type, Tr::tr("The kind of value that it holds"));
    form.addRow(QString(), isList);
    addField(form, Tr::tr("From"), range, Tr::tr("The least and the most that it may be"));
    addField(form, Tr::tr("From"), sources, Tr::tr("Where its choices come from"));
    addField(form, Tr::tr("Choices"), choices, Tr::tr("The values to choose from, with commas between"));
    const auto chosenType = [type] { return static_cast<PropertyType>(type->currentIndex()); };
    const auto isNumber = [&] { return chosenType() == PropertyType::Integer || chosenType() == PropertyType::Number; };
    const auto showRows = [&] {
        form.setRowVisible(range, isNumber());
        form.setRowVisible(sources, chosenType() == PropertyType::Choice);
        form.setRowVisible(choices, chosenType() == PropertyType::Choice && source->currentIndex() <= 0);
    };
    for (QComboBox* choice : {type, source})
        QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, showRows);
    showRows();

    const bool done = dialog.run([&] {
        Property property{name->text(), chosenType(), isList->isChecked() ? QJsonValue(QJsonArray()) : QJsonValue()};
        property.foreign = chosenType() == former.type ? former.foreign : QJsonObject();
        property.range = isNumber() ? Range{boundIn(*least), boundIn(*most)} : Range();
        if (chosenType() == PropertyType::Choice) {
            property.enumName = source->currentData().toString();
            if (property.enumName.isEmpty())
                property.choices = choices->isModified() || former.choices.isEmpty()
                                       ? wordsBetweenCommas(choices->text())
                                       : former.choices;
            property.choices.removeDuplicates();
        }
        return editor.document.edit(dialog.windowTitle().left(1) + dialog.windowTitle().mid(1).toLower(),
                                    [&](EditState& state) -> Status {
                                        for (const PropertyOwner& owner : owners) {
                                            TILESTRIDE_CHECK(defineProperty(state, owner, property, former.name));
                                        }
                                        return {};
                                    });
    });
    return done ? name->text().trimmed() : QString();
}

QString askEnum(QWidget* parent, Editor& editor, const Enum& former)
{
    const bool isNew = former.name.isEmpty();
    FormDialog dialog(parent, isNew ? Tr::tr("New Enum") : Tr::tr("Change Enum"),
                      isNew ? Tr::tr("Create") : Tr::tr("Change"));
    auto* name = named(new QLineEdit(former.name), "name");
    auto* values = named(new QPlainTextEdit(former.values.join(u'\n')), "values");
    values->setPlaceholderText(Tr::tr("One on each line"));
    values->setTabChangesFocus(true);
    addField(dialog.form(), Tr::tr("Name"), name, Tr::tr("Fields name the enum that they take their choices from"));
    addField(dialog.form(), Tr::tr("Values"), values, Tr::tr("One on each line"));
    if (!isNew)
        dialog.form().addRow(makeLabel(
            Tr::tr("Objects follow a value that is retyped in its line. Where one is deleted, they get the first."),
            "hint"));
    const bool done = dialog.run([&] {
        const Enum defined{name->text(), wordsBetweenCommas(values->toPlainText())};
        return editor.document.edit(isNew ? Tr::tr("Add enum") : Tr::tr("Change enum"), [&](EditState& state) {
            return defineEnum(state.project, former.name, defined, renamedValues(former.values, defined.values));
        });
    });
    return done ? name->text().trimmed() : QString();
}

} // namespace tilestride
