#include "tests/support/maps.h"

#define SDL_MAIN_HANDLED
#include "widgets/playtest/gamepads.h"
#include <SDL.h>

namespace tilestride {
namespace {

TEST(Gamepads, OneThatIsPluggedInLaterSteersUntilItIsPulledOut)
{
    const Gamepads pads;
    EXPECT_EQ(pads.poll(), 0U);
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(device, 0) << SDL_GetError();
    EXPECT_EQ(pads.poll(), 0U);
    SDL_Joystick* stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 3000);
    EXPECT_EQ(pads.poll(), ButtonJump | ButtonLeft | ButtonDown);
    SDL_JoystickDetachVirtual(device);
    EXPECT_EQ(pads.poll(), 0U);
}

} // namespace
} // namespace tilestride
