#include "backdrop.hpp"
#include "game_menu.hpp"
#include "pothole/base/text.hpp"
#include "pothole/storage/new_run.hpp"
#include "track_list.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr std::size_t rowsInView = 13;
constexpr float rowStep = 37;

/// The levels, then the daily road, then the player's own tracks, and last the seed.
class LevelSelect final : public GameMenu {
public:
    LevelSelect(Game& game, race::Mode mode)
        : GameMenu(game, Background::RoadPreview), m_mode(mode),
          m_tracks(shell().dataFolder().tracks(), shell().reading, [this] { previewTrack(); }) {
        setFocus(static_cast<std::size_t>(
            std::clamp(shell().settings().choices.level, 1, game.rules.levelCount()) - 1));
        setViewport({48, 112, 420, rowsInView * rowStep});
    }

    std::string_view name() const override { return "levels"; }

    void onShow() override {
        GameMenu::onShow();
        onFocusMoved();
    }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing rows{{48, 112, 420, rowStep - 2}, {0, rowStep}};
        std::vector<ui::MenuItem> all;
        all.reserve(roadCount() + 1);
        for (std::size_t row = 0; row < roadCount(); ++row) {
            all.push_back({.label = labelOf(row),
                           .area = rows[row],
                           .select = [this, row] { choose(row); },
                           .scrolls = true});
        }
        all[dailyRow()].value = levelName(game(), setupFor(dailyRow()).level);
        // Under the list on screen, but after it for the focus however long the list grows.
        all.push_back({.label = text("level.seed"),
                       .area = {48, 612, 420, rowStep - 2},
                       .select = [this] { askForSeed(); },
                       .value = std::to_string(m_seed)});
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        all.erase(all.begin());
        all.push_back({ui::Action::Special, text("level.new_seed")});
        if (m_tracks.size() > rowsInView) {
            all.push_back({ui::Action::Previous, ""});
            all.push_back({ui::Action::Next, text("scores.page")});
        }
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Special) {
            m_seed = storage::freshSeed();
            onFocusMoved();
        } else if (event.action == ui::Action::Up || event.action == ui::Action::Down) {
            setFocus(ui::cycled(focus(), event.action == ui::Action::Up ? -1 : 1, roadCount() + 1));
            shell().mixer.play(audio::Effect::MenuMove);
            onFocusMoved();
        } else if (event.action == ui::Action::Previous || event.action == ui::Action::Next) {
            setFocus(event.action == ui::Action::Next ? std::min(focus() + rowsInView, roadCount() - 1)
                                                      : focus() - std::min(focus(), rowsInView));
            onFocusMoved();
        } else if (!isDirection(event.action)) {
            GameMenu::onAction(event);
        }
    }

