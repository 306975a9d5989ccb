#include "desk.hpp"

#include "pothole/race/step.hpp"

#include <utility>

namespace pothole::storage {

const race::Rules& gameRules() {
    static const race::Rules rules = race::loadRules(test::assetFolder());
    return rules;
}

DataFolder formatOneFolder() {
    return {test::sourceFolder() / "tests" / "storage" / "format-1"};
}

std::string Desk::takeNotices() {
    std::string lines;
    for (const std::string& notice : std::exchange(notices, {})) lines += notice + '\n';
    return lines;
}

Run runIn(const DataFolder& folder, int slot, const race::Rules& rules) {
    return readSave(folder.slot(slot), rules).run;
}

void driveOn(race::RaceState& state, int ticks, const race::Rules& rules) {
    race::Events events;
    for (int tick = 0; tick < ticks && !state.isOver(); ++tick) {
        race::step(state, rules, race::askDrivers(state, rules), events);
    }
}

Run finishedRun(Mode mode, int score) {
    Run run{.state = race::startRace(gameRules(), {.mode = mode, .level = 3}), .id = newRunId()};
    run.state.outcome = mode == Mode::Obstacle ? race::Outcome::Wrecked : race::Outcome::Draw;
    run.state.tick = 9120;
    for (race::Car& car : run.state.cars) {
        car.distance = 4504;
        car.score.points = score;
    }
    return run;
}

bool enterScore(Desk& desk, const Run& run, const std::string& name, std::size_t seat) {
    auto row = qualifyingRow(desk.folder, run, seat);
    if (!row) return false;
    row->name = name;
    addScore(desk.folder, run, seat, *row, desk.notices);
    return true;
}

Ghost ghostWinningIn(int ticks) {
    return {.model = "comet", .ticks = ticks, .samples = {{0, -1}, {2.5_fx, -0.75_fx}}};
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string withValue(std::string json, const std::string& key, std::string_view value) {
    const std::size_t member = json.find('"' + key + "\": ");
    const std::size_t end = json.find_first_of(",}\n", member);
    return json.replace(member, end - member, fmt::format("\"{}\": {}", key, value));
}

std::string undatedSave(const std::filesystem::path& file) {
    return withValue(readBytes(file), "saved_at", "\"\"");
}

} // namespace pothole::storage
