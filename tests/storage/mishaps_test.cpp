#include "desk.hpp"
#include "forked_copy.hpp"

#include <list>
#include <thread>

#include <sys/resource.h>
#include <unistd.h>

namespace pothole::storage {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t temporariesIn(const fs::path& folder) {
    return std::ranges::count_if(fs::recursive_directory_iterator(folder),
                                 [](const auto& entry) { return entry.path().extension() == ".tmp"; });
}

/// Tries every kind of write in a copy of the game that has first run into `trouble`.
void checkWritesFailCleanly(const std::function<void(const fs::path&)>& trouble, std::string_view cause) {
    Desk desk;
    const DataFolder& folder = desk.folder;
    fs::copy(formatOneFolder().root, folder.root, fs::copy_options::recursive);
    const Run run = runIn(folder, 2);
    const std::vector<std::function<void()>> writes{
        [&] { writeSlot(folder, 1, run, gameRules(), desk.notices); },
        [&] { writeSave(folder.slot(1), run); },
        [&] { saveSettings(folder, {}, desk.notices); },
        [&] { recordStageWin(folder, 1, ghostWinningIn(10), desk.notices); },
        [&] { enterScore(desk, finishedRun(Mode::Bot, 500), "An"); },
    };
    for (const auto& write : writes) {
        const ForkedCopy copy([&] {
            trouble(folder.root);
            write();
        });
        CHECK_CONTAINS(copy.outcome(), fmt::format(": cannot be written: {}", cause));
    }
    for (const auto& entry : fs::recursive_directory_iterator(formatOneFolder().root)) {
        const fs::path copy = folder.root / entry.path().lexically_relative(formatOneFolder().root);
        if (entry.is_regular_file()) CHECK(readBytes(copy) == readBytes(entry));
        if (entry.is_directory()) fs::permissions(copy, fs::perms::owner_all);
    }
    CHECK(temporariesIn(folder.root) == 0);
}

} // namespace

TEST_CASE("a game killed at random moments in 1,000 saves leaves the old file or the new, and no litter") {
    const Desk desk;
    const fs::path file = desk.folder.slot(1);
    std::array runs{runIn(formatOneFolder(), 3), runIn(formatOneFolder(), 3)};
    driveOn(runs[1].state, 50);

    std::vector<std::string> texts;
    const auto start = std::chrono::steady_clock::now();
    for (const Run& run : runs) {
        writeSave(file, run);
        texts.push_back(undatedSave(file));
    }
    const auto bothSaves = std::chrono::steady_clock::now() - start;
    const auto longestWait = std::min<std::chrono::nanoseconds>(bothSaves, std::chrono::milliseconds(10));

    auto random = base::Random::seeded(5);
    std::ptrdiff_t killedWhileWriting = 0;
    for (int kill = 0; kill < 1000 || (killedWhileWriting == 0 && kill < 10'000); ++kill) {
        {
            const ForkedCopy game([&] {
                for (auto turn = static_cast<std::size_t>(kill);; ++turn) writeSave(file, runs[turn % 2]);
            });
            std::this_thread::sleep_for(longestWait * random.between(0, 1000) / 1000);
        }
        REQUIRE(std::ranges::count(texts, undatedSave(file)) == 1);
        REQUIRE(temporariesIn(desk.folder.root) <= 1);
        killedWhileWriting += temporariesIn(desk.folder.root);
    }
    CHECK(killedWhileWriting > 0);
    writeSave(file, runs[0]);
    CHECK(temporariesIn(desk.folder.root) == 0);
}

TEST_CASE("a disk that fills up in mid-write gives an error and keeps every old file") {
    const auto leaveRoomForFortyBytes = [](const fs::path& /*root*/) {
        const rlimit limit{40, 40};
        setrlimit(RLIMIT_FSIZE, &limit);
    };
    checkWritesFailCleanly(leaveRoomForFortyBytes, "File too large");
}

TEST_CASE("a read-only folder gives an error and keeps every old file") {
    const auto makeReadOnly = [](const fs::path& root) {
        constexpr auto readOnly = static_cast<fs::perms>(0555);
        fs::permissions(root, readOnly | fs::perms::owner_write);
        for (const auto& entry : fs::recursive_directory_iterator(root)) fs::permissions(entry, readOnly);
        constexpr uid_t nobody = 65'534;
        if (geteuid() == 0 && setuid(nobody) != 0)
            base::fail("root may write anywhere, and cannot step down");
    };
    checkWritesFailCleanly(makeReadOnly, "Permission denied");
}

TEST_CASE("copies of the game that finish races at once all keep their scores and their progress") {
    constexpr int copies = 3;
    constexpr int racesEach = 12;
    Desk desk;
    Run run = finishedRun(Mode::Bot, 100);
    std::list<ForkedCopy> games;
    for (int copy = 0; copy < copies; ++copy) {
        games.emplace_back([&] {
            for (int race = 1; race <= racesEach; ++race) {
                const int number = copy * racesEach + race;
                run.id = newRunId();
                enterScore(desk, run, std::to_string(number));
                recordStageWin(desk.folder, number, ghostWinningIn(number), desk.notices);
            }
        });
    }
    for (const ForkedCopy& game : games) CHECK(game.outcome() == "done");
    CHECK(readScores(desk.folder, Mode::Bot, desk.notices).size() == copies * racesEach);
    CHECK(loadProgress(desk.folder, desk.notices).stagesWon.size() == copies * racesEach);
    CHECK(desk.takeNotices().empty());
}

} // namespace pothole::storage
