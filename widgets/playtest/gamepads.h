#pragma once

#include "core/runtime/state.h"

namespace tilestride {

/// The buttons of every gamepad, including those that are plugged in later.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    [[nodiscard]] Input poll() const;

private:
    bool m_ready;
};

} // namespace tilestride
