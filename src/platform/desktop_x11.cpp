#ifdef POTHOLE_X11

#include "desktop.hpp"

#include <algorithm>
#include <vector>

// Last, for its macros.
#include "x11_connection.hpp"

#include <X11/extensions/Xrandr.h>

namespace pothole::platform::desktop {
namespace {

Atom atom(const char* name) {
    return XInternAtom(xConnection(), name, False);
}

/// The numbers that the window manager has put on the root window under this name.
std::vector<long> rootProperty(const char* name) {
    Atom type = 0;
    int bits = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(xConnection(), XDefaultRootWindow(xConnection()), atom(name), 0, 4096, False,
                       AnyPropertyType, &type, &bits, &count, &unread, &data);
    const auto* const first = reinterpret_cast<const long*>(data);
    std::vector<long> numbers(first, first + (bits == 32 ? count : 0));
    if (data != nullptr) XFree(data);
    return numbers;
}

PixelRect mainMonitor() {
    Display* const display = xConnection();
    const int screen = XDefaultScreen(display);
    PixelRect area{0, 0, XDisplayWidth(display, screen), XDisplayHeight(display, screen)};
    int major = 0;
    int minor = 0;
    if (XRRQueryExtension(display, &major, &minor) == 0 || XRRQueryVersion(display, &major, &minor) == 0 ||
        std::pair(major, minor) < std::pair(1, 5)) {
        return area;
    }
    int count = 0;
    XRRMonitorInfo* const monitors = XRRGetMonitors(display, XDefaultRootWindow(display), True, &count);
    // The primary one is listed first.
    if (count > 0) area = {monitors->x, monitors->y, monitors->width, monitors->height};
    if (monitors != nullptr) XRRFreeMonitors(monitors);
    return area;
}

} // namespace

std::optional<PixelRect> roomForWindow() {
    const PixelRect monitor = mainMonitor();
    const std::vector<long> free = rootProperty("_NET_WORKAREA");
    if (free.size() < 4) return monitor;
    const int left = std::max(monitor.x, static_cast<int>(free[0]));
    const int top = std::max(monitor.y, static_cast<int>(free[1]));
    const int right = std::min(monitor.x + monitor.width, static_cast<int>(free[0] + free[2]));
    const int bottom = std::min(monitor.y + monitor.height, static_cast<int>(free[1] + free[3]));
    if (right <= left || bottom <= top) return monitor;
    // A frame cannot be measured before its window exists. Those of the common desktops are thinner than
    // this.
    const int titleBar = std::max(40, monitor.height / 27);
    constexpr int borders = 8;
    return PixelRect{left, top, right - left - borders, bottom - top - titleBar};
}

bool canFillScreen() {
    return std::ranges::count(rootProperty("_NET_SUPPORTED"),
                              static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"))) > 0;
}

void fillScreen(sf::WindowHandle window, bool fill) {
    XEvent request{};
    request.xclient = {
        .type = ClientMessage, .window = window, .message_type = atom("_NET_WM_STATE"), .format = 32};
    request.xclient.data.l[0] = fill ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"));
    request.xclient.data.l[3] = 1; // From an ordinary program.
    XSendEvent(xConnection(), XDefaultRootWindow(xConnection()), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &request);
    XFlush(xConnection());
}

} // namespace pothole::platform::desktop

#endif
