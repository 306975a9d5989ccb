#pragma once

#include "../circuit_outline.hpp"
#include "../menus/game_menu.hpp"
#include "cups.hpp"

namespace pothole::scenes {

/// The points so far, and what comes next, over a row of buttons.
class CupTableMenu : public GameMenu {
public:
    /// `next` has the coming race's road, unless the cup is complete. `names` are a NamedRun's.
    CupTableMenu(Game& game, storage::Run run, race::RaceState next, CupArrival arrival,
                 std::vector<std::string> names = {});

protected:
    const storage::Run& run() const { return m_run; }
    const std::vector<std::string>& names() const { return m_names; }
    CupArrival arrival() const { return m_arrival; }
    bool isComplete() const { return career::isComplete(cup()); }

    void drawContent(gfx::Canvas& canvas) override;

private:
    const storage::Cup& cup() const { return *m_run.cup; }
    float raceColumn(std::size_t race) const;
    void drawItem(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) override;
    void drawStandings(gfx::Canvas& canvas);
    void drawStanding(gfx::Canvas& canvas, std::size_t place, const gfx::Rect& row);
    static void drawComingTitle(gfx::Canvas& canvas, const std::string& heading, const std::string& title);
    void drawNextRace(gfx::Canvas& canvas) const;
    void drawChampion(gfx::Canvas& canvas) const;

    storage::Run m_run;
    race::RaceState m_next;
    CupArrival m_arrival;
    std::vector<std::string> m_names;
    std::vector<career::CupStanding> m_table;
    std::vector<career::CupStanding> m_before; // The latest race.
    std::optional<CircuitOutline> m_outline;   // Of the next one.
};

} // namespace pothole::scenes
