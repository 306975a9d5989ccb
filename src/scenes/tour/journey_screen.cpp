#include "ceremony.hpp"
#include "hosts.hpp"
#include "pothole/base/text.hpp"
#include "tour.hpp"
#include "tour_road.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using storage::Figure;

constexpr float journeySeconds = 9;

/// The car drives the whole road once more, while the journey's figures count up.
class JourneyScreen final : public Ceremony {
public:
    explicit JourneyScreen(Game& game) : Ceremony(game, Background::Plain) {}

    std::string_view name() const override { return "journey"; }

    void update(float seconds) override {
        const int before = static_cast<int>(spot());
        Ceremony::update(seconds);
        if (static_cast<int>(spot()) > before)
            shell().mixer.play(audio::Effect::ScoreTick, {.pitch = 1 + share()});
    }

private:
    std::vector<ui::MenuItem> buttons() override {
        return {{text("hint.go_on"), {}, [this] { openCredits(game()); }}};
    }

    float share() const { return ramp(age(), 0, journeySeconds); }
    float spot() const { return mix(1, real(m_standing.placeCount()), share()); }

    /// The map is drawn smaller, to leave room for the figures.
    void drawMap(Canvas& canvas) {
        const Canvas::Scope scope(canvas);
        const Rect frame{ui::margin, 136, 870, 408};
        fillRect(canvas, frame.grown(5), colors::paper);
        canvas.clip(frame);
        canvas.translate(frame.corner());
        canvas.zoom(frame.width / stage.width);
        drawTourLandscape(canvas, game(), spot());
        for (int place = 1; real(place) <= spot(); ++place) {
            const float sincePassed =
                age() - journeySeconds * real(place - 1) / real(m_standing.placeCount());
            drawFace(canvas, game(), place, spotOnMap(game(), real(place)),
                     72 * smoothRamp(sincePassed, 0, 1));
        }
        drawCarOnMap(canvas, game(), spot() - 0.24F);
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("journey.title"));
        drawMap(canvas);
        const auto& journey = m_earned.journey;
        const auto counted = [this](int figure) {
            return static_cast<int>(std::lround(figure * static_cast<double>(smoothRamp(age(), 0, 3))));
        };
        Rect row{960, 131, 260, 63};
        const auto add = [&](std::string_view key, const std::string& value) {
            fillSlanted(canvas, row, colors::slate.faded(0.45F), 0.1F);
            drawText(canvas, base::upperCase(text(key)), row.corner() + Vec2{18, 16},
                     {16, colors::mist, Align::Left, row.width - 30});
            drawText(canvas, value, row.corner() + Vec2{15, 43},
                     {30, colors::gold, Align::Left, row.width - 30});
            row.y += 71;
        };
        const int minutes = counted(journey[Figure::Seconds]) / 60;
        add("records.medals", fmt::format("{} / {}", counted(m_standing.medals()), m_standing.mostMedals()));
        add("journey.events", scoreText(counted(journey[Figure::Events])));
        add("journey.wins", scoreText(counted(journey[Figure::Wins])));
        add("journey.distance", scoreText(counted(journey[Figure::Metres]) / 1000) + " km");
        add("journey.time", text("journey.hours", minutes / 60, minutes % 60));
        add("journey.potholes", scoreText(counted(journey[Figure::Potholes])));
    }

    career::TourStanding m_standing = standingOf(game());
    storage::Achievements m_earned = achievementsOf(game());
};

} // namespace

void openJourney(Game& game) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<JourneyScreen>(game);
}

} // namespace pothole::scenes
