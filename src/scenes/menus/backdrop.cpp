#include "backdrop.hpp"

#include "../wording.hpp"
#include "pothole/race/generator.hpp"
#include "view/world/set_pieces.hpp"

namespace pothole::scenes {

Backdrop::Backdrop(const view::RaceArt& art, const race::Rules& rules) : m_art(art), m_rules(rules) {
    start({.circuit = race::CircuitChoice{}}, 60);
}

void Backdrop::start(race::RaceSetup setup, double metres) {
    setup.mode = race::Mode::Bot;
    setup.laps = 1;
    setup.drivers = {race::Bot{.rank = race::BotRank::Ace}, race::Bot{.rank = race::BotRank::Ace}};
    race::RaceState state = startRace(m_rules, setup);
    // A flying start, with the rival in the picture.
    for (race::Car& car : state.cars) {
        car.distance = view::toFixed(metres);
        car.speed = state.road.isCircuit() ? 110 : 150;
        metres += 22;
    }
    m_session.emplace(m_rules, std::move(state));
    m_view.emplace(m_art, m_rules, m_session->state());
}

void Backdrop::visit(race::RaceSetup setup) {
    setup.mode = race::Mode::Bot;
    // The camera's place is low on the screen, and the landmark should fill it.
    m_heldAt = std::max(0.0, view::landmarkAt(m_art, m_rules, startRace(m_rules, setup)).value_or(0) - 27);
    start(std::move(setup), std::max(0.0, *m_heldAt - 45));
}

void Backdrop::update(float seconds) {
    for (int ticks = m_clock.advance(seconds); ticks > 0; --ticks) {
        m_session->advance();
        m_view->afterTick(m_session->keys(), m_session->newEvents());
    }
    m_view->update(seconds, m_clock.fraction());

    const race::RaceState& state = m_session->state();
    if (m_heldAt && (state.isOver() || m_view->presenter().pose(0).at.metres > *m_heldAt + 190)) {
        start(setupOf(state, m_rules), std::max(0.0, *m_heldAt - 45));
    } else if (state.isOver()) {
        const auto round = static_cast<std::size_t>(state.level);
        const std::size_t models = m_rules.models.size();
        start({.models = {round % models, (round + 1) % models},
               .circuit = race::CircuitChoice{state.level % m_rules.circuitCount() + 1}},
              0);
    }
}

void Backdrop::draw(gfx::Canvas& canvas, float roadX, const ui::Shell& shell) {
    view::ViewOptions options = viewOptionsOf(shell);
    options.shake = false;
    m_view->draw(canvas, {.viewport = canvas.bounds(), .roadX = roadX, .heldAt = m_heldAt}, options);
}

} // namespace pothole::scenes
