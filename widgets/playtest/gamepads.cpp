#define SDL_MAIN_HANDLED
#include "widgets/playtest/gamepads.h"

#include <QLibrary>
#include <SDL.h>

// A distribution's SDL brings two dozen libraries for sound and video with it, which would slow every start and every
// command. So it is loaded when play begins, and without it there are no gamepads.
#ifdef Q_OS_LINUX
#define TILESTRIDE_SDL(function)                                                                                       \
    [] {                                                                                                               \
        static const auto found =                                                                                      \
            reinterpret_cast<decltype(&(function))>(QLibrary::resolve("SDL2-2.0", 0, #function));                      \
        return found;                                                                                                  \
    }()
#else
#define TILESTRIDE_SDL(function) [] { return &(function); }()
#endif

namespace tilestride {
namespace {

Input buttonsOf(SDL_GameController* pad)
{
    constexpr int deadZone = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
    const auto held = [pad](SDL_GameControllerButton button) {
        return TILESTRIDE_SDL(SDL_GameControllerGetButton)(pad, button) != 0;
    };
    const int x = TILESTRIDE_SDL(SDL_GameControllerGetAxis)(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = TILESTRIDE_SDL(SDL_GameControllerGetAxis)(pad, SDL_CONTROLLER_AXIS_LEFTY);
    return (held(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || x < -deadZone ? ButtonLeft : 0U) |
           (held(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || x > deadZone ? ButtonRight : 0U) |
           (held(SDL_CONTROLLER_BUTTON_DPAD_UP) || y < -deadZone ? ButtonUp : 0U) |
           (held(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || y > deadZone ? ButtonDown : 0U) |
           (held(SDL_CONTROLLER_BUTTON_A) || held(SDL_CONTROLLER_BUTTON_B) ? ButtonJump : 0U) |
           (held(SDL_CONTROLLER_BUTTON_X) || held(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) ? ButtonDash : 0U);
}

bool startSdl()
{
    if (TILESTRIDE_SDL(SDL_SetHint) == nullptr)
        return false;
    // Otherwise SDL takes over Ctrl+C in the terminal, and drops input since it has no window of its own.
    TILESTRIDE_SDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    TILESTRIDE_SDL(SDL_SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return TILESTRIDE_SDL(SDL_InitSubSystem)(SDL_INIT_GAMECONTROLLER) == 0;
}

} // namespace

Gamepads::Gamepads() : m_ready(startSdl()) {}

Gamepads::~Gamepads()
{
    if (m_ready)
        TILESTRIDE_SDL(SDL_QuitSubSystem)(SDL_INIT_GAMECONTROLLER);
}

Input Gamepads::poll() const
{
    if (!m_ready)
        return 0;
    for (SDL_Event event; TILESTRIDE_SDL(SDL_PollEvent)(&event);)
        if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            TILESTRIDE_SDL(SDL_GameControllerClose)
    (TILESTRIDE_SDL(SDL_GameControllerFromInstanceID)(event.cdevice.which));
    Input input = 0;
    for (int device = 0; device < TILESTRIDE_SDL(SDL_NumJoysticks)(); ++device) {
        SDL_GameController* pad =
            TILESTRIDE_SDL(SDL_GameControllerFromInstanceID)(TILESTRIDE_SDL(SDL_JoystickGetDeviceInstanceID)(device));
        if (!pad && TILESTRIDE_SDL(SDL_IsGameController)(device))
            pad = TILESTRIDE_SDL(SDL_GameControllerOpen)(device);
        input |= pad ? buttonsOf(pad) : 0;
    }
    return input;
}

} // namespace tilestride
