#include "editor.hpp"

#include "pickers.hpp"

namespace pothole::scenes::sandbox {
namespace {

using platform::Key;
using platform::PadControl;

Pattern welcomePattern(ui::Shell& shell) {
    Pattern pattern;
    shell.attempt("problem.read", [&](storage::Notices&) { pattern = readClassic(shell, "welcome"); });
    return pattern;
}

} // namespace

Editor::Editor(SceneContext& context, const gfx::Rect& boardArea)
    : simulation(welcomePattern(context.shell)), camera(boardArea), brush(simulation, camera),
      files(context, simulation, camera, brush), m_context(context) {
    camera.fit(simulation.pattern());
    simulation.run();
}

std::vector<Command> Editor::commands() {
    std::vector<Command> all;
    addTimeCommands(all);
    addEditCommands(all);
    all.push_back(
        {.label = "life.open", .key = Key::O, .perform = [this] { files.askToOpen(); }, .startsGroup = true});
    all.push_back(
        {.label = "life.save", .key = Key::S, .perform = [this] { files.askToSave(); }, .needsCtrl = true});
    all.push_back({"life.paste", Key::V, [this] { files.paste(); }});
    // A file that arrives must not sweep away what was done while it was awaited.
    for (Command& command : all) command.enabled = command.enabled && !files.isBusy() && !brush.isDown();
    return all;
}

void Editor::addTimeCommands(std::vector<Command>& all) {
    const std::size_t speed = simulation.speed();
    all.push_back({.label = simulation.isRunning() ? "life.pause" : "life.run",
                   .key = Key::Space,
                   .perform = [this] { toggleRunning(); },
                   .button = PadControl::Start});
    all.push_back({"life.step", Key::N, [this] { simulation.step(); }});
    if (brush.tool() != Tool::Stamp) all.back().button = PadControl::West;
    all.push_back({"life.slower", Key::Minus, [this, speed] { simulation.setSpeed(speed - 1); }, speed > 0});
    all.push_back({"life.faster", Key::Equal, [this, speed] { simulation.setSpeed(speed + 1); },
                   speed + 1 < Simulation::speedCount});
    all.push_back({"life.rewind", Key::Home, [this] { simulation.rewind(); }, simulation.canRewind()});
    all.push_back({"life.fit", Key::F, [this] { camera.fit(simulation.pattern()); }});
    for (Command& command : all) command.keepsFocus = true;
}

void Editor::addEditCommands(std::vector<Command>& all) {
    const bool stamping = brush.tool() == Tool::Stamp;
    const Tool otherTool = brush.tool() == Tool::Pencil ? Tool::Eraser : Tool::Pencil;
    all.push_back(
        {.label = "life.patterns", .key = Key::P, .perform = [this] { browseShelf(); }, .startsGroup = true});
    all.push_back({"life.turn", Key::R, [this] { turnStamp(); }, stamping});
    if (stamping) all.back().button = PadControl::West;
    all.push_back({"life.mirror", Key::M, [this] { brush.hold(brush.stamp().mirrored()); }, stamping});
    all.push_back({otherTool == Tool::Eraser ? "life.eraser" : "life.pencil", Key::E,
                   [this, otherTool] { brush.take(otherTool); }});

    all.push_back(
        {.label = "life.random", .key = Key::X, .perform = [this] { fillAtRandom(); }, .startsGroup = true});
    all.push_back({"life.clear", Key::C, [this] { clear(); }});
    all.push_back({"life.undo", Key::Z, [this] { simulation.undo(); }, simulation.canUndo()});
    all.back().keepsFocus = true;
    all.push_back({"life.redo", Key::Y, [this] { simulation.redo(); }, simulation.canRedo()});
    all.back().keepsFocus = true;
}

void Editor::toggleRunning() {
    simulation.isRunning() ? simulation.pause() : simulation.run();
}

void Editor::browseShelf() {
    m_context.shell.attempt("problem.read", [this](storage::Notices&) {
        openShelf(m_context, m_shelfFocus, [this](const Pattern& classic) {
            if (Brush::canHold(classic)) brush.hold(classic);
        });
    });
}

void Editor::fillAtRandom() {
    m_context.shell.attempt("life.edit_failed", [this](storage::Notices&) {
        const Pattern soup = brush.scatter(m_context.luck);
        if (!camera.showsCells()) camera.fit(soup);
    });
}

void Editor::clear() {
    simulation.pause();
    simulation.edit({});
    if (!camera.showsCells()) camera.fit({});
}

} // namespace pothole::scenes::sandbox
