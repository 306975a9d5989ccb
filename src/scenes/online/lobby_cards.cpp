#include "lobby_cards.hpp"

#include "../celebration.hpp"
#include "../cups/cups.hpp"
#include "../menus/game_menu.hpp"
#include "party.hpp"
#include "plans.hpp"
#include "pothole/base/text.hpp"
#include "room_screens.hpp"
#include "view/car_look.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr Rect rosterCard{430, 118, 516, 412};
constexpr Rect planArea{958, 118, 262, 412};
constexpr Rect invitationCard{430, 542, 790, 104};
constexpr ui::Spacing rosterRows{{rosterCard.x + 10, rosterCard.y + 34, rosterCard.width - 20, 40}, {0, 42}};
constexpr float rosterCarX = rosterCard.x + 276;
constexpr float rosterPingX = rosterCard.x + 412;
constexpr float rosterReadyX = rosterCard.x + 468;

Color pingColor(int milliseconds) {
    if (milliseconds > 300) return warningColor;
    return milliseconds > 150 ? colors::gold : colors::mist;
}

void drawRosterRow(Canvas& canvas, const Game& game, const Visit& visit, const online::Member& member,
                   std::size_t player, const Rect& row) {
    const online::Lobby& lobby = visit.client().lobby();
    const online::Player& person = member.players[player];
    const std::string& model = game.rules.models.at(static_cast<std::size_t>(person.model)).name;
    const float y = row.middle().y;
    if (&member == visit.client().me()) {
        fillRightward(canvas, row, seatColor(player).faded(0.6F), seatColor(player).faded(0.16F));
        fillRect(canvas, {row.x, row.y, 4, row.height}, seatColor(player));
    } else {
        fillRect(canvas, row, colors::slate.faded(0.4F));
    }
    const Canvas::Scope scope(canvas);
    canvas.fade(member.isAway ? 0.5F : 1);
    drawCar(canvas, game.art.atlas, view::CarLook{model}, {row.x + 42, y},
            {.scale = 0.68F, .rotation = pi / 2});
    const bool isHost = member.id == lobby.hostId && player == 0;
    const float width =
        drawText(canvas, namesText(game, {person}), {row.x + 80, y}, {22, colors::paper, Align::Left, 162});
    if (isHost)
        canvas.sprite(game.art.atlas["flag_chequered"], {row.x + 92 + width, y},
                      {.scale = 18 / game.art.atlas["flag_chequered"].source.width});
    drawText(canvas, carName(game, model), {rosterCarX, y}, {20, colors::mist, Align::Left, 80});
    drawText(canvas, member.isAway ? "–" : std::to_string(std::min(member.ping, 9999)), {rosterPingX, y},
             {20, pingColor(member.ping), Align::Right});
    if (lobby.stage != online::Stage::Gathering && member.seats.empty()) {
        drawText(canvas, game.shell.text("online.watches"), {rosterReadyX, y},
                 {16, colors::mist, Align::Middle, 72});
    } else if (member.isReady) {
        canvas.sprite(game.art.atlas["check"], {rosterReadyX, y},
                      {.tint = colors::green, .scale = 28 / game.art.atlas["check"].source.width});
    } else {
        strokeArc(canvas, {rosterReadyX, y}, 10, 2, 0, 2 * pi, colors::mist.faded(0.6F));
    }
}

/// Why player 1 has not got the car that they asked for, or else what the race waits for.
std::string rosterNote(const Game& game, const Visit& visit) {
    const online::Member& me = *visit.client().me();
    const int wanted = visit.party().front().model;
    const auto drivesIt = [&](const online::Member& member) {
        return &member != &me && std::ranges::count(member.players, wanted, &online::Player::model) > 0;
    };
    if (me.isReady || visit.isComingBack() || std::ranges::none_of(visit.client().lobby().members, drivesIt))
        return waitingText(game, visit);
    const auto nameOf = [&](int model) {
        return carName(game, game.rules.models.at(static_cast<std::size_t>(model)).name);
    };
    return game.shell.text("online.car_taken", nameOf(wanted), nameOf(me.players.front().model));
}

} // namespace

void drawRoster(Canvas& canvas, const Game& game, const Visit& visit) {
    const base::Translator& text = game.shell.text;
    ui::drawCard(canvas, rosterCard);
    const auto heading = [&](std::string_view key, float x, Align align) {
        drawText(canvas, base::upperCase(text(key)), {x, rosterCard.y + 19}, {15, colors::mist, align, 84});
    };
    heading("scores.name", rosterCard.x + 90, Align::Left);
    heading("scores.car", rosterCarX, Align::Left);
    heading("online.ping", rosterPingX, Align::Right);
    heading("online.ready", rosterReadyX, Align::Middle);

    std::size_t people = 0;
    for (const online::Member& member : visit.client().lobby().members) {
        for (std::size_t player = 0; player < member.players.size(); ++player, ++people) {
            if (people < race::maxCars)
                drawRosterRow(canvas, game, visit, member, player, rosterRows[people]);
        }
    }
    const online::Plan& plan = visit.plan();
    const std::size_t cars =
        plan.mode == race::Mode::Pack ? static_cast<std::size_t>(plan.cars) : race::carCount(plan.mode);
    for (std::size_t seat = people; seat < cars; ++seat) {
        const Rect row = rosterRows[seat];
        fillRect(canvas, row, colors::slate.faded(0.14F));
        drawText(canvas, text("online.bot_seat", nameIn(text, "bot", plan.rivals)),
                 {row.x + 80, row.middle().y}, {20, colors::mist.faded(0.6F)});
    }
    const std::string note = people > race::maxCars && !visit.isComingBack()
                                 ? text("online.more_watch", people - race::maxCars)
                                 : rosterNote(game, visit);
    drawText(canvas, note, {rosterCard.middle().x, rosterCard.bottom() - 22},
             {20, visit.isComingBack() ? warningColor : colors::gold, Align::Middle, rosterCard.width - 24});
}

