#include "../garage.hpp"
#include "car_tiles.hpp"
#include "choosers.hpp"
#include "game_menu.hpp"
#include "player_panels.hpp"
#include "pothole/race/pack.hpp"
#include "ui/menu_row.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using ui::Action;

struct HelpSwitch {
    std::string_view key;
    bool storage::PlayerSettings::* isOn;
};

constexpr std::array helpSwitches{
    HelpSwitch{"controls.automatic", &storage::PlayerSettings::automaticThrottle},
    HelpSwitch{"cars.braking_help", &storage::PlayerSettings::brakingHelp},
    HelpSwitch{"cars.steering_help", &storage::PlayerSettings::steeringHelp},
};
constexpr Rect tourHelpCard{648, 322, 572, 300};

/// The models in a row. In the pack's lobby there follow the class, the number of cars, and each player's
/// help. A race of the Tour has one player and its own field, and so only the help.
/// Each player has a cursor, and the menu's own focus is the cursor of whoever moved last.
class CarSelect final : public GameMenu {
public:
    /// Online, the field is the host's to choose.
    CarSelect(Game& game, CarRequest request, bool isOnline = false)
        : GameMenu(game, Background::RaceDimmed), m_request(std::move(request)), m_isOnline(isOnline),
          m_road(startRace(game.rules, m_request.setup)),
          m_ratings(rateModels(game.rules, m_road.road.lap(0))),
          m_lineup(game.shell, game.rules, m_road.playerCount(), isLobby()) {
        if (m_lineup.size() == 1) m_lineup[0].model = ownModel(game, access());
        takeTurn(0);
    }

    std::string_view name() const override { return "cars"; }

    void onShow() override {
        GameMenu::onShow();
        if (!isLobby()) return;
        shell().controls.hearEveryKeySet();
        shell().controls.seatPlayers(m_lineup.stations());
    }

