#pragma once

#include "pothole/ui/menu.hpp"

namespace pothole::ui {

/// An item as a menu usually draws it: its label and its value. For a screen with several cursors.
void drawRow(gfx::Canvas& canvas, const Shell& shell, const MenuItem& item, bool focused);

} // namespace pothole::ui