private:
    std::size_t dailyRow() const { return game().rules.levels.size(); }
    std::size_t roadCount() const { return dailyRow() + 1 + m_tracks.size(); }
    std::optional<std::size_t> trackAt(std::size_t row) const {
        return row > dailyRow() ? std::optional(row - dailyRow() - 1) : std::nullopt;
    }

    std::string labelOf(std::size_t row) const {
        if (const auto track = trackAt(row)) return m_tracks.nameOf(*track);
        return row == dailyRow()
                   ? text("level.daily")
                   : fmt::format("{}  {}", row + 1, levelName(game(), static_cast<int>(row) + 1));
    }

    /// For a row that is not a track file.
    race::RaceSetup setupFor(std::size_t row) const {
        if (row < dailyRow()) return {.mode = m_mode, .level = static_cast<int>(row) + 1, .seed = m_seed};
        const race::Seed day = storage::dailySeed();
        return {.mode = m_mode, .level = storage::dailyLevel(day, game().rules.levelCount()), .seed = day};
    }

    race::RaceSetup setupOn(race::Track track) const {
        race::RaceSetup setup{.mode = m_mode};
        useTrack(setup, std::move(track));
        return setup;
    }

    void onFocusMoved() override {
        if (focus() < roadCount()) m_previewed = focus();
        if (const auto track = trackAt(m_previewed)) {
            m_tracks.focusOn(*track);
            previewTrack();
        } else {
            game().backdrop().visit(setupFor(m_previewed));
        }
    }

    void previewTrack() {
        const TrackReading* file = m_tracks.focused();
        if (trackAt(m_previewed) && file != nullptr && file->track)
            game().backdrop().visit(setupOn(*file->track));
    }

    void choose(std::size_t row) {
        if (row < dailyRow()) shell().settings().choices.level = static_cast<int>(row) + 1;
        const auto track = trackAt(row);
        if (!track) {
            goOn(setupFor(row));
        } else if (TrackReading file = m_tracks.read(*track); file.track) {
            goOn(setupOn(std::move(*file.track)));
        } else {
            shell().toasts.warn(text("problem.read", shell().text.message(file.problem)));
        }
    }

    void goOn(race::RaceSetup setup) {
        if (m_mode == race::Mode::Bot) {
            openRivalSelect(game(), std::move(setup));
        } else {
            openCarSelect(game(), std::move(setup));
        }
    }

    void askForSeed() {
        const auto take = [this](const std::string& digits) {
            m_seed = base::parseInteger(digits).value_or(m_seed);
            setFocus(std::min(m_previewed, dailyRow() - 1));
        };
        openTextEntry(game(), {text("level.seed"), text("level.seed_about"), std::to_string(m_seed),
                               TextKind::Digits, 15, take});
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("level.title"));
        fillRect(canvas, {62, 606, 392, 1}, colors::slate);
        const Rect card{900, 504, 356, 196};
        ui::drawCard(canvas, card);
        const Rect inside = card.grown(-18);
        if (const auto track = trackAt(m_previewed)) {
            drawTrackCard(canvas, inside, *track);
        } else {
            drawLevelCard(canvas, inside, game().rules.level(setupFor(m_previewed).level));
        }
    }

    void drawTrackCard(Canvas& canvas, const Rect& area, std::size_t index) {
        const Rect words{area.x, area.y - 6, area.width, area.height - 16};
        const TrackReading* file = m_tracks.focused();
        if (!file) {
            drawParagraph(canvas, "…", words, {.size = 21});
        } else if (!file->problem.empty()) {
            drawParagraph(canvas, text("problem.read", shell().text.message(file->problem)), words,
                          {.size = 20, .color = rgb(0xff9d94)});
        } else {
            const race::Lap lap(file->track->sections, {});
            drawParagraph(
                canvas,
                text("level.own_about", file->track->laps, kilometresText(shell().text, lap.length())), words,
                {.size = 21});
        }
        drawText(canvas, fmt::format("{} / {}", index + 1, m_tracks.size()), {area.right(), area.y + 154},
                 {20, colors::gold, Align::Right});
    }

    void drawLevelCard(Canvas& canvas, const Rect& area, const race::Level& level) {
        const std::string about =
            m_previewed == dailyRow() ? "level.daily_about" : fmt::format("level.{}.about", level.id);
        drawParagraph(canvas, shell().text.has(about) ? text(about) : level.name,
                      {area.x, area.y - 6, area.width, 84}, {.size = 20});
        const int hardest =
            std::ranges::max(game().rules.levels, {}, &race::Level::hardestPattern).hardestPattern;
        const float hazards = real(level.hardestPattern) / real(hardest);
        drawRating(canvas, text("level.bends"),
                   view::toFloat(level.bendChance * (level.bend.low + level.bend.high)) / 1.45F,
                   {area.x, area.y + 88, area.width, 13});
        drawRating(canvas, text("level.hazards"), hazards, {area.x, area.y + 114, area.width, 13});
        const std::string length =
            m_mode == race::Mode::Obstacle
                ? text("level.endless")
                : fmt::format("{} × {}", race::standardLaps, kilometresText(shell().text, level.lapLength));
        drawText(canvas, length + " · " + nameIn(shell().text, "time", level.timeOfDay),
                 {area.x, area.y + 152}, {20, colors::gold, Align::Left, area.width});
    }

    race::Mode m_mode;
    TrackList m_tracks;
    race::Seed m_seed = storage::freshSeed();
    std::size_t m_previewed = 0;
};

} // namespace

void openLevelSelect(Game& game, race::Mode mode) {
    game.shell.scenes.push<LevelSelect>(game, mode);
}

} // namespace pothole::scenes
