#pragma once

#include "pothole/race/tour.hpp"
#include "pothole/storage/progress.hpp"
#include "pothole/storage/saved_race.hpp"
#include "pothole/ui/shell.hpp"

namespace pothole::career {
class WinTally;
} // namespace pothole::career

namespace pothole::view {
class Soundtrack;
} // namespace pothole::view

namespace pothole::scenes {

class Backdrop;
class RaceArt;
class RecordBook;
struct SceneContext;

/// Everything read from the assets. It needs no display.
struct Content {
    /// Throws base::Error.
    explicit Content(const std::filesystem::path& assetFolder);
    ~Content();
    Content(const Content&) = delete;
    Content& operator=(const Content&) = delete;

    race::Rules rules;
    std::vector<race::Stage> tour;
    ui::Resources resources;
    std::unique_ptr<const RaceArt> art;
    std::unique_ptr<const view::Soundtrack> soundtrack;
};

/// The whole game behind a window, real or fake. It starts on the main menu.
class Game {
public:
    Game(Content& content, ui::Preferences preferences, platform::Window& window,
         platform::SoundDevice& sound);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// What `open` takes.
    static std::vector<std::string_view> screenNames();
    void open(std::string_view screenName);
    void startRace(storage::Run run);

    /// The race behind the menus.
    Backdrop& backdrop() { return *m_backdrop; }

    /// Of the rematches in this sitting.
    career::WinTally& tally() const { return *m_tally; }

    /// Medals, trophies and feats.
    RecordBook& records() const { return *m_records; }

    /// A Game may be handed to the mini-games and dialogs, which take only this part of it.
    operator SceneContext&() { return *m_context; }

    std::function<void(const race::RaceState&)> onRaceEnd;
    /// With the race so far, whenever it ends or may be left.
    std::function<void(const storage::Run&)> onRaceStop;

    const race::Rules& rules;
    const std::vector<race::Stage>& tour;
    const RaceArt& art;
    const view::Soundtrack& soundtrack;
    storage::Progress progress;
    /// From a replay. It races on its own road, in place of the best run, until the main menu shows again.
    std::optional<storage::Ghost> guestGhost;

    /// Deals the mini-games' maps and dice. A test may seed it.
    base::Random luck;
    /// For tests: Dice Race listens only on 127.0.0.1, and calls only servers that this process hosts.
    bool loopbackOnly = false;

private:
    std::unique_ptr<Backdrop> m_backdrop;
    std::unique_ptr<RecordBook> m_records;
    std::unique_ptr<SceneContext> m_context;
    std::unique_ptr<career::WinTally> m_tally;

public:
    ui::Shell shell; // Last, so that the scenes in it go before anything they use.
};

} // namespace pothole::scenes
