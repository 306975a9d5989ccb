#include "playback.hpp"

#include "pothole/gfx/geometry.hpp"

#include <utility>

namespace pothole::scenes::dice_race {

using gfx::real;

Playback::Playback(dice::Match& match) : m_match(match), m_cars(match.view().table->cars().size()) {}

int Playback::activeSeat() const {
    return m_phase ? m_move->seat : m_winner.value_or(m_match.view().table->turn());
}

int Playback::movesBehind() const {
    return static_cast<int>(std::ranges::count_if(m_waiting, [](const dice::ServerMessage& message) {
        return std::holds_alternative<dice::Moved>(message);
    }));
}

void Playback::update(float seconds) {
    takeMessages();
    m_elapsed += seconds;
    while (m_phase) {
        placeCar();
        if (m_elapsed < duration()) return;
        m_elapsed -= duration();
        begin(following());
    }
    while (!m_phase && !m_waiting.empty()) showNext();
}

void Playback::takeMessages() {
    constexpr std::size_t mostWaiting = 4;
    m_match.update();
    while (m_waiting.size() < mostWaiting) {
        auto message = m_match.next();
        if (!message) return;
        if (std::holds_alternative<dice::Moved>(*message) || std::holds_alternative<dice::Left>(*message) ||
            std::holds_alternative<dice::Won>(*message)) {
            m_waiting.push_back(std::move(*message));
        }
    }
}

void Playback::showNext() {
    const dice::ServerMessage message = std::move(m_waiting.front());
    m_waiting.pop_front();
    if (const auto* moved = std::get_if<dice::Moved>(&message)) {
        m_move = *moved;
        m_from = car(moved->seat).place;
        m_elapsed = 0;
        begin(Phase::Tumble);
    } else if (const auto* left = std::get_if<dice::Left>(&message)) {
        car(left->seat).present = false;
        onLeft(left->seat);
    } else {
        m_winner = std::get<dice::Won>(message).seat;
        onWon();
    }
}

void Playback::begin(std::optional<Phase> phase) {
    m_phase = phase;
    if (phase) onPhase(*phase);
}

std::optional<Playback::Phase> Playback::following() const {
    if (m_phase == Phase::Rest) return std::nullopt;
    if (m_phase == Phase::Hop && effect() == 0) return Phase::Rest;
    return static_cast<Phase>(static_cast<int>(*m_phase) + 1);
}

float Playback::duration() const {
    if (m_phase == Phase::Tumble) return 0.65F;
    if (m_phase == Phase::Hop) return 0.17F * (real(m_move->move.landed) - m_from);
    if (m_phase == Phase::Slide) return 0.2F + 0.08F * real(std::abs(effect()));
    return 0.3F;
}

void Playback::placeCar() {
    Car& mover = car(m_move->seat);
    const auto [landed, cell] = m_move->move;
    const float share = std::min(progress(), 1.F);
    if (m_phase == Phase::Hop) {
        const float before =
            std::exchange(mover.place, share == 1 ? real(landed) : gfx::mix(m_from, real(landed), share));
        mover.lift = std::sin(gfx::pi * (mover.place - std::floor(mover.place)));
        if (std::floor(mover.place) > std::floor(before)) onCellReached();
    } else if (m_phase == Phase::Slide) {
        mover.place = gfx::mix(real(landed), real(cell), gfx::smoothRamp(share, 0, 1));
    }
}

} // namespace pothole::scenes::dice_race
