#include "dock.hpp"

#include "pothole/base/text.hpp"

namespace pothole::scenes::sandbox {
namespace {

using namespace gfx;

constexpr float dockWidth = 250;
constexpr float commandHeight = 34;
constexpr float groupGap = 13;

} // namespace

Rect Dock::area() const {
    return {shell().canvas().bounds().right() - dockWidth, 0, dockWidth, stage.height};
}

std::vector<ui::MenuItem> Dock::items() {
    m_listed = m_commands();
    std::vector<ui::MenuItem> all;
    Rect row{area().x + 14, 74, dockWidth - 26, commandHeight};
    for (const Command& command : m_listed) {
        if (command.startsGroup) row.y += groupGap;
        const auto give = [this, command] {
            m_focused = m_focused && command.keepsFocus;
            command.perform();
        };
        all.push_back(
            {.label = text(command.label), .area = row, .select = give, .enabled = command.enabled});
        row.y += commandHeight;
    }
    return all;
}

std::vector<ui::Hint> Dock::hints() {
    std::vector<ui::Hint> all = Menu::hints();
    all.back().label = text("life.hint.board");
    return all;
}

void Dock::onAction(const ui::ActionEvent& event) {
    if (event.action == ui::Action::Special || event.action == ui::Action::Left) {
        goBack();
    } else {
        Menu::onAction(event);
    }
}

bool Dock::onShortcut(const platform::KeyEvent& key) {
    const std::vector<Command> commands = m_commands();
    const auto command = std::ranges::find(commands, key.key, &Command::key);
    // Ctrl+C must not clear the board.
    if (command == commands.end() || (key.ctrl ? key.key == platform::Key::C : command->needsCtrl))
        return false;
    shell().mixer.play(command->enabled ? audio::Effect::MenuMove : audio::Effect::MenuDenied);
    m_focused = m_focused && command->keepsFocus;
    if (command->enabled) command->perform();
    return true;
}

std::optional<ui::Cap> Dock::capFor(const Command& command) const {
    if (shell().controls.lastDevice() == ui::Device::Pad)
        return command.button ? std::optional(ui::capOf(shell(), *command.button)) : std::nullopt;
    if (command.needsCtrl) return ui::Cap{"CTRL+" + base::upperCase(base::nameOf(command.key))};
    return ui::capOf(shell(), command.key);
}

void Dock::drawBackground(Canvas& canvas) {
    const Rect whole = area();
    fillRect(canvas, whole, colors::ink);
    fillRect(canvas, {whole.x, 0, 3, whole.height}, m_focused ? colors::gold : colors::slate);
    drawText(canvas, base::upperCase(text("life.title")), {whole.x + 26, 42},
             {36, colors::gold, Align::Left, dockWidth - 46});
}

void Dock::drawFocus(Canvas& canvas, const Rect& row) {
    if (isLit()) Menu::drawFocus(canvas, row);
}

void Dock::drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) {
    const Rect& row = item.area;
    const Command& command = m_listed[index];
    if (command.startsGroup) fillRect(canvas, {row.x + 10, row.y - 7, row.width - 20, 2}, colors::slate);
    const Canvas::Scope scope(canvas);
    canvas.fade(item.enabled ? 1 : 0.4F);
    const bool lit = isLit() && index == focus();
    float end = row.right() - 10;
    if (const auto cap = capFor(command)) {
        end -= ui::capWidth(canvas, *cap);
        ui::drawCap(canvas, shell(), *cap, {end, row.middle().y}, lit ? colors::paper : colors::mist);
    }
    drawText(canvas, item.label, {row.x + 12, row.middle().y},
             {22, lit ? colors::ink : colors::paper, Align::Left, end - row.x - 18});
}

} // namespace pothole::scenes::sandbox
