#include "base/enum_words.hpp"
#include "link.hpp"
#include "pothole/base/text.hpp"
#include "scene_kit/mini_game_menu.hpp"
#include "seats.hpp"

namespace pothole::scenes::dice_race {
namespace {

using namespace gfx;

constexpr Rect lobbyCard{190, 122, 900, 440};

/// From connecting until the table is full. It stays under the board, and so keeps a hosted server running.
/// The client is not polled while a nickname is typed, when the server has nothing urgent to say.
class LobbyScreen final : public MiniGameMenu {
public:
    LobbyScreen(SceneContext& context, Venue venue, const Plan& plan)
        : MiniGameMenu(context), m_venue(venue), m_opened(plan.openToNetwork), m_link(context, venue, plan) {}

    std::string_view name() const override { return "dice-lobby"; }
    bool runsUnfocused() const override { return true; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        if (m_link.failure()) {
            all.push_back({text("dice.lobby.retry"), {}, [this] { m_link.connect(); }});
        } else if (view().stage == dice::Stage::Naming) {
            all.push_back({text("dice.setup.nickname"), {}, [this] { askAgain(); }});
        }
        all.push_back({text("hint.back"), {}, [this] { goBack(); }});
        layOutButtons(all, 586);
        return all;
    }

    void update(float seconds) override {
        MiniGameMenu::update(seconds);
        if (m_link.failure()) return;
        net::Client& client = *m_link.client();
        client.update();
        while (const auto message = client.next()) {
            if (std::holds_alternative<dice::Start>(*message)) {
                sitDown();
                return;
            }
            if (std::holds_alternative<dice::Lobby>(*message)) shell().mixer.play(audio::Effect::MenuMove);
            if (std::holds_alternative<dice::Hello>(*message)) client.join(nickname());
            if (std::holds_alternative<dice::Rejected>(*message)) askAgain();
        }
    }

private:
    const dice::View& view() const { return m_link.client()->view(); }
    const std::string& nickname() const { return shell().settings().choices.diceNickname; }

    std::string refusal() const { return nameIn(shell().text, "dice.rejected", *view().rejection); }

    void askAgain() {
        askForNickname(context(), refusal(), [this] { m_link.client()->join(nickname()); });
    }

    std::string trouble() const {
        net::Failure failure = *m_link.failure();
        failure.detail = shell().text.message(failure.detail);
        return net::describe(failure, shell().text);
    }

    void sitDown() {
        openBoard(context(), {m_link.client(),
                              m_venue,
                              {view().seat},
                              [this] { return trouble(); },
                              [this] { m_link.connect(); }});
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("minigames.dice"), nameIn(shell().text, "dice.venue", m_venue));
        ui::drawCard(canvas, lobbyCard);
        if (m_link.failure()) {
            drawNotice(canvas, "warning", 0, trouble());
        } else if (view().stage == dice::Stage::Naming) {
            drawNotice(canvas, "keyboard", 0, refusal());
        } else if (view().stage < dice::Stage::Waiting) {
            drawNotice(canvas, "die_5", age() * 3, text("dice.lobby.connecting", m_link.addresses().front()));
        } else {
            drawSeats(canvas);
            drawAddresses(canvas);
        }
    }

    void drawNotice(Canvas& canvas, std::string_view picture, float rotation, std::string_view words) const {
        const Sprite& sprite = shell().atlas()[picture];
        canvas.sprite(sprite, lobbyCard.middle() - Vec2{0, 80},
                      {colors::paper, 60 / sprite.source.width, rotation});
        drawParagraph(canvas, words,
                      {lobbyCard.x + 60, lobbyCard.middle().y - 10, lobbyCard.width - 120, 190},
                      {.size = 28, .align = Align::Middle});
    }

    void drawSeats(Canvas& canvas) const {
        const std::vector<std::string>& waiting = view().waiting;
        const int seats = view().playersWanted;
        drawText(canvas, base::upperCase(text("dice.lobby.waiting", waiting.size(), seats)),
                 {stage.middle().x, lobbyCard.y + 38},
                 {30, colors::gold, Align::Middle, lobbyCard.width - 40});
        const int perRow = seats <= 5 ? seats : (seats + 1) / 2;
        for (int seat = 0; seat < seats; ++seat) {
            const int row = seat / perRow;
            const Vec2 middle{stage.middle().x + 172 * (real(seat % perRow) - real(perRow - 1) / 2),
                              lobbyCard.y + (seats > perRow ? 130 + 124 * real(row) : 190)};
            const bool taken = seat < std::ssize(waiting);
            const std::string name =
                taken ? waiting[static_cast<std::size_t>(seat)] : text("dice.lobby.free");
            const Color lit = name == view().name ? colors::gold : colors::paper;
            fillSlanted(canvas, Rect::around(middle, 160, 112), colors::slate.faded(taken ? 0.8F : 0.3F),
                        0.08F);
            canvas.sprite(carOf(shell().atlas(), seat), middle - Vec2{0, 16},
                          {.tint = taken ? colors::white : colors::black.faded(0.35F), .rotation = pi / 2});
            drawText(canvas, name, middle + Vec2{0, 34},
                     {22, taken ? lit : colors::mist.faded(0.6F), Align::Middle, 146});
        }
    }

    void drawAddresses(Canvas& canvas) const {
        std::string list;
        for (const std::string& address : m_link.addresses()) list += (list.empty() ? "" : "  ·  ") + address;
        const std::string_view hosts = m_opened ? "dice.lobby.others_join" : "dice.lobby.only_here";
        const float width = lobbyCard.width - 40;
        drawText(canvas, text(m_venue == Venue::Host ? hosts : "dice.setup.address"),
                 {stage.middle().x, lobbyCard.bottom() - 84}, {21, colors::mist, Align::Middle, width});
        drawText(canvas, list, {stage.middle().x, lobbyCard.bottom() - 44},
                 {32, colors::paper, Align::Middle, width});
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        drawButton(canvas, item, index);
    }

    Venue m_venue;
    bool m_opened;
    Link m_link;
};

} // namespace

void openLobby(SceneContext& context, Venue venue, const Plan& plan) {
    if (context.shell.settings().choices.diceNickname.empty()) {
        askForNickname(context, "", [&context, venue, plan] { openLobby(context, venue, plan); });
    } else {
        context.shell.scenes.push<LobbyScreen>(context, venue, plan);
    }
}

} // namespace pothole::scenes::dice_race