    std::vector<ui::MenuItem> items() override {
        const float step = (stage.width - 2 * ui::margin + 8) / real(modelCount());
        const ui::Spacing places{{ui::margin, setsField() ? 106.F : 150.F, step - 8, 140}, {step, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(modelCount());
        for (const race::CarModel& model : game().rules.models)
            all.push_back(
                {.label = carName(game(), model.name),
                 .area = places[m_lineup.placeInRow(all.size())],
                 .select = [this] { confirm(); },
                 .enabled = lockOn(all.size()) == nullptr && !m_request.takenModels.contains(all.size())});
        if (setsField()) addLobbyOptions(all);
        if (isPack()) addHelpSwitches(all);
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        if (openPaints(game(), access()).size() > 1)
            all.push_back({Action::Special, text("reward.paint.choose")});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (m_lineup.admit(event)) {
            shell().mixer.play(audio::Effect::MenuSelect);
        } else if (event.action == Action::Special) {
            repaint(m_lineup.playerBehind(event));
        } else if (event.action != Action::Back) {
            takeTurn(m_lineup.playerBehind(event));
            actInTurn(event);
        } else if (m_lineup.stepBack(event)) {
            shell().mixer.play(audio::Effect::MenuBack);
            takeTurn(0);
        } else {
            GameMenu::onAction(event);
        }
        if (isLobby()) shell().controls.seatPlayers(m_lineup.stations());
    }

    bool onPointer(const ui::PointerEvent& event) override {
        takeTurn(m_lineup.firstUnready());
        return GameMenu::onPointer(event);
    }

private:
    bool isPack() const { return m_request.setup.mode == race::Mode::Pack; }
    bool isLobby() const { return isPack() && !m_request.tourStage; }
    bool setsField() const { return isLobby() && !m_isOnline; }
    Access access() const {
        return m_isOnline ? Access::Everything : accessFor(m_lineup.size(), m_road.trackName.has_value());
    }
    std::size_t modelCount() const { return game().rules.models.size(); }
    std::size_t firstHelpOf(std::size_t player) const {
        return modelCount() + (setsField() ? 2 : 0) + helpSwitches.size() * player;
    }
    std::size_t gridSize() const {
        return std::max(static_cast<std::size_t>(shell().settings().choices.packCars), m_lineup.size());
    }

    Rect panelOf(std::size_t player) const {
        if (isLobby()) return {ui::margin + 294 * real(player), 310, 278, 338};
        return {m_lineup.size() == 1 && !isPack() ? stage.middle().x - 286 : ui::margin + 588 * real(player),
                322, 572, 300};
    }

    /// What keeps a lone player from racing in this model: the road, or the model itself.
    const career::Reward* lockOn(std::size_t model) const {
        const career::Reward* road = stillLocked(game(), m_request.roadLock, access());
        return road != nullptr ? road : lockOnModel(game(), model, access());
    }

    /// The keyboard has one key for it, which passes on from a player who is ready.
    void repaint(std::size_t player) {
        if (m_lineup[player].isReady) player = m_lineup.firstUnready();
        const auto paints = openPaints(game(), access());
        const auto now = std::ranges::find(paints, paintOf(game(), player, access())) - paints.begin();
        const career::Reward* next = paints[ui::cycled(static_cast<std::size_t>(now), 1, paints.size())];
        shell().settings().player(player).paint = next != nullptr ? next->id : "";
        shell().mixer.play(audio::Effect::MenuMove);
    }

    void addLobbyOptions(std::vector<ui::MenuItem>& all) {
        storage::Choices& choices = shell().settings().choices;
        const auto stepClass = [&choices](int step) {
            const auto& ranks = base::valuesOf<race::BotRank>;
            choices.packClass =
                ranks[ui::cycled(static_cast<std::size_t>(choices.packClass), step, ranks.size())];
        };
        const auto stepCars = [this, &choices](int step) {
            const std::size_t fewest = std::max<std::size_t>(m_lineup.size(), 2);
            choices.packCars =
                static_cast<int>(fewest + ui::cycled(gridSize() - fewest, step, race::maxCars - fewest + 1));
        };
        all.push_back({.label = text("cars.class"),
                       .area = {ui::margin, 260, 572, 38},
                       .adjust = stepClass,
                       .value = nameIn(shell().text, "bot", choices.packClass),
                       .enabled = gridSize() > m_lineup.size()});
        all.push_back({.label = text("cars.count"),
                       .area = {ui::margin + 588, 260, 572, 38},
                       .adjust = stepCars,
                       .value = std::to_string(gridSize())});
    }

    void addHelpSwitches(std::vector<ui::MenuItem>& all) {
        for (std::size_t player = 0; player < m_lineup.size(); ++player) {
            Rect area{panelOf(player).x + 8, panelOf(player).y + 238, panelOf(player).width - 16, 30};
            if (!isLobby()) area = {tourHelpCard.x + 22, tourHelpCard.y + 150, tourHelpCard.width - 44, 42};
            for (const HelpSwitch& help : helpSwitches) {
                bool& isOn = shell().settings().player(player).*help.isOn;
                all.push_back({.label = text(help.key), .area = area, .adjust = [&isOn](int /*step*/) {
                                   isOn = !isOn;
                               }});
                area.y += area.height + 1;
            }
        }
    }

    /// From the top down. Only player 1 sets the race's options.
    std::vector<std::optional<std::size_t>> placesOf(std::size_t player) const {
        std::vector<std::optional<std::size_t>> places{std::nullopt};
        if (!isPack()) return places;
        if (player == 0 && setsField()) places.insert(places.end(), {modelCount(), modelCount() + 1});
        for (std::size_t help = 0; help < helpSwitches.size(); ++help)
            places.emplace_back(firstHelpOf(player) + help);
        return places;
    }

    void takeTurn(std::size_t player) {
        // A cursor's item changes its number when somebody before it leaves.
        for (std::size_t any = 0; any < m_lineup.size(); ++any) {
            if (std::ranges::count(placesOf(any), m_lineup[any].option) == 0) m_lineup[any].option.reset();
        }
        m_turn = player;
        setFocus(m_lineup[player].option.value_or(m_lineup[player].model));
    }

    void actInTurn(const ui::ActionEvent& event) {
        Lineup::Player& player = m_lineup[m_turn];
        const Vec2 step = stepOf(event.action);
        const bool confirms = event.action == Action::Confirm || event.action == Action::Pause;
        if (confirms && focus() < firstHelpOf(0)) {
            player.option.reset();
            takeTurn(m_turn);
            GameMenu::onAction(event);
        } else if (player.isReady) {
            return;
        } else if (step.y != 0) {
            const auto places = placesOf(m_turn);
            const auto now =
                static_cast<std::size_t>(std::ranges::find(places, player.option) - places.begin());
            player.option = places[ui::cycled(now, static_cast<int>(step.y), places.size())];
            if (isPack()) shell().mixer.play(audio::Effect::MenuMove);
        } else if (step.x != 0 && !player.option) {
            m_lineup.stepModel(m_turn, static_cast<int>(step.x));
            shell().mixer.play(audio::Effect::MenuMove);
        } else {
            GameMenu::onAction(event);
        }
        takeTurn(m_turn);
    }

    /// By the mouse.
    void onFocusMoved() override {
        Lineup::Player& player = m_lineup[m_turn];
        player.option = focus() < modelCount() ? std::nullopt : std::optional(focus());
        if (!player.option && !m_lineup.playerOn(focus())) player.model = focus();
    }

    void confirm() {
        if (focus() != m_lineup[m_turn].model) return;
        m_lineup[m_turn].isReady = true;
        shell().settings().player(m_turn).car = game().rules.models[focus()].name;
        if (!m_lineup.isReady()) return;
        if (isLobby()) shell().settings().choices.packStations = m_lineup.stations();
        m_request.onChosen(chosenSetup());
    }

    race::Help helpOf(std::size_t player) const {
        const storage::PlayerSettings& wishes = shell().settings().player(player);
        return {wishes.automaticThrottle, wishes.brakingHelp, wishes.steeringHelp};
    }

    race::RaceSetup chosenSetup() const {
        const race::Rules& rules = game().rules;
        race::RaceSetup setup = m_request.setup;
        if (m_request.tourStage) {
            return career::eventSetup(rules, game().tour, *m_request.tourStage, career::eventOf(setup.mode),
                                      {m_lineup[0].model, helpOf(0), setup.seed});
        }
        const std::size_t botsPick = static_cast<std::size_t>(setup.seed) % rules.plainModelCount();
        setup.models = {m_lineup[0].model, m_lineup.size() > 1
                                               ? m_lineup[1].model
                                               : otherModel(rules, m_lineup[0].model, botsPick)};
        if (!isPack()) return setup;
        std::vector<race::Entrant> people;
        people.reserve(m_lineup.size());
        for (std::size_t player = 0; player < m_lineup.size(); ++player)
            people.push_back({.model = m_lineup[player].model, .player = player, .help = helpOf(player)});
        setup.entrants =
            fillGrid(rules, people, gridSize(), shell().settings().choices.packClass, setup.seed);
        return setup;
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("cars.title"),
                      m_request.subtitle.empty() ? roadAndSeed(game(), m_road) : m_request.subtitle);
        if (m_request.tourStage && m_road.cars.size() > 1) drawTourRival(canvas, *m_request.tourStage);
        if (isPack() && !isLobby()) drawHelpCard(canvas, game(), tourHelpCard);
        if (const career::Reward* lock = lockOn(m_lineup[0].model)) {
            drawText(canvas, isLobby() ? text("reward.locked_alone", lock->price) : lockText(game(), *lock),
                     {stage.width - ui::margin, 682}, {21, colors::gold, Align::Right, 540});
        }
        for (std::size_t player = 0; player < m_lineup.size(); ++player) {
            drawPlayerPanel(canvas, game(), m_lineup,
                            {panelOf(player), player, m_ratings[m_lineup[player].model],
                             m_road.road.isCircuit(), access()});
        }
        for (std::size_t player = m_lineup.size(); isLobby() && player < race::maxPlayers; ++player)
            drawVacantPanel(canvas, game(), m_lineup, panelOf(player), player);
        drawWaitingLine(canvas, shell(), m_lineup, {stage.width - ui::margin, 682});
    }

    /// It follows the cursor, since the rival gives way if the player takes the same model.
    void drawTourRival(Canvas& canvas, int number) {
        const std::size_t driven = entrantsOf(game().rules, chosenSetup())[1].model;
        const std::string model = carName(game(), game().rules.models[driven].name);
        const std::string& rival = game().tour[static_cast<std::size_t>(number - 1)].rivalName;
        drawText(canvas, text("cars.rival_drives", rival, model), {ui::margin, 113}, {21, colors::mist});
    }

    /// The items draw the cursors themselves.
    void drawFocus(Canvas& /*canvas*/, const Rect& /*area*/) override {}

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (index < modelCount()) {
            drawModelTile(canvas, game(), m_lineup, item, index, access());
            if (const auto taken = m_request.takenModels.find(index); taken != m_request.takenModels.end())
                drawTakenTile(canvas, item.area, taken->second);
        } else if (index < firstHelpOf(0)) {
            const bool hasCursor = m_lineup[0].option == index || focus() == index;
            fillSlanted(canvas, item.area, hasCursor ? colors::gold : colors::ink.faded(0.9F));
            ui::drawRow(canvas, shell(), item, hasCursor);
        } else {
            const std::size_t player = (index - firstHelpOf(0)) / helpSwitches.size();
            const HelpSwitch& help = helpSwitches[index - firstHelpOf(player)];
            drawSwitch(canvas, shell(), item, shell().settings().player(player).*help.isOn,
                       m_lineup[player].option == index || focus() == index);
        }
    }

