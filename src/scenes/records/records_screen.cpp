#include "../garage.hpp"
#include "../menus/game_menu.hpp"
#include "record_pages.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

enum class RecordPage : std::uint8_t { Medals, Rewards, Cups, Feats };
constexpr auto enumNames(RecordPage /*tag*/) {
    return base::names("medals", "rewards", "cups", "feats");
}

constexpr ui::Spacing recordTabs{{ui::margin, 102, 196, 48}, {208, 0}};
constexpr Rect scoresButton{stage.width - ui::margin - 250, 102, 250, 48};

/// A tab for each page, which shows while it has the focus, and a button for the high scores.
class RecordsScreen final : public GameMenu {
public:
    explicit RecordsScreen(Game& game)
        : GameMenu(game, Background::Plain), m_bests(game, 1, static_cast<int>(game.tour.size())) {}

    std::string_view name() const override { return "records"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        all.reserve(base::countOf<RecordPage> + 1);
        for (const RecordPage page : base::valuesOf<RecordPage>)
            all.push_back({nameIn(shell().text, "records", page), recordTabs[all.size()],
                           [this, page] { m_page = page; }});
        all.push_back({text("menu.scores"), scoresButton, [this] { openHighScores(game()); }});
        return all;
    }

private:
    void onFocusMoved() override {
        if (focus() < base::countOf<RecordPage>) m_page = base::valuesOf<RecordPage>[focus()];
    }

    std::string summary() const {
        const career::TourStanding standing = standingOf(game());
        const storage::Achievements earned = achievementsOf(game());
        const auto feats = std::ranges::count_if(base::valuesOf<storage::Feat>,
                                                 [&](storage::Feat feat) { return earned.has(feat); });
        return text("tour.medals", standing.medals(), standing.mostMedals()) + " · " +
               text("records.feats_won", feats, base::countOf<storage::Feat>);
    }

    void drawContent(Canvas& canvas) override {
        const Rect area{ui::margin, 164, stage.width - 2 * ui::margin, 488};
        ui::drawTitle(canvas, text("menu.records"), summary());
        switch (m_page) {
        case RecordPage::Medals: drawMedalsPage(canvas, game(), area, m_bests); break;
        case RecordPage::Rewards: drawRewardsPage(canvas, game(), area); break;
        case RecordPage::Cups: drawCupsPage(canvas, game(), area); break;
        case RecordPage::Feats: drawFeatsPage(canvas, game(), area); break;
        }
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        drawTab(canvas, item, index, index == static_cast<std::size_t>(m_page));
    }

    RecordPage m_page = RecordPage::Medals;
    PlaceBests m_bests;
};

} // namespace

void openRecords(Game& game) {
    game.shell.scenes.push<RecordsScreen>(game);
}

} // namespace pothole::scenes
