#include "pothole/race/report.hpp"

#include "pothole/race/standings.hpp"
#include "pothole/race/state_fields.hpp"

#include <fmt/format.h>

namespace pothole::race {
namespace {

/// The rest are only for the screen.
bool isTraced(EventKind kind) {
    constexpr std::array traced{EventKind::Contact,  EventKind::Lap,        EventKind::Turbo,
                                EventKind::Finish,   EventKind::Jump,       EventKind::Splash,
                                EventKind::Drift,    EventKind::DriftBoost, EventKind::StartBoost,
                                EventKind::Repaired, EventKind::Bump};
    return std::ranges::count(traced, kind) > 0 ||
           std::ranges::count(base::valuesOf<ItemKind>, kind, eventOf) > 0;
}

bool hasPlaces(const RaceState& state) {
    return state.format().ending == Ending::AllFinish;
}

void writeOrNull(base::JsonWriter& json, std::optional<int> value) {
    if (value) {
        json.integer(*value);
    } else {
        json.null();
    }
}

void writeCars(base::JsonWriter& json, const RaceState& state) {
    json.key("cars").beginArray();
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        const Car& car = state.cars[seat];
        json.beginObject();
        json.key("model").text(car.model.name);
        json.key("distance_m").number(car.distance, 3);
        json.key("lane").number(car.side.lane, 3);
        json.key("speed_kmh").number(car.speed, 2);
        writeOrNull(json.key("hp"), car.hp);
        json.key("laps").integer(car.laps);
        json.key("turbos").integer(car.turbos);
        json.key("score").integer(car.score.total());
        if (hasPlaces(state)) {
            json.key("place").integer(placeOf(state, seat));
            writeOrNull(json.key("finish_ticks"), state.finishTick(car));
        }
        json.end();
    }
    json.end();
}

} // namespace

std::string stateHash(const RaceState& state) {
    RaceState hashed = state;
    for (Driver& driver : hashed.drivers) {
        if (std::holds_alternative<KeyScript>(driver)) driver = Person{};
    }
    return fmt::format("{:016x}", base::hashBytes(base::FieldWriter::write(std::move(hashed), 0)));
}

std::uint64_t worldHash(const RaceState& state) {
    return base::FieldHasher::hash(state);
}

std::string resultLine(const RaceState& state) {
    base::JsonWriter json;
    json.beginObject();
    json.key("outcome").text(base::nameOf(state.outcome));
    json.key("ticks").integer(state.tick);
    json.key("hash").text(stateHash(state));
    if (hasPlaces(state)) {
        json.key("standings").beginArray();
        for (const std::size_t seat : standings(state)) json.integer(static_cast<std::int64_t>(seat));
        json.end();
    }
    writeCars(json, state);
    return json.end().finish();
}

std::string traceLine(const RaceState& state, const Events& events) {
    return traceLineWithKeys(state, events, {});
}

std::string traceLineWithKeys(const RaceState& state, const Events& events, std::span<const Command> keys) {
    base::JsonWriter json;
    json.beginObject().key("tick").integer(state.tick);
    writeCars(json, state);
    json.key("events").beginArray();
    for (const Event& event : events) {
        if (!isTraced(event.kind)) continue;
        json.beginObject().key("car").integer(static_cast<std::int64_t>(event.seat));
        json.key("kind").text(base::nameOf(event.kind)).end();
    }
    json.end();
    if (!keys.empty()) {
        json.key("keys").beginArray();
        for (const Command held : keys) json.text(keysText(held));
        json.end();
    }
    return json.end().finish();
}

} // namespace pothole::race
