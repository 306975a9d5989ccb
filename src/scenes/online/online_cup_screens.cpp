#include "../cups/cup_table_menu.hpp"
#include "../cups/trophy_menu.hpp"
#include "room_screens.hpp"

namespace pothole::scenes {
namespace {

class OnlineTrophy final : public TrophyMenu {
public:
    using TrophyMenu::TrophyMenu;

    std::string_view name() const override { return "online-trophy"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all{{text("online.lobby"), {}, [this] { goBack(); }}};
        layOutButtons(all, 592);
        return all;
    }
};

class OnlineCupTable final : public CupTableMenu {
public:
    OnlineCupTable(Game& game, Visit& visit, const OnlineOutcome& outcome)
        : CupTableMenu(game, outcome.run,
                       outcome.nextRoad ? startRace(game.rules, *outcome.nextRoad) : outcome.run.state,
                       CupArrival::Raced, outcome.names),
          m_visit(visit) {}

    std::string_view name() const override { return "online-cup-table"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        if (goesOn()) {
            online::Client& client = m_visit.client();
            const bool isReady = client.me()->isReady;
            if (!client.me()->seats.empty())
                all.push_back({text(isReady ? "online.not_ready" : "online.ready"), {}, [&client, isReady] {
                                   client.setReady(!isReady);
                               }});
            if (client.isHost()) all.push_back({text("online.start"), {}, [&client] { client.start(); }});
        }
        all.push_back({text(isComplete() ? "cup.to_trophy" : "online.lobby"), {}, [this] { goBack(); }});
        layOutButtons(all, 592);
        return all;
    }

private:
    bool goesOn() const {
        return !isComplete() && m_visit.isInside() && m_visit.stage() != online::Stage::Gathering;
    }

    void goBack() override {
        shell().scenes.pop();
        if (isComplete()) shell().scenes.push<OnlineTrophy>(game(), run(), names());
    }

    void drawContent(gfx::Canvas& canvas) override {
        using namespace gfx;
        CupTableMenu::drawContent(canvas);
        if (isComplete()) return;
        drawText(canvas, goesOn() ? waitingText(game(), m_visit) : text("online.cup_ended"),
                 {stage.width - ui::margin, 682}, {21, colors::gold, Align::Right, 560});
    }

    Visit& m_visit;
};

} // namespace

void openOnlineCupTable(Game& game, Visit& visit, const OnlineOutcome& outcome) {
    game.shell.scenes.popTo(lobbyName);
    game.shell.scenes.push<OnlineCupTable>(game, visit, outcome);
}

} // namespace pothole::scenes
