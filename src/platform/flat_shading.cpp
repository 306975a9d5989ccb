#include "flat_shading.hpp"

#include <string>

namespace pothole::platform {
namespace {

constexpr const char* placeVertex = R"(#version 130
noperspective out vec4 tint;
noperspective out vec2 source;
void main() {
    gl_Position = ftransform();
    tint = gl_Color;
    source = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
})";

constexpr const char* shadeTextured = R"(#version 130
uniform sampler2D page;
noperspective in vec4 tint;
noperspective in vec2 source;
void main() { gl_FragColor = tint * texture(page, source); })";

constexpr const char* shadePlain = R"(#version 130
noperspective in vec4 tint;
void main() { gl_FragColor = tint; })";

bool compile(sf::Shader& shader, const std::string& shadeFragment) {
    return shader.loadFromMemory(std::string(placeVertex), shadeFragment);
}

} // namespace

FlatShading::FlatShading()
    : m_compiled(sf::Shader::isAvailable() && compile(m_textured, shadeTextured) &&
                 compile(m_plain, shadePlain)) {}

const sf::Shader* FlatShading::shaderFor(bool textured) const {
    if (!m_compiled) return nullptr;
    return textured ? &m_textured : &m_plain;
}

} // namespace pothole::platform
