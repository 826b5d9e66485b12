#pragma once

#include "../arithmetic.h"
#include "failure.h"
#include "rapid_json.h"

#include <span>
#include <vector>

namespace tilestride::library {

/// A value of a JsonFile, which may be missing. Whatever is not as it is asked for throws a Failure that names the file
/// and the key.
class Json {
public:
    Json(const rapidjson::Value& value, const std::string& file, std::string_view key)
        : m_value(&value), m_file(&file), m_key(key)
    {
    }

    /// False for null too.
    [[nodiscard]] bool exists() const { return !m_value->IsNull(); }
    [[nodiscard]] bool isObject() const { return m_value->IsObject(); }
    [[nodiscard]] bool isList() const { return m_value->IsArray(); }

    [[nodiscard]] Json operator[](const char* key) const;
    /// What is missing counts as empty, false or no text.
    [[nodiscard]] std::vector<Json> items() const;
    [[nodiscard]] std::vector<std::pair<std::string, Json>> members() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] int integerOr(int fallback, int least, int most) const
    {
        return exists() ? integer(least, most) : fallback;
    }
    /// Of an array with so many items.
    [[nodiscard]] int indexInto(std::size_t count) const { return integer(0, static_cast<int>(count) - 1); }
    [[nodiscard]] Point point(int least, int most) const;
    /// A list of whole numbers that comes in groups of so many.
    [[nodiscard]] std::vector<int> integers(int group, int least, int most) const;

    template <typename Enum>
    [[nodiscard]] Enum choice(std::span<const char* const> names) const
    {
        const auto found = std::ranges::find(names, text());
        require(found != names.end(), "one of its known words");
        return static_cast<Enum>(found - names.begin());
    }

    void require(bool holds, const char* expected) const;

private:
    const rapidjson::Value* m_value;
    const std::string* m_file;
    std::string_view m_key;
};

/// A JSON object, in any form of Unicode.
class JsonFile {
public:
    JsonFile(std::string name, std::string_view bytes);

    [[nodiscard]] Json root() const { return {m_document, m_name, {}}; }
    /// Requires a member that says what the file is, with a version from 1 up to that.
    void checkKind(const char* key, int newest, const char* kind) const;

private:
    std::string m_name;
    rapidjson::Document m_document;
};

} // namespace tilestride::library
