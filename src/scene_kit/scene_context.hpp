#pragma once

#include "pothole/base/random.hpp"
#include "pothole/storage/progress.hpp"
#include "pothole/ui/shell.hpp"

namespace pothole::scenes {

class RecordBook;

/// The moving picture behind the menus.
class MenuBackdrop {
public:
    virtual ~MenuBackdrop() = default;

    /// Goes back to wherever it likes, if a menu has held it at one place.
    virtual void roam() = 0;
    virtual void update(float seconds) = 0;
    /// With what is worth seeing at `middleX` on the stage.
    virtual void draw(gfx::Canvas& canvas, float middleX, const ui::Shell& shell) = 0;
};

/// All that a mini-game or a dialog gets of the Game, which owns it and outlives every scene.
struct SceneContext {
    ui::Shell& shell;
    MenuBackdrop& backdrop;
    storage::Progress& progress;
    base::Random& luck;
    const bool& loopbackOnly;
    RecordBook& records;
};

} // namespace pothole::scenes
