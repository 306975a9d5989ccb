#include "../menus/game_menu.hpp"
#include "entrance.hpp"
#include "party.hpp"
#include "pothole/base/text.hpp"
#include "visit.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr Rect lanCard{650, 118, 570, 280};
constexpr Rect recentCard{650, 412, 570, 234};

/// On the left, the ways to host and to join. On the right, the games that are nearby or were joined before.
class OnlineMenu final : public GameMenu {
public:
    OnlineMenu(Game& game, std::shared_ptr<Network> network)
        : GameMenu(game, Background::RaceDimmed), m_network(std::move(network)) {
        setViewport({lanCard.x, lanCard.y + 44, lanCard.width, 5 * listStep});
    }

    std::string_view name() const override { return "online"; }

    void onShow() override {
        GameMenu::onShow();
        shell().writing.wait();
        loadRecent();
    }

    void update(float seconds) override {
        GameMenu::update(seconds);
        m_nearby = m_network->lookAround();
    }

    /// The games nearby come last, so that the focus stays where it is as they come and go.
    std::vector<ui::MenuItem> items() override {
        const auto row = [](float y) { return Rect{48, y, 560, 46}; };
        std::vector<ui::MenuItem> all{
            {text("online.host"), row(118), [this] { host(); }},
            {.label = text("online.reach"),
             .area = row(168),
             .adjust = [this](int /*step*/) { m_hosting.isOpen = !m_hosting.isOpen; },
             .value = text(m_hosting.isOpen ? "online.reach.network" : "online.reach.this_machine")},
            {.label = text("online.port"),
             .area = row(218),
             .select = [this] { askForPort(); },
             .value = std::to_string(m_hosting.port)},
            {text("online.join"), row(286), [this] { askForAddress(); }},
            {.label = text("online.room"),
             .area = row(336),
             .select = [this] { askForRoom(); },
             .adjust =
                 [this](int /*step*/) { m_opensRoom = std::exchange(m_room, "").empty() && !m_opensRoom; },
             .value = m_room.empty() ? text(m_opensRoom ? "online.room.new" : "online.room.common") : m_room},
            {.label = text("online.name"),
             .area = row(404),
             .select = [this] { askForNames(game(), 0, 1, [](std::size_t /*player*/) {}); },
             .value = shell().settings().player(0).name.empty() ? text("online.name.none")
                                                                : namesText(game(), partyOf(game(), 1))},
        };
        for (std::size_t index = 0; index < m_recent.size(); ++index) {
            all.push_back({.label = m_recent[index].address,
                           .area = rowsOf(recentCard)[index],
                           .select = [this, index] { rejoin(m_recent[index]); },
                           .value = aboutRecent(m_recent[index])});
        }
        for (std::size_t index = 0; index < m_nearby.size(); ++index) {
            const online::LanGame& nearby = m_nearby[index];
            all.push_back({.label = nearby.hostName.empty() ? nearby.address.text()
                                                            : namesText(game(), {{nearby.hostName}}),
                           .area = rowsOf(lanCard)[index],
                           .select = [this, address = nearby.address] { join(address); },
                           .value = aboutNearby(nearby),
                           .scrolls = true});
        }
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        if (focusedRecent() != nullptr) all.push_back({ui::Action::Extra, text("online.forget")});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action != ui::Action::Extra || focusedRecent() == nullptr) {
            GameMenu::onAction(event);
            return;
        }
        shell().attempt("problem.write", [&](storage::Notices& notices) {
            storage::forgetServer(shell().dataFolder(), focusedRecent()->address, notices);
        });
        loadRecent();
    }

