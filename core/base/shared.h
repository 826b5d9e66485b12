#pragma once

#include <memory>

namespace tilestride {

/// A copy-on-write value: copies share it until one of them is edited.
template <typename T>
class Shared {
public:
    Shared() : m_value(std::make_shared<T>()) {}
    explicit Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// The reference must not be used after this object has been copied.
    T& edit()
    {
        if (m_value.use_count() > 1)
            m_value = std::make_shared<T>(*m_value);
        return *m_value;
    }

    [[nodiscard]] bool sharesWith(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return sharesWith(other) || *m_value == *other.m_value; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace tilestride
