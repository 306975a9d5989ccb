#include "grid_options.hpp"

#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/race/pack.hpp"

#include <utility>

namespace pothole::cli {
namespace {

constexpr std::array carOptions{"--car1", "--car2", "--car3", "--car4",
                                "--car5", "--car6", "--car7", "--car8"};
constexpr std::array driverOptions{"--p1", "--p2", "--p3", "--p4", "--p5", "--p6", "--p7", "--p8"};
static_assert(carOptions.size() == race::maxCars && driverOptions.size() == race::maxCars);
constexpr FileRole driverRole{FileAccess::ReadAfterAtSign, "key script"};

race::KeyScript readKeyScript(const std::filesystem::path& file) {
    const std::string text = base::readTextFile(file, 16 * base::mebibyte);
    try {
        return race::KeyScript::parse(text);
    } catch (const base::Error& error) {
        base::fail("{}: {}", base::pathText(file), error.what());
    }
}

/// The second seat's options have always been let pass for a lone car.
void refuseMissingSeats(const Arguments& arguments, std::span<const char* const> options, std::size_t cars) {
    for (const char* option : options.subspan(std::max<std::size_t>(cars, 2))) {
        if (arguments.has(option)) Arguments::refuse(option, fmt::format("this race has only {} cars", cars));
    }
}

/// `sim` is a measuring tool, and so lets a model race itself.
std::vector<std::optional<std::size_t>> typedModels(const Arguments& arguments, const race::Rules& rules,
                                                    std::size_t cars, Audience audience) {
    refuseMissingSeats(arguments, carOptions, cars);
    std::vector<std::optional<std::size_t>> models;
    for (std::size_t seat = 0; seat < std::max<std::size_t>(cars, 2); ++seat) {
        const auto model = arguments.oneOf(carOptions[seat], rules.modelNames());
        const auto twin = std::ranges::find(models, model);
        if (model && twin != models.end() && audience == Audience::Window && seat < cars) {
            Arguments::refuse(carOptions[seat],
                              fmt::format("must be another model than {}",
                                          carOptions[static_cast<std::size_t>(twin - models.begin())]));
        }
        models.push_back(model);
    }
    return models;
}

std::array<std::size_t, 2> chosenPair(const Arguments& arguments, const race::Rules& rules, std::size_t cars,
                                      Audience audience) {
    const auto typed = typedModels(arguments, rules, cars, audience);
    const auto first = typed[0];
    const auto second = typed[1];
    if (audience == Audience::Measurement || cars == 1) return {first.value_or(0), second.value_or(0)};
    if (second) return {first.value_or(race::otherModel(rules, *second, 0)), *second};
    return {first.value_or(0), race::otherModel(rules, first.value_or(0), 1)};
}

race::BotRank chosenClass(const Arguments& arguments, race::BotRank usual) {
    return arguments.choice<race::BotRank>("--rivals").value_or(usual);
}

std::vector<race::Entrant> chosenPack(const Arguments& arguments, const race::Rules& rules, race::Seed seed,
                                      Audience audience) {
    const int players = arguments.integer("--players", 1, race::maxPlayers).value_or(1);
    const auto cars =
        static_cast<std::size_t>(arguments.integer("--cars", 2, race::maxCars).value_or(race::maxCars));
    if (std::cmp_greater(players, cars))
        Arguments::refuse("--players", fmt::format("this race has only {} cars", cars));
    std::vector<std::optional<std::size_t>> models = typedModels(arguments, rules, cars, audience);

    // The players and every named model enter first, so that no rival brings one of those models.
    std::vector<race::Entrant> known;
    for (std::size_t seat = 0; seat < cars; ++seat) {
        const bool isPlayer = std::cmp_less(seat, players);
        for (std::size_t free = 0; isPlayer && !models[seat]; ++free) {
            if (std::ranges::count(models, free) == 0) models[seat] = free;
        }
        if (models[seat])
            known.push_back(
                {.model = *models[seat], .player = isPlayer ? std::optional(seat) : std::nullopt});
    }
    const race::BotRank rank =
        chosenClass(arguments, audience == Audience::Window ? race::BotRank::Rookie : race::BotRank::Pro);
    const std::vector<race::Entrant> all = fillGrid(rules, known, cars, rank, seed);

    std::vector<race::Entrant> bySeat;
    std::size_t nextKnown = 0;
    std::size_t nextRival = known.size();
    for (std::size_t seat = 0; seat < cars; ++seat) {
        race::Entrant& entrant = bySeat.emplace_back(all[models[seat] ? nextKnown++ : nextRival++]);
        if (!entrant.player && !entrant.rival) entrant.driver = race::Bot{.rank = rank};
    }
    return bySeat;
}

} // namespace

std::optional<race::Driver> typedDriver(const Arguments& arguments, std::size_t seat) {
    if (const auto file = arguments.pathAfterAtSign(driverOptions[seat])) return readKeyScript(*file);
    const auto typed = arguments.text(driverOptions[seat]);
    try {
        return typed ? std::optional(race::parseDriver(*typed)) : std::nullopt;
    } catch (const base::Error& error) {
        Arguments::refuse(driverOptions[seat], error.what());
    }
}

std::vector<Option> gridOptions() {
    std::vector<Option> options{
        {"--cars", "N", "The pack's size: 2 to 8 (the default)"},
        {"--players", "N",
         "The pack's players: 1 (the default) to 4. They have the first seats, and start last"},
        {"--rivals", "BOT",
         "The class of the seats that no --pN names: rookie in a window's pack, and otherwise pro"},
    };
    for (const char* option : carOptions) options.push_back({option, "MODEL", "That seat's car"});
    for (const char* option : driverOptions)
        options.push_back({option, "DRIVER", "Who drives in that seat", driverRole});
    return options;
}

std::vector<std::string_view> carOptionNames() {
    std::vector<std::string_view> names{"--cars", "--players"};
    names.insert(names.end(), carOptions.begin(), carOptions.end());
    return names;
}

void chooseCars(race::RaceSetup& setup, const Arguments& arguments, const race::Rules& rules,
                Audience audience) {
    if (setup.mode == race::Mode::Pack) {
        setup.entrants = chosenPack(arguments, rules, setup.seed, audience);
        return;
    }
    for (const char* option : {"--cars", "--players"}) {
        if (arguments.has(option)) Arguments::refuse(option, "goes with --mode pack");
    }
    setup.models = chosenPair(arguments, rules, carCount(setup.mode), audience);
}

void chooseDrivers(race::RaceState& state, const Arguments& arguments, Audience audience) {
    refuseMissingSeats(arguments, driverOptions, state.cars.size());
    for (std::size_t seat = 0; seat < driverOptions.size(); ++seat) {
        const auto typed = typedDriver(arguments, seat);
        if (seat >= state.cars.size()) continue;
        if (typed) {
            seatDriver(state, seat, *typed);
        } else if (audience == Audience::Window && state.playerIn(seat)) {
            seatDriver(state, seat, race::Person{});
        } else if (std::holds_alternative<race::Person>(state.drivers[seat])) {
            seatDriver(state, seat, race::Bot{.rank = chosenClass(arguments, race::BotRank::Pro)});
        }
    }
}

} // namespace pothole::cli
