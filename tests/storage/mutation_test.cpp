#include "desk.hpp"

#include <functional>

// Seeded damage to real files. Whatever the bytes, a loader gives a usable value or names the file; the
// sanitizers watch for the rest.
namespace pothole::storage {
namespace {

std::string mutated(std::string text, base::Random& random) {
    static constexpr auto extremes =
        base::names("0", "1", "-1", "3", "-3", "0.000001", "50", "100", "400", "1000", "6000", "1000000",
                    "999990000", "1e308", "null", "\"\"");
    static constexpr auto litter =
        base::names("\"", ",", ";", "\t", "\n", ".", "/", "[", "}", "\xFF", "0", "");
    const auto pick = [&](const auto& list) {
        return list[random.below(static_cast<std::uint32_t>(list.size()))];
    };

    // A save's road would take nearly all the damage, and the track's test covers it.
    const auto span = static_cast<std::uint32_t>(std::min(text.size(), text.find("\"sections\"", 1000)));
    const std::size_t at = random.below(span);
    const std::size_t number = text.find_first_of("0123456789", text.find_first_of(" \t", at));
    if (random.below(4) == 0 || number == std::string::npos) {
        const std::size_t length = random.below(4);
        return text.replace(at, length, pick(litter));
    }
    return text.replace(number, text.find_first_not_of("0123456789.", number) - number, pick(extremes));
}

/// `load` says whether the file was accepted. Both answers must come up, or the test proves little.
void mutate(const std::filesystem::path& original, int rounds,
            const std::function<bool(Desk&, const std::filesystem::path&)>& load) {
    const std::string text = readBytes(original);
    auto random = base::Random::seeded(base::hashBytes(text));
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
        INFO(original, ", round ", round);
        Desk desk;
        const auto file =
            desk.temp.write(original.lexically_relative(formatOneFolder().root), mutated(text, random));
        try {
            if (load(desk, file)) ++accepted;
        } catch (const base::Error& error) {
            desk.notices.emplace_back(error.what());
        }
        for (const std::string& notice : desk.notices) {
            CHECK_CONTAINS(notice, file.filename().string() + ": ");
            CHECK_FALSE(test::contains(notice, "\n"));
        }
    }
    CHECK(accepted > 0);
    CHECK(accepted < rounds);
}

void checkRunsOnAndSaves(const Desk& desk, Run run) {
    driveOn(run.state, 60);
    CHECK(errorOf([&] { writeSave(desk.folder.slot(8), run); }) == "no error");
}

} // namespace

TEST_CASE("a mutated save is refused, or runs on and can be saved again") {
    for (const int slot : {1, 2, 3}) {
        mutate(formatOneFolder().slot(slot), 80, [](const Desk& desk, const auto& file) {
            checkRunsOnAndSaves(desk, readSave(file, gameRules()).run);
            return true;
        });
    }
}

TEST_CASE("a mutated track is refused, or can be raced and saved") {
    mutate(formatOneFolder().tracks() / "dunes.json", 80, [](Desk& desk, const auto& file) {
        for (const Mode mode : {Mode::Obstacle, Mode::Bot}) {
            const race::RaceSetup setup{.mode = mode,
                                        .track = race::readTrack(file, desk.notices),
                                        .drivers = {race::Bot{}, race::Bot{}}};
            checkRunsOnAndSaves(desk, {.state = race::startRace(gameRules(), setup)});
        }
        return true;
    });
}

TEST_CASE("mutated settings load as something that can be saved and loaded again") {
    mutate(formatOneFolder().settings(), 100, [](Desk& desk, const auto& /*file*/) {
        const Settings settings = loadSettings(desk.folder, desk.notices);
        saveSettings(desk.folder, settings, desk.notices);
        CHECK(loadSettings(desk.folder, desk.notices) == settings);
        return desk.notices.empty();
    });
}

TEST_CASE("mutated progress still takes a win") {
    mutate(formatOneFolder().progress(), 60, [](Desk& desk, const auto& /*file*/) {
        recordStageWin(desk.folder, 2, ghostWinningIn(700), desk.notices);
        CHECK(loadProgress(desk.folder, desk.notices).bestTicks(2) == 700);
        return desk.notices.empty();
    });
}

TEST_CASE("a mutated ghost is refused, or reaches the places where it is seen") {
    mutate(formatOneFolder().ghost(1), 30, [](Desk& desk, const auto& /*file*/) {
        const auto ghost = loadGhost(desk.folder, 1, desk.notices);
        if (ghost) CHECK(ghost->tickAt(ghost->positionAt(4000).distance).value() <= 4000);
        return ghost.has_value();
    });
}

TEST_CASE("adding to a mutated score table changes none of its readable rows") {
    mutate(formatOneFolder().scores(Mode::Bot), 200, [](Desk& desk, const auto& /*file*/) {
        std::vector<ScoreRow> rows = readScores(desk.folder, Mode::Bot, desk.notices);
        rows.insert(rows.begin(), {"New", 2'000'000'000, 1, 1, 1, "comet", "2000-01-01"});
        addScore(desk.folder, {}, 0, rows.front(), desk.notices);
        CHECK(readScores(desk.folder, Mode::Bot, desk.notices) == rows);
        return desk.notices.empty();
    });
}

} // namespace pothole::storage
