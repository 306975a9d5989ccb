#ifdef _WIN32

#include "desktop.hpp"

#include <windows.h>

namespace pothole::platform::desktop {

std::optional<PixelRect> roomForWindow() {
    RECT area{};
    if (SystemParametersInfoW(SPI_GETWORKAREA, 0, &area, 0) == 0) return std::nullopt;
    RECT frame{};
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
    return PixelRect{area.left, area.top, area.right - area.left - (frame.right - frame.left),
                     area.bottom - area.top - (frame.bottom - frame.top)};
}

bool canFillScreen() {
    return true;
}

void fillScreen(sf::WindowHandle window, bool fill) {
    static WINDOWPLACEMENT before{.length = sizeof(WINDOWPLACEMENT)}; // There is only one window.
    const LONG_PTR style = GetWindowLongPtrW(window, GWL_STYLE);
    const LONG_PTR frame = WS_OVERLAPPEDWINDOW;
    if (!fill) {
        SetWindowLongPtrW(window, GWL_STYLE, style | frame);
        SetWindowPlacement(window, &before);
        SetWindowPos(window, nullptr, 0, 0, 0, 0, SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER);
        return;
    }
    MONITORINFO monitor{.cbSize = sizeof(MONITORINFO)};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    GetWindowPlacement(window, &before);
    // A window that stayed maximised would not be fitted to the desktop again on its return.
    SetWindowLongPtrW(window, GWL_STYLE, style & ~(frame | WS_MAXIMIZE));
    const RECT& screen = monitor.rcMonitor;
    SetWindowPos(window, nullptr, screen.left, screen.top, screen.right - screen.left,
                 screen.bottom - screen.top, SWP_FRAMECHANGED);
}

} // namespace pothole::platform::desktop

#endif
