#include "cup_table_menu.hpp"

#include "../celebration.hpp"
#include "../driver_row.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr Rect standingsCard{ui::margin, 118, 830, 456};
constexpr Rect comingCard{910, 118, 310, 456};

} // namespace

CupTableMenu::CupTableMenu(Game& game, storage::Run run, race::RaceState next, CupArrival arrival,
                           std::vector<std::string> names)
    : GameMenu(game, Background::RaceDimmed), m_run(std::move(run)), m_next(std::move(next)),
      m_arrival(arrival), m_names(std::move(names)), m_table(career::cupTable(cup().results)),
      m_before(career::cupTable(std::span(cup().results).first(cup().results.size() - 1))) {
    if (!isComplete() && m_next.road.isCircuit()) m_outline.emplace(m_next.road.lap(0).sections());
}

void CupTableMenu::drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) {
    drawButton(canvas, item, index);
}

void CupTableMenu::drawContent(Canvas& canvas) {
    ui::drawTitle(canvas, cupName(game(), cup().circuits),
                  isComplete() ? text("cup.final_table")
                               : text("cup.after_race", cup().results.size(), cup().circuits.size()));
    drawStandings(canvas);
    ui::drawCard(canvas, comingCard);
    if (isComplete()) {
        drawChampion(canvas);
    } else {
        drawNextRace(canvas);
    }
}

float CupTableMenu::raceColumn(std::size_t race) const {
    constexpr float room = 380;
    const float step = room / real(std::max<std::size_t>(cup().circuits.size(), 4));
    return standingsCard.x + 44 + driverRowWidth + step * (real(race) + 0.5F);
}

void CupTableMenu::drawStandings(Canvas& canvas) {
    const Rect& card = standingsCard;
    ui::drawCard(canvas, card);
    const bool isRoomy = cup().circuits.size() <= 6;
    for (std::size_t race = 0; race < cup().circuits.size(); ++race) {
        drawText(canvas, isRoomy ? base::upperCase(text("cup.race", race + 1)) : std::to_string(race + 1),
                 {raceColumn(race), card.y + 22}, {15, colors::mist, Align::Middle});
    }
    drawText(canvas, base::upperCase(text("cup.points")), {card.right() - 24, card.y + 22},
             {15, colors::mist, Align::Right});
    for (std::size_t place = 0; place < m_table.size(); ++place)
        drawStanding(canvas, place, {card.x + 10, card.y + 38 + 47 * real(place), card.width - 20, 45});
    drawText(canvas, text("cup.tie_break"), {card.x + 20, card.bottom() - 21},
             {18, colors::mist, Align::Left, card.width - 40});
}

void CupTableMenu::drawStanding(Canvas& canvas, std::size_t place, const Rect& row) {
    const career::CupStanding& standing = m_table[place];
    const float y = row.middle().y;
    drawDriverRow(canvas, game(), {m_run, m_names}, standing.seat, place, row);
    const auto before = std::ranges::find(m_before, standing.seat, &career::CupStanding::seat);
    if (before != m_before.end() && std::cmp_not_equal(before - m_before.begin(), place)) {
        const bool rose = std::cmp_less(place, before - m_before.begin());
        ui::drawPointer(canvas, shell(), {row.x + driverRowWidth + 14, y},
                        rose ? ui::Action::Up : ui::Action::Down, rose ? colors::green : warningColor);
    }
    for (std::size_t race = 0; race < cup().circuits.size(); ++race) {
        const Vec2 at{raceColumn(race), y};
        if (race >= standing.places.size()) {
            fillCircle(canvas, at, 2.5F, colors::slate);
            continue;
        }
        const auto finish = static_cast<std::size_t>(standing.places[race] - 1);
        const bool onPodium = finish < podiumMetals.size();
        if (onPodium) fillCircle(canvas, at, 14, metalColor(podiumMetals[finish]));
        drawText(canvas, std::to_string(finish + 1), at,
                 {21, onPodium ? colors::ink : colors::paper, Align::Middle});
    }
    const int gained = career::cupPoints[static_cast<std::size_t>(standing.places.back() - 1)];
    const float uncounted = m_arrival == CupArrival::Raced ? ramp(age(), 0.9F, 0.2F) : 0;
    drawText(canvas, fmt::format("+{}", gained), {row.right() - 78, y}, {20, colors::green, Align::Right});
    drawText(canvas, std::to_string(standing.points - std::lround(real(gained) * uncounted)),
             {row.right() - 14, y}, {32, colors::gold, Align::Right});
}

void CupTableMenu::drawComingTitle(Canvas& canvas, const std::string& heading, const std::string& title) {
    const Rect inside = comingCard.grown(-20);
    drawText(canvas, base::upperCase(heading), {inside.x, inside.y + 10}, {18, colors::mist});
    drawText(canvas, title, {inside.x, inside.y + 46}, {28, colors::gold, Align::Left, inside.width});
}

void CupTableMenu::drawNextRace(Canvas& canvas) const {
    const Rect inside = comingCard.grown(-20);
    const race::RaceState& next = m_next;
    drawComingTitle(canvas, text("cup.next_race"), roadName(game(), next));
    drawText(canvas, roadDetail(game(), next), {inside.x, inside.y + 80},
             {20, colors::paper, Align::Left, inside.width});
    if (m_outline) m_outline->draw(canvas, {inside.x, inside.y + 104, inside.width, 190}, 5);
    const std::string about = fmt::format("circuit.{}.about", game().rules.level(next.level).id);
    if (next.circuit && shell().text.has(about))
        drawParagraph(canvas, text(about), {inside.x, inside.y + 310, inside.width, 110},
                      {.size = 20, .color = colors::mist});
}

void CupTableMenu::drawChampion(Canvas& canvas) const {
    drawComingTitle(canvas, text("cup.champion"),
                    NamedRun(m_run, m_names).driverIn(game(), m_table.front().seat));
    drawTrophy(canvas, shell().atlas(), career::cupId(cup().circuits), race::Medal::Gold,
               {comingCard.middle().x, comingCard.bottom() - 40}, 1);
}

} // namespace pothole::scenes
