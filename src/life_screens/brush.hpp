#pragma once

#include "camera.hpp"

namespace pothole::scenes::sandbox {

enum class Tool : std::uint8_t { Pencil, Eraser, Stamp };

/// What the player holds, and what it does to the cells under the cursor.
class Brush {
public:
    Brush(Simulation& simulation, const Camera& camera) : m_simulation(simulation), m_camera(camera) {}

    Tool tool() const { return m_tool; }
    void take(Tool tool);

    /// Whether a pattern is small enough to be turned and stamped between two frames.
    static bool canHold(const Pattern& pattern);
    void hold(const Pattern& stamp);
    /// Its box starts at the origin.
    const Pattern& stamp() const { return m_stamp; }

    /// The cells that a press would touch. Nothing where the tool cannot be used.
    std::optional<life::Box> reach() const;

    /// Stamps, or starts a stroke. A pencil that starts on a live cell erases. Throws base::Error.
    void press();
    /// Carries a stroke on to the cursor, leaving no gap however far that has moved.
    void drag();
    void lift() { m_stroke.reset(); }
    bool isDown() const { return m_stroke.has_value(); }

    /// Scatters cells over the middle of the view, and returns them. Throws base::Error.
    Pattern scatter(base::Random& random);

private:
    struct Stroke {
        Cell end;
        bool alive;
    };

    std::int64_t tipRadius() const;
    Pattern strokedTo(Cell end) const;

    Simulation& m_simulation;
    const Camera& m_camera;
    Tool m_tool = Tool::Pencil;
    Pattern m_stamp;
    std::optional<Stroke> m_stroke;
};

} // namespace pothole::scenes::sandbox
