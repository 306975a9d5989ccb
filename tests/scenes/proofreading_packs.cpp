#include "career/cup.hpp"
#include "packs.hpp"
#include "proofreader.hpp"

namespace pothole::test {
namespace {

void readPodiums(Proofreader& reader) {
    using race::BotRank;
    const Fixture game(reader.language());
    const auto read = [&](const storage::Run& run) {
        raceToResults(game, run);
        reader.read(game);
    };
    for (const int place : {0, 1, 2, 5}) {
        race::RaceSetup setup = packSetup(1, BotRank::Pro, BotRank::Pro);
        setup.entrants[0].help.steering = true;
        read(withFirstSeatIn(place, runAtTheStart(setup)));
    }
    read(packAboutToEnd(packSetup(1, BotRank::Ace, BotRank::Rookie, 3)));
    read(packAboutToEnd(packSetup(1, BotRank::Rookie, BotRank::Pro, 3)));
    race::RaceSetup four = packSetup(4, BotRank::Ace, BotRank::Rookie, 3);
    four.entrants[3].driver = race::Person{};
    const storage::Run closed = packAboutToEnd(four);
    const storage::Run alone = runAboutToEnd({.mode = race::Mode::Obstacle, .level = 12});
    for (const storage::Run* run : {&closed, &closed, &alone, &alone}) read(*run);
}

void readCups(Proofreader& reader) {
    const Fixture game(reader.language());
    const auto chooseAndRead = [&](std::string_view label) {
        game.choose(label);
        game.advance(1, 4);
        reader.read(game);
    };
    const auto readRace = [&](std::size_t players, int place,
                              const std::vector<race::CircuitChoice>& circuits, std::size_t racesDone,
                              const std::vector<int>& order) {
        const race::RaceSetup field = packSetup(players, race::BotRank::Pro, race::BotRank::Pro);
        raceToResults(game, withFirstSeatIn(place, cupAfter(field, circuits, racesDone, order)));
        reader.read(game);
        chooseAndRead("cup.to_table");
        if (racesDone + 1 == circuits.size()) chooseAndRead("cup.to_trophy");
    };
    const std::vector first{0, 1, 2, 3, 4, 5, 6, 7};
    const std::vector last{7, 6, 5, 4, 3, 2, 1, 0};
    readRace(1, 0, career::stockCups[0].circuits(), 3, first);
    readRace(1, 7, career::stockCups[1].circuits(), 3, last);
    readRace(4, 0, career::stockCups[2].circuits(), 3, first);
    std::vector<race::CircuitChoice> all;
    for (int number = 12; number > 0; --number) all.push_back({number, race::Direction::Reverse});
    for (std::size_t racesDone = 0; racesDone < all.size(); ++racesDone)
        readRace(4, 0, all, racesDone, first);

    game.game().open("cups");
    game.choose("cup.own");
    for (std::size_t tile = 0; tile < all.size(); ++tile) {
        game.moveToItem(tile, Device::Keyboard);
        game.press(Key::Tab);
    }
    reader.read(game);
}

} // namespace

void readPackEndings(Proofreader& reader) {
    readPodiums(reader);
    readCups(reader);
}

} // namespace pothole::test
