#include "../cups/cups.hpp"
#include "../editor/entrance.hpp"
#include "../online/entrance.hpp"
#include "game_menu.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// The ways to play are large. Under them, small and in two columns, is all the rest.
constexpr Rect playRows{48, 240, 400, 260};
constexpr Rect smallRows{48, 526, 400, 114};
constexpr std::size_t smallRowsPerColumn = 3;

void drawLogo(Canvas& canvas) {
    drawText(canvas, "POTHOLE", {58, 84}, {.size = 96, .shadow = true});
    drawText(canvas, "RALLY", {46, 166}, {.size = 96, .color = colors::gold, .shadow = true});
    constexpr float square = 17;
    for (int row = 0; row < 4; ++row) {
        for (int column = row % 2; column < 7; column += 2) {
            const Rect area{318 + square * real(column) - 4.25F * real(row), 132 + square * real(row), square,
                            square};
            fillSlanted(canvas, area, colors::paper.faded(1 - real(column) * 0.12F), 0.25F);
        }
    }
}

class MainMenu final : public GameMenu {
public:
    explicit MainMenu(Game& game) : GameMenu(game, Background::RaceBeside) {}

    std::string_view name() const override { return "menu"; }

    void onShow() override {
        GameMenu::onShow();
        game().guestGhost.reset();
        shell().writing.wait();
        const auto before =
            std::exchange(m_savedAt, slotWrittenAt(shell().dataFolder(), storage::autosaveSlot));
        if (m_savedAt == before) return;
        if (m_savedAt) {
            setFocus(0);
            nameAutosave();
        } else {
            // The focus stays on its entry when Continue goes from above it.
            setFocus(std::max<std::size_t>(focus(), 1) - 1);
        }
    }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        const auto add = [&](std::string_view key, void (*open)(Game&)) {
            all.push_back({text(key), {}, [this, open] { open(game()); }});
        };
        if (m_savedAt) {
            all.push_back({.label = text("menu.continue"),
                           .select = [this] { resumeSlot(game(), storage::autosaveSlot); },
                           .value = autosaveName()});
        }
        add("menu.race", openModeSelect);
        add("menu.online", openOnline);
        add("menu.editor", openEditorStart);
        add("menu.minigames", openMiniGames);
        const float step = std::min(58.F, playRows.height / real(all.size()));
        const ui::Spacing large{
            {playRows.x, playRows.bottom() - step * real(all.size()), playRows.width, step - 4}, {0, step}};
        for (std::size_t index = 0; index < all.size(); ++index) all[index].area = large[index];

        const std::size_t firstSmall = all.size();
        add("menu.load", openLoadSlots);
        add("menu.records", openRecords);
        add("menu.replays", openReplayList);
        add("menu.help", openHowToPlay);
        add("menu.settings", openSettings);
        add("menu.quit", [](Game& game) { game.shell.quit(); });
        const Vec2 cell{smallRows.width / 2, smallRows.height / smallRowsPerColumn};
        for (std::size_t index = 0; firstSmall + index < all.size(); ++index) {
            const std::size_t column = index / smallRowsPerColumn;
            all[firstSmall + index].area = {smallRows.x + cell.x * real(column),
                                            smallRows.y + cell.y * real(index % smallRowsPerColumn), cell.x,
                                            cell.y - 5};
        }
        return all;
    }

    std::vector<ui::Hint> hints() override {
        return {{std::nullopt, text("hint.move")},
                {ui::Action::Confirm, text("hint.select")},
                {ui::Action::Special, m_languages}};
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Special) {
            switchLanguage(shell(), 1);
        } else {
            GameMenu::onAction(event);
        }
    }

private:
    /// One key too many must not close the game, so it only points at Quit.
    void goBack() override { setFocus(items().size() - 1); }

    void nameAutosave() {
        m_autosave = {};
        m_owner.post(
            shell().reading,
            [folder = shell().dataFolder(), &rules = game().rules] {
                return storage::readSlot(folder, storage::autosaveSlot, rules);
            },
            [this](storage::Slot slot) { m_autosave = std::move(slot); });
    }

    std::string autosaveName() const {
        if (m_autosave.isEmpty()) return "";
        if (!m_autosave.saved) return text("slots.damaged");
        const storage::Run& run = m_autosave.saved->run;
        return run.cup ? cupName(game(), run.cup->circuits) : roadName(game(), run.state);
    }

    void drawContent(Canvas& canvas) override {
        drawLogo(canvas);
        fillRect(canvas, {smallRows.x + 16, smallRows.y - 15, smallRows.width - 32, 2}, colors::slate);
    }

    /// Each in its own words, so that anyone can find theirs.
    std::string languageNames() const {
        std::string names;
        for (const std::string& code : base::Translator::languages(shell().resources().folder)) {
            shell().attempt("problem.read", [&](storage::Notices&) {
                names += (names.empty() ? "" : " · ") +
                         base::Translator::readStrings(shell().resources().folder, code)["language.name"];
            });
        }
        return names;
    }

    std::optional<std::filesystem::file_time_type> m_savedAt;
    storage::Slot m_autosave; ///< Empty until it has been read.
    ui::WorkOwner m_owner;
    std::string m_languages = languageNames();
};

} // namespace

void openMainMenu(Game& game) {
    game.shell.scenes.push<MainMenu>(game);
}

} // namespace pothole::scenes
