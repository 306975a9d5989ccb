#pragma once

namespace pothole::ui {

/// For a scene that other people depend on. It gets time wherever it is in the stack, and whether or not the
/// window has focus: the lowest first, and all before the top scene's `update`.
class Unceasing {
public:
    virtual ~Unceasing() = default;

    virtual void runOn(float seconds) = 0;
};

} // namespace pothole::ui
