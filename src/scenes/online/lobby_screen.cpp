#include "../menus/choosers.hpp"
#include "../menus/game_menu.hpp"
#include "entrance.hpp"
#include "lobby_cards.hpp"
#include "party.hpp"
#include "plans.hpp"
#include "room_screens.hpp"
#include "ui/unceasing.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using online::Stage;

/// From dialling until leaving. It keeps the line alive under every other screen of the room, and opens each
/// race as the server starts it.
class RoomLobby final : public GameMenu, public ui::Unceasing {
public:
    RoomLobby(Game& game, std::shared_ptr<Network> network, Errand errand)
        : GameMenu(game, Background::RaceDimmed), m_visit(game, std::move(network), std::move(errand)) {}

    std::string_view name() const override { return lobbyName; }

    void runOn(float /*seconds*/) override {
        m_visit.update();
        if (std::exchange(m_wasInside, m_visit.isInside()) != m_visit.isInside()) setFocus(0);
        if (!m_visit.isInside() || m_visit.stage() == Stage::Gathering) return;
        const auto race = m_visit.client().race();
        if (race && std::exchange(m_race, race) != race) {
            setFocus(0);
            openOnlineRace(game(), m_visit);
        }
    }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        if (!m_visit.isInside()) {
            if (const auto failure = m_visit.failure()) {
                const bool hasNoRoom = failure->fault == online::Fault::NoSuchRoom;
                all.push_back({text(hasNoRoom ? "online.room.common" : "online.retry"), {}, [this] {
                                   m_visit.tryAgain();
                               }});
            }
            all.push_back({text("hint.back"), {}, [this] { goBack(); }});
            layOutButtons(all, 520);
            return all;
        }
        addOwnItems(all);
        addPlanItems(all);
        addEndItems(all);
        return all;
    }

