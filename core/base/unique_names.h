#pragma once

#include <QHash>
#include <QStringList>

namespace tilestride {

/// Hands out names that differ in more than letter case, by adding numbers. Its cost follows their count.
class UniqueNames {
public:
    explicit UniqueNames(const QStringList& taken = {})
    {
        for (const QString& name : taken)
            std::ignore = claim(name);
    }

    [[nodiscard]] bool isFree(const QString& name) const { return !m_lastNumbers.contains(name.toCaseFolded()); }
    [[nodiscard]] QString claim(const QString& name)
    {
        QString unique = name;
        while (!isFree(unique))
            unique = name + u' ' + QString::number(++m_lastNumbers[name.toCaseFolded()]);
        m_lastNumbers[unique.toCaseFolded()] = 1;
        return unique;
    }

private:
    QHash<QString, int> m_lastNumbers;
};

} // namespace tilestride
