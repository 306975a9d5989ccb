#pragma once

#include "pothole/platform/window.hpp"

#include <functional>
#include <map>
#include <set>
#include <utility>

namespace pothole::test {

/// Shows nothing, and remembers what it was told.
class FakeWindow final : public platform::Window {
public:
    std::vector<platform::InputEvent> pending;
    platform::PixelSize pixels{1280, 720};
    platform::DisplayMode mode;
    std::map<platform::Key, std::string> layout; ///< Where it is not the American one.
    std::string copied;
    bool pointerVisible = true;
    std::set<platform::TextureId> textures;
    std::size_t texturesMade = 0;
    int framesPresented = 0;
    std::vector<platform::InputEvent> held; ///< What is really down, whatever events have been sent.
    std::function<void(std::size_t, platform::Rumble)> onRumble;

    std::vector<platform::InputEvent> takeEvents() override { return std::exchange(pending, {}); }
    std::vector<platform::InputEvent> heldControls() const override { return held; }
    void rumble(std::size_t pad, platform::Rumble rumble) override {
        if (onRumble) onRumble(pad, rumble);
    }
    std::string keyLabel(platform::Key key) const override {
        return layout.contains(key) ? layout.at(key) : std::string(base::nameOf(key));
    }
    std::string clipboard() const override { return copied; }
    bool setClipboard(const std::string& text) override {
        copied = text;
        return true;
    }

    platform::PixelSize size() const override { return pixels; }
    platform::PixelSize desktopSize() const override { return {3840, 2160}; }
    void setMode(const platform::DisplayMode& wanted) override { mode = wanted; }
    void setIcon(const platform::Image& /*icon*/) override {}
    void setPointerVisible(bool visible) override { pointerVisible = visible; }
    std::string rendererName() const override { return "fake"; }

    platform::TextureId createTexture(const platform::Image& /*image*/) override {
        return *textures.insert(texturesMade++).first;
    }
    void updateTexture(platform::TextureId /*texture*/, const platform::Image& /*image*/, int /*firstRow*/,
                       int /*rowCount*/) override {}
    void destroyTexture(platform::TextureId texture) override { textures.erase(texture); }
    void drawTriangles(std::span<const platform::Vertex> /*vertices*/, platform::TextureId /*texture*/,
                       const platform::DrawStyle& /*style*/) override {}

    platform::Image capture() override { return platform::Image::blank(pixels.width, pixels.height); }
    void present() override { ++framesPresented; }
};

} // namespace pothole::test
