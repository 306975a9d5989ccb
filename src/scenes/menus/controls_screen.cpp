#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using ui::Binding;
using ui::Control;

constexpr std::size_t rowsPerPlayer = base::countOf<Control> + 3;

class ControlsScreen final : public GameMenu {
public:
    explicit ControlsScreen(Game& game) : GameMenu(game, Background::RaceDimmed) {}

    std::string_view name() const override { return "controls"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        for (std::size_t column = 0; column < 2; ++column) addPlayer(all, column);
        const std::size_t others = 2 - m_firstPlayer;
        all.push_back({.label = text("controls.pair", others + 1, others + 2),
                       .select = [this, others] { m_firstPlayer = others; }});
        all.push_back({text("controls.test"), {}, [this] { openKeyTest(game()); }});
        all.push_back({text("controls.reset"), {}, [this] { askToReset(); }});
        layOutButtons(std::span(all).last(3), 592);
        return all;
    }

    std::vector<ui::Hint> hints() override {
        if (!m_listening) return GameMenu::hints();
        // A pad's Back button may be the very one that is wanted.
        const bool byPad = shell().controls.lastDevice() == ui::Device::Pad;
        return {{byPad ? ui::Action::Pause : ui::Action::Back, text("question.cancel")}};
    }

    bool onRawInput(const platform::InputEvent& event) override {
        if (!m_listening) return false;
        if (const auto* pad = std::get_if<platform::PadEvent>(&event)) {
            if (!pad->down || !ui::canDrive(pad->control) || !ui::takesButtons(m_listening->control))
                return false;
            bind(pad->control);
            return true;
        }
        const auto* key = std::get_if<platform::KeyEvent>(&event);
        if (!key || !key->down || key->key == platform::Key::Escape) return false;
        if (ui::canDrive(key->key)) {
            bind(key->key);
        } else {
            m_explanation = text("controls.reserved", shell().window().keyLabel(key->key));
        }
        return true;
    }

    /// While it waits for a key or a button, anything else calls the change off.
    void onAction(const ui::ActionEvent& event) override {
        if (!std::exchange(m_listening, std::nullopt)) GameMenu::onAction(event);
    }

    bool onPointer(const ui::PointerEvent& event) override {
        if (!m_listening) return GameMenu::onPointer(event);
        if (event.kind == ui::PointerEvent::Kind::Press) m_listening.reset();
        return true;
    }

private:
    void onFocusMoved() override { m_explanation.clear(); }

    void addPlayer(std::vector<ui::MenuItem>& all, std::size_t column) {
        const std::size_t seat = m_firstPlayer + column;
        storage::PlayerSettings& player = shell().settings().player(seat);
        const ui::Spacing rows{{48 + 600 * real(column), 154, 570, 41}, {0, 44}};
        std::size_t row = 0;
        for (const Control control : base::valuesOf<Control>) {
            all.push_back({nameIn(shell().text, "control", control), rows[row++],
                           [this, seat, control] { m_listening = {seat, control}; }});
        }
        all.push_back(
            {.label = text("controls.automatic"),
             .area = rows[row++],
             .adjust = [&player](int /*step*/) { player.automaticThrottle = !player.automaticThrottle; },
             .value = text(player.automaticThrottle ? "settings.on" : "settings.off")});
        all.push_back({.label = text("controls.pad"),
                       .area = rows[row++],
                       .adjust = [this, seat](int step) { stepPad(seat, step); },
                       .value = padText(seat)});
        all.push_back({.label = text("controls.rumble"),
                       .area = rows[row],
                       .adjust = [this, seat](int step) { stepRumble(seat, step); },
                       .value = nameIn(shell().text, "rumble", player.rumble)});
    }

    /// A player's pad is the one that they have in the smallest race of those on show.
    std::size_t playerCount() const { return m_firstPlayer + 2; }

    void stepRumble(std::size_t seat, int step) {
        using Level = storage::RumbleLevel;
        Level& level = shell().settings().player(seat).rumble;
        level =
            base::valuesOf<Level>[ui::cycled(static_cast<std::size_t>(level), step, base::countOf<Level>)];
        shell().rumble(seat, playerCount(), {1, 0.3F});
    }

    std::string padText(std::size_t seat) const {
        const int chosen = shell().settings().player(seat).pad;
        const int number = shell().controls.stationOf(seat, playerCount()).pad;
        const bool isThere = shell().controls.padNumbered(number).has_value();
        if (chosen > 0) return text(isThere ? "controls.pad_number" : "controls.pad_missing", chosen);
        return isThere ? text("controls.pad_automatic", number) : text("controls.pad_none");
    }

