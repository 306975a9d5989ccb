#include "display_check.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#ifdef POTHOLE_X11
#include <X11/Xlib.h>
#endif

namespace pothole::platform {

void requireDisplay() {
#ifdef POTHOLE_X11
    const std::string name = base::os::environmentVariable("DISPLAY").value_or("");
    if (name.empty()) base::fail("no display: DISPLAY is not set. `pothole sim` races without one");
    // Kept open: an X server resets when its last client leaves, and would turn SFML away meanwhile.
    static Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) base::fail("no display: cannot open \"{}\"", base::excerpt(name));
    int unused = 0;
    if (XQueryExtension(display, "GLX", &unused, &unused, &unused) == 0) {
        base::fail("the display \"{}\" has no OpenGL (GLX)", base::excerpt(name));
    }
#endif
}

} // namespace pothole::platform
