#include "desktop.hpp"

#include "pothole/base/folder.hpp"

#include <csignal>
#include <thread>

namespace pothole::test {

namespace {

Desktop::Arguments serverArguments(const Desktop::Arguments& more) {
    Desktop::Arguments all{"-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

} // namespace

Desktop::Desktop(const Arguments& serverOptions)
    : m_server("Xvfb", serverArguments(serverOptions)), m_display(":" + m_server.readLine().value()) {}

Desktop::~Desktop() {
    m_game.reset();
    m_windowManager.reset();
    // Asked to end, it removes its socket.
    stopServer();
}

void Desktop::stopServer() {
    if (m_server.isRunning()) m_server.signal(SIGTERM);
    m_server.wait();
}

void Desktop::startWindowManager() {
    const std::string home = base::pathText(folder.path());
    m_windowManager.emplace(
        "openbox", Arguments{"--sm-disable", "--startup", "echo ready"},
        Process::Environment{{"DISPLAY", m_display}, {"XDG_CONFIG_HOME", home}, {"XDG_CACHE_HOME", home}});
    m_windowManager->readLineWith("ready");
}

Process& Desktop::launch(Arguments arguments, const std::filesystem::path& program,
                         const std::string& soundDriver) {
    if (!choosesSize) arguments.insert(arguments.end(), {"--size", "640x480"});
    arguments.insert(arguments.end(), {"--fps", "15", "--lang", "en", "--log-screens", "--data-dir",
                                       base::pathText(folder.path())});
    // Without a window manager, keys go to the window under the pointer. No menu item is at this spot.
    xdotool({"mousemove", "630", "100"});
    Process::Environment all{
        {"DISPLAY", m_display},
        {"XMODIFIERS", std::nullopt},
        {"POTHOLE_OPENGL", drawsWithOpenGl ? std::optional<std::string>("1") : std::nullopt},
        {"ALSOFT_DRIVERS", soundDriver}};
    all.insert(environment.begin(), environment.end());
    return m_game.emplace(program, arguments, all);
}

std::string Desktop::tool(const std::string& program, const Arguments& arguments) const {
    Process process(program, arguments, {{"DISPLAY", m_display}});
    return process.readAll();
}

void Desktop::expect(std::string_view screen) {
    const std::string line = m_game->readLine().value_or("the game has ended: " + m_game->errors());
    REQUIRE(line == "screen " + std::string(screen));
}

void Desktop::press(const std::string& key, std::string_view thenScreen) {
    xdotool({"key", key});
    expect(thenScreen);
}

platform::Image Desktop::screenshot() const {
    const auto pictures = [&] { return base::listFolder(folder.path() / "screenshots", ".png"); };
    const std::size_t before = pictures().size();
    xdotool({"key", "F12"});
    waitUntil("a screenshot", [&] { return pictures().size() > before; });
    return platform::readImage(pictures().back());
}

void Desktop::waitUntil(std::string_view what, const std::function<bool()>& isSo) {
    const auto deadline = std::chrono::steady_clock::now() + Process::patience;
    while (!isSo()) {
        if (std::chrono::steady_clock::now() > deadline) FAIL("waited in vain for ", what);
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

} // namespace pothole::test
