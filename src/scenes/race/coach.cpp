#include "coach.hpp"

#include "../garage.hpp"
#include "../tour/hosts.hpp"
#include "pothole/ui/widgets.hpp"
#include "view/corner_call.hpp"

namespace pothole::scenes {
namespace {

// How much of each thing shows that it has been learnt.
constexpr int throttleLessonTicks = 100;
constexpr int steeringLessonTicks = 120;
constexpr int brakingLessonTicks = 20;
constexpr int driftLessonBoosts = 2;

constexpr int praiseTicks = 150;
constexpr base::Fixed steerPromptMetres = 60;
constexpr base::Fixed releasePromptMetres = 35;

} // namespace

bool Coach::isWanted(const Game& game, const storage::Run& run) {
    const race::RaceState& state = run.state;
    if (state.mode != race::Mode::Pack) return false;
    if (run.tourStage == 1) return !standingOf(game).medalIn(1, career::MedalEvent::Race);
    return !game.shell.settings().hasRaced && state.road.isCircuit() && state.playerCount() == 1 &&
           std::holds_alternative<race::Person>(state.drivers.front());
}

Coach::Coach(const Game& game, const race::RaceState& state) : m_game(game), m_state(state) {
    m_prompt = duePrompt();
}

void Coach::afterTick(race::Command keys, const race::Events& events) {
    learnFrom(keys, events);
    const auto due = duePrompt();
    if (std::exchange(m_prompt, due) != due) m_promptAge = 0;
}

void Coach::learnFrom(race::Command keys, const race::Events& events) {
    const int turn = sign(m_state.road.surfaceAt(car().distance).curvature);
    if (keys.accelerate) ++m_throttleTicks;
    if (turn != 0 && keys.steering() == turn) ++m_steeredTicks;
    if (m_prompt && m_prompt->lesson == Lesson::Brake && keys.brake) ++m_slowedTicks;
    for (const race::Event& event : events) {
        if (event.seat != 0) continue;
        m_hasUsedTurbo = m_hasUsedTurbo || event.kind == race::EventKind::Turbo;
        if (event.kind == race::EventKind::DriftBoost && m_boosts++ < driftLessonBoosts)
            m_praisedUntil = m_state.tick + praiseTicks;
    }
}

std::optional<Coach::Prompt> Coach::duePrompt() const {
    if (!m_state.isRacing(car()) || car().isWrecked()) return std::nullopt;
    if (m_throttleTicks < throttleLessonTicks && !car().help.throttle) return Prompt{Lesson::Throttle};
    if (m_state.tick < m_praisedUntil) return Prompt{Lesson::Praise};
    if (const auto prompt = cornerPrompt()) return prompt;
    const bool isStraight = m_state.road.surfaceAt(car().distance).cornerSide == 0;
    if (car().turbos > 0 && !m_hasUsedTurbo && isStraight) return Prompt{Lesson::Turbo};
    return std::nullopt;
}

std::optional<Coach::Prompt> Coach::cornerPrompt() const {
    const auto corner = m_state.road.cornerFrom(car().distance);
    if (!corner) return std::nullopt;
    const bool teachesDrift = m_boosts < driftLessonBoosts;
    if (car().isDrifting()) {
        if (!teachesDrift) return std::nullopt;
        const bool isOver =
            corner->to - car().distance < releasePromptMetres || corner->from > car().distance;
        return Prompt{isOver ? Lesson::Release : Lesson::Charge, car().drift.side};
    }
    const auto call = view::callCorner(m_state, m_game.rules.tuning, 0);
    const bool isNear = corner->from - car().distance < steerPromptMetres;
    // The first corner is for steering alone, and a lesson lasts to the end of its corner.
    const bool isSteering = m_prompt && m_prompt->lesson == Lesson::Steer;
    if (isNear && (m_steeredTicks < steeringLessonTicks || isSteering))
        return Prompt{Lesson::Steer, corner->side()};
    const bool teachesBrake = m_slowedTicks < brakingLessonTicks && !car().help.cornerBraking;
    if (teachesBrake && call && call->isUrgent && call->ahead > 0) return Prompt{Lesson::Brake};
    if (isNear && teachesDrift && corner->to - car().distance > 2 * releasePromptMetres)
        return Prompt{Lesson::Drift, corner->side()};
    return std::nullopt;
}

std::vector<ui::Control> Coach::controlsOf(const Prompt& prompt) {
    const ui::Control steer = prompt.side < 0 ? ui::Control::Left : ui::Control::Right;
    switch (prompt.lesson) {
    case Lesson::Throttle: return {ui::Control::Accelerate};
    case Lesson::Brake: return {ui::Control::Brake};
    case Lesson::Drift: return {steer, ui::Control::Brake};
    case Lesson::Turbo: return {ui::Control::Turbo};
    case Lesson::Praise: return {};
    default: return {steer};
    }
}

void Coach::draw(gfx::Canvas& canvas) const {
    using namespace gfx;
    if (!m_prompt) return;
    const ui::Shell& shell = m_game.shell;
    const Canvas::Scope scope(canvas);
    canvas.translate({std::round(14 * ramp(m_promptAge, 0.12F, 0)), 0});
    const Rect card{826, 612, 246, 92};
    fillRounded(canvas, card.grown(3), 15, m_prompt->lesson == Lesson::Praise ? colors::green : colors::gold);
    fillRounded(canvas, card, 12, colors::ink);
    drawFace(canvas, m_game, 1, card.corner() + Vec2{-6, 6}, 64);
    Vec2 at = card.corner() + Vec2{34, 22};
    for (const ui::Control control : controlsOf(*m_prompt))
        at.x += 6 + ui::drawCap(canvas, shell, ui::capOf(shell, {0, control}, 1), at);
    drawText(canvas, nameIn(shell.text, "coach", m_prompt->lesson), at + Vec2{2, 0},
             {24, colors::gold, Align::Left, card.right() - at.x - 10});
    drawParagraph(canvas, shell.text(fmt::format("coach.{}.about", base::nameOf(m_prompt->lesson))),
                  {card.x + 16, card.y + 42, card.width - 24, 48}, {.size = 19});
}

} // namespace pothole::scenes
