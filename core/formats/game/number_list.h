#pragma once

#include <QString>

namespace tilestride {

/// A JSON array of whole numbers, of which there may be millions.
class NumberList {
public:
    template <typename... Numbers>
    void add(Numbers... numbers)
    {
        (m_text.append(QByteArray::number(numbers)).append(','), ...);
    }

    [[nodiscard]] bool isEmpty() const { return m_text.isEmpty(); }
    [[nodiscard]] QString json() const { return u'[' + QString::fromLatin1(m_text.chopped(isEmpty() ? 0 : 1)) + u']'; }

private:
    QByteArray m_text;
};

} // namespace tilestride
