#include "trophy_menu.hpp"

#include "../celebration.hpp"
#include "../garage.hpp"
#include "../race/pack_results.hpp"

namespace pothole::scenes {

using namespace gfx;

TrophyMenu::TrophyMenu(Game& game, storage::Run run, std::vector<std::string> names)
    : GameMenu(game, Background::Plain), m_run(std::move(run)), m_names(std::move(names)),
      m_table(career::cupTable(m_run.cup->results)), m_order(m_table.size()) {
    std::ranges::transform(m_table, m_order.begin(), &career::CupStanding::seat);
    m_playersPlace = bestPlayersPlace(m_run.state, m_order).value_or(0);
    const bool cheers = hasTrophy() || m_run.state.playerCount() == 0;
    if (cheers) m_confetti.start();
    shell().mixer.play(cheers ? audio::Effect::Record : audio::Effect::Loss);
}

void TrophyMenu::update(float seconds) {
    GameMenu::update(seconds);
    m_confetti.update(seconds);
}

bool TrophyMenu::hasTrophy() const {
    return isOnPodium(m_run.state, m_order);
}

/// The cup's name, and how it ended for a lone player who is not on the podium.
std::string TrophyMenu::summary() const {
    std::string cup = cupName(game(), m_run.cup->circuits);
    if (hasTrophy() || m_run.state.playerCount() != 1) return cup;
    return text("cup.your_place", cup, m_playersPlace + 1, m_table.size());
}

void TrophyMenu::drawContent(Canvas& canvas) {
    const Rect& bounds = canvas.bounds();
    const Rect podium{235, 410, 810, 168};
    drawRays(canvas, {stage.middle().x, 270}, 640, age());
    drawBunting(canvas, {bounds.x - 10, 170}, {330, -10}, age());
    drawBunting(canvas, {stage.width - 330, -10}, {bounds.right() + 10, 170}, age());
    for (std::size_t place = 0; place < std::min(m_table.size(), podiumMetals.size()); ++place)
        drawWinner(canvas, place, podiumStep(podium, place));
    drawCrowd(canvas, {bounds.x, podium.y, bounds.width, podium.height}, age());
    fillRect(canvas, {bounds.x, podium.bottom(), bounds.width, stage.height - podium.bottom()}, colors::ink);
    m_confetti.draw(canvas);
    const bool hasWon = m_playersPlace == 0;
    drawHeadline(canvas,
                 hasWon && m_run.state.playerCount() == 1 ? text("cup.yours")
                                                          : podiumHeadline(game(), {m_run, m_names}, m_order),
                 summary(), hasTrophy(), age());
}

void TrophyMenu::drawWinner(Canvas& canvas, std::size_t place, const Rect& step) const {
    const career::CupStanding& standing = m_table[place];
    drawTrophy(canvas, shell().atlas(), career::cupId(m_run.cup->circuits), podiumMetals[place],
               {step.middle().x, step.y - dropHeight(place, age()) / 2}, place == 0 ? 0.86F : 0.62F);
    drawPodiumStep(canvas, step, place, NamedRun(m_run, m_names).driverIn(game(), standing.seat),
                   text("cup.points_won", standing.points));
    drawCar(canvas, shell().atlas(), carInSeat(game(), m_run.state, standing.seat),
            {step.right() - 52, step.y + 45}, {.scale = 0.34F, .rotation = pi / 2});
}

void TrophyMenu::drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) {
    drawButton(canvas, item, index);
}

} // namespace pothole::scenes