private:
    static Rect rowAt(std::size_t row, std::size_t group) {
        return {48, 118 + 46 * real(row) + 12 * real(group), 366, 42};
    }

    online::Client& client() const { return m_visit.client(); }
    bool isGathering() const { return m_visit.stage() == Stage::Gathering; }
    bool mayChoose() const { return client().isHost() && isGathering(); }
    bool isReady() const { return client().me()->isReady; }

    void addOwnItems(std::vector<ui::MenuItem>& all) {
        all.push_back({text(isReady() ? "online.not_ready" : "online.ready"), rowAt(0, 0),
                       [this] { client().setReady(!isReady()); }});
        all.push_back({.label = text("online.cars"),
                       .area = rowAt(1, 0),
                       .select = [this] { chooseCars(); },
                       .enabled = isGathering()});
        all.push_back({.label = text(m_visit.party().size() > 1 ? "online.names" : "online.name"),
                       .area = rowAt(2, 0),
                       .select = [this] { rename(); },
                       .enabled = isGathering()});
    }

    void addPlanItems(std::vector<ui::MenuItem>& all) {
        const online::Plan& plan = m_visit.plan();
        const auto add = [&](std::string_view key, std::string value, void (*change)(online::Plan&, int)) {
            const auto adjust = [this, change](int step) {
                online::Plan changed = m_visit.plan();
                change(changed, step);
                m_visit.choose(std::move(changed));
            };
            all.push_back({.label = text(key),
                           .area = rowAt(all.size(), 1),
                           .value = std::move(value),
                           .enabled = mayChoose()});
            if (mayChoose()) all.back().adjust = adjust;
        };
        all.push_back({.label = text("online.road"),
                       .area = rowAt(3, 1),
                       .select = [this] { chooseRoad(); },
                       .enabled = mayChoose()});
        all.push_back({.label = text("online.cup"),
                       .area = rowAt(4, 1),
                       .select = [this] { chooseCup(); },
                       .enabled = mayChoose()});
        add("online.laps", std::to_string(plan.laps), [](online::Plan& changed, int step) {
            constexpr int mostLaps = 9;
            changed.laps = (std::min(changed.laps, mostLaps) + step + mostLaps - 1) % mostLaps + 1;
        });
        add("online.bots", nameIn(shell().text, "bot", plan.rivals), [](online::Plan& changed, int step) {
            const auto& ranks = base::valuesOf<race::BotRank>;
            changed.rivals = ranks[ui::cycled(static_cast<std::size_t>(changed.rivals), step, ranks.size())];
        });
        add("online.grid", std::to_string(plan.cars), [](online::Plan& changed, int step) {
            constexpr int choices = race::maxCars - 1;
            changed.cars = (changed.cars - 2 + step + choices) % choices + 2;
        });
    }

    void addEndItems(std::vector<ui::MenuItem>& all) {
        all.push_back({.label = text("online.start"),
                       .area = rowAt(8, 2),
                       .select = [this] { client().start(); },
                       .enabled = client().isHost() && client().lobby().awaitedPlayers == 0});
        all.push_back({text("online.leave"), rowAt(9, 2), [this] { goBack(); }});
        if (client().isHost() && !isGathering())
            all.push_back({text("online.call_off"), rowAt(10, 2), [this] { askToCallOff(game(), m_visit); }});
        if (const auto& host = m_visit.errand().host; host && !host->isOpen && isGathering()) {
            // The server starts afresh, which would throw out any other window.
            all.push_back({.label = text("online.open_now"),
                           .area = rowAt(10, 2),
                           .select = [this] { m_visit.openToNetwork(); },
                           .enabled = client().lobby().members.size() == 1});
        }
    }

    void goBack() override { leaveRoom(game(), m_visit); }
    void returnHere() { shell().scenes.popTo(lobbyName); }

    // Nobody who is choosing should be swept into a race by the others' readiness.

    void chooseCars() {
        client().setReady(false);
        const online::Plan& plan = m_visit.plan();
        std::map<std::size_t, std::string> taken;
        for (const online::Member& member : client().lobby().members) {
            for (std::size_t player = 0; player < member.players.size(); ++player) {
                const auto model = static_cast<std::size_t>(member.players[player].model);
                if (&member == client().me()) {
                    shell().settings().player(player).car = game().rules.models[model].name;
                } else {
                    taken[model] = namesText(game(), {member.players[player]});
                }
            }
        }
        openCarChooser(game(), roadOf(plan, 0, plan.seed.value_or(1)), std::move(taken),
                       [this](std::size_t players) {
                           std::vector<online::Player> party = partyOf(game(), players);
                           party.front().name = m_visit.party().front().name;
                           m_visit.setParty(std::move(party));
                           returnHere();
                       });
    }

    void rename() {
        client().setReady(false);
        askForNames(game(), 0, m_visit.party().size(), [this](std::size_t player) {
            std::vector<online::Player> party = m_visit.party();
            party[player].name = shell().settings().player(player).name;
            m_visit.setParty(std::move(party));
        });
    }

    void chooseRoad() {
        client().setReady(false);
        openRoadChooser(game(), [this](const race::RaceSetup& road) {
            if (m_visit.choose(withRoad(m_visit.plan(), road))) returnHere();
        });
    }

    void chooseCup() {
        client().setReady(false);
        openCupChooser(game(), [this](const auto& circuits, const auto& own) {
            if (m_visit.choose(withCup(m_visit.plan(), circuits, own))) returnHere();
        });
    }

    std::string subtitle() const {
        const online::Lobby& lobby = client().lobby();
        std::string room = m_visit.errand().join.room.empty() ? text("online.room.common")
                                                              : text("online.room_code", lobby.code);
        const auto host = std::ranges::find(lobby.members, lobby.hostId, &online::Member::id);
        if (client().isHost() || host == lobby.members.end()) return room;
        return room + " · " + text("online.host_chooses", namesText(game(), {host->players.front()}));
    }

    void drawContent(Canvas& canvas) override {
        if (!m_visit.isInside()) {
            drawNotice(canvas);
            return;
        }
        ui::drawTitle(canvas, text("online.lobby"), subtitle());
        for (const std::size_t group : {1U, 2U})
            fillRect(canvas, {62, rowAt(group == 1 ? 3 : 8, group).y - 8, 338, 1}, colors::slate);
        drawRoster(canvas, game(), m_visit);
        if (!m_card || !haveSameRoads(m_card->plan(), m_visit.plan())) m_card.emplace(game(), m_visit.plan());
        m_card->draw(canvas);
        drawInvitation(canvas, game(), m_visit);
    }

    void drawNotice(Canvas& canvas) const {
        const Rect card{240, 190, 800, 300};
        const Vec2 sign{card.middle().x, card.y + 70};
        const auto failure = m_visit.failure();
        ui::drawTitle(canvas, text("menu.online"));
        ui::drawCard(canvas, card);
        if (failure) {
            const Sprite& warning = shell().atlas()["warning"];
            canvas.sprite(warning, sign, {colors::paper, 60 / warning.source.width});
        } else {
            strokeArc(canvas, sign, 26, 6, age() * 5, age() * 5 + 1.4F * pi, colors::gold);
        }
        drawParagraph(canvas,
                      failure ? describe(*failure, shell().text)
                              : text("online.connecting", m_visit.errand().join.address.text()),
                      {card.x + 50, card.y + 130, card.width - 100, 150},
                      {.size = 28, .align = Align::Middle});
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (m_visit.isInside()) {
            GameMenu::drawItem(canvas, item, index);
        } else {
            drawButton(canvas, item, index);
        }
    }

    Visit m_visit;
    std::shared_ptr<online::OnlineRace> m_race; // The last that was opened.
    std::optional<PlanCard> m_card;
    bool m_wasInside = false;
};

} // namespace

void openLobby(Game& game, std::shared_ptr<Network> network, Errand errand) {
    game.shell.scenes.push<RoomLobby>(game, std::move(network), std::move(errand));
}

} // namespace pothole::scenes
