#pragma once

#include "pothole/storage/data_folder.hpp"

#include <optional>

namespace pothole::storage {

enum class Quality : std::uint8_t { Automatic, Fast, Fine, Lean };
constexpr auto enumNames(Quality /*tag*/) {
    return base::names("automatic", "fast", "fine", "lean");
}

enum class Control : std::uint8_t { Accelerate, Brake, Left, Right, Turbo };
constexpr auto enumNames(Control /*tag*/) {
    return base::names("accelerate", "brake", "left", "right", "turbo");
}

enum class RumbleLevel : std::uint8_t { Off, Gentle, Strong };
constexpr auto enumNames(RumbleLevel /*tag*/) {
    return base::names("off", "gentle", "strong");
}

/// What the menus offer to play.
enum class Contest : std::uint8_t { Pack, Cup, Tour, Trial, Obstacle, Bot, Versus };
constexpr auto enumNames(Contest /*tag*/) {
    return base::names("pack", "cup", "tour", "trial", "obstacle", "bot", "versus");
}

/// The roads that the menus offer at each place.
enum class RoadKind : std::uint8_t { Circuit, Reverse, Random, Open };
constexpr auto enumNames(RoadKind /*tag*/) {
    return base::names("circuit", "reverse", "random", "open");
}

inline constexpr int narrowestWindow = 640;
inline constexpr int lowestWindow = 480;
inline constexpr int longestWindowSide = 8192;

struct DisplaySettings {
    int width = 1280; ///< Of the window.
    int height = 720;
    bool fullscreen = false;
    bool vsync = true;
    int frameCap = 60; ///< Without vsync. 0 is none.
    Quality quality = Quality::Automatic;
    bool shake = true;
    bool flashes = true;
    bool lazyCamera = false;

    bool operator==(const DisplaySettings&) const = default;
};

struct PlayerSettings {
    std::string name;
    std::string car; ///< Empty, or a model that has gone, means the default.
    /// Up to two key names for each control. None means its default keys.
    base::EnumMap<Control, std::vector<std::string>> keys;
    int pad = 0; ///< Which of the connected pads drives, from 1. 0 gives them out in order.
    bool automaticThrottle = false;
    bool brakingHelp = false; ///< In the pack.
    bool steeringHelp = false;
    std::string paint; ///< Empty, or a paint that is not earned, means the model's own.
    /// The names of the pad's buttons for each control. None means its default buttons.
    base::EnumMap<Control, std::vector<std::string>> buttons;
    RumbleLevel rumble = RumbleLevel::Strong;

    bool operator==(const PlayerSettings&) const = default;
};

/// What one player drives with.
struct Station {
    int keySet = 0; ///< Whose keys, from 0.
    int pad = 0;    ///< Which of the connected pads, from 1. 0 is none.

    bool operator==(const Station&) const = default;
};

/// The last choices in the menus.
struct Choices {
    race::Mode mode = race::Mode::Bot; ///< Only ever one that version 1.0 can read.
    bool tour = false;
    int level = 1;
    race::BotRank rival = race::BotRank::Rookie;
    std::string diceNickname;
    std::string diceAddress;
    std::optional<Contest> contest; ///< None in a file of version 1.0, where `mode` and `tour` say it.
    RoadKind road = RoadKind::Circuit;
    RoadKind obstacleRoad = RoadKind::Open;
    race::BotRank packClass = race::BotRank::Rookie;
    int packCars = race::maxCars;
    std::vector<Station> packStations; ///< By player, as they joined.

    bool operator==(const Choices&) const = default;
};

struct Settings {
    std::optional<std::string> language; ///< None follows the system.
    int musicVolume = 8;                 ///< 0 to 10.
    int effectsVolume = 8;
    DisplaySettings display;
    std::vector<PlayerSettings> players{2}; ///< Always two.
    Choices choices;
    bool hasRaced = false;
    std::vector<PlayerSettings> morePlayers{2}; ///< Always two: players 3 and 4.

    /// Any of the four, from 0.
    PlayerSettings& player(std::size_t number) {
        return number < 2 ? players[number] : morePlayers[number - 2];
    }
    const PlayerSettings& player(std::size_t number) const {
        return number < 2 ? players[number] : morePlayers[number - 2];
    }

    bool operator==(const Settings&) const = default;
};

/// Never throws: a file that cannot be read is named in `notices`, and gives the defaults.
Settings loadSettings(const DataFolder& folder, Notices& notices);

/// Throws base::Error.
void saveSettings(const DataFolder& folder, const Settings& settings, Notices& notices);

} // namespace pothole::storage
