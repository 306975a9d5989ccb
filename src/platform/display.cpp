#include "display.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#ifdef POTHOLE_X11
#include "x11_connection.hpp"
#endif

namespace pothole::platform {
namespace {

const std::function<void()>* finishWithoutDisplay = nullptr;
int statusWithoutDisplay = EXIT_FAILURE;

#ifdef POTHOLE_X11
/// Xlib's own handler calls exit(), which takes the sound library away from under its running threads.
[[noreturn]] int endWithoutDisplay(Display* /*display*/) {
    std::fputs("pothole: the connection to the display was lost\n", stderr);
    if (const auto* finish = std::exchange(finishWithoutDisplay, nullptr)) (*finish)();
    std::fflush(nullptr);
    std::_Exit(statusWithoutDisplay);
}
#endif

} // namespace

DisplayLossHandler::DisplayLossHandler(std::function<void()> finish) : m_finish(std::move(finish)) {
    finishWithoutDisplay = &m_finish;
    statusWithoutDisplay = EXIT_SUCCESS;
}

DisplayLossHandler::~DisplayLossHandler() {
    finishWithoutDisplay = nullptr;
}

void requireDisplay() {
#ifdef POTHOLE_X11
    const std::string name = base::os::environmentVariable("DISPLAY").value_or("");
    if (name.empty()) base::fail("no display: DISPLAY is not set. `pothole sim` races without one");
    Display* const display = xConnection();
    if (display == nullptr) base::fail("no display: cannot open \"{}\"", base::excerpt(name));
    XSetIOErrorHandler(endWithoutDisplay);
    int unused = 0;
    if (XQueryExtension(display, "GLX", &unused, &unused, &unused) == 0) {
        base::fail("the display \"{}\" has no OpenGL (GLX)", base::excerpt(name));
    }
#endif
}

} // namespace pothole::platform
