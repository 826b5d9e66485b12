#include "json.h"

#include <limits>

namespace tilestride::library {

Json Json::operator[](const char* key) const
{
    static const rapidjson::Value missing;
    require(isObject() || !exists(), "an object");
    if (!exists() || !m_value->HasMember(key))
        return {missing, *m_file, key};
    return {m_value->FindMember(key)->value, *m_file, key};
}

std::vector<Json> Json::items() const
{
    require(isList() || !exists(), "a list");
    std::vector<Json> all;
    if (exists())
        for (const rapidjson::Value& item : m_value->GetArray())
            all.emplace_back(item, *m_file, m_key);
    return all;
}

std::vector<std::pair<std::string, Json>> Json::members() const
{
    require(isObject() || !exists(), "an object");
    std::vector<std::pair<std::string, Json>> all;
    if (exists())
        for (const auto& member : m_value->GetObject())
            all.emplace_back(Json(member.name, *m_file, m_key).text(), Json(member.value, *m_file, m_key));
    return all;
}

bool Json::flag() const
{
    require(m_value->IsBool() || !exists(), "true or false");
    return m_value->IsTrue();
}

std::string Json::text() const
{
    require(m_value->IsString() || !exists(), "text");
    return exists() ? std::string(m_value->GetString(), m_value->GetStringLength()) : std::string();
}

int Json::integer(int least, int most) const
{
    const bool fits = m_value->IsInt() && m_value->GetInt() >= least && m_value->GetInt() <= most;
    if (!fits)
        require(false, ("a whole number from " + std::to_string(least) + " to " + std::to_string(most)).c_str());
    return m_value->GetInt();
}

Point Json::point(int least, int most) const
{
    const std::vector<int> numbers = integers(1, least, most);
    require(numbers.size() == 2, "two numbers");
    return {numbers[0], numbers[1]};
}

std::vector<int> Json::integers(int group, int least, int most) const
{
    require(!exists() || (isList() && m_value->Size() % group == 0), "a list of whole groups of numbers");
    std::vector<int> numbers;
    if (exists())
        for (const rapidjson::Value& item : m_value->GetArray())
            numbers.push_back(Json(item, *m_file, m_key).integer(least, most));
    return numbers;
}

void Json::require(bool holds, const char* expected) const
{
    if (!holds)
        throw Failure(TilestrideBadFile, *m_file + ": \"" + std::string(m_key) + "\" should be " + expected);
}

JsonFile::JsonFile(std::string name, std::string_view bytes) : m_name(std::move(name))
{
    rapidjson::MemoryStream memory(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> text(memory);
    constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseValidateEncodingFlag;
    m_document.ParseStream<flags, rapidjson::AutoUTF<unsigned>>(text);
    if (m_document.HasParseError()) {
        const auto line = 1 + std::ranges::count(bytes.substr(0, m_document.GetErrorOffset()), '\n');
        throw Failure(TilestrideBadFile, m_name + ':' + std::to_string(line) + ": this is not JSON. " +
                                             rapidjson::GetParseError_En(m_document.GetParseError()));
    }
}

void JsonFile::checkKind(const char* key, int newest, const char* kind) const
{
    if (!root().isObject() || !root()[key].exists())
        throw Failure(TilestrideBadFile, m_name + ": this is not " + kind + ": it has no \"" + key + '"');
    if (const int version = root()[key].integer(1, std::numeric_limits<int>::max()); version > newest)
        throw Failure(TilestrideWrongVersion, m_name + ": it has version " + std::to_string(version) +
                                                  ", and this library reads up to version " + std::to_string(newest));
}

} // namespace tilestride::library
