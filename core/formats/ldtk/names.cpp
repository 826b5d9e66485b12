#include "core/formats/ldtk/names.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include <QRegularExpression>
#include <QUuid>
#include <QtEndian>

namespace tilestride::ldtk {

namespace {

constexpr quint64 idMask = (quint64{1} << 50) - 1;

} // namespace

quint64 idOfIid(const QString& iid)
{
    const QUuid parsed = QUuid::fromString(iid);
    const QByteArray bytes =
        (parsed.isNull() || iid.size() > 38 ? QUuid::createUuidV5(QUuid(), iid) : parsed).toRfc4122();
    const auto high = qFromBigEndian<quint64>(bytes.constData());
    const auto low = qFromBigEndian<quint64>(bytes.constData() + sizeof(high));
    return std::max<quint64>(1, (low ^ mixed(high + (low >> 50))) & idMask);
}

QString iidFor(quint64 id, quint64 scope)
{
    constexpr quint64 version = 0x4000;
    constexpr quint64 variant = quint64{1} << 63;
    const quint64 high = (mixed(mixed(scope) + id) & ~quint64{0xf000}) | version;
    const quint64 upper = variant | (mixed(high) >> 2 & ~idMask);
    const std::array halves{qToBigEndian(high), qToBigEndian(upper | ((id ^ mixed(high + (upper >> 50))) & idMask))};
    return QUuid::fromRfc4122(QByteArrayView(reinterpret_cast<const char*>(halves.data()), sizeof(halves)))
        .toString(QUuid::WithoutBraces);
}

LayerId idOfLayer(int uid, int part)
{
    constexpr int parts = 1024;
    return {idOfUid<LayerId>(uid).value * parts + static_cast<quint64>(part + 1)};
}

QString nameOfLayer(const QString& identifier, int part)
{
    return part == 0 ? identifier
                     : fmt("%1 (%2)", identifier, part == rulesOfIntGrid ? QString("rules") : toText(part + 1));
}

QString identifierFor(const QString& name, const QString& style)
{
    static const QRegularExpression others("[^A-Za-z0-9_]+");
    static const QRegularExpression accents(R"(\p{M})");
    QString identifier = name.trimmed().normalized(QString::NormalizationForm_D).remove(accents).replace(others, "_");
    if (identifier.isEmpty() || identifier.at(0).isDigit())
        identifier.prepend(u'_');
    if (style == "Capitalize")
        identifier[0] = identifier.at(0).toUpper();
    return style == "Uppercase" ? identifier.toUpper() : style == "Lowercase" ? identifier.toLower() : identifier;
}

Identifiers::Identifiers(QString style, const Json::List& kept, const QStringList& names, std::string_view key)
    : m_style(std::move(style))
{
    const QSet<QString> wanted(names.begin(), names.end());
    for (const Json& record : kept)
        if (wanted.contains(record[key].text()))
            m_taken.insert(record[key].text().toLower());
}

QString Identifiers::take(const QString& name, bool isOfFile)
{
    const QString wanted = isOfFile ? name : identifierFor(name, m_style);
    QString free = wanted;
    for (int number = 2; !isOfFile && m_taken.contains(free.toLower()); ++number)
        free = fmt("%1_%2", wanted, number);
    m_taken.insert(free.toLower());
    return free;
}

std::vector<int> formerPositions(const QStringList& names, const QStringList& former)
{
    QHash<QString, int> left;
    for (int position = static_cast<int>(former.size()) - 1; position >= 0; --position)
        left[former[position]] = position;
    std::vector<int> positions;
    for (const QString& name : names)
        positions.push_back(left.contains(name) ? left.take(name) : -1);
    for (int first = 0, past = 0; first < names.size(); first = past + 1) {
        for (past = first; past < names.size() && positions[past] < 0;)
            ++past;
        const int from = first == 0 ? 0 : positions[first - 1] + 1;
        const int to = past < names.size() ? positions[past] : static_cast<int>(former.size());
        for (int place = first; place < past && to - from == past - first; ++place)
            if (left.remove(former[from + place - first]))
                positions[place] = from + place - first;
    }
    return positions;
}

std::vector<int> positionsAmong(const std::vector<std::pair<QString, QJsonObject>>& namesAndForeign, const Json& kept)
{
    std::vector<int> positions(namesAndForeign.size(), -1);
    std::vector<bool> isTaken(kept.items().size());
    // A copy has the uid of its original, and another name.
    for (const auto& [byUid, byName] : {std::pair(true, true), {true, false}, {false, true}})
        for (std::size_t record = 0; record < positions.size(); ++record)
            for (int position = 0; position < std::ssize(isTaken) && positions[record] < 0; ++position)
                if (const auto& [name, foreign] = namesAndForeign[record];
                    !isTaken[position] && (!byUid || kept.at(position)["uid"] == foreign[readUidKey].toInt(-1)) &&
                    (!byName || kept.at(position)["identifier"] == name))
                    isTaken[positions[record] = position] = true;
    return positions;
}

Uids::Uids(int next, QJsonObject given) : m_next(next), m_given(std::move(given))
{
    for (const QJsonValue uid : std::as_const(m_given))
        m_next = std::max(m_next, std::min(uid.toInt(), 1 << 30) + 1);
}

int Uids::uidFor(const QString& key)
{
    if (!m_given.contains(key))
        m_given[key] = m_next++;
    return m_given.value(key).toInt();
}

} // namespace tilestride::ldtk
