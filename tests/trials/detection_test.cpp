#include "pothole/trials/program.hpp"
#include "subject.hpp"

#include <doctest/doctest.h>

#include <sstream>

// A trial is worth something only if it notices a game that is spoilt.
namespace pothole::trials {
namespace {

/// One short level, to keep these tests quick.
Subject smallSubject() {
    Subject subject = quickSubject();
    subject.rules.levels.resize(1);
    subject.rules.levels[0].lapLength = 1200;
    subject.tour.resize(1);
    return subject;
}

struct ProgramRun {
    int status = 0;
    std::string out;
    std::string errors;
};

ProgramRun runWith(const std::vector<std::string_view>& arguments,
                   const std::filesystem::path& assets = test::assetFolder()) {
    std::ostringstream out;
    std::ostringstream errors;
    const int status = runProgram(arguments, assets, out, errors);
    return {status, out.str(), errors.str()};
}

} // namespace

TEST_CASE("a rookie who drives like ace is noticed") {
    Subject subject = smallSubject();
    subject.rules.bots[race::BotRank::Rookie] = subject.rules.bots[race::BotRank::Ace];
    CHECK_FALSE(tryLadder(subject).at(0).met);
    CHECK_FALSE(tryClumsyDriver(subject).at(0).met);
}

TEST_CASE("a model that outruns the others is noticed") {
    Subject subject = smallSubject();
    subject.rules.models[2].topSpeed = 215;
    CHECK_FALSE(tryCarBalance(subject).at(0).met);
}

TEST_CASE("a level that has become shorter is noticed, and so are its stale medals") {
    CHECK_FALSE(tryRaceLength(smallSubject()).at(0).met);
    CHECK_FALSE(tryMedals(smallSubject()).at(0).met);
}

TEST_CASE("a circuit's medals go stale when the cars become faster") {
    Subject subject = quickSubject();
    subject.rules.circuits.resize(1);
    CHECK(tryCircuitMedals(subject).at(0).met);
    for (race::CarModel& model : subject.rules.models) model.topSpeed += model.topSpeed / 50;
    CHECK_FALSE(tryCircuitMedals(subject).at(0).met);
}

TEST_CASE("a gold of the Tour that cannot be won is noticed") {
    Subject subject = quickSubject();
    subject.tour.resize(1);
    subject.tour[0].medalSeconds[race::Medal::Gold] = 60;
    CHECK_FALSE(tryTourGolds(subject).at(0).met);
}

TEST_CASE("the program prints a table, and its status tells whether the targets are met") {
    const ProgramRun good = runWith({"Clumsy", "--quick"});
    CHECK(good.status == 0);
    CHECK_CONTAINS(good.out, "met     beats pro on level 1                  never");

    const test::TempFolder folder;
    for (const char* part : {"rules", "levels"})
        std::filesystem::copy(test::assetFolder() / part, folder.path() / part);
    std::string bots = test::readBytes(folder.path() / "rules/bots.json");
    bots.replace(bots.find("\"rookie\""), 8, "\"swapped\"");
    bots.replace(bots.find("\"ace\""), 5, "\"rookie\"");
    bots.replace(bots.find("\"swapped\""), 9, "\"ace\"");
    folder.write("rules/bots.json", bots);
    const ProgramRun spoilt = runWith({"--quick", "clumsy"}, folder.path());
    CHECK(spoilt.status == 1);
    CHECK_CONTAINS(spoilt.out, "MISSED  beats rookie on level 1");
}

TEST_CASE("the program explains itself, and refuses an unknown trial or missing files") {
    CHECK_CONTAINS(runWith({"--help"}).out, "fairness");
    const ProgramRun unknown = runWith({"lader"});
    CHECK(unknown.status == 2);
    CHECK_CONTAINS(unknown.errors, "\"lader\" is no trial");
    const ProgramRun missing = runWith({}, test::TempFolder().path());
    CHECK(missing.status == 1);
    CHECK_CONTAINS(missing.errors, "tuning.json");
}

} // namespace pothole::trials
