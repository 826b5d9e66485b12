#include "core/scripts/script_form.h"

#include "core/base/text.h"
#include "core/formats/json/fields.h"
#include "core/formats/json/json_text.h"

namespace tilestride {

namespace {

constexpr std::array scriptFieldKinds{"text", "integer", "number", "boolean", "choice", "tile", "level"};

ScriptField::Kind kindSuggestedBy(const QJsonValue& value)
{
    if (value.isDouble())
        return value.toDouble() == std::floor(value.toDouble()) ? ScriptField::Integer : ScriptField::Number;
    return value.isBool() ? ScriptField::Boolean : ScriptField::Text;
}

ScriptField readScriptField(Fields& said)
{
    constexpr double farthest = 1e9;
    ScriptField field{said.text("name")};
    if (field.name.isEmpty() || field.name.contains(u'='))
        said.expect("name", Tr::tr("a word"), said.value("name"));
    field.label = said.text("label", field.name);
    field.choices = QVariant(said.list("choices").toVariantList()).toStringList();
    field.kind = said.choice("type", scriptFieldKinds,
                             said.has("choices") ? ScriptField::Choice : kindSuggestedBy(said.value("value")));
    field.least = said.number("least", -farthest, -farthest, farthest);
    field.most = said.number("most", farthest, field.least, farthest);
    const QString usual = field.kind == ScriptField::Integer || field.kind == ScriptField::Number
                              ? QString::number(std::clamp(0.0, field.least, field.most), 'g', 12)
                          : field.kind == ScriptField::Boolean ? "false"
                                                               : field.choices.value(0);
    const QJsonValue given = said.value("value");
    const auto value = field.valueOfText(!said.has("value") ? usual
                                         : given.isString() ? given.toString()
                                                            : jsonText(given));
    if (!value)
        said.expect("value", field.whatItTakes(), given);
    field.value = value.value_or(QJsonValue());
    said.warnOfOthers();
    return field;
}

} // namespace

std::optional<QJsonValue> ScriptField::valueOfText(const QString& text) const
{
    if (kind == Integer || kind == Number) {
        bool isNumber = false;
        const double number = QString(text).replace(u',', u'.').toDouble(&isNumber);
        const bool fits =
            isNumber && number >= least && number <= most && (kind == Number || number == std::floor(number));
        return fits ? std::optional<QJsonValue>(number) : std::nullopt;
    }
    const QStringList words =
        kind == Boolean ? QStringList{"false", "true", "no", "yes", "off", "on", "0", "1"} : choices;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (qsizetype position = 0; position < words.size(); ++position)
            if (words[position].trimmed().compare(text.trimmed(), sensitivity) == 0)
                return kind == Boolean ? QJsonValue(position % 2 == 1) : words[position];
    return kind == Boolean || kind == Choice ? std::nullopt : std::optional<QJsonValue>(text);
}

QString ScriptField::whatItTakes() const
{
    if (kind == Integer || kind == Number)
        return fmt(kind == Integer ? Tr::tr("a whole number from %1 to %2") : Tr::tr("a number from %1 to %2"),
                   QString::number(least, 'g', 12), QString::number(most, 'g', 12));
    return kind == Boolean  ? Tr::tr("true or false")
           : kind == Choice ? fmt(Tr::tr("one of the choices %1"), choices.join(", "))
                            : Tr::tr("a text");
}

Result<ScriptForm> readScriptForm(const QJsonArray& fields)
{
    ReadLog log;
    ScriptForm form;
    for (const QJsonValue field : fields) {
        Fields said(field, fmt(Tr::tr("field %1 of the form"), form.size() + 1), log);
        form.push_back(readScriptField(said));
        if (std::ranges::count(form, form.back().name, &ScriptField::name) > 1)
            said.expect("name", Tr::tr("a name that no other field has"), said.value("name"));
    }
    if (!log.error && !log.warnings.empty())
        log.reject(log.warnings.front().message.remove(Tr::tr(", and is ignored")));
    return log.error ? Result<ScriptForm>(fail(*log.error)) : form;
}

Result<QJsonObject> valuesOfForm(const ScriptForm& form, const QStringList& typed)
{
    QJsonObject values;
    QStringList names;
    for (const ScriptField& field : form) {
        values[field.name] = field.value;
        names << field.name;
    }
    for (const QString& each : typed) {
        const qsizetype position = each.contains(u'=') ? names.indexOf(each.section(u'=', 0, 0).trimmed()) : -1;
        if (position < 0)
            return fail("usage", names.isEmpty() ? Tr::tr("this command has no form")
                                                 : fmt(Tr::tr("“%1” is not NAME=VALUE with one of the names %2"), each,
                                                       names.join(", ")));
        const ScriptField& field = form.at(position);
        const auto value = field.valueOfText(each.section(u'=', 1));
        if (!value)
            return fail("usage",
                        fmt(Tr::tr("%1 takes %2, not “%3”"), field.name, field.whatItTakes(), each.section(u'=', 1)));
        values[field.name] = *value;
    }
    return values;
}

} // namespace tilestride
