#include "replays.hpp"

#include "../named_run.hpp"
#include "pothole/base/dates.hpp"
#include "pothole/base/text.hpp"
#include "pothole/gfx/shapes.hpp"
#include "replay/limits.hpp"
#include "storage/replay_shelves.hpp"
#include "storage/run_replay.hpp"

namespace pothole::scenes {

ReplayFile::ReplayFile(std::string json, const std::string& source)
    : text(std::move(json)),
      replay(std::make_shared<const replay::Replay>(replay::parseReplay(text, source))) {}

ReplayFile ReplayFile::read(const std::filesystem::path& file) {
    return {base::readTextFile(file, replay::sizeLimit), base::pathText(file)};
}

void openReplayFile(Game& game, const std::filesystem::path& file) {
    openReplay(game, [file] { return ReplayFile::read(file); });
}

void openReplayOf(Game& game, const storage::Run& run) {
    openReplay(game,
               [run] { return ReplayFile(storage::replayJsonOf(run, base::todayAndMinute()), "replay"); });
}

void keepForGood(Game& game, const ReplayFile& file) {
    ui::Shell& shell = game.shell;
    shell.attempt("problem.write", [&](storage::Notices&) {
        const auto kept = storage::keepReplay(shell.dataFolder(), *file.replay, file.text);
        shell.toasts.tell(shell.text("replay.kept_as", base::pathExcerpt(kept, 70)));
    });
}

std::string contestOf(const Game& game, const replay::Label& label, race::Mode mode) {
    if (!label.names.empty()) return game.shell.text("menu.online");
    return label.tourStage ? game.shell.text("mode.tour") : nameIn(game.shell.text, "mode", mode);
}

std::vector<std::string> driverNamesIn(const Game& game, const race::RaceState& state,
                                       const replay::Label& label) {
    storage::Run run{state};
    if (label.tourStage <= std::ssize(game.tour)) run.tourStage = label.tourStage;
    std::vector<std::string> names;
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        const auto player = state.playerIn(seat);
        const bool isPerson =
            label.names.empty() && player && std::holds_alternative<race::Person>(state.drivers[seat]);
        names.push_back(isPerson ? game.shell.text("player.numbered", *player + 1)
                                 : NamedRun(run, label.names).driverIn(game, seat));
    }
    return names;
}

std::size_t mainSeatIn(const race::RaceState& state, const replay::Label& label) {
    if (label.ownSeat) return static_cast<std::size_t>(*label.ownSeat);
    return state.playerCount() > 0 ? state.seatOf(0) : 0;
}

void drawPlayMark(gfx::Canvas& canvas, gfx::Vec2 middle, float size, gfx::Color color) {
    using gfx::Vec2;
    fillPolygon(canvas,
                std::array{middle + Vec2{-0.36F, -0.5F} * size, middle + Vec2{0.52F, 0} * size,
                           middle + Vec2{-0.36F, 0.5F} * size},
                color);
}

} // namespace pothole::scenes
