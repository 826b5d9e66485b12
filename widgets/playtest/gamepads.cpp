#define SDL_MAIN_HANDLED
#include "widgets/playtest/gamepads.h"
#include <SDL.h>

namespace tilestride {
namespace {

Input buttonsOf(SDL_GameController* pad)
{
    constexpr int deadZone = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
    const auto held = [pad](SDL_GameControllerButton button) { return SDL_GameControllerGetButton(pad, button) != 0; };
    const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    return (held(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || x < -deadZone ? ButtonLeft : 0U) |
           (held(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || x > deadZone ? ButtonRight : 0U) |
           (held(SDL_CONTROLLER_BUTTON_DPAD_UP) || y < -deadZone ? ButtonUp : 0U) |
           (held(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || y > deadZone ? ButtonDown : 0U) |
           (held(SDL_CONTROLLER_BUTTON_A) || held(SDL_CONTROLLER_BUTTON_B) ? ButtonJump : 0U) |
           (held(SDL_CONTROLLER_BUTTON_X) || held(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) ? ButtonDash : 0U);
}

bool startSdl()
{
    // Otherwise SDL takes over Ctrl+C in the terminal, and drops input since it has no window of its own.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

} // namespace

Gamepads::Gamepads() : m_ready(startSdl()) {}

Gamepads::~Gamepads()
{
    if (m_ready)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Input Gamepads::poll() const
{
    if (!m_ready)
        return 0;
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    Input input = 0;
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        if (!pad && SDL_IsGameController(device))
            pad = SDL_GameControllerOpen(device);
        input |= pad ? buttonsOf(pad) : 0;
    }
    return input;
}

} // namespace tilestride
