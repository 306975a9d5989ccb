#pragma once

#include "pothole/platform/pad_decoder.hpp"
#include "pothole/platform/window.hpp"

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

namespace pothole::platform {

/// Every gamepad whose layout SDL knows. Anything else that calls itself a joystick is left alone. There may
/// be one of these at a time, since it takes all of SDL's events.
class Pads {
public:
    /// If SDL cannot start, there are no pads.
    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    /// Adds what has happened since the last call. Pads that are there from the start are announced too.
    void poll(std::vector<InputEvent>& events);
    /// Adds a press for each control that is down.
    void listHeld(std::vector<InputEvent>& presses) const;
    void rumble(std::size_t pad, Rumble rumble) const;

private:
    struct Slot {
        SDL_GameController* device = nullptr;
        SDL_JoystickID id = 0;
        base::EnumMap<PadControl, bool> held;
        base::EnumMap<PadControl, bool> heldOnDpad;
    };

    std::optional<std::size_t> slotOf(SDL_JoystickID id) const;
    void open(int deviceIndex, std::vector<InputEvent>& events);
    void close(std::size_t pad, std::vector<InputEvent>& events);
    void pushButton(std::size_t pad, const SDL_ControllerButtonEvent& event, std::vector<InputEvent>& events);
    void moveAxis(std::size_t pad, const SDL_ControllerAxisEvent& event, std::vector<InputEvent>& events);
    void translate(const SDL_Event& event, std::vector<InputEvent>& events);

    std::array<Slot, maxPads> m_slots;
    PadDecoder m_directions;
};

} // namespace pothole::platform
