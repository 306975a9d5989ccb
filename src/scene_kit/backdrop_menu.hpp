#pragma once

#include "pothole/ui/menu.hpp"
#include "scene_context.hpp"

namespace pothole::scenes {

enum class Background : std::uint8_t {
    RaceBeside,  ///< The backdrop, with a dark side on the left for a list.
    RoadPreview, ///< The same, held at whatever the menu has it visit.
    RaceDimmed,
    SceneBelow, ///< Dimmed, for a screen over a race or another menu.
    Plain,
};

/// A menu of this game: what is behind it, and the kinds of item that several screens share.
class BackdropMenu : public ui::Menu {
public:
    BackdropMenu(SceneContext& context, Background background);

    bool isOpaque() const override { return m_background != Background::SceneBelow; }
    bool isAnimating() const override { return showsBackdrop(); }
    void onShow() override;
    void update(float seconds) override;
    void draw(gfx::Canvas& canvas) override;

protected:
    SceneContext& context() const { return m_context; }
    void drawBackground(gfx::Canvas& canvas) override;
    /// A screen over another one leaves the music as it is.
    virtual audio::Music music() const { return audio::Music::Menu; }

    /// Spreads items over one row in the middle of the stage, for `drawButton`.
    static void layOutButtons(std::span<ui::MenuItem> items, float y);
    void drawButton(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) const;
    /// A button that is underlined while its page shows, wherever the focus is.
    void drawTab(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index, bool isShown) const;

    /// For items that are cards: the focus is a frame round one.
    static void drawFrame(gfx::Canvas& canvas, const gfx::Rect& area, gfx::Color color = gfx::colors::gold);

    /// A card with a picture, the item's label and a few lines about it.
    void drawPictureCard(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index,
                         std::string_view sprite, std::string_view about) const;

private:
    bool showsBackdrop() const { return m_background < Background::SceneBelow; }

    SceneContext& m_context;
    Background m_background;
};

/// A label and a bar that is `share` full.
void drawRating(gfx::Canvas& canvas, std::string_view label, float share, const gfx::Rect& area);

} // namespace pothole::scenes
