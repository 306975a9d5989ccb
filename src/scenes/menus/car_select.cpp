#include "game_menu.hpp"
#include "player_panels.hpp"
#include "pothole/base/text.hpp"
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
constexpr std::size_t packOptions = 2;

/// The models in a row. In the pack there follow the class, the number of cars, and each player's help.
/// Each player has a cursor, and the menu's own focus is the cursor of whoever moved last.
class CarSelect final : public GameMenu {
public:
    CarSelect(Game& game, CarRequest request)
        : GameMenu(game, Background::RaceDimmed), m_request(std::move(request)),
          m_road(startRace(game.rules, m_request.setup)),
          m_ratings(rateModels(game.rules, m_road.road.lap(0))),
          m_lineup(game.shell, game.rules, m_road.playerCount(), isPack()) {
        takeTurn(0);
    }

    std::string_view name() const override { return "cars"; }

    void onShow() override {
        GameMenu::onShow();
        if (!isPack()) return;
        shell().controls.hearEveryKeySet();
        shell().controls.seatPlayers(m_lineup.stations());
    }

    std::vector<ui::MenuItem> items() override {
        const float step = (stage.width - 2 * ui::margin + 8) / real(modelCount());
        const ui::Spacing places{{ui::margin, isPack() ? 106.F : 150.F, step - 8, 140}, {step, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(modelCount());
        for (const race::CarModel& model : game().rules.models)
            all.push_back({carName(game(), model.name), places[all.size()], [this] { confirm(); }});
        if (isPack()) addPackOptions(all);
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (m_lineup.admit(event)) {
            shell().mixer.play(audio::Effect::MenuSelect);
        } else if (event.action != Action::Back) {
            takeTurn(m_lineup.playerBehind(event));
            actInTurn(event);
        } else if (m_lineup.stepBack(event)) {
            shell().mixer.play(audio::Effect::MenuBack);
            takeTurn(0);
        } else {
            GameMenu::onAction(event);
        }
        if (isPack()) shell().controls.seatPlayers(m_lineup.stations());
    }

    bool onPointer(const ui::PointerEvent& event) override {
        takeTurn(m_lineup.firstUnready());
        return GameMenu::onPointer(event);
    }

private:
    bool isPack() const { return m_request.setup.mode == race::Mode::Pack; }
    std::size_t modelCount() const { return game().rules.models.size(); }
    std::size_t firstHelpOf(std::size_t player) const {
        return modelCount() + packOptions + helpSwitches.size() * player;
    }
    std::size_t gridSize() const {
        return std::max(static_cast<std::size_t>(shell().settings().choices.packCars), m_lineup.size());
    }

    Rect panelOf(std::size_t player) const {
        if (isPack()) return {ui::margin + 294 * real(player), 310, 278, 338};
        return {m_lineup.size() == 1 ? stage.middle().x - 286 : ui::margin + 588 * real(player), 322, 572,
                300};
    }

    void addPackOptions(std::vector<ui::MenuItem>& all) {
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
        for (std::size_t player = 0; player < m_lineup.size(); ++player) {
            Rect area{panelOf(player).x + 8, panelOf(player).y + 238, panelOf(player).width - 16, 30};
            for (const HelpSwitch& help : helpSwitches) {
                bool& isOn = shell().settings().player(player).*help.isOn;
                all.push_back({.label = text(help.key), .area = area, .adjust = [&isOn](int /*step*/) {
                                   isOn = !isOn;
                               }});
                area.y += 31;
            }
        }
    }

    /// From the top down. Only player 1 sets the race's options.
    std::vector<std::optional<std::size_t>> placesOf(std::size_t player) const {
        std::vector<std::optional<std::size_t>> places{std::nullopt};
        if (!isPack()) return places;
        if (player == 0) places.insert(places.end(), {modelCount(), modelCount() + 1});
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
        if (isPack()) shell().settings().choices.packStations = m_lineup.stations();
        m_request.onChosen(chosenSetup());
    }

    race::RaceSetup chosenSetup() const {
        const race::Rules& rules = game().rules;
        if (m_request.tourStage)
            return stageSetup(rules, game().tour, *m_request.tourStage, m_lineup[0].model);
        race::RaceSetup setup = m_request.setup;
        const std::size_t botsPick = static_cast<std::size_t>(setup.seed) % rules.plainModelCount();
        setup.models = {m_lineup[0].model, m_lineup.size() > 1
                                               ? m_lineup[1].model
                                               : otherModel(rules, m_lineup[0].model, botsPick)};
        if (!isPack()) return setup;
        std::vector<race::Entrant> people;
        for (std::size_t player = 0; player < m_lineup.size(); ++player) {
            const storage::PlayerSettings& wishes = shell().settings().player(player);
            people.push_back({.model = m_lineup[player].model,
                              .player = player,
                              .help = {wishes.automaticThrottle, wishes.brakingHelp, wishes.steeringHelp}});
        }
        setup.entrants =
            fillGrid(rules, people, gridSize(), shell().settings().choices.packClass, setup.seed);
        return setup;
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("cars.title"),
                      m_request.subtitle.empty() ? roadAndSeed(game(), m_road) : m_request.subtitle);
        if (m_request.tourStage) drawTourRival(canvas, *m_request.tourStage);
        for (std::size_t player = 0; player < m_lineup.size(); ++player) {
            drawPlayerPanel(
                canvas, game(), m_lineup,
                {panelOf(player), player, m_ratings[m_lineup[player].model], m_road.road.isCircuit()});
        }
        for (std::size_t player = m_lineup.size(); isPack() && player < race::maxPlayers; ++player)
            drawVacantPanel(canvas, game(), m_lineup, panelOf(player), player);
    }

    /// It follows the cursor, since the rival gives way if the player takes the same model.
    void drawTourRival(Canvas& canvas, int number) {
        const std::string model = carName(game(), game().rules.models[chosenSetup().models[1]].name);
        const std::string& rival = game().tour[static_cast<std::size_t>(number - 1)].rivalName;
        drawText(canvas, text("cars.rival_drives", rival, model), {ui::margin, 113}, {21, colors::mist});
    }

    /// The items draw the cursors themselves.
    void drawFocus(Canvas& /*canvas*/, const Rect& /*area*/) override {}

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (index < modelCount()) {
            drawModel(canvas, item, index);
        } else if (index < firstHelpOf(0)) {
            const bool hasCursor = m_lineup[0].option == index || focus() == index;
            fillSlanted(canvas, item.area, hasCursor ? colors::gold : colors::ink.faded(0.9F));
            ui::drawRow(canvas, shell(), item, hasCursor);
        } else {
            drawHelpSwitch(canvas, item, index);
        }
    }

