#include "../garage.hpp"
#include "backdrop.hpp"
#include "choosers.hpp"
#include "game_menu.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/circuit.hpp"
#include "pothole/storage/new_run.hpp"
#include "road_card.hpp"
#include "track_list.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using storage::RoadKind;

constexpr std::size_t rowsInView = 13;
constexpr float rowStep = 37;
constexpr ui::Spacing roadTabs{{530, 40, 176, 44}, {182, 0}};

/// The places, then the daily road, then the player's own tracks, and last the seed. Left and right choose
/// which of a place's roads is meant.
class LevelSelect final : public GameMenu {
public:
    LevelSelect(Game& game, race::Mode mode, RoadChosen onChosen = {})
        : GameMenu(game, Background::RoadPreview), m_mode(mode), m_onChosen(std::move(onChosen)),
          m_tracks(shell().dataFolder().tracks(), game.rules, shell().reading, [this] { previewTrack(); }) {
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
                           .enabled = m_mode == race::Mode::Pack || lockAt(row) == nullptr,
                           .scrolls = true});
        }
        all[dailyRow()].value = levelName(game(), setupFor(dailyRow()).level);
        // Under the list on screen, but after it for the focus however long the list grows.
        all.push_back({.label = text("level.seed"),
                       .area = {48, 612, 420, rowStep - 2},
                       .select = [this] { askForSeed(); },
                       .value = followsSeed() ? std::to_string(m_seed) : "–"});
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        all.front() = {ui::Action::Right, text("road.kind")};
        all.insert(all.begin(), {ui::Action::Left, ""});
        if (followsSeed()) all.push_back({ui::Action::Special, text("level.new_seed")});
        if (m_tracks.size() > rowsInView) {
            all.push_back({ui::Action::Previous, ""});
            all.push_back({ui::Action::Next, text("scores.page")});
        }
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        const Vec2 step = stepOf(event.action);
        if (event.action == ui::Action::Special) {
            useSeed(storage::freshSeed());
        } else if (step.x != 0) {
            showKind(ui::cycled(static_cast<std::size_t>(kind()), static_cast<int>(step.x),
                                base::countOf<RoadKind>));
        } else if (step.y != 0) {
            setFocus(ui::cycled(focus(), static_cast<int>(step.y), roadCount() + 1));
            shell().mixer.play(audio::Effect::MenuMove);
            onFocusMoved();
        } else if (event.action == ui::Action::Previous || event.action == ui::Action::Next) {
            setFocus(event.action == ui::Action::Next ? std::min(focus() + rowsInView, roadCount() - 1)
                                                      : focus() - std::min(focus(), rowsInView));
            onFocusMoved();
        } else {
            GameMenu::onAction(event);
        }
    }

    bool onPointer(const ui::PointerEvent& event) override {
        for (std::size_t tab = 0; tab < base::countOf<RoadKind>; ++tab) {
            if (!event.isClick() || !roadTabs[tab].contains(event.at)) continue;
            showKind(tab);
            return true;
        }
        return GameMenu::onPointer(event);
    }

