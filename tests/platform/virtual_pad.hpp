#pragma once

#include "platform/pads.hpp"

#include <stdexcept>
#include <string>

#include <SDL_joystick.h>
#include <SDL_version.h>

namespace pothole::test {

#if SDL_VERSION_ATLEAST(2, 24, 0)
#define POTHOLE_VIRTUAL_PADS

/// What a device tells the system about itself.
struct PadMake {
    Uint16 vendor;
    Uint16 product;
    /// Which raw button or axis is which, in SDL's notation. None for a device that is no gamepad.
    const char* layout;
};

// Three different wirings: raw button 7 is the first one's Start, and the last one's right trigger.
inline constexpr PadMake xboxPad{
    0x045e, 0x028e,
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,leftx:a0,lefty:a1,lefttrigger:a2,"
    "righttrigger:a5,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"};
inline constexpr PadMake playStationPad{
    0x054c, 0x09cc,
    "x:b0,a:b1,b:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,leftx:a0,lefty:a1,lefttrigger:a3,"
    "righttrigger:a4,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"};
inline constexpr PadMake switchPad{
    0x057e, 0x2009,
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,start:b9,"
    "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"};
inline constexpr PadMake lampController{0x26ce, 0x01a2, nullptr};

/// One of SDL's virtual devices, plugged in for as long as this lives. It needs a platform::Pads.
class VirtualPad {
public:
    explicit VirtualPad(const PadMake& make) {
        constexpr int axisCount = 6;
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.naxes = axisCount;
        description.nbuttons = 14;
        description.nhats = 1;
        description.vendor_id = make.vendor;
        description.product_id = make.product;
        description.name = "Test device";
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 heavy, Uint16 /*light*/) {
            auto& strongest = static_cast<VirtualPad*>(self)->strongestRumble;
            strongest = std::max<int>(strongest, heavy);
            return 0;
        };
        int index = SDL_JoystickAttachVirtualEx(&description);
        if (make.layout != nullptr) {
            // A device's identity is known only once it is attached, and its layout must come before it does.
            std::array<char, 33> identity{};
            SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), identity.data(), identity.size());
            SDL_JoystickDetachVirtual(index);
            SDL_GameControllerAddMapping((std::string(identity.data()) + ",Test pad," + make.layout).c_str());
            index = SDL_JoystickAttachVirtualEx(&description);
        }
        m_device = SDL_JoystickOpen(index);
        if (m_device == nullptr) throw std::runtime_error(SDL_GetError());
        // A trigger rests at one end of its axis.
        for (int axis = 2; axis < axisCount; ++axis) move(axis, -1);
    }

    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_device))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(m_device);
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void push(int button, bool down = true) { SDL_JoystickSetVirtualButton(m_device, button, down ? 1 : 0); }
    /// From -1 to 1.
    void move(int axis, float position) {
        SDL_JoystickSetVirtualAxis(m_device, axis, static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
    }
    void tilt(Uint8 hat) { SDL_JoystickSetVirtualHat(m_device, 0, hat); }

    int strongestRumble = 0; ///< Up to 65535.

private:
    SDL_Joystick* m_device;
};

#endif

} // namespace pothole::test
