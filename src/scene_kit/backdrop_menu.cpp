#include "backdrop_menu.hpp"

#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

bool isOverRace(const ui::SceneStack& scenes) {
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        if (scenes.at(index).name() == "race" || scenes.at(index).name() == "online-race") return true;
    }
    return false;
}

} // namespace

BackdropMenu::BackdropMenu(SceneContext& context, Background background)
    : Menu(context.shell), m_context(context), m_background(background) {}

void BackdropMenu::onShow() {
    // Settings opened from a paused race should not start another race behind them.
    if (isOverRace(shell().scenes)) {
        if (showsBackdrop()) m_background = Background::SceneBelow;
        return;
    }
    if (isOpaque()) shell().mixer.playMusic(music());
    if (m_background == Background::RaceBeside) m_context.backdrop.roam();
}

void BackdropMenu::update(float seconds) {
    Menu::update(seconds);
    if (showsBackdrop()) m_context.backdrop.update(seconds);
}

void BackdropMenu::draw(gfx::Canvas& canvas) {
    // Under another screen only the picture behind it shows: two layers of words would be hard to read.
    if (&shell().scenes.top() == this) {
        Menu::draw(canvas);
    } else if (isOpaque()) {
        drawBackground(canvas);
    }
}

void BackdropMenu::drawBackground(gfx::Canvas& canvas) {
    using namespace gfx;
    const Rect& bounds = canvas.bounds();
    if (showsBackdrop())
        m_context.backdrop.draw(canvas, m_background == Background::RoadPreview ? 690 : 920, shell());
    if (m_background == Background::RaceBeside || m_background == Background::RoadPreview) {
        const float solidTo = m_background == Background::RoadPreview ? 440 : 380;
        const float fadeWidth = m_background == Background::RoadPreview ? 110 : 300;
        fillRightward(canvas, {bounds.x, 0, solidTo - bounds.x, stage.height}, colors::ink.faded(0.96F),
                      colors::ink.faded(0.88F));
        fillRightward(canvas, {solidTo, 0, fadeWidth, stage.height}, colors::ink.faded(0.88F), colors::none);
    } else if (m_background == Background::Plain) {
        fillDownward(canvas, bounds, rgb(0x1b2436), colors::ink);
    } else {
        fillDownward(canvas, bounds, colors::ink.faded(0.76F), colors::ink.faded(0.86F));
    }
}

void BackdropMenu::layOutButtons(std::span<ui::MenuItem> items, float y) {
    constexpr float usualStep = 264;
    constexpr float gap = 14;
    constexpr float room = gfx::stage.width - 2 * ui::margin + gap;
    // Where they are too many for their usual width, they share the row by the length of their labels.
    const auto weightOf = [](const ui::MenuItem& item) {
        return gfx::real(base::decodeUtf8(item.label).size() + 4);
    };
    float weights = 0;
    for (const ui::MenuItem& item : items) weights += weightOf(item);
    const float usualWidth = usualStep * gfx::real(items.size());
    float x = gfx::stage.middle().x - (std::min(usualWidth, room) - gap) / 2;
    for (ui::MenuItem& item : items) {
        const float step = usualWidth <= room ? usualStep : room * weightOf(item) / weights;
        item.area = {x, y, step - gap, 48};
        x += step;
    }
}

void BackdropMenu::drawButton(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) const {
    using namespace gfx;
    const bool focused = index == focus();
    if (!focused) fillSlanted(canvas, item.area, colors::slate.faded(0.75F));
    drawText(canvas, base::upperCase(item.label), item.area.middle(),
             {26, (focused ? colors::ink : colors::paper).faded(item.enabled ? 1 : 0.45F), Align::Middle,
              item.area.width - 28});
}

void BackdropMenu::drawTab(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index,
                           bool isShown) const {
    drawButton(canvas, item, index);
    const gfx::Rect& tab = item.area;
    if (isShown) gfx::fillSlanted(canvas, {tab.x - 4, tab.bottom() + 2, tab.width, 4}, gfx::colors::gold);
}

void BackdropMenu::drawFrame(gfx::Canvas& canvas, const gfx::Rect& area, gfx::Color color) {
    gfx::strokeRect(canvas, area.grown(5), 5, color);
}

void BackdropMenu::drawPictureCard(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index,
                                   std::string_view sprite, std::string_view about) const {
    using namespace gfx;
    const Rect& area = item.area;
    const bool focused = index == focus();
    const Sprite& picture = shell().atlas()[sprite];
    const float scale = std::min(1.F, (area.width - 12) / picture.source.width);
    const float height = picture.source.height * scale;
    const float below = area.y + 13 + height;
    ui::drawCard(canvas, area);
    canvas.sprite(picture, {area.middle().x, below - height / 2},
                  {colors::white.shaded(focused ? 1 : 0.7F), scale});
    // The label gets what room the explanation leaves.
    const Rect words{area.x + 18, area.bottom() - 134, area.width - 36, 122};
    drawParagraph(canvas, base::upperCase(item.label),
                  {words.x, below + 11, words.width, words.y - below - 15},
                  {.size = 28, .color = focused ? colors::gold : colors::paper});
    drawParagraph(canvas, about, words, {.size = 21, .color = colors::mist});
}

void drawRating(gfx::Canvas& canvas, std::string_view label, float share, const gfx::Rect& area) {
    using namespace gfx;
    constexpr int segments = 10;
    const float labelWidth = std::max(area.width * 0.44F, 122.F);
    drawText(canvas, base::upperCase(label), {area.x, area.middle().y},
             {18, colors::mist, Align::Left, labelWidth - 8});
    const float step = (area.width - labelWidth) / segments;
    for (int segment = 0; segment < segments; ++segment) {
        const bool lit = segment == 0 || real(segment) + 0.5F < share * segments;
        fillSlanted(canvas, {area.x + labelWidth + step * real(segment), area.y, step - 3, area.height},
                    lit ? colors::gold : colors::slate, 0.25F);
    }
}

} // namespace pothole::scenes