private:
    RoadKind& kind() const {
        storage::Choices& choices = shell().settings().choices;
        return m_mode == race::Mode::Obstacle ? choices.obstacleRoad : choices.road;
    }
    bool followsSeed() const { return kind() == RoadKind::Random || kind() == RoadKind::Open; }

    std::size_t dailyRow() const { return game().rules.levels.size(); }
    std::size_t roadCount() const { return dailyRow() + 1 + m_tracks.size(); }
    std::optional<std::size_t> trackAt(std::size_t row) const {
        return row > dailyRow() ? std::optional(row - dailyRow() - 1) : std::nullopt;
    }

    /// In the pack it is not yet known who will race, and the car screen has the last word.
    const career::Reward* lockAt(std::size_t row) const {
        return row < dailyRow() && !m_onChosen
                   ? lockOnRoad(game(), setupFor(row).circuit, accessFor(race::playerCount(m_mode)))
                   : nullptr;
    }

    std::string labelOf(std::size_t row) const {
        if (const auto track = trackAt(row)) return m_tracks.nameOf(*track);
        return row == dailyRow()
                   ? text("level.daily")
                   : fmt::format("{}  {}", row + 1, levelName(game(), static_cast<int>(row) + 1));
    }

    /// For a row that is not a track file.
    race::RaceSetup setupFor(std::size_t row) const {
        if (row == dailyRow()) {
            const race::Seed day = storage::dailySeed();
            return {
                .mode = m_mode, .level = storage::dailyLevel(day, game().rules.levelCount()), .seed = day};
        }
        const int level = static_cast<int>(row) + 1;
        return {.mode = m_mode,
                .level = level,
                .seed = m_seed,
                .circuit = circuitAt(game().rules, level, kind())};
    }

    race::RaceSetup setupOn(race::Track track) const {
        race::RaceSetup setup{.mode = m_mode};
        const bool reverse = kind() == RoadKind::Reverse && track.isCircuit();
        useTrack(setup, reverse ? reversed(std::move(track)) : std::move(track));
        return setup;
    }

    void showKind(std::size_t tab) {
        kind() = base::valuesOf<RoadKind>[tab];
        shell().mixer.play(audio::Effect::MenuMove);
        onFocusMoved();
    }

    void useSeed(race::Seed seed) {
        m_seed = seed;
        if (!followsSeed()) kind() = RoadKind::Random;
        onFocusMoved();
    }

    void askForSeed() {
        const auto take = [this](const std::string& digits) {
            setFocus(std::min(m_previewed, dailyRow() - 1));
            useSeed(base::parseInteger(digits).value_or(m_seed));
        };
        openTextEntry(game(), {text("level.seed"), text("level.seed_about"), std::to_string(m_seed),
                               TextKind::Digits, 15, take});
    }

    void onFocusMoved() override {
        if (focus() < roadCount()) m_previewed = focus();
        if (const auto track = trackAt(m_previewed)) {
            m_tracks.focusOn(*track);
            previewTrack();
        } else {
            const race::RaceSetup setup = setupFor(m_previewed);
            m_card.emplace(game(), setup, aboutPlace(setup));
            game().backdrop().visit(setup);
        }
    }

    std::string aboutPlace(const race::RaceSetup& setup) const {
        if (m_previewed == dailyRow()) return text("level.daily_about");
        if (setup.circuit && kind() == RoadKind::Random) return text("road.random.about");
        const race::Level& level = game().rules.level(setup.level);
        const std::string key = fmt::format("{}.{}.about", setup.circuit ? "circuit" : "level", level.id);
        return shell().text.has(key) ? text(key) : level.name;
    }

    std::string problemText(const TrackReading& file) const {
        return text("problem.read", shell().text.message(file.problem));
    }

    void previewTrack() {
        if (!trackAt(m_previewed)) return;
        const TrackReading* file = m_tracks.focused();
        m_card.reset();
        if (file == nullptr || !file->track) return;
        const race::RaceSetup setup = setupOn(*file->track);
        const bool isWarning = !file->problem.empty();
        m_card.emplace(game(), setup, isWarning ? problemText(*file) : text("level.own_about"), isWarning);
        game().backdrop().visit(setup);
    }

    void choose(std::size_t row) {
        if (row < dailyRow()) shell().settings().choices.level = static_cast<int>(row) + 1;
        const auto track = trackAt(row);
        if (!track) {
            goOn(setupFor(row), lockAt(row));
        } else if (TrackReading file = m_tracks.read(*track); file.track) {
            goOn(setupOn(std::move(*file.track)));
        } else {
            shell().toasts.warn(problemText(file));
        }
    }

    void goOn(race::RaceSetup setup, const career::Reward* lock = nullptr) {
        if (m_onChosen) {
            m_onChosen(setup);
        } else if (m_mode == race::Mode::Bot) {
            openRivalSelect(game(), std::move(setup));
        } else {
            openCarSelect(game(), std::move(setup), std::nullopt, lock);
        }
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("level.title"));
        fillRect(canvas, {62, 606, 392, 1}, colors::slate);
        for (const RoadKind tab : base::valuesOf<RoadKind>) {
            const Rect area = roadTabs[static_cast<std::size_t>(tab)];
            fillSlanted(canvas, area, tab == kind() ? colors::paper : colors::ink.faded(0.88F));
            drawText(canvas, base::upperCase(nameIn(shell().text, "road", tab)), area.middle(),
                     {22, tab == kind() ? colors::ink : colors::mist, Align::Middle, area.width - 20});
        }
        if (const career::Reward* lock = lockAt(m_previewed)) {
            const Rect note{712, 94, 544, 38};
            ui::drawPanel(canvas, note);
            canvas.sprite(shell().atlas()["lock"], {note.x + 26, note.middle().y}, {colors::gold, 0.7F});
            drawText(canvas, lockText(game(), *lock), {note.x + 48, note.middle().y},
                     {21, colors::gold, Align::Left, note.width - 62});
        }
        if (m_card) {
            m_card->draw(canvas);
        } else {
            drawUnreadTrack(canvas);
        }
        if (const auto track = trackAt(m_previewed)) {
            const Rect tag{1150, 656, 106, 30};
            ui::drawPanel(canvas, tag);
            drawText(canvas, fmt::format("{} / {}", *track + 1, m_tracks.size()), tag.middle(),
                     {20, colors::gold, Align::Middle, tag.width - 10});
        }
    }

    void drawUnreadTrack(Canvas& canvas) {
        const Rect card = RoadCard::areaOf(196);
        const TrackReading* file = m_tracks.focused();
        ui::drawCard(canvas, card);
        drawParagraph(canvas, file != nullptr ? problemText(*file) : "…", card.grown(-16),
                      {.size = 20, .color = file != nullptr ? warningColor : colors::paper});
    }

    race::Mode m_mode;
    RoadChosen m_onChosen; // In place of the screens that follow.
    TrackList m_tracks;
    race::Seed m_seed = storage::freshSeed();
    std::size_t m_previewed = 0;
    std::optional<RoadCard> m_card; // None for a track file that has not been read, or cannot be.
};

} // namespace

void openLevelSelect(Game& game, race::Mode mode) {
    game.shell.scenes.push<LevelSelect>(game, mode);
}

void openRoadChooser(Game& game, RoadChosen onChosen) {
    game.shell.scenes.push<LevelSelect>(game, race::Mode::Pack, std::move(onChosen));
}

} // namespace pothole::scenes
