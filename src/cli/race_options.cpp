#include "race_options.hpp"

#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/race/setup.hpp"
#include "pothole/storage/new_run.hpp"
#include "road_options.hpp"

namespace pothole::cli {
namespace {

constexpr std::array carOptions{"--car1", "--car2"};
constexpr std::array driverOptions{"--p1", "--p2"};
constexpr FileRole driverRole{FileAccess::ReadAfterAtSign, "key script"};

race::KeyScript readKeyScript(const std::filesystem::path& file) {
    const std::string text = base::readTextFile(file, 16 * base::mebibyte);
    try {
        return race::KeyScript::parse(text);
    } catch (const base::Error& error) {
        base::fail("{}: {}", base::pathText(file), error.what());
    }
}

std::optional<race::Driver> typedDriver(const Arguments& arguments, std::size_t seat) {
    if (const auto file = arguments.pathAfterAtSign(driverOptions[seat])) return readKeyScript(*file);
    const auto typed = arguments.text(driverOptions[seat]);
    try {
        return typed ? std::optional(race::parseDriver(*typed)) : std::nullopt;
    } catch (const base::Error& error) {
        Arguments::refuse(driverOptions[seat], error.what());
    }
}

std::array<std::size_t, 2> chosenModels(const Arguments& arguments, const race::Rules& rules, race::Mode mode,
                                        Audience audience) {
    const auto first = arguments.oneOf(carOptions[0], rules.modelNames());
    const auto second = arguments.oneOf(carOptions[1], rules.modelNames());
    if (audience == Audience::Measurement || carCount(mode) == 1)
        return {first.value_or(0), second.value_or(0)};
    if (first && first == second) Arguments::refuse(carOptions[1], "must be another model than --car1");
    if (second) return {first.value_or(race::otherModel(rules, *second, 0)), *second};
    return {first.value_or(0), race::otherModel(rules, first.value_or(0), 1)};
}

storage::Run newRun(const Arguments& arguments, const race::Rules& rules, Audience audience) {
    race::RaceSetup setup =
        chosenRoad(arguments, rules, audience == Audience::Window ? storage::freshSeed() : 1);
    setup.models = chosenModels(arguments, rules, setup.mode, audience);
    return {.state = race::startRace(rules, setup),
            .id = audience == Audience::Window ? storage::newRunId() : ""};
}

storage::Run loadedRun(const Arguments& arguments, const race::Rules& rules) {
    for (const char* option :
         {"--track", "--mode", "--level", "--seed", "--laps", "--car1", "--car2", "--circuit", "--reverse"}) {
        if (arguments.has(option))
            Arguments::refuse(option, "cannot go with --load: the save holds the whole race");
    }
    return storage::readSave(*arguments.path("--load"), rules).run;
}

} // namespace

std::vector<Option> raceOptions() {
    std::vector<Option> options = roadOptions();
    options.insert(options.end(),
                   {
                       {"--track", "FILE", "Race on a track file", {FileAccess::Read, "track"}},
                       {"--load", "SAVE", "Go on with a saved race", {FileAccess::Read, "save"}},
                       {"--car1", "MODEL", "The first car"},
                       {"--car2", "MODEL", "The second car"},
                       {"--p1", "DRIVER", "Who drives the first car", driverRole},
                       {"--p2", "DRIVER", "Who drives the second car", driverRole},
                   });
    return options;
}

std::string raceHelp(const std::filesystem::path& assetFolder) {
    return fmt::format(
        "A MODEL is {}.\nA DRIVER is a bot ({}) or a key script such as\n"
        "\"0:up 300:up+left 340:up+turbo 400:none\": after that many ticks of 1/100 s, hold those keys.\n"
        "@FILE reads the key script from a file.",
        base::listOfChoices(race::loadRules(assetFolder).modelNames()),
        base::listOfChoices(base::namesOf<race::BotRank>));
}

storage::Run chosenRun(const Arguments& arguments, const race::Rules& rules, Audience audience) {
    const std::array typed{typedDriver(arguments, 0), typedDriver(arguments, 1)};
    storage::Run run =
        arguments.has("--load") ? loadedRun(arguments, rules) : newRun(arguments, rules, audience);
    race::RaceState& state = run.state;
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        if (typed[seat]) {
            seatDriver(state, seat, *typed[seat]);
        } else if (audience == Audience::Window && seat < playerCount(state.mode)) {
            seatDriver(state, seat, race::Person{});
        } else if (std::holds_alternative<race::Person>(state.drivers[seat])) {
            seatDriver(state, seat, race::Bot{.rank = race::BotRank::Pro});
        }
        if (!std::holds_alternative<race::Person>(state.drivers[seat])) run.peopleOnly[seat] = false;
    }
    return run;
}

} // namespace pothole::cli
