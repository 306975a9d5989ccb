#include "pothole/scenes/game.hpp"

#include "career/win_tally.hpp"
#include "editor/entrance.hpp"
#include "menus/backdrop.hpp"
#include "mini_games.hpp"
#include "online/entrance.hpp"
#include "race_art.hpp"
#include "scene_kit/record_book.hpp"
#include "screens.hpp"
#include "view/soundtrack.hpp"

namespace pothole::scenes {
namespace {

struct NamedScreen {
    std::string_view name;
    void (*open)(Game&);
};

constexpr std::array namedScreens{
    NamedScreen{"menu", [](Game& /*game*/) {}}, NamedScreen{"modes", openModeSelect},
    NamedScreen{"tour", openTourMap},           NamedScreen{"load", openLoadSlots},
    NamedScreen{"scores", openHighScores},      NamedScreen{"help", openHowToPlay},
    NamedScreen{"settings", openSettings},      NamedScreen{"controls", openControls},
    NamedScreen{"keys", openKeyTest},           NamedScreen{"minigames", openMiniGames},
    NamedScreen{"cups", openCupSelect},         NamedScreen{"replays", openReplayList},
    NamedScreen{"editor", openEditorStart},     NamedScreen{"records", openRecords},
    NamedScreen{"online", openOnline},
};

} // namespace

Content::Content(const std::filesystem::path& assetFolder)
    : rules(race::loadRules(assetFolder)), tour(race::loadTour(assetFolder, rules)), resources(assetFolder),
      art(std::make_unique<RaceArt>(resources.atlas, rules, assetFolder)),
      soundtrack(std::make_unique<view::Soundtrack>(assetFolder)) {}

Content::~Content() = default;

Game::Game(Content& content, ui::Preferences preferences, platform::Window& window,
           platform::SoundDevice& sound)
    : rules(content.rules), tour(content.tour), art(*content.art), soundtrack(*content.soundtrack),
      luck(base::Random::seeded(base::unguessableSeed())), m_backdrop(std::make_unique<Backdrop>(art, rules)),
      m_records(std::make_unique<RecordBook>(shell)),
      m_context(std::make_unique<SceneContext>(
          SceneContext{shell, *m_backdrop, progress, luck, loopbackOnly, *m_records})),
      m_tally(std::make_unique<career::WinTally>()),
      shell(content.resources, std::move(preferences), window, sound) {
    shell.attempt("problem.read", [&](storage::Notices& notices) {
        progress = storage::loadProgress(shell.dataFolder(), notices);
    });
    m_records->load();
    openMainMenu(*this);
    shell.settle();
}

Game::~Game() = default;

std::vector<std::string_view> Game::screenNames() {
    std::vector<std::string_view> names(namedScreens.size());
    std::ranges::transform(namedScreens, names.begin(), &NamedScreen::name);
    std::ranges::transform(miniGames, std::back_inserter(names), &MiniGame::name);
    return names;
}

void Game::open(std::string_view screenName) {
    const auto* const screen = std::ranges::find(namedScreens, screenName, &NamedScreen::name);
    const auto* const miniGame = std::ranges::find(miniGames, screenName, &MiniGame::name);
    if (screen != namedScreens.end()) {
        screen->open(*this);
    } else if (miniGame != miniGames.end()) {
        miniGame->open(*this);
    } else {
        base::fail("there is no screen called \"{}\"", screenName);
    }
    shell.settle();
}

void Game::startRace(storage::Run run) {
    openRace(*this, std::move(run));
    shell.settle();
}

} // namespace pothole::scenes
