#include "pothole/storage/settings.hpp"

#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/storage/high_scores.hpp"
#include "stored_file.hpp"

// Every key has a default, so a release can add one without a new format number. Those that version 1.0 would
// report as unknown are written only once they are used.
namespace pothole::storage {
namespace {

constexpr int settingsFormat = 1;
constexpr std::size_t settingsSizeLimit = 256 * base::kibibyte;

/// For names that the game looks up, in which case and outer spaces mean nothing.
std::string asKeyword(std::string_view text) {
    return base::lowerAscii(base::trim(text));
}

struct KeyBindings {
    base::EnumMap<Control, std::vector<std::string>>* keys;
};

template <class Io>
void fields(Io& io, KeyBindings& bindings) {
    for (const Control control : base::valuesOf<Control>) {
        io.withDefault(base::nameOf(control), (*bindings.keys)[control], base::Count{0, 2}, 32);
    }
}

struct ButtonBindings {
    base::EnumMap<Control, std::vector<std::string>> names;

    bool operator==(const ButtonBindings&) const = default;
};

template <class Io>
void fields(Io& io, ButtonBindings& bindings) {
    for (const Control control : {Control::Accelerate, Control::Brake, Control::Turbo})
        io.sparse(base::nameOf(control), bindings.names[control], {}, base::Count{0, 8}, 32);
}

} // namespace

template <class Io>
void fields(Io& io, DisplaySettings& display) {
    io.withDefault("width", display.width, narrowestWindow, longestWindowSide);
    io.withDefault("height", display.height, lowestWindow, longestWindowSide);
    io.withDefault("fullscreen", display.fullscreen);
    io.withDefault("vsync", display.vsync);
    io.withDefault("frame_cap", display.frameCap, 0, 1000);
    io.withDefault("quality", display.quality);
    io.withDefault("shake", display.shake);
    io.withDefault("flashes", display.flashes);
    io.sparse("lazy_camera", display.lazyCamera, false);
}

template <class Io>
void fields(Io& io, PlayerSettings& player) {
    KeyBindings bindings{&player.keys};
    io.withDefault("name", player.name);
    io.withDefault("car", player.car);
    io.withDefault("keys", bindings);
    io.withDefault("pad", player.pad, 0, 8);
    io.withDefault("automatic_throttle", player.automaticThrottle);
    io.sparse("braking_help", player.brakingHelp, false);
    io.sparse("steering_help", player.steeringHelp, false);
    io.sparse("paint", player.paint, "", 64);
    ButtonBindings buttons{player.buttons};
    io.sparse("buttons", buttons, {});
    player.buttons = buttons.names;
    io.sparse("rumble", player.rumble, RumbleLevel::Strong);
    player.car = asKeyword(player.car);
    if (!isValidName(player.name)) player.name.clear(); // It is offered for the next high score.
}

template <class Io>
void fields(Io& io, Station& station) {
    io("keys", station.keySet, 0, static_cast<int>(race::maxPlayers) - 1);
    io("pad", station.pad, 0, 8);
}

template <class Io>
void fields(Io& io, Choices& choices) {
    const Choices usual;
    io.withDefault("mode", choices.mode);
    io.withDefault("tour", choices.tour);
    io.withDefault("level", choices.level, 1, 1000);
    io.withDefault("rival", choices.rival);
    io.withDefault("dice_nickname", choices.diceNickname);
    io.withDefault("dice_address", choices.diceAddress, 300);
    io("contest", choices.contest);
    io.sparse("road", choices.road, usual.road);
    io.sparse("obstacle_road", choices.obstacleRoad, usual.obstacleRoad);
    io.sparse("pack_class", choices.packClass, usual.packClass);
    io.sparse("pack_cars", choices.packCars, usual.packCars, 2, static_cast<int>(race::maxCars));
    io.sparse("pack_stations", choices.packStations, {}, base::Count{0, race::maxPlayers});
}

template <class Io>
void fields(Io& io, Settings& settings) {
    io.format(settingsFormat);
    io("language", settings.language, 16);
    io.withDefault("music_volume", settings.musicVolume, 0, 10);
    io.withDefault("effects_volume", settings.effectsVolume, 0, 10);
    io.withDefault("display", settings.display);
    io.withDefault("players", settings.players, base::Count{0, 2});
    io.withDefault("choices", settings.choices);
    io.withDefault("has_raced", settings.hasRaced);
    io.sparse("more_players", settings.morePlayers, Settings{}.morePlayers, base::Count{0, 2});
    settings.players.resize(2);
    settings.morePlayers.resize(2);
    if (settings.language) settings.language = asKeyword(*settings.language);
}

namespace {

StoredFile<Settings> storedSettings(const DataFolder& folder) {
    return {folder.settings(), settingsFormat, settingsSizeLimit};
}

} // namespace

Settings loadSettings(const DataFolder& folder, Notices& notices) {
    const auto stored = storedSettings(folder);
    stored.report(notices);
    return stored.value().value_or(Settings{});
}

void saveSettings(const DataFolder& folder, const Settings& settings, Notices& notices) {
    // A window manager may force any size on a window.
    Settings fitted = settings;
    fitted.display.width = std::clamp(settings.display.width, narrowestWindow, longestWindowSide);
    fitted.display.height = std::clamp(settings.display.height, lowestWindow, longestWindowSide);

    const base::FolderLock lock(folder.settings().parent_path());
    storedSettings(folder).replace(fitted, 3, notices);
}

} // namespace pothole::storage
