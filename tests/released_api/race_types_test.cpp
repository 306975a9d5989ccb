#include "outsider.hpp"
#include "pothole/race/report.hpp"
#include "pothole/race/tour.hpp"

#include <type_traits>

namespace outsider {

static_assert(std::is_same_v<Commands, std::array<Command, 2>>);
static_assert(std::is_same_v<Events, std::vector<Event>>);
static_assert(std::is_same_v<Driver, std::variant<Person, KeyScript, Bot>>);
static_assert(std::is_same_v<decltype(RaceSetup::models), std::array<std::size_t, 2>>);
static_assert(std::is_same_v<decltype(RaceSetup::drivers), std::array<Driver, 2>>);
static_assert(std::is_same_v<decltype(RaceState::cars), std::vector<Car>>);
static_assert(carCount(Mode::Obstacle) == 1 && carCount(Mode::Bot) == 2 && carCount(Mode::Versus) == 2);
static_assert(playerCount(Mode::Bot) == 1 && playerCount(Mode::Versus) == 2);
static_assert(eventOf(ItemKind::SnowPile) == EventKind::SnowPile);
static_assert(ticksPerSecond == 100 && standardLaps == 3 && roadEdge == 2 && metresPerTick(180) == 0.5_fx);

TEST_CASE("enums keep their numbers and names") {
    CHECK(areNumberedInOrder({Mode::Obstacle, Mode::Bot, Mode::Versus}));
    CHECK(areNumberedInOrder(
        {Outcome::Unfinished, Outcome::FirstWins, Outcome::SecondWins, Outcome::Draw, Outcome::Wrecked}));
    CHECK(areNumberedInOrder({Environment::Countryside, Environment::Desert, Environment::Snow}));
    CHECK(areNumberedInOrder({Terrain::Asphalt, Terrain::Dirt, Terrain::Sand}));
    CHECK(areNumberedInOrder(
        {Weather::Clear, Weather::Fog, Weather::Sandstorm, Weather::Rain, Weather::Snowfall}));
    CHECK(areNumberedInOrder({ItemKind::Booster, ItemKind::Pothole, ItemKind::BigPothole, ItemKind::Oil,
                              ItemKind::Ice, ItemKind::SnowPile, ItemKind::Traffic}));
    using enum EventKind;
    CHECK(areNumberedInOrder({Booster, Pothole, BigPothole, Oil, Ice, SnowPile, Traffic, Contact, Lap, Turbo,
                              Finish, NearMiss, Barrier, HpLost}));
    CHECK(areNumberedInOrder({VehicleKind::Car, VehicleKind::Van, VehicleKind::Bus, VehicleKind::Lorry}));
    CHECK(areNumberedInOrder({BotRank::Rookie, BotRank::Club, BotRank::Pro, BotRank::Ace}));
    CHECK(areNumberedInOrder({TimeOfDay::Day, TimeOfDay::Dusk, TimeOfDay::Night}));
    CHECK(areNumberedInOrder({Medal::Bronze, Medal::Silver, Medal::Gold}));
    CHECK(nameOf(static_cast<EventKind>(11)) == "near_miss");
    CHECK(namesOf<Outcome>[2] == "p2_wins");
    CHECK(parseEnum<ItemKind>("Big Pothole") == valuesOf<ItemKind>[2]);
}

TEST_CASE("aggregates take their members in the released order") {
    const Command keys{true, false, true, false, true};
    CHECK(keys == Command{.accelerate = true, .left = true, .turbo = true});
    CHECK(keys.steering() == -1);
    CHECK(Score{1.5_fx, 2, 3, 4, 5} ==
          Score{.points = 1.5_fx, .streak = 2, .timeBonus = 3, .hpBonus = 4, .winBonus = 5});
    CHECK(Tally{1, 2, 3, 4, {}, 5, 6} == Tally{.topSpeed = 1,
                                               .lapStartTick = 2,
                                               .lastLapTicks = 3,
                                               .bestLapTicks = 4,
                                               .contacts = 5,
                                               .nearMisses = 6});
    CHECK(Car{{"own", 200, 90, 1}, 1, 2, {3, 4, 5}, 6, 7, 8, 9, 10, 11, 12, true, {{13, 14}}, {15}, {16}} ==
          Car{.model = {.name = "own", .topSpeed = 200, .acceleration = 90, .grip = 1},
              .distance = 1,
              .speed = 2,
              .side = {.lane = 3, .speed = 4, .wheel = 5},
              .hp = 6,
              .laps = 7,
              .turbos = 8,
              .turboTicks = 9,
              .boosterTicks = 10,
              .slideTicks = 11,
              .blinkTicks = 12,
              .inSlipstream = true,
              .spentItems = {{.id = 13, .distance = 14}},
              .score = {.points = 15},
              .tally = {.topSpeed = 16}});
    CHECK(Vehicle{1, VehicleKind::Bus, 2, 3, 4, 5, 6, 7, 8, true} == Vehicle{.id = 1,
                                                                             .kind = VehicleKind::Bus,
                                                                             .distance = 2,
                                                                             .lane = 3,
                                                                             .speed = 4,
                                                                             .cruiseSpeed = 5,
                                                                             .targetLane = 6,
                                                                             .signalTicks = 7,
                                                                             .margin = 8,
                                                                             .passed = true});
    CHECK(Bot{BotRank::Ace, {1, 3}, 4, 5, 6} == Bot{.rank = BotRank::Ace,
                                                    .random = {1, 3},
                                                    .ticksUntilThought = 4,
                                                    .targetLane = 5,
                                                    .speedLimit = 6});
    const Event event{1, EventKind::NearMiss, 20, -1, 50};
    CHECK((event.seat == 1 && event.distance == 20 && event.lane == -1 && event.points == 50));
}

TEST_CASE("the smallest structs come apart by structured binding") {
    const auto [length, width] = shippedRules().tuning.car;
    CHECK(toString(length) + ' ' + toString(width) == "4.2 0.23");
    const auto [low, high] = shippedRules().level(3).breather;
    CHECK(toString(low) + ' ' + toString(high) == "40 64");
    const auto [afterTicks, keys] = KeyScript::parse("0:up 30:down+right").changes.back();
    CHECK((afterTicks == 30 && keys.brake && keys.right));
    RaceState state = startRace(shippedRules(), {.drivers = {parseDriver("0:left"), Person{}}});
    const auto [first, second] = askDrivers(state, shippedRules(), {Command{}, Command{.turbo = true}});
    CHECK((first.left && second.turbo));
}

TEST_CASE("functions can be named by pointer, which an overload or a new parameter would prevent") {
    void (*const typedStep)(RaceState&, const Rules&, const Commands&, Events&) = step;
    const auto deducedStep = &step;
    const auto ask = &askDrivers;
    const auto start = &startRace;
    const auto hash = &stateHash;
    RaceState state = start(shippedRules(), {.drivers = {Person{}, Bot{}}});
    Events events;
    for (int tick = 0; tick < 100; ++tick) {
        typedStep(state, shippedRules(), ask(state, shippedRules(), {{{true}, {}}}), events);
        deducedStep(state, shippedRules(), {}, events);
    }
    CHECK(hash(state) == "c4745f4d661b0973");
}

} // namespace outsider
