#include "game_menu.hpp"

namespace pothole::scenes {
namespace {

using platform::PixelSize;

constexpr std::array<PixelSize, 9> windowSizes{{{640, 480},
                                                {960, 540},
                                                {1280, 720},
                                                {1366, 768},
                                                {1600, 900},
                                                {1920, 1080},
                                                {2560, 1440},
                                                {3440, 1440},
                                                {3840, 2160}}};

/// After vsync. 0 is no cap.
constexpr std::array frameCaps{30, 60, 120, 144, 0};

/// What stands after or before `current` in a list that it may not be in.
template <class List, class Value>
Value nextIn(const List& list, const Value& current, int step) {
    const auto index = static_cast<std::size_t>(std::ranges::find(list, current) - list.begin());
    return list[index == list.size() ? 0 : ui::cycled(index, step, list.size())];
}

/// The same in a list that rises by `rank`, where a value that is not in it has neighbours too.
template <class List, class Value, class Rank>
Value neighbourIn(const List& list, const Value& current, int step, Rank rank) {
    const auto above = std::ranges::upper_bound(list, rank(current), {}, rank);
    const auto notBelow = std::ranges::lower_bound(list, rank(current), {}, rank);
    if (step < 0) return notBelow == list.begin() ? list.back() : *std::prev(notBelow);
    return above == list.end() ? list.front() : *above;
}

class SettingsScreen final : public GameMenu {
public:
    explicit SettingsScreen(Game& game) : GameMenu(game, Background::RaceDimmed) {}

    std::string_view name() const override { return "settings"; }

    std::vector<ui::MenuItem> items() override {
        storage::Settings& settings = shell().settings();
        storage::DisplaySettings& display = settings.display;
        std::vector<ui::MenuItem> all;
        const ui::Spacing rows{{48, 122, 700, 44}, {0, 47}};
        const auto add = [&](std::string_view key, std::string value, std::function<void(int)> change) {
            const auto adjust = [this, change = std::move(change)](int step) {
                change(step);
                shell().applySettings();
            };
            all.push_back(
                {.label = text(key), .area = rows[all.size()], .adjust = adjust, .value = std::move(value)});
            m_abouts.resize(all.size());
            m_abouts.back() = fmt::format("{}.about", key);
        };
        const auto addVolume = [&](std::string_view key, int& volume) {
            add(key, fmt::format("{}%", volume * 10),
                [&volume](int step) { volume = std::clamp(volume + step, 0, 10); });
        };
        const auto addSwitch = [&](std::string_view key, bool& on) {
            add(key, text(on ? "settings.on" : "settings.off"), [&on](int /*step*/) { on = !on; });
        };

        add("settings.language", text("language.name"), [this](int step) { switchLanguage(shell(), step); });
        addVolume("settings.music", settings.musicVolume);
        addVolume("settings.effects", settings.effectsVolume);
        addSwitch("settings.fullscreen", display.fullscreen);
        add("settings.window", fmt::format("{} × {}", display.width, display.height),
            [this](int step) { stepWindowSize(step); });
        all.back().enabled = !display.fullscreen;
        add("settings.frame_rate", frameRateText(), [this](int step) { stepFrameRate(step); });
        add("settings.quality", qualityText(), [&display](int step) {
            using enum storage::Quality;
            display.quality = nextIn(std::array{Automatic, Lean, Fast, Fine}, display.quality, step);
        });
        addSwitch("settings.lazy_camera", display.lazyCamera);
        addSwitch("settings.shake", display.shake);
        addSwitch("settings.flashes", display.flashes);
        all.push_back({text("settings.controls"), rows[all.size()], [this] { openControls(game()); }});
        m_abouts.emplace_back("settings.controls.about");
        return all;
    }

private:
    std::string frameRateText() const {
        const storage::DisplaySettings& display = shell().settings().display;
        if (display.vsync) return text("settings.vsync");
        return display.frameCap == 0 ? text("settings.unlimited") : std::to_string(display.frameCap);
    }

    std::string qualityText() const {
        const storage::Quality chosen = shell().settings().display.quality;
        const std::string inUse = nameIn(shell().text, "quality", shell().quality());
        return chosen == storage::Quality::Automatic ? text("quality.automatic", inUse) : inUse;
    }

    void stepFrameRate(int step) {
        storage::DisplaySettings& display = shell().settings().display;
        const int last = step < 0 ? frameCaps.front() : frameCaps.back();
        if (display.vsync) {
            display.frameCap = nextIn(frameCaps, last, step);
            display.vsync = false;
        } else if (display.frameCap == last) {
            display.vsync = true;
        } else {
            display.frameCap = neighbourIn(frameCaps, display.frameCap, step,
                                           [](int cap) { return std::pair(cap == 0, cap); });
        }
    }

    void stepWindowSize(int step) {
        storage::DisplaySettings& display = shell().settings().display;
        const PixelSize largest = shell().window().largestSize();
        std::vector<PixelSize> fitting{windowSizes.front()};
        std::copy_if(
            windowSizes.begin() + 1, windowSizes.end(), std::back_inserter(fitting),
            [&](PixelSize size) { return size.width <= largest.width && size.height <= largest.height; });
        const PixelSize next = neighbourIn(fitting, PixelSize{display.width, display.height}, step,
                                           [](PixelSize size) { return std::pair(size.width, size.height); });
        display.width = next.width;
        display.height = next.height;
    }

    void drawContent(gfx::Canvas& canvas) override {
        ui::drawTitle(canvas, text("menu.settings"));
        const gfx::Rect card{800, 122, 420, 170};
        ui::drawCard(canvas, card);
        drawParagraph(canvas, text(m_abouts[focus()]), card.grown(-22),
                      {.size = 22, .color = gfx::colors::mist});
    }

    std::vector<std::string> m_abouts; // The key of each item's explanation.
};

} // namespace

void switchLanguage(ui::Shell& shell, int step) {
    shell.attempt("problem.read", [&](storage::Notices&) {
        shell.settings().language =
            nextIn(base::Translator::languages(shell.resources().folder), shell.text.language(), step);
    });
    shell.applySettings();
}

void openSettings(Game& game) {
    game.shell.scenes.push<SettingsScreen>(game);
}

} // namespace pothole::scenes