    CarRequest m_request;
    bool m_isOnline;
    race::RaceState m_road; // The race at its start, for its road.
    std::vector<CarRating> m_ratings;
    Lineup m_lineup;
    std::size_t m_turn = 0;
};

} // namespace

void openCarSelect(Game& game, CarRequest request) {
    game.shell.scenes.push<CarSelect>(game, std::move(request));
}

void openCarSelect(Game& game, race::RaceSetup setup, std::optional<int> tourStage,
                   const career::Reward* roadLock) {
    const auto start = [&game, tourStage](const race::RaceSetup& chosen) {
        openNewRace(game, chosen, tourStage);
    };
    openCarSelect(game, CarRequest{.setup = std::move(setup),
                                   .onChosen = start,
                                   .tourStage = tourStage,
                                   .roadLock = roadLock});
}

void openCarChooser(Game& game, race::RaceSetup road, std::map<std::size_t, std::string> takenModels,
                    std::function<void(std::size_t players)> onChosen) {
    road.mode = race::Mode::Pack;
    const auto countPlayers = [onChosen = std::move(onChosen)](const race::RaceSetup& chosen) {
        onChosen(static_cast<std::size_t>(std::ranges::count_if(
            chosen.entrants, [](const race::Entrant& entrant) { return entrant.player.has_value(); })));
    };
    game.shell.scenes.push<CarSelect>(game,
                                      CarRequest{.setup = std::move(road),
                                                 .onChosen = countPlayers,
                                                 .subtitle = game.shell.text("menu.online"),
                                                 .takenModels = std::move(takenModels)},
                                      true);
}

} // namespace pothole::scenes
