#pragma once

#include "core/base/problem.h"
#include "core/base/shared.h"
#include <string>
#include <variant>

namespace tilestride::ldtk {

/// A JSON value that keeps the order of its members. Copies share what is not edited. Asking for what is not there
/// gives null, or the fallback.
class Json {
public:
    using List = std::vector<Json>;
    using Members = std::vector<std::pair<std::string, Json>>;

    // NOLINTBEGIN(google-explicit-constructor): records are written as lists of plain values.
    Json() = default;
    Json(bool flag) : m_value(flag) {}
    Json(int number) : m_value(static_cast<double>(number)) {}
    Json(double number) : m_value(number) {}
    Json(QString text) : m_value(std::move(text)) {}
    Json(const char* text) : m_value(QString(text)) {}
    Json(List items) : m_value(Shared<List>(std::move(items))) {}
    Json(Members members) : m_value(Shared<Members>(std::move(members))) {}
    Json(QPoint point) : Json(List{point.x(), point.y()}) {}
    // NOLINTEND(google-explicit-constructor)

    [[nodiscard]] bool isNull() const { return m_value.index() == 0; }
    [[nodiscard]] bool isFlag() const { return std::holds_alternative<bool>(m_value); }
    [[nodiscard]] bool isNumber() const { return std::holds_alternative<double>(m_value); }
    [[nodiscard]] bool isText() const { return std::holds_alternative<QString>(m_value); }
    [[nodiscard]] bool isList() const { return std::holds_alternative<Shared<List>>(m_value); }
    [[nodiscard]] bool isRecord() const { return std::holds_alternative<Shared<Members>>(m_value); }

    [[nodiscard]] bool flag(bool fallback = false) const { return isFlag() ? std::get<bool>(m_value) : fallback; }
    [[nodiscard]] double number(double fallback = 0) const { return isNumber() ? std::get<double>(m_value) : fallback; }
    /// The nearest that 32 bits hold.
    [[nodiscard]] int whole(int fallback = 0) const;
    [[nodiscard]] QString text() const { return isText() ? std::get<QString>(m_value) : QString(); }
    [[nodiscard]] QStringList texts() const;
    [[nodiscard]] QPoint point() const { return {at(0).whole(), at(1).whole()}; }
    [[nodiscard]] const List& items() const;
    [[nodiscard]] const Members& members() const;

    [[nodiscard]] const Json& at(qsizetype position) const;
    [[nodiscard]] const Json& operator[](std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const;
    /// The members `name`X and `name`Y.
    [[nodiscard]] QPoint pair(const std::string& name) const
    {
        return {(*this)[name + 'X'].whole(), (*this)[name + 'Y'].whole()};
    }
    /// The first item of a list that has this member.
    [[nodiscard]] const Json& itemWith(std::string_view key, const Json& value) const;

    /// These make a value of another kind an empty list or record first. A member that is not there is appended.
    List& editItems();
    Members& editMembers();
    Json& edit(std::string_view key);
    void set(const Members& members);
    void remove(std::string_view key);

    /// The order of members does not count.
    bool operator==(const Json& other) const;

    int line = 0; ///< Where it began in its file. It does not count in comparing.

private:
    std::variant<std::monostate, bool, double, QString, Shared<List>, Shared<Members>> m_value;
};

[[nodiscard]] Json listOf(const QStringList& texts);
[[nodiscard]] Result<Json> parseJson(const QByteArray& text, const QString& file);

} // namespace tilestride::ldtk
