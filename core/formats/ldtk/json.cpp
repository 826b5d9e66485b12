#include "core/formats/ldtk/json.h"

#include "core/formats/patch/syntax_tree.h"
#include "core/runtime/library/rapid_json.h"
#include <QStringDecoder>

namespace tilestride::ldtk {

namespace {

const Json nullJson;

class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
public:
    explicit JsonBuilder(const QByteArray& text) : m_text(text), m_stream(text.constData(), text.size())
    {
        for (int skipped = text.startsWith("\xef\xbb\xbf") ? 3 : 0; skipped > 0; --skipped)
            m_stream.Take();
    }

    std::optional<Json> build()
    {
        constexpr unsigned flags = rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag;
        return rapidjson::Reader().Parse<flags>(m_stream, *this) ? std::optional(m_values.front()) : std::nullopt;
    }

    // NOLINTBEGIN(readability-identifier-naming): these are RapidJSON's names.
    bool Null() { return add({}); }
    bool Bool(bool flag) { return add(flag); }
    bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/)
    {
        const QByteArrayView digits(text, size);
        bool isWhole = false;
        const int whole = digits.toInt(&isWhole);
        const double number = isWhole ? whole : digits.toDouble();
        return std::isfinite(number) && add(number);
    }
    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/)
    {
        return add(QString(QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)
                               .decode(QByteArrayView(text, size))));
    }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/)
    {
        m_keys.emplace_back(text, size);
        return true;
    }
    bool StartObject() { return open(); }
    bool StartArray() { return open(); }
    bool EndObject(rapidjson::SizeType count)
    {
        Json::Members members;
        members.reserve(count);
        for (std::size_t left = count; left > 0; --left)
            members.emplace_back(std::move(m_keys[m_keys.size() - left]), std::move(m_values[m_values.size() - left]));
        m_keys.resize(m_keys.size() - count);
        return close(std::move(members), count);
    }
    bool EndArray(rapidjson::SizeType count)
    {
        return close(
            Json::List(std::make_move_iterator(m_values.end() - count), std::make_move_iterator(m_values.end())),
            count);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    int lineNow()
    {
        const std::size_t counted = std::exchange(m_counted, m_stream.Tell());
        return m_line += static_cast<int>(std::count(m_text.begin() + counted, m_text.begin() + m_counted, '\n'));
    }

    bool add(Json value)
    {
        m_values.emplace_back(std::move(value)).line = lineNow();
        return true;
    }

    bool open()
    {
        m_openLines.push_back(lineNow());
        return std::ssize(m_openLines) < deepestSyntax;
    }

    bool close(Json container, std::size_t count)
    {
        m_values.resize(m_values.size() - count);
        m_values.emplace_back(std::move(container)).line = m_openLines.back();
        m_openLines.pop_back();
        return true;
    }

    QByteArrayView m_text;
    rapidjson::MemoryStream m_stream;
    Json::List m_values;
    std::vector<std::string> m_keys;
    std::vector<int> m_openLines;
    std::size_t m_counted = 0;
    int m_line = 1;
};

} // namespace

int Json::whole(int fallback) const
{
    return static_cast<int>(
        std::clamp<double>(number(fallback), std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

QStringList Json::texts() const
{
    QStringList all;
    for (const Json& item : items())
        all << item.text();
    return all;
}

const Json::List& Json::items() const
{
    static const List none;
    return isList() ? *std::get<Shared<List>>(m_value) : none;
}

const Json::Members& Json::members() const
{
    static const Members none;
    return isRecord() ? *std::get<Shared<Members>>(m_value) : none;
}

const Json& Json::at(qsizetype position) const
{
    return position >= 0 && position < std::ssize(items()) ? items()[position] : nullJson;
}

const Json& Json::operator[](std::string_view key) const
{
    for (const auto& [name, value] : members())
        if (name == key)
            return value;
    return nullJson;
}

bool Json::has(std::string_view key) const
{
    return &(*this)[key] != &nullJson;
}

const Json& Json::itemWith(std::string_view key, const Json& value) const
{
    for (const Json& item : items())
        if (item[key] == value)
            return item;
    return nullJson;
}

Json::List& Json::editItems()
{
    return (isList() ? std::get<Shared<List>>(m_value) : m_value.emplace<Shared<List>>()).edit();
}

Json::Members& Json::editMembers()
{
    return (isRecord() ? std::get<Shared<Members>>(m_value) : m_value.emplace<Shared<Members>>()).edit();
}

Json& Json::edit(std::string_view key)
{
    Members& all = editMembers();
    for (auto& [name, value] : all)
        if (name == key)
            return value;
    return all.emplace_back(key, Json()).second;
}

void Json::set(const Members& members)
{
    for (const auto& [key, value] : members)
        edit(key) = value;
}

void Json::remove(std::string_view key)
{
    std::erase_if(editMembers(), [key](const auto& member) { return member.first == key; });
}

bool Json::operator==(const Json& other) const
{
    if (!isRecord() || !other.isRecord() || &members() == &other.members())
        return m_value == other.m_value;
    const Members& own = members();
    const Members& others = other.members();
    for (std::size_t position = 0; position < own.size() && own.size() == others.size(); ++position)
        if (const auto& [key, value] = own[position];
            key == others[position].first ? value != others[position].second : !other.has(key) || value != other[key])
            return false;
    return own.size() == others.size();
}

Json listOf(const QStringList& texts)
{
    return Json::List(texts.begin(), texts.end());
}

Result<Json> parseJson(const QByteArray& text, const QString& file)
{
    if (std::optional<Json> root = JsonBuilder(text).build())
        return std::move(*root);
    TILESTRIDE_CHECK(parseJsonTree(text, file)); // It words the cause.
    return fail("bad-json", Tr::tr("this is not valid JSON: a number is too large"), file);
}

} // namespace tilestride::ldtk
