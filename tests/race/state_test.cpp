#include "pothole/race/report.hpp"
#include "pothole/race/state_fields.hpp"
#include "rig.hpp"
#include "support/files.hpp"

#include <functional>
#include <set>

namespace pothole::race {
namespace {

RaceState throughJson(const RaceState& state) {
    return base::readFields<RaceState>(
        base::JsonValue::parse(base::FieldWriter::write(state, 0), "save.json"));
}

RaceState underWay(Mode mode) {
    RaceState state =
        startRace(shippedRules(),
                  {.mode = mode, .level = 11, .seed = 3, .drivers = {Bot{}, Bot{.rank = BotRank::Club}}});
    race(state, 5500);
    REQUIRE_FALSE(state.isOver());
    return state;
}

/// There is one of everything in it.
RaceState fullState() {
    Rig rig(Mode::Obstacle, item("traffic", 50, 1, R"("speed_kmh": 50, "to_lane": 0)"));
    rig.state.drivers[0] = Bot{};
    rig.car().spentItems = {{7, 10}};
    return rig.state;
}

void alter(Fixed& value) {
    value += 0.000001_fx;
}
void alter(bool& value) {
    value = !value;
}
void alter(std::string& value) {
    value += 'x';
}
void alter(std::integral auto& value) {
    value += 2;
}
template <base::NamedEnum Enum>
void alter(Enum& value) {
    value = value == base::valuesOf<Enum>[1] ? base::valuesOf<Enum>[0] : base::valuesOf<Enum>[1];
}
template <class Value>
void alter(std::optional<Value>& value) {
    alter(value ? *value : value.emplace());
}

/// Alters one field after another, and expects a new hash each time.
class HashWatch {
public:
    explicit HashWatch(const RaceState& state) : m_state(state), m_seen{stateHash(state)} {}

    void expectNewHash() {
        CHECK_MESSAGE(m_seen.insert(stateHash(m_state)).second, "change ", m_seen.size());
    }

