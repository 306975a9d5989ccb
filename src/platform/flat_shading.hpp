#pragma once

#include <SFML/Graphics/Shader.hpp>

namespace pothole::platform {

/// Draws what OpenGL's fixed pipeline draws, but without correcting each pixel for perspective. A flat
/// picture has none, and a software renderer spends a twelfth of its time on it.
class FlatShading {
public:
    FlatShading();

    /// Null, which means the fixed pipeline, if the driver is too old.
    const sf::Shader* shaderFor(bool textured) const;

private:
    sf::Shader m_textured;
    sf::Shader m_plain;
    bool m_compiled;
};

} // namespace pothole::platform
