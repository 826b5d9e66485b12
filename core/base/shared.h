#pragma once

#include <atomic>
#include <memory>

namespace tilestride {

/// Whether a value may be changed in place. If so, whatever other threads read of it before they let go has ended.
template <typename T>
[[nodiscard]] bool isOnlyOwner(const std::shared_ptr<T>& value)
{
    if (value.use_count() != 1)
        return false;
#ifdef TILESTRIDE_THREAD_SANITIZER
    // It knows no fences. Letting go of a copy orders the threads in the same way, at a cost.
    std::shared_ptr<T>(value).reset();
#else
    std::atomic_thread_fence(std::memory_order_acquire);
#endif
    return true;
}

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
        if (!isOnlyOwner(m_value))
            m_value = std::make_shared<T>(*m_value);
        return *m_value;
    }

    [[nodiscard]] bool sharesWith(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return sharesWith(other) || *m_value == *other.m_value; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace tilestride
