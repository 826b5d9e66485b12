#pragma once

#include <atomic>
#include <memory>

namespace tilestride {

/// Tells a job on another thread that its answer is no longer wanted. Apple's library has no `std::stop_token` for
/// the systems that we build for.
class StopToken {
public:
    [[nodiscard]] bool isRequested() const { return m_flag && m_flag->load(std::memory_order_relaxed); }

private:
    friend class StopSource;

    std::shared_ptr<std::atomic<bool>> m_flag;
};

class StopSource {
public:
    StopSource() { m_token.m_flag = std::make_shared<std::atomic<bool>>(false); }

    void request() const { *m_token.m_flag = true; }
    [[nodiscard]] bool isRequested() const { return m_token.isRequested(); }
    [[nodiscard]] StopToken token() const { return m_token; }

private:
    StopToken m_token;
};

} // namespace tilestride
