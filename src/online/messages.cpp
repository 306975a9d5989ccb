#include "messages.hpp"

#include "base/digest_field.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/state_fields.hpp"

#include <limits>

namespace pothole::online {
namespace {

constexpr int largestInt = std::numeric_limits<int>::max();
constexpr int mostNameBytes = mostNameLetters * 4;
constexpr int lastSeat = race::maxCars - 1;

template <class Io>
void playersField(Io& io, std::vector<Player>& players) {
    io("players", players, base::Count{1, race::maxPlayers});
}

/// Each is an order of all the same seats, which is what career::cupTable relies on.
template <class Io>
void resultsField(Io& io, std::vector<std::vector<int>>& results) {
    io("results", results, base::Count{0, mostCourses}, base::Count{1, race::maxCars}, 0, lastSeat);
    if (!base::Reading<Io>) return;
    for (const std::vector<int>& result : results) {
        demand(result.size() == results.front().size());
        for (int seat = 0; seat < std::ssize(result); ++seat) demand(std::ranges::count(result, seat) == 1);
    }
}

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): argument-dependent lookup has to find these.

template <class Io>
void fields(Io& io, Player& player) {
    io("name", player.name, mostNameBytes);
    player.name = tidyName(player.name);
    io("model", player.model, 0, largestInt);
    io.sparse("throttle_help", player.help.throttle, false);
    io.sparse("braking_help", player.help.cornerBraking, false);
    io.sparse("steering_help", player.help.steering, false);
}

template <class Io>
void fields(Io& io, Hello& hello) {
    io("protocol", hello.version.protocol, 0, largestInt);
    io("rules", hello.version.rules, 0, largestInt);
    base::digestField(io, "digest", hello.version.digest);
    if (hello.version.protocol != protocolVersion) return;
    playersField(io, hello.players);
    io.sparse("room", hello.room, "");
    io.sparse("opens_room", hello.opensRoom, false);
    base::digestField(io, "ticket", hello.ticket);
}

template <class Io>
void fields(Io& io, Lineup& lineup) {
    playersField(io, lineup.players);
}

template <class Io>
void fields(Io& io, Readiness& readiness) {
    io("ready", readiness.isReady);
}

template <class Io>
void fields(Io& io, Course& course) {
    if constexpr (base::Reading<Io>) course.circuit.reset();
    io("circuit", course.circuit);
    io("level", course.level, 1, 1000);
    std::optional<std::string> trackFile;
    if (course.track) trackFile = trackJson(*course.track);
    io("track", trackFile, static_cast<int>(mostTrackBytes));
    if constexpr (base::Reading<Io>) {
        if (!trackFile) return;
        std::vector<std::string> warnings;
        course.track = race::parseTrack(*trackFile, "track", warnings);
        course.track->name = tidyTrackName(course.track->name);
    }
}

template <class Io>
void fields(Io& io, Plan& plan) {
    io("courses", plan.courses, base::Count{1, mostCourses});
    io("laps", plan.laps, 1, race::maxLaps);
    io("cars", plan.cars, 1, static_cast<int>(race::maxCars));
    io("rivals", plan.rivals);
    io("mode", plan.mode);
    io("seed", plan.seed, 0, race::maxSeed);
}

template <class Io>
void fields(Io& io, Request& request) {
    io("deed", request.deed);
}

template <class Io>
void fields(Io& io, Refusal& refusal) {
    io("fault", refusal.fault);
}

template <class Io>
void fields(Io& io, Welcome& welcome) {
    io("member", welcome.memberId, 0, largestInt);
    base::digestField(io, "ticket", welcome.ticket);
}

template <class Io>
void fields(Io& io, Member& member) {
    io("id", member.id, 0, largestInt);
    playersField(io, member.players);
    io.sparse("seats", member.seats, {}, base::Count{0, member.players.size()}, 0, lastSeat);
    io("ping", member.ping, 0, largestInt);
    io.sparse("ready", member.isReady, false);
    io.sparse("away", member.isAway, false);
}

template <class Io>
void fields(Io& io, Lobby& lobby) {
    io("code", lobby.code);
    io("stage", lobby.stage);
    io("members", lobby.members, base::Count{1, mostMembers});
    io("host", lobby.hostId, 0, largestInt);
    io.sparse("awaited_players", lobby.awaitedPlayers, 0, 0, static_cast<int>(race::maxCars));
    io.sparse("seconds_to_start", lobby.secondsToStart, 0, 0, largestInt);
    resultsField(io, lobby.results);
}

template <class Io>
void fields(Io& io, Start& start) {
    base::digestField(io, "id", start.id);
    io("grid", start.grid);
    const std::size_t cars = start.grid.cars.size();
    io("names", start.names, base::Count{cars, cars}, mostNameBytes);
    for (std::string& name : start.names) name = tidyName(name);
    io("your_seats", start.yourSeats, base::Count{0, race::maxPlayers}, 0, lastSeat);
    resultsField(io, start.results);
}

template <class Io>
void fields(Io& io, Check& check) {
    io("tick", check.tick, 1, longestRace);
    base::digestField(io, "hash", check.hash);
    io.sparse("last", check.isLast, false);
}

template <class Io>
void fields(Io& io, Snapshot& snapshot) {
    io("state", snapshot.state);
}

// NOLINTEND(misc-use-internal-linkage)

namespace {

template <class Message>
concept KeyPacket = std::same_as<Message, OwnKeys> || std::same_as<Message, LoggedKeys>;

template <class Variant>
std::string encodeAny(Variant message) {
    std::string bytes(1, static_cast<char>(message.index()));
    std::visit(
        [&]<class Message>(Message& body) {
            if constexpr (KeyPacket<Message>) {
                putKeys(bytes, body);
            } else {
                bytes += base::FieldWriter::write(std::move(body), 0);
            }
        },
        message);
    return bytes;
}

// What ranges cannot say, because it depends on the rules.

void vet(const std::vector<Player>& players, const race::Rules& rules) {
    for (const Player& player : players) demand(player.model < std::ssize(rules.models));
}

void vet(const Lineup& lineup, const race::Rules& rules) {
    vet(lineup.players, rules);
}

/// Under other rules it may name any car, and is refused for its version.
void vet(const Hello& hello, const race::Rules& rules) {
    if (hello.version == versionOf(rules)) vet(hello.players, rules);
}

void vet(const Lobby& lobby, const race::Rules& rules) {
    demand(parseRoomCode(lobby.code) == lobby.code);
    for (const Member& member : lobby.members) vet(member.players, rules);
}

void vet(const Plan& plan, const race::Rules& rules) {
    demand(isPlayable(plan, rules));
}

void vet(const Start& start, const race::Rules& rules) {
    const race::RaceState& grid = start.grid;
    demand(isLightEnough(grid) && startRace(rules, setupOf(grid, rules)) == grid);
    demand(!grid.trackName || tidyTrackName(*grid.trackName) == grid.trackName);
    demand(start.results.empty() || start.results.front().size() == grid.cars.size());
    const std::vector<std::size_t> people = peopleOf(grid);
    demand(!people.empty());
    for (const int seat : start.yourSeats) {
        demand(std::ranges::count(people, static_cast<std::size_t>(seat)) == 1 &&
               std::ranges::count(start.yourSeats, seat) == 1);
    }
}

template <class Message>
void vet(const Message& /*message*/, const race::Rules& /*rules*/) {}

template <class Variant, std::size_t Index = 0>
Variant decodeKind(std::size_t kind, ByteReader& bytes, const race::Rules& rules) {
    if constexpr (Index == std::variant_size_v<Variant>) {
        throw BadMessage();
    } else {
        if (kind != Index) return decodeKind<Variant, Index + 1>(kind, bytes, rules);
        using Message = std::variant_alternative_t<Index, Variant>;
        Message message;
        if constexpr (KeyPacket<Message>) {
            readKeys(bytes, message);
        } else {
            message = base::readFields<Message>(base::JsonValue::parse(bytes.rest(), "message"));
        }
        vet(message, rules);
        return message;
    }
}

template <class Variant>
Variant decodeAny(std::string_view text, std::size_t longest, const race::Rules& rules) {
    demand(text.size() <= longest);
    ByteReader bytes(text);
    const std::size_t kind = bytes.byte();
    try {
        return decodeKind<Variant>(kind, bytes, rules);
    } catch (const base::Error&) {
        throw BadMessage();
    }
}

} // namespace

std::string encode(ToServer message) {
    return encodeAny(std::move(message));
}

std::string encode(ToClient message) {
    return encodeAny(std::move(message));
}

ToServer decodeToServer(std::string_view bytes, const race::Rules& rules) {
    return decodeAny<ToServer>(bytes, longestToServer, rules);
}

ToClient decodeToClient(std::string_view bytes, const race::Rules& rules) {
    return decodeAny<ToClient>(bytes, longestToClient, rules);
}

} // namespace pothole::online
