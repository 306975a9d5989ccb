#pragma once

#include "pothole/race/car.hpp"

namespace pothole::online {

inline constexpr std::size_t mostNameLetters = 16;
inline constexpr std::size_t roomCodeLetters = 4;
inline constexpr std::size_t mostMembers = 16; ///< Machines in a room, those that watch included.

/// One person.
struct Player {
    std::string name;
    int model = 0; ///< In Rules::models. The server gives the next free one to somebody whose car is taken.
    race::Help help;

    bool operator==(const Player&) const = default;
};

/// One machine in a room.
struct Member {
    int id = 0;
    std::vector<Player> players;
    std::vector<int> seats; ///< By player, in the present or the last race. Empty if they have no part in it.
    int ping = 0;           ///< Milliseconds there and back.
    bool isReady = false;
    bool isAway = false; ///< It has dropped. Bots drive its cars until it comes back.

    bool operator==(const Member&) const = default;
};

enum class Stage : std::uint8_t {
    Gathering,
    Racing,
    BetweenRaces, ///< Of a cup. It goes on when all are ready, or after a while.
};
constexpr auto enumNames(Stage /*tag*/) {
    return base::names("gathering", "racing", "between_races");
}

/// A room, as all in it see it.
struct Lobby {
    std::string code;
    Stage stage = Stage::Gathering;
    std::vector<Member> members; ///< In the order that they came.
    int hostId = 0;
    int awaitedPlayers = 0; ///< If not 0, it starts by itself when there are this many, and not before.
    int secondsToStart = 0; ///< Between races: when the next begins, ready or not.
    /// Of the present or the last cup, for career::cupTable: the seats of each race, the winner first.
    std::vector<std::vector<int>> results;

    bool operator==(const Lobby&) const = default;
};

/// A name as others get to see it: no control characters, no outer spaces, and not too long. May be empty.
std::string tidyName(std::string_view typed);

/// A code as it was typed, in capitals. Nothing if no room can have it.
std::optional<std::string> parseRoomCode(std::string_view typed);

} // namespace pothole::online