void drawInvitation(Canvas& canvas, const Game& game, const Visit& visit) {
    constexpr std::size_t mostAddresses = 3;
    const base::Translator& text = game.shell.text;
    const online::Address& own = visit.errand().join.address;
    const bool isOpen = visit.hosting() && !visit.hosting()->forFriends.empty();
    std::string addresses = base::excerpt(own.text());
    std::string heading = text("online.invite.server");
    std::string note = visit.errand().join.room.empty()
                           ? text("online.invite.common")
                           : text("online.invite.code", visit.client().lobby().code);
    if (isOpen) {
        const std::vector<online::Address>& all = visit.hosting()->forFriends;
        addresses.clear();
        for (const online::Address& address : std::span(all).first(std::min(all.size(), mostAddresses)))
            addresses += (addresses.empty() ? "" : "  ·  ") + address.text();
        heading = text("online.invite.open");
        note = text("online.invite.router", own.port);
    } else if (visit.hosting()) {
        heading = text("online.invite.closed");
        note = text(visit.errand().host->isOpen ? "online.invite.no_network" : "online.invite.how_to_open");
    }
    ui::drawCard(canvas, invitationCard);
    const Rect inside = invitationCard.grown(-20);
    drawText(canvas, heading, {inside.x, inside.y}, {18, colors::mist, Align::Left, inside.width});
    drawText(canvas, addresses, {inside.x, inside.y + 32}, {30, colors::paper, Align::Left, inside.width});
    drawText(canvas, note, {inside.x, inside.y + 65}, {18, colors::mist, Align::Left, inside.width});
}

PlanCard::PlanCard(const Game& game, online::Plan plan)
    : m_game(game), m_plan(std::move(plan)),
      m_road(startRace(game.rules, roadOf(m_plan, 0, m_plan.seed.value_or(1)))) {
    if (m_road.road.isCircuit()) m_outline.emplace(m_road.road.lap(0).sections());
}

void PlanCard::draw(Canvas& canvas) const {
    ui::drawCard(canvas, planArea);
    const Rect inside = planArea.grown(-16);
    const base::Translator& text = m_game.shell.text;
    drawText(canvas, base::upperCase(nameIn(text, "mode", m_plan.mode)), {inside.x, inside.y + 3},
             {15, colors::mist, Align::Left, inside.width});
    drawText(canvas,
             m_plan.isCup() ? cupName(m_game, circuitsOf(m_plan))
                            : drawable(canvas.typeface(), roadName(m_game, m_road)),
             {inside.x, inside.y + 36}, {25, colors::gold, Align::Left, inside.width});
    if (m_plan.isCup()) {
        drawCup(canvas, inside);
    } else {
        drawRoad(canvas, inside);
    }
}

void PlanCard::drawRoad(Canvas& canvas, const Rect& inside) const {
    const base::Translator& text = m_game.shell.text;
    const storage::RoadKind kind = roadKindOf(m_road.circuit);
    const bool isUndrawn = !m_plan.seed && !m_road.trackName && kind >= storage::RoadKind::Random;
    drawParagraph(canvas, isUndrawn ? nameIn(text, "road", kind) : roadDetail(m_game, m_road),
                  {inside.x, inside.y + 56, inside.width, 52}, {.size = 19});
    if (isUndrawn) return;
    const Rect picture{inside.x, inside.y + 116, inside.width, 220};
    if (m_outline) {
        m_outline->draw(canvas, picture, 5);
    } else if (const std::string about = fmt::format("level.{}.about", m_game.rules.level(m_road.level).id);
               !m_road.trackName && text.has(about)) {
        drawParagraph(canvas, text(about), picture, {.size = 20, .color = colors::mist});
    }
    drawText(canvas, text("online.lap_length", kilometresText(text, m_road.road.lapLength())),
             {inside.x, inside.bottom() - 8}, {20, colors::mist, Align::Left, inside.width});
}

void PlanCard::drawCup(Canvas& canvas, const Rect& inside) const {
    constexpr std::size_t mostLines = 5;
    drawTrophy(canvas, m_game.art.atlas, career::cupId(circuitsOf(m_plan)), race::Medal::Gold,
               {inside.middle().x, inside.y + 234}, 0.56F);
    const std::size_t races = m_plan.courses.size();
    for (std::size_t race = 0; race < std::min(races, mostLines); ++race) {
        const online::Course& course = m_plan.courses[race];
        std::string road = levelName(m_game, course.level);
        if (course.track) {
            road = drawable(canvas.typeface(), base::excerpt(course.track->name));
        } else if (course.circuit && course.circuit->number != race::CircuitChoice::random) {
            road = circuitName(m_game, *course.circuit);
        }
        const bool isRest = race + 1 == mostLines && races > mostLines;
        drawText(canvas,
                 isRest ? m_game.shell.text("online.more_races", races - race)
                        : fmt::format("{}  {}", race + 1, road),
                 {inside.x, inside.y + 262 + 27 * real(race)},
                 {20, isRest ? colors::mist : colors::paper, Align::Left, inside.width});
    }
}

} // namespace pothole::scenes