    void stepPad(std::size_t seat, int step) {
        storage::Settings& settings = shell().settings();
        const std::size_t choices =
            std::max<std::size_t>(shell().controls.connectedPads().size(), playerCount()) + 1;
        int& pad = settings.player(seat).pad;
        pad = static_cast<int>(ui::cycled(static_cast<std::size_t>(pad), step, choices));
        for (std::size_t other = 0; other < race::maxPlayers; ++other) {
            if (other != seat && settings.player(other).pad == pad) settings.player(other).pad = 0;
        }
    }

    void bind(platform::Key key) {
        ui::Bindings& bindings = shell().controls.bindings();
        m_explanation.clear();
        const Binding binding = *std::exchange(m_listening, std::nullopt);
        const auto oldJob = bindings.jobAmong(race::maxPlayers, key);
        bindings.rebind(binding, key);
        if (oldJob && oldJob != binding) {
            m_explanation = text("controls.swapped", shell().window().keyLabel(key),
                                 text("player.numbered", oldJob->seat + 1),
                                 nameIn(shell().text, "control", oldJob->control),
                                 shell().window().keyLabel(bindings.keysFor(*oldJob).front()));
        }
        bindings.storeIn(shell().settings());
        shell().mixer.play(audio::Effect::MenuSelect);
    }

    void bind(platform::PadControl button) {
        ui::PadBindings& bindings = shell().controls.padBindings();
        const auto swapped = bindings.rebind(*std::exchange(m_listening, std::nullopt), button);
        m_explanation =
            swapped ? text("controls.swapped_button", nameIn(shell().text, "control", *swapped)) : "";
        bindings.storeIn(shell().settings());
        shell().mixer.play(audio::Effect::MenuSelect);
    }

    void askToReset() {
        openQuestion(game(), text("controls.ask_reset"), text("controls.reset"), [this] {
            shell().controls.bindings() = {};
            shell().controls.bindings().storeIn(shell().settings());
            shell().controls.padBindings() = {};
            shell().controls.padBindings().storeIn(shell().settings());
        });
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("settings.controls"));
        for (std::size_t column = 0; column < 2; ++column) {
            const std::size_t seat = m_firstPlayer + column;
            drawText(canvas, base::upperCase(text("player.numbered", seat + 1)),
                     {68 + 600 * real(column), 132},
                     {.size = 26, .color = mix(seatColor(seat), colors::white, 0.25F)});
        }
        const bool explaining = !m_explanation.empty();
        drawParagraph(
            canvas,
            explaining ? m_explanation : text(m_firstPlayer == 0 ? "controls.note" : "controls.note_more"),
            {ui::margin + 8, 518, 1144, 64},
            {.size = 22, .color = explaining ? colors::gold : colors::mist, .align = Align::Middle});
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (index >= 2 * rowsPerPlayer) {
            drawButton(canvas, item, index);
            return;
        }
        GameMenu::drawItem(canvas, item, index);
        if (item.adjust) return;
        const Binding binding{m_firstPlayer + index / rowsPerPlayer,
                              base::valuesOf<Control>[index % rowsPerPlayer]};
        Vec2 at{item.area.right() - 20, item.area.middle().y};
        if (binding == m_listening) {
            const bool takesButton = hasPads() && ui::takesButtons(binding.control);
            drawText(canvas, text(takesButton ? "controls.press_either" : "controls.press"), at,
                     {23, colors::ink, Align::Right, 340});
            return;
        }
        const std::vector<ui::Cap> caps = capsOf(binding);
        for (std::size_t cap = caps.size(); cap-- > 0;) {
            at.x -= ui::capWidth(canvas, caps[cap]) + 6;
            ui::drawCap(canvas, shell(), caps[cap], at, caps[cap].round ? colors::mist : colors::paper);
        }
    }

    bool hasPads() const { return !shell().controls.connectedPads().empty(); }

    std::vector<ui::Cap> capsOf(Binding binding) const {
        const ui::Controls& controls = shell().controls;
        std::vector<ui::Cap> caps;
        if (hasPads() && ui::takesButtons(binding.control)) {
            const platform::PadStyle style = controls.styleOf(controls.padInUse(binding.seat, playerCount()));
            for (const platform::PadControl button : controls.padBindings().buttonsFor(binding))
                caps.push_back(ui::capOf(button, style));
        }
        for (const platform::Key key : controls.bindings().keysFor(binding))
            caps.push_back(ui::capOf(shell(), key));
        return caps;
    }

    std::size_t m_firstPlayer = 0; // Of the two on show.
    std::optional<Binding> m_listening;
    std::string m_explanation;
};

} // namespace

void openControls(Game& game) {
    game.shell.scenes.push<ControlsScreen>(game);
}

} // namespace pothole::scenes
