#pragma once

#include "../menus/game_menu.hpp"
#include "cups.hpp"
#include "ui/confetti.hpp"

namespace pothole::scenes {

/// The end of a cup: its first three, with their trophies and their cars, over a row of buttons.
class TrophyMenu : public GameMenu {
public:
    /// `names` are a NamedRun's.
    TrophyMenu(Game& game, storage::Run run, std::vector<std::string> names = {});

    bool isAnimating() const override { return true; }
    void update(float seconds) override;

protected:
    const storage::Run& run() const { return m_run; }
    void drawContent(gfx::Canvas& canvas) override;

private:
    bool hasTrophy() const;
    std::string summary() const;
    void drawWinner(gfx::Canvas& canvas, std::size_t place, const gfx::Rect& step) const;
    void drawItem(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) override;

    storage::Run m_run;
    std::vector<std::string> m_names;
    std::vector<career::CupStanding> m_table;
    std::vector<std::size_t> m_order; // Its seats.
    std::size_t m_playersPlace = 0;   // The best one's.
    ui::Confetti m_confetti{shell().atlas()};
};

} // namespace pothole::scenes
