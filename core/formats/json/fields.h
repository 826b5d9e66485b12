#pragma once

#include "core/formats/json/json_text.h"

#include <QRgb>
#include <QSet>

#include <QJsonValue>
#include <span>

namespace tilestride {

/// What went wrong while reading a file's records. Only the first error is kept.
struct ReadLog {
    QString file;
    int line = 0;
    std::optional<Problem> error;
    Problems warnings;
    QString folder; ///< What paths are relative to, where that is not the file's own folder.

    void reject(const QString& message);
};

/// Reads the members of a JSON object. A missing or null member gives the fallback. A wrong one gives it too, and logs
/// an error that names the key and the record.
class Fields {
public:
    static constexpr int largest = 1 << 24; ///< For coordinates.

    /// `subject` names the record in messages, as in `tile “Floor”`.
    Fields(const QJsonValue& object, QString subject, ReadLog& log);

    [[nodiscard]] ReadLog& log() const { return m_log; }
    [[nodiscard]] const QString& subject() const { return m_subject; }
    void setSubject(const QString& subject) { m_subject = subject; }

    [[nodiscard]] QStringList keys() const { return m_object.keys(); }
    [[nodiscard]] bool has(const QString& key);
    [[nodiscard]] QJsonValue value(const QString& key);

    [[nodiscard]] QString text(const QString& key, const QString& fallback = {});
    [[nodiscard]] bool flag(const QString& key, bool fallback = false);
    [[nodiscard]] qint64 wideInteger(const QString& key, qint64 fallback, qint64 least, qint64 most);
    [[nodiscard]] int integer(const QString& key, int fallback, int least = 0, int most = largest);
    [[nodiscard]] double number(const QString& key, double fallback, double least, double most);
    [[nodiscard]] std::optional<QRgb> color(const QString& key);
    [[nodiscard]] std::optional<QPoint> point(const QString& key, int farthest = 1 << 18);
    [[nodiscard]] std::optional<QSize> size(const QString& key, int most);
    [[nodiscard]] QJsonArray list(const QString& key);
    [[nodiscard]] Fields object(const QString& key);

    /// The position of the member's text among `names`, in any letter case.
    template <typename Enum>
    [[nodiscard]] Enum choice(const QString& key, std::span<const char* const> names, Enum fallback = {})
    {
        return static_cast<Enum>(position(key, names, static_cast<int>(fallback)));
    }

    /// For a value found under `key`: exactly `count` whole numbers within the bounds.
    [[nodiscard]] std::vector<int> integers(const QString& key, const QJsonValue& list, int count, int least,
                                            int most = largest);
    [[nodiscard]] QRect rect(const QString& key, const QJsonValue& list, int least = 0);

    void expect(const QString& key, const QString& expected, const QJsonValue& found);
    void reject(const QString& message);
    /// Warns of the members that nothing has asked for, which are likely misspelt.
    void warnOfOthers();

private:
    [[nodiscard]] int position(const QString& key, std::span<const char* const> names, int fallback);
    [[nodiscard]] QString placed(const QString& message) const;

    QJsonObject m_object;
    QString m_subject;
    ReadLog& m_log;
    QSet<QString> m_asked;
};

} // namespace tilestride