    void alterEach(auto&... values) { ((alter(values), expectNewHash()), ...); }

private:
    const RaceState& m_state;
    std::set<std::string> m_seen;
};

/// Structured bindings stop compiling when a struct gains a field that is not listed.
void alterCar(HashWatch& watch, Car& car) {
    auto& [model, distance, speed, side, hp, laps, turbos, turbo, booster, slide, blink, slipstream, spent,
           score, tally, repair, drift, brakeTicks, surge, rev, air, flight, rival, help] = car;
    auto& [helpThrottle, helpBraking, helpSteering] = help;
    watch.alterEach(rival, helpThrottle, helpBraking, helpSteering);
    auto& [driftSide, charge, loose] = drift;
    watch.alterEach(driftSide, charge, loose, brakeTicks, surge, rev, air, flight);
    watch.alterEach(distance, speed, hp, laps, turbos, turbo, booster, slide, blink, slipstream, repair);
    auto& [name, topSpeed, acceleration, grip, trait, weight] = model;
    watch.alterEach(trait, weight);
    auto& [lane, sideSpeed, wheel, sideSlide] = side;
    auto& [spentId, spentAt] = spent.at(0);
    watch.alterEach(name, topSpeed, acceleration, grip, lane, sideSpeed, wheel, sideSlide, spentId, spentAt);
    auto& [points, streak, timeBonus, hpBonus, winBonus] = score;
    watch.alterEach(points, streak, timeBonus, hpBonus, winBonus);
    auto& [fastest, lapStart, lastLap, bestLap, hits, contacts, nearMisses] = tally;
    watch.alterEach(fastest, lapStart, lastLap, bestLap, contacts, nearMisses);
    for (int& count : hits.values) watch.alterEach(count);
}

} // namespace

TEST_CASE("a copy, and a state read back from JSON, are equal to the original and run on exactly like it") {
    for (const Mode mode : base::valuesOf<Mode>) {
        RaceState original = underWay(mode);
        RaceState copy = original;
        RaceState loaded = throughJson(original);
        CHECK(loaded == original);
        for (RaceState* state : {&original, &copy, &loaded}) race(*state, 9000);
        CHECK(copy == original);
        CHECK(loaded == original);
        CHECK(throughJson(original) == original);
    }
}

TEST_CASE("people and key scripts come back from JSON, and hash alike") {
    Rig rig(Mode::Versus);
    const std::string withPeople = stateHash(rig.state);
    seatDriver(rig.state, 1, KeyScript::parse("0:up 50:up+left"));
    CHECK(throughJson(rig.state) == rig.state);
    CHECK(stateHash(rig.state) == withPeople);
}

TEST_CASE("the hash changes with every field") {
    RaceState state = fullState();
    HashWatch watch(state);
    auto& [mode, level, seed, trackName, laps, tick, outcome, road, cars, drivers, traffic, wokenUpTo, format,
           playerSeats, circuit] = state;
    watch.alterEach(mode, level, seed, trackName, laps, tick, outcome, wokenUpTo);
    alterCar(watch, cars.at(0));
    auto& [rank, random, untilThought, botLane, limit, manner, form, misjudged] =
        std::get<Bot>(drivers.at(0));
    watch.alterEach(rank, random.state, random.increment, untilThought, botLane, limit, manner, form,
                    misjudged);
    auto& [id, kind, distance, lane, speed, cruise, target, signal, margin, passed] = traffic.at(0);
    watch.alterEach(id, kind, distance, lane, speed, cruise, target, signal, margin, passed);
    road = Road(road.lap(0), 1);
    watch.expectNewHash();
    auto& [hasTraffic, contact, ending] = format.emplace();
    watch.alterEach(hasTraffic, contact, ending, playerSeats.emplace(1).front());
    auto& [number, direction] = circuit.emplace();
    watch.alterEach(number, direction);
}

TEST_CASE("the hash changes with every field of the road") {
    RaceState state = fullState();
    HashWatch watch(state);
    std::vector<Section> sections = state.road.lap(0).sections();
    std::vector<Item> items = state.road.lap(0).items();
    const auto relayAfterAltering = [&](auto&... values) {
        ((alter(values), state.road = Road(Lap(sections, items)), watch.expectNewHash()), ...);
    };
    auto& [length, environment, terrain, weather, bend, landmark, turn, lanes, island, water, cover] =
        sections.at(0);
    auto& [kind, at, lane, speed, vehicle, toLane, width, period, phase, from, only] = items.at(0);
    relayAfterAltering(length, environment, terrain, weather, bend, landmark);
    relayAfterAltering(at, lane, speed, vehicle, toLane, only, kind);
    auto& [strip, roughSide, roughTerrain] = island.emplace();
    relayAfterAltering(turn, lanes, cover, strip.lane, strip.width, roughSide, roughTerrain);
    auto& [waterLane, waterWidth] = water.emplace();
    relayAfterAltering(waterLane, waterWidth);
    kind = ItemKind::Ramp;
    relayAfterAltering(width);
    kind = ItemKind::Train;
    relayAfterAltering(period, phase, from);
}

TEST_CASE("a state that contradicts itself is refused") {
    const auto errorAfter = [](const std::function<void(RaceState&)>& spoil) {
        RaceState state = Rig(Mode::Bot).state;
        spoil(state);
        return test::errorOf([&] { throughJson(state); });
    };
    CHECK_CONTAINS(errorAfter([](RaceState& state) { state.cars.pop_back(); }), "save.json: cars: must have");
    CHECK_CONTAINS(errorAfter([](RaceState& state) { state.cars[0].laps = 2; }), "laps do not match");
    CHECK_CONTAINS(errorAfter([](RaceState& state) { state.cars[1].hp = 5; }), "only a player's car has hp");
    CHECK_CONTAINS(errorAfter([](RaceState& state) { state.cars[0].hp = 0; }), "the outcome is unfinished");
    CHECK_CONTAINS(errorAfter([](RaceState& state) { state.outcome = Outcome::Wrecked; }), "does not fit");
    CHECK_CONTAINS(errorAfter([](RaceState& state) { state.cars[0].model.topSpeed = 0; }), "top_speed");
}

TEST_CASE("extreme but valid tracks race on, and stay fit to be saved") {
    std::string crowd = item("traffic", 20, -1000, R"("speed_kmh": 1000, "to_lane": 1000)");
    for (int i = 0; i < 60; ++i) {
        const auto kind = base::namesOf<ItemKind>[static_cast<std::size_t>(i % 7)];
        crowd += "," + item(kind, i / 3.0, i % 9 / 2.0 - 2);
    }
    std::string slivers = R"("length": 20)";
    for (int i = 0; i < 500; ++i)
        slivers += fmt::format(R"(}}, {{"length": 0.01, "bend": {})", i % 2 * 2 - 1);
    std::string jam = item("traffic", 0, 1.5, R"("speed_kmh": 1)");
    for (int i = 0; i < 150; ++i)
        jam += "," + item("traffic", 5, 1.5, R"("speed_kmh": 1, "vehicle": "lorry")");

    for (const auto& [items, section] :
         {std::pair<std::string, std::string>{crowd, R"("length": 20)"},
          {"", slivers},
          {jam, R"("length": 1000)"},
          {item("booster", 0) + "," + item("ice", 1e6, 1000),
           R"("length": 1000000, "bend": -1, "terrain": "sand", "weather": "snowfall")"}}) {
        for (const Mode mode : base::valuesOf<Mode>) {
            RaceState state = Rig(mode, items, section).state;
            for (std::size_t seat = 0; seat < state.cars.size(); ++seat) seatDriver(state, seat, Bot{});
            const Fixed start = state.cars[0].distance;
            race(state, 400);
            CHECK((state.isOver() || state.cars[0].distance > start + 20));
            CHECK(throughJson(state) == state);
        }
    }
}

TEST_CASE("the longest race is scored without overflow") {
    Rig rig(Mode::Bot, "", R"("length": 1000000)");
    rig.state.laps = 100;
    rig.put(0, 99'999'999, 0, 200).car().score.points = 1'000'000'000;
    rig.runUntil(EventKind::Finish, gas);
    CHECK(rig.car().score.total() > 1'000'000'000);
    CHECK(throughJson(rig.state) == rig.state);
}

} // namespace pothole::race
