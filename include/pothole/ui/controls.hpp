#pragma once

#include "pothole/race/command.hpp"
#include "pothole/ui/action.hpp"
#include "pothole/ui/bindings.hpp"
#include "pothole/ui/pad_bindings.hpp"

namespace pothole::ui {

/// The state of keyboard and pads, built from their events: polling would miss short taps.
class Controls {
public:
    Controls(const storage::Settings& settings, Bindings bindings, PadBindings padBindings = {})
        : m_settings(settings), m_bindings(std::move(bindings)), m_padBindings(std::move(padBindings)) {}

    Bindings& bindings() { return m_bindings; }
    const Bindings& bindings() const { return m_bindings; }
    PadBindings& padBindings() { return m_padBindings; }
    const PadBindings& padBindings() const { return m_padBindings; }

    /// Takes note of an event, and returns what it means in a menu.
    std::optional<ActionEvent> observe(const platform::InputEvent& event);

    /// The action of a direction that has been held long enough to repeat.
    std::optional<ActionEvent> repeat(float seconds);
    void stopRepeating() { m_repeating.reset(); }

    void releaseAll();
    /// Holds just what these presses name. It drives, but does nothing in a menu.
    void holdOnly(const std::vector<platform::InputEvent>& presses);
    void forgetTaps();

    /// What the players hold for one tick. With one player, every key set and pad drives.
    race::Commands takeCommands(std::size_t players);

    /// The same for up to four.
    std::array<race::Command, race::maxPlayers> takePlayerKeys(std::size_t players);

    /// These two last until the screen changes. The first says what each player drives with, and the second
    /// lets the keys of players 3 and 4 work a menu.
    void seatPlayers(std::vector<storage::Station> stations) { m_stations = std::move(stations); }
    void hearEveryKeySet() { m_keySetsHeard = race::maxPlayers; }
    void onScreenChange();

    /// Unless they have been seated, players have the keys of their number. Pads go to those who chose one,
    /// and then in order, starting with player 3 if there is one.
    storage::Station stationOf(std::size_t player, std::size_t players) const;
    /// The pad of that number, if it is plugged in.
    std::optional<std::size_t> padNumbered(int number) const;
    /// The number of the pad that was used last.
    int lastPad() const { return m_lastPad; }
    /// The pad in this player's hands, if any. For a lone player, only while they leave the keys alone.
    std::optional<std::size_t> padInUse(std::size_t player, std::size_t players) const;
    /// Without a pad, that of the one that was used last.
    platform::PadStyle styleOf(std::optional<std::size_t> pad = std::nullopt) const {
        return pad ? m_styles.at(*pad) : m_lastStyle;
    }

    bool isHeld(platform::Key key) const { return m_keys[key].held; }
    bool isHeld(Binding binding) const;
    /// For something that goes on while it is held, such as drawing.
    bool isHeld(Action action) const;

    Device lastDevice() const { return m_lastDevice; }
    const std::vector<std::size_t>& connectedPads() const { return m_connected; }

    /// The pad that is this player's in a race of two.
    std::optional<std::size_t> padOf(std::size_t seat) const;

private:
    struct Button {
        bool held = false;
        bool assumed = false;  ///< Found held, so its press may be yet to come.
        int tapTicks = 0;      ///< Keeps a short tap alive until the race has felt it.
        std::int64_t turn = 0; ///< Which press this was, counting all.

        std::int64_t activeTurn() const { return held || tapTicks > 0 ? turn : 0; }
    };
    using Turns = base::EnumMap<Control, std::int64_t>;

    struct Repeating {
        ActionEvent event;
        const Button* button;
        float wait;
    };

    std::optional<ActionEvent> press(Button& button, bool down, std::optional<ActionEvent> meaning);
    std::optional<ActionEvent> meaningOf(platform::Key key) const;
    void plug(const platform::PadPlugEvent& event);
    void ageTaps();
    int usualPad(std::size_t player, std::size_t players) const;
    void gatherKeys(Turns& turns, std::size_t keySet) const;
    void gatherPad(Turns& turns, std::size_t pad, std::size_t player) const;
    Turns turnsOf(std::size_t player, std::size_t players) const;

    template <class Visit>
    void forEachButton(Visit visit);

    const storage::Settings& m_settings;
    Bindings m_bindings;
    PadBindings m_padBindings;
    base::EnumMap<platform::Key, Button> m_keys;
    std::array<base::EnumMap<platform::PadControl, Button>, platform::maxPads> m_pads;
    std::vector<std::size_t> m_connected; // In the order they came; maxPads keeps the place of one that left.
    std::int64_t m_turns = 0;
    std::optional<Repeating> m_repeating;
    Device m_lastDevice = Device::Keyboard;
    int m_lastPad = 0;
    bool m_padSinceKeys = false;
    std::array<platform::PadStyle, platform::maxPads> m_styles{};
    platform::PadStyle m_lastStyle = platform::PadStyle::Xbox;
    std::vector<storage::Station> m_stations;
    std::size_t m_keySetsHeard = 2;
};

} // namespace pothole::ui