    void drawHelpSwitch(Canvas& canvas, const ui::MenuItem& item, std::size_t index) {
        const std::size_t player = (index - firstHelpOf(0)) / helpSwitches.size();
        const bool isOn = shell().settings().player(player).*helpSwitches[index - firstHelpOf(player)].isOn;
        const bool hasCursor = m_lineup[player].option == index || focus() == index;
        const Vec2 box{item.area.x + 18, item.area.middle().y};
        if (hasCursor) fillSlanted(canvas, item.area, colors::gold);
        fillRounded(canvas, Rect::around(box, 22, 22), 4, isOn ? colors::green : colors::slate);
        if (isOn) canvas.sprite(shell().atlas()["check"], box, {colors::ink, 0.6F});
        const Color resting = isOn ? colors::paper : colors::mist;
        drawText(canvas, item.label, box + Vec2{22, 0},
                 {20, hasCursor ? colors::ink : resting, Align::Left, item.area.width - 48});
    }

    void drawModel(Canvas& canvas, const ui::MenuItem& item, std::size_t index) {
        const Rect& area = item.area;
        const auto player = m_lineup.playerOn(index);
        fillDownward(canvas, area, rgb(player ? 0x4d556b : 0x2b3245), colors::ink);
        canvas.sprite(game().art.largeCar(game().rules.models[index].name), {area.middle().x, area.y + 60},
                      {colors::white.shaded(player ? 1 : 0.78F), 0.37F});
        drawText(canvas, base::upperCase(item.label), {area.middle().x, area.bottom() - 15},
                 {17, player ? colors::gold : colors::paper, Align::Middle, area.width - 6});
        if (!player) return;

        const Color color = m_lineup.size() > 1 ? seatColor(*player) : colors::gold;
        strokeRect(canvas, area.grown(3), 4, color.faded(m_lineup[*player].option ? 0.45F : 1));
        if (m_lineup.size() == 1) return;
        fillRect(canvas, {area.x, area.y, 30, 23}, color);
        drawText(canvas, text("player.short", *player + 1), area.corner() + Vec2{13, 11},
                 {18, colors::white, Align::Middle});
        if (m_lineup[*player].isReady)
            canvas.sprite(shell().atlas()["check"], {area.right() - 14, area.y + 14}, {colors::green, 0.75F});
    }

    CarRequest m_request;
    race::RaceState m_road; // The race at its start, for its road.
    std::vector<CarRating> m_ratings;
    Lineup m_lineup;
    std::size_t m_turn = 0;
};

} // namespace

void openCarSelect(Game& game, CarRequest request) {
    game.shell.scenes.push<CarSelect>(game, std::move(request));
}

void openCarSelect(Game& game, race::RaceSetup setup, std::optional<int> tourStage) {
    const auto start = [&game, tourStage](const race::RaceSetup& chosen) {
        openNewRace(game, chosen, tourStage);
    };
    openCarSelect(game, CarRequest{.setup = std::move(setup), .onChosen = start, .tourStage = tourStage});
}

} // namespace pothole::scenes
