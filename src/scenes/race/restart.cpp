#include "restart.hpp"

namespace pothole::scenes {
namespace {

std::optional<platform::Key> restartKey(const ui::Shell& shell) {
    for (const platform::Key key : {platform::Key::R, platform::Key::Delete}) {
        if (!shell.controls.bindings().jobOf(key)) return key;
    }
    return std::nullopt;
}

} // namespace

race::RaceSetup setupToRepeat(const Game& game, const storage::Run& run) {
    race::RaceSetup setup = setupOf(run.state, game.rules);
    if (setup.track) {
        setup.track->laps = setup.laps;
        setup.track->medalSeconds = run.medalSeconds;
    }
    return setup;
}

bool isRestartKey(const ui::Shell& shell, const platform::InputEvent& event) {
    const auto* pressed = std::get_if<platform::KeyEvent>(&event);
    return pressed != nullptr && pressed->down && pressed->key == restartKey(shell);
}

std::string restartHint(const ui::Shell& shell) {
    const auto key = restartKey(shell);
    if (!key || shell.controls.lastDevice() == ui::Device::Pad) return "";
    return shell.text("trial.restart_key", shell.window().keyLabel(*key));
}

} // namespace pothole::scenes
