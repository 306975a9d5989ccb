#include "base/enum_words.hpp"
#include "plan.hpp"
#include "pothole/base/text.hpp"
#include "pothole/dice/local_match.hpp"
#include "scene_kit/dialogs.hpp"
#include "scene_kit/mini_game_menu.hpp"

namespace pothole::scenes::dice_race {
namespace {

constexpr int highestPort = 65535;
constexpr std::size_t longestAddress = 64;

void startHere(SceneContext& context, const Plan& plan) {
    const ui::Shell& shell = context.shell;
    std::vector<dice::LocalPlayer> players;
    Sitting sitting{.playAgain = [&context, plan] { startHere(context, plan); }};
    for (int person = 1; person <= plan.people; ++person) {
        players.push_back({shell.text("player.numbered", person)});
        sitting.ownSeats.push_back(person - 1);
    }
    for (int computer = 1; computer <= plan.computers; ++computer)
        players.push_back({shell.text("dice.computer", computer), true});
    sitting.match = std::make_shared<dice::LocalMatch>(std::move(players), plan.length,
                                                       base::Random::seeded(context.luck.next()));
    sitting.match->next(); // The start, which the board is laid out from.
    openBoard(context, std::move(sitting));
}

/// Start comes first and has the focus, so that the usual game takes one key.
class SetupScreen final : public MiniGameMenu {
public:
    SetupScreen(SceneContext& context, Venue venue, Plan& plan)
        : MiniGameMenu(context), m_venue(venue), m_plan(plan) {}

    std::string_view name() const override { return setupScreenName(m_venue); }

    std::vector<ui::MenuItem> items() override {
        m_items.clear();
        m_abouts.clear();
        if (m_venue == Venue::Here) {
            listForHere();
        } else if (m_venue == Venue::Host) {
            listForHost();
        } else {
            listForJoin();
        }
        return m_items;
    }

private:
    void listForHere() {
        add("dice.setup.start").select = [this] { startHere(context(), m_plan); };
        // More people take the computers' seats, so that a full table never blocks them.
        addNumber("dice.setup.people", m_plan.people, 1, dice::mostPlayers);
        m_plan.computers = std::min(m_plan.computers, dice::mostPlayers - m_plan.people);
        addNumber("dice.setup.computers", m_plan.computers, 0, dice::mostPlayers - m_plan.people);
        addNumber("dice.setup.length", m_plan.length, dice::shortestTrack, dice::longestTrack);
    }

    void listForHost() {
        add("dice.setup.open").select = [this] { openLobby(context(), m_venue, m_plan); };
        addNickname();
        addNumber("dice.setup.players", m_plan.players, 1, dice::mostPlayers);
        addNumber("dice.setup.length", m_plan.length, dice::shortestTrack, dice::longestTrack);
        addSwitch("dice.setup.reach", m_plan.openToNetwork, "dice.setup.network", "dice.setup.this_machine");
        addNumber("dice.setup.port", m_plan.port, 0, highestPort);
        if (m_plan.port == 0) m_items.back().value = text("dice.setup.any_port");
        addSwitch("dice.setup.referee", m_plan.refereeRolls, "settings.on", "settings.off");
    }

    void listForJoin() {
        add("dice.setup.connect").select = [this] {
            if (net::parseAddress(choices().diceAddress)) {
                openLobby(context(), m_venue, m_plan);
            } else {
                askForAddress(text("dice.address.example"), true);
            }
        };
        add("dice.setup.address", typedValue(choices().diceAddress, 32)).select = [this] {
            askForAddress(text("dice.address.example"), false);
        };
        addNickname();
    }

    storage::Choices& choices() const { return shell().settings().choices; }

    std::string typedValue(std::string_view typed, std::size_t maxLetters) const {
        return typed.empty() ? text("dice.setup.not_set") : base::excerpt(typed, maxLetters);
    }

    ui::MenuItem& add(std::string_view key, std::string value = "") {
        const ui::Spacing rows{{48, 122, 700, 46}, {0, 51}};
        m_abouts.push_back(key);
        m_items.push_back({.label = text(key), .area = rows[m_items.size()], .value = std::move(value)});
        return m_items.back();
    }

    void addNickname() {
        add("dice.setup.nickname", typedValue(choices().diceNickname, 12)).select = [this] {
            askForNickname(context(), "", [] {});
        };
    }

    void addSwitch(std::string_view key, bool& on, std::string_view whenOn, std::string_view whenOff) {
        add(key, text(on ? whenOn : whenOff)).adjust = [&on](int /*step*/) { on = !on; };
    }

    /// Left and right step it, going round at the ends. Choosing it lets the number be typed.
    void addNumber(std::string_view key, int& number, int lowest, int highest) {
        ui::MenuItem& item = add(key, std::to_string(number));
        item.adjust = [&number, lowest, count = highest - lowest + 1](int step) {
            number = lowest + (number - lowest + step + count) % count;
        };
        item.select = [this, key, &number, lowest, highest] {
            const auto take = [&number, lowest, highest](const std::string& typed) {
                number =
                    std::clamp(static_cast<int>(base::parseInteger(typed).value_or(number)), lowest, highest);
            };
            openTextEntry(context(),
                          {text(key), text("dice.setup.range", lowest, highest), std::to_string(number),
                           TextKind::Digits, std::to_string(highest).size(), take});
        };
    }

    void askForAddress(std::string advice, bool thenConnect) {
        const auto take = [this, thenConnect](const std::string& typed) {
            choices().diceAddress = typed;
            if (!net::parseAddress(typed)) {
                askForAddress(text("dice.address.invalid"), thenConnect);
            } else if (thenConnect) {
                openLobby(context(), m_venue, m_plan);
            }
        };
        const std::string& last = choices().diceAddress;
        openTextEntry(context(), {text("dice.setup.address"), std::move(advice),
                                  last.empty() ? std::string(net::thisMachineOnly) : last, TextKind::Plain,
                                  longestAddress, take});
    }

    void drawContent(gfx::Canvas& canvas) override {
        ui::drawTitle(canvas, text("minigames.dice"), nameIn(shell().text, "dice.venue", m_venue));
        drawAboutCard(canvas, "card_dice", text(fmt::format("{}.about", m_abouts[focus()])));
    }

    Venue m_venue;
    Plan& m_plan;
    std::vector<ui::MenuItem> m_items;
    std::vector<std::string_view> m_abouts; // The key of each item.
};

} // namespace

void openSetup(SceneContext& context, Venue venue, Plan& plan) {
    context.shell.scenes.push<SetupScreen>(context, venue, plan);
}

void askForNickname(SceneContext& context, std::string why, std::function<void()> then) {
    std::string& nickname = context.shell.settings().choices.diceNickname;
    const auto take = [&nickname, then = std::move(then)](const std::string& typed) {
        nickname = typed;
        then();
    };
    openTextEntry(context, {context.shell.text("dice.setup.nickname"),
                            why.empty() ? context.shell.text("dice.nickname.rule") : std::move(why), nickname,
                            TextKind::Nickname, dice::longestNickname, take});
}

} // namespace pothole::scenes::dice_race
