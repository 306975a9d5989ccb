#include "pads.hpp"

#define SDL_MAIN_HANDLED
#include <algorithm>

#include <SDL.h>

namespace pothole::platform {
namespace {

PadStyle styleOf(SDL_GameController* device) {
    switch (SDL_GameControllerGetType(device)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadStyle::PlayStation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadStyle::Nintendo;
    default: return PadStyle::Xbox;
    }
}

std::optional<PadControl> controlOf(Uint8 button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadControl::Up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadControl::Down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadControl::Left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadControl::Right;
    case SDL_CONTROLLER_BUTTON_A: return PadControl::South;
    case SDL_CONTROLLER_BUTTON_B: return PadControl::East;
    case SDL_CONTROLLER_BUTTON_X: return PadControl::West;
    case SDL_CONTROLLER_BUTTON_Y: return PadControl::North;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadControl::LeftShoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadControl::RightShoulder;
    case SDL_CONTROLLER_BUTTON_START: return PadControl::Start;
    default: return std::nullopt;
    }
}

} // namespace

Pads::Pads() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The window is not SDL's, so SDL neither knows about its focus nor pumps its messages.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    // Face buttons by their place, on Nintendo's pads too.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // Over Bluetooth these rumble only if asked.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
    SDL_Quit(); // It stops the motors and closes the devices.
}

void Pads::poll(std::vector<InputEvent>& events) {
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
        const std::size_t before = events.size();
        translate(event, events);
        for (const InputEvent& fresh : std::span(events).subspan(before)) {
            if (const auto* change = std::get_if<PadEvent>(&fresh))
                m_slots[change->pad].held[change->control] = change->down;
        }
    }
}

void Pads::translate(const SDL_Event& event, std::vector<InputEvent>& events) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: open(event.cdevice.which, events); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const auto pad = slotOf(event.cdevice.which)) close(*pad, events);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const auto pad = slotOf(event.cbutton.which)) pushButton(*pad, event.cbutton, events);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const auto pad = slotOf(event.caxis.which)) moveAxis(*pad, event.caxis, events);
        break;
    default: break;
    }
}

std::optional<std::size_t> Pads::slotOf(SDL_JoystickID id) const {
    for (std::size_t pad = 0; pad < m_slots.size(); ++pad) {
        if (m_slots[pad].device != nullptr && m_slots[pad].id == id) return pad;
    }
    return std::nullopt;
}

void Pads::open(int deviceIndex, std::vector<InputEvent>& events) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    const auto pad =
        static_cast<std::size_t>(std::ranges::find(m_slots, nullptr, &Slot::device) - m_slots.begin());
    // SDL may announce a pad twice.
    if (pad == m_slots.size() || slotOf(id)) return;
    m_slots[pad] = {SDL_GameControllerOpen(deviceIndex), id};
    if (m_slots[pad].device != nullptr)
        events.emplace_back(PadPlugEvent{pad, true, styleOf(m_slots[pad].device)});
}

void Pads::close(std::size_t pad, std::vector<InputEvent>& events) {
    SDL_GameControllerClose(m_slots[pad].device);
    m_slots[pad] = {};
    m_directions.forget(pad);
    events.emplace_back(PadPlugEvent{pad, false});
}

void Pads::pushButton(std::size_t pad, const SDL_ControllerButtonEvent& event,
                      std::vector<InputEvent>& events) {
    const auto control = controlOf(event.button);
    if (!control) return;
    const bool down = event.state == SDL_PRESSED;
    if (*control > PadControl::Right) {
        events.emplace_back(PadEvent{pad, *control, down});
        return;
    }
    auto& dpad = m_slots[pad].heldOnDpad;
    dpad[*control] = down;
    const auto lean = [&](PadControl way) { return dpad[way] ? 100.F : 0.F; };
    m_directions.moveAxis(pad, PadAxis::HatX, lean(PadControl::Right) - lean(PadControl::Left), events);
    m_directions.moveAxis(pad, PadAxis::HatY, lean(PadControl::Down) - lean(PadControl::Up), events);
}

void Pads::moveAxis(std::size_t pad, const SDL_ControllerAxisEvent& event, std::vector<InputEvent>& events) {
    const float percent = 100.F * static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    const auto pull = [&](PadControl trigger) {
        // Two thresholds, so that a finger resting near one of them does not chatter.
        const bool wasDown = m_slots[pad].held[trigger];
        const bool down = percent > (wasDown ? 15.F : 25.F);
        if (down != wasDown) events.emplace_back(PadEvent{pad, trigger, down});
    };
    switch (event.axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: m_directions.moveAxis(pad, PadAxis::StickX, percent, events); break;
    case SDL_CONTROLLER_AXIS_LEFTY: m_directions.moveAxis(pad, PadAxis::StickY, percent, events); break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: pull(PadControl::LeftTrigger); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: pull(PadControl::RightTrigger); break;
    default: break;
    }
}

void Pads::listHeld(std::vector<InputEvent>& presses) const {
    for (std::size_t pad = 0; pad < m_slots.size(); ++pad) {
        for (const PadControl control : base::valuesOf<PadControl>) {
            if (m_slots[pad].held[control]) presses.emplace_back(PadEvent{pad, control, true});
        }
    }
}

void Pads::rumble(std::size_t pad, Rumble rumble) const {
    SDL_GameController* const device = m_slots.at(pad).device;
    if (device == nullptr) return;
    // The heavy motor gives the thud, and the light one its edge.
    const float heavy = std::clamp(rumble.strength, 0.F, 1.F) * 0xffff;
    SDL_GameControllerRumble(device, static_cast<Uint16>(heavy), static_cast<Uint16>(heavy * 0.6F),
                             static_cast<Uint32>(std::max(rumble.seconds * 1000, 1.F)));
}

} // namespace pothole::platform