private:
    static constexpr float listStep = 44;
    static constexpr auto ownRows = base::names("host", "reach", "port", "join", "room", "name");

    static ui::Spacing rowsOf(const Rect& card) {
        return {{card.x + 12, card.y + 44, card.width - 24, listStep - 4}, {0, listStep}};
    }

    const storage::RecentServer* focusedRecent() const {
        const bool isOnOne = focus() >= ownRows.size() && focus() < ownRows.size() + m_recent.size();
        return isOnOne ? &m_recent[focus() - ownRows.size()] : nullptr;
    }

    void loadRecent() {
        shell().attempt("problem.read", [&](storage::Notices& notices) {
            m_recent = storage::loadRecentServers(shell().dataFolder(), notices);
        });
    }

    std::string aboutRecent(const storage::RecentServer& server) const {
        std::string about = server.room.empty() ? "" : text("online.room_code", base::excerpt(server.room));
        if (server.players > 1)
            about += (about.empty() ? "" : " · ") + text("online.players", server.players);
        return about;
    }

    std::string aboutNearby(const online::LanGame& nearby) const {
        if (!nearby.isCompatible) return text("online.other_version");
        return text("online.players", nearby.players) +
               (nearby.isRacing ? " · " + text("online.is_racing") : "");
    }

    /// Without a name, the others would see only "P1".
    void setOut(Errand errand, std::size_t players) {
        const auto go = [this, errand = std::move(errand), players](std::size_t /*player*/) {
            Errand named = errand;
            named.join.players = partyOf(game(), players);
            openLobby(game(), m_network, std::move(named));
        };
        if (shell().settings().player(0).name.empty()) {
            askForNames(game(), 0, 1, go);
        } else {
            go(0);
        }
    }

    void host() {
        Errand errand;
        errand.host.emplace(m_hosting).plan.rivals = shell().settings().choices.packClass;
        setOut(std::move(errand), 1);
    }

    /// The room that is chosen here comes before the one that is remembered.
    void join(const online::Address& address, const storage::RecentServer& last = {}) {
        Errand errand;
        errand.join.address = address;
        errand.join.room = m_room.empty() && !m_opensRoom ? last.room : std::exchange(m_room, "");
        errand.join.opensRoom = std::exchange(m_opensRoom, false);
        setOut(std::move(errand), static_cast<std::size_t>(last.players));
    }

    void rejoin(const storage::RecentServer& server) {
        if (const auto address = online::parseAddress(server.address)) {
            join(*address, server);
        } else {
            shell().toasts.warn(text("online.address.wrong"));
        }
    }

    void askForAddress(bool wasWrong = false) {
        const auto take = [this](const std::string& typed) {
            m_typedAddress = typed;
            if (const auto address = online::parseAddress(typed)) {
                join(*address);
            } else {
                askForAddress(true);
            }
        };
        openTextEntry(game(), {text("online.address"),
                               text(wasWrong ? "online.address.wrong" : "online.address.about"),
                               m_typedAddress, TextKind::Plain, 80, take});
    }

    void askForRoom(const std::string& wrong = "") {
        const auto take = [this](const std::string& typed) {
            if (const auto code = online::parseRoomCode(typed)) {
                m_room = *code;
                m_opensRoom = false;
            } else {
                askForRoom(typed);
            }
        };
        openTextEntry(game(), {text("online.code"), text("online.code.about"), wrong.empty() ? m_room : wrong,
                               TextKind::Plain, online::roomCodeLetters, take});
    }

    void askForPort(const std::string& wrong = "") {
        const auto take = [this](const std::string& digits) {
            const std::int64_t port = base::parseInteger(digits).value_or(0);
            if (port < 1 || !std::in_range<std::uint16_t>(port)) {
                askForPort(digits);
            } else {
                m_hosting.port = static_cast<std::uint16_t>(port);
            }
        };
        openTextEntry(game(),
                      {text("online.port"), text("online.port.range"),
                       wrong.empty() ? std::to_string(m_hosting.port) : wrong, TextKind::Digits, 5, take});
    }

    std::string aboutFocus() const {
        if (focus() == 0 && !m_hosting.isOpen) return text("online.host.about_closed");
        if (focus() < ownRows.size()) return text(fmt::format("online.{}.about", ownRows[focus()]));
        if (focusedRecent() != nullptr) return text("online.recent.about");
        return text("online.nearby.about",
                    m_nearby.at(focus() - ownRows.size() - m_recent.size()).address.text());
    }

    void drawList(Canvas& canvas, const Rect& card, std::string_view key, bool isEmpty) const {
        ui::drawCard(canvas, card);
        drawText(canvas, base::upperCase(text(key)), {card.x + 32, card.y + 23}, {18, colors::mist});
        if (isEmpty)
            drawParagraph(canvas, text(fmt::format("{}.none", key)),
                          {card.x + 32, card.y + 54, card.width - 64, 120},
                          {.size = 22, .color = colors::mist.faded(0.7F)});
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("menu.online"), text("online.about"));
        for (const float y : {275.F, 393.F}) fillRect(canvas, {62, y, 532, 1}, colors::slate);
        const Rect note{ui::margin, 470, 548, 176};
        ui::drawCard(canvas, note);
        drawParagraph(canvas, aboutFocus(), note.grown(-20), {.size = 22, .color = colors::mist});
        drawList(canvas, lanCard, "online.nearby", m_nearby.empty());
        drawList(canvas, recentCard, "online.recent", m_recent.empty());
    }

    /// Names and addresses keep their small letters.
    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (index < ownRows.size()) {
            GameMenu::drawItem(canvas, item, index);
            return;
        }
        const bool focused = index == focus();
        const Rect inside = item.area.grown(-20);
        const float taken = drawText(canvas, item.value, {inside.right(), inside.middle().y},
                                     {20, focused ? colors::ink : colors::mist, Align::Right, 240});
        drawText(canvas, drawable(canvas.typeface(), base::excerpt(item.label)),
                 {inside.x, inside.middle().y},
                 {25, focused ? colors::ink : colors::paper, Align::Left, inside.width - taken - 16});
    }

    std::shared_ptr<Network> m_network;
    online::HostSettings m_hosting; // Never stored: the host opens it to the network each time anew.
    std::string m_typedAddress;
    std::string m_room;
    bool m_opensRoom = false;
    std::vector<storage::RecentServer> m_recent;
    std::vector<online::LanGame> m_nearby;
};

} // namespace

void openOnlineOver(Game& game, std::shared_ptr<Network> network) {
    game.shell.scenes.push<OnlineMenu>(game, std::move(network));
}

void openOnline(Game& game) {
    openOnlineOver(game,
                   game.loopbackOnly ? unpluggedNetwork() : realNetwork(game.rules, online::wholeLan()));
}

} // namespace pothole::scenes
