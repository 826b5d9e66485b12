#pragma once

#include "core/formats/ldtk/json.h"
#include "core/model/ids.h"
#include <QJsonObject>
#include <QSet>

namespace tilestride::ldtk {

/// Records get ids that are the same each time that a project is read.

[[nodiscard]] quint64 idOfIid(const QString& iid);
/// One from which idOfIid() gives `id` back. `scope` tells apart records that have one id.
[[nodiscard]] QString iidFor(quint64 id, quint64 scope);

template <typename Key>
[[nodiscard]] Key idOfUid(int uid)
{
    return {static_cast<quint64>(uid) + 1};
}

/// One layer of LDtk's may be several here. Part 0 is the layer itself, and the further tiles of its stacks count up.
inline constexpr int rulesOfIntGrid = -1;
[[nodiscard]] LayerId idOfLayer(int uid, int part);
[[nodiscard]] QString nameOfLayer(const QString& identifier, int part);
/// No identifier can be this.
inline constexpr auto backgroundLayerName = "Background image";

/// The nearest that LDtk allows in that "identifierStyle".
[[nodiscard]] QString identifierFor(const QString& name, const QString& style = "Free");

/// Hands out identifiers that differ in more than their letter case.
class Identifiers {
public:
    /// Those of `kept` that are among the `names` to come are spared for them.
    Identifiers(QString style, const Json::List& kept, const QStringList& names, std::string_view key = "identifier");

    /// A name that the file has is taken as it is.
    [[nodiscard]] QString take(const QString& name, bool isOfFile = false);

private:
    QString m_style;
    QSet<QString> m_taken;
};

/// In the `foreign` of a type or one of its fields: the uid that it was read with.
inline constexpr auto readUidKey = "@uid";

/// For each name, its position among the former ones, or -1. Where as many new names stand as have gone from there,
/// they have been renamed.
[[nodiscard]] std::vector<int> formerPositions(const QStringList& names, const QStringList& former);
/// For each record, the position of the one in `kept` that has its uid, or else its name, or -1.
[[nodiscard]] std::vector<int> positionsAmong(const std::vector<std::pair<QString, QJsonObject>>& namesAndForeign,
                                              const Json& kept);

/// Hands out uids, and the same one for the same key in every later save.
class Uids {
public:
    Uids(int next, QJsonObject given);

    [[nodiscard]] int uidFor(const QString& key);
    [[nodiscard]] int next() const { return m_next; }
    [[nodiscard]] const QJsonObject& given() const { return m_given; }

private:
    int m_next;
    QJsonObject m_given;
};

} // namespace tilestride::ldtk
