#pragma once

#include "pothole/scenes/game.hpp"
#include "replay/replay_file.hpp"

/// The ways into the viewer, and what the screens of replays share.
namespace pothole::scenes {

/// A replay, with the text that it was read from.
struct ReplayFile {
    /// Throws base::Error.
    ReplayFile(std::string json, const std::string& source);
    static ReplayFile read(const std::filesystem::path& file);

    std::string text;
    std::shared_ptr<const replay::Replay> replay;
};

/// `load` runs off the window's thread. If it throws base::Error, the viewer says why and closes.
void openReplay(Game& game, const std::function<ReplayFile()>& load);
void openReplayFile(Game& game, const std::filesystem::path& file);
void openReplayOf(Game& game, const storage::Run& run);

/// What can be done with the replay that is being watched.
struct ReplayChoices {
    std::string driver;              ///< Of the car that is followed.
    std::function<void()> raceGhost; ///< Empty where it is not on offer.
    std::function<void()> keep;
    std::function<void()> hidePanels;
};

/// Each choice runs once the screen has asked for its own removal.
void openReplayOptions(Game& game, ReplayChoices choices);

/// Says on screen where it went, or why it could not be written.
void keepForGood(Game& game, const ReplayFile& file);

/// "Pack race", "Tour".
std::string contestOf(const Game& game, const replay::Label& label, race::Mode mode);

/// By seat. Whoever watches may not be who drove, so nobody is "You".
std::vector<std::string> driverNamesIn(const Game& game, const race::RaceState& state,
                                       const replay::Label& label);

/// The car that a replay is about, and that is followed at first.
std::size_t mainSeatIn(const race::RaceState& state, const replay::Label& label);

/// A triangle that points to the right.
void drawPlayMark(gfx::Canvas& canvas, gfx::Vec2 middle, float size, gfx::Color color);

} // namespace pothole::scenes
