#include "pothole/ui/menu.hpp"

#include "menu_row.hpp"
#include "pothole/base/text.hpp"

#include <limits>

namespace pothole::ui {
namespace {

using namespace gfx;

constexpr float fadeSeconds = 0.15F;
constexpr float padding = 20;

/// Where an adjustable item shows its value, between two pointers.
Rect valueAreaOf(const Rect& item) {
    const float width = std::min(item.width * 0.46F, 300.F);
    return {item.right() - width - 8, item.y, width, item.height};
}

/// How far apart two areas are across the direction of travel. 0 if they line up at all.
float sidewaysGap(const Rect& from, const Rect& to, Vec2 step) {
    const Rect shared = from.overlap(to);
    return std::max(0.F, 1 - (step.x != 0 ? shared.height : shared.width));
}

} // namespace

std::size_t neighbourOf(std::span<const MenuItem> items, std::size_t from, Action direction) {
    constexpr float wrapPenalty = 1e6F;
    const Vec2 step = stepOf(direction);
    const Rect& origin = items[from].area;
    std::size_t best = from;
    float bestScore = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Vec2 apart = items[index].area.middle() - origin.middle();
        const float along = apart.x * step.x + apart.y * step.y;
        const float across = std::abs(apart.x * step.y + apart.y * step.x);
        const float gap = sidewaysGap(origin, items[index].area, step);
        // Up and down reach every row. Left and right stay in theirs.
        const Rect shared = origin.overlap(items[index].area);
        if (step.x != 0 ? gap > 0 || std::abs(along) < 1 : shared.height > 0) continue;
        const float score = along + gap * 2 + across / 100 + (along < 0 ? wrapPenalty : 0);
        if (score < bestScore) std::tie(best, bestScore) = std::pair(index, score);
    }
    return best;
}

std::vector<MenuItem> Menu::currentItems() {
    std::vector<MenuItem> all = items();
    m_focus = std::min(m_focus, all.size() - 1);
    scrollTo(all[m_focus]);
    return all;
}

std::optional<Rect> Menu::shownArea(const MenuItem& item) const {
    if (!item.scrolls) return item.area;
    const Rect area = item.area.moved({0, -m_scroll});
    if (area.y < m_viewport.y - 1 || area.bottom() > m_viewport.bottom() + 1) return std::nullopt;
    return area;
}

void Menu::scrollTo(const MenuItem& item) {
    if (!item.scrolls) return;
    m_scroll =
        std::min(std::max(m_scroll, item.area.bottom() - m_viewport.bottom()), item.area.y - m_viewport.y);
}

void Menu::onAction(const ActionEvent& event) {
    const std::vector<MenuItem> all = currentItems();
    const MenuItem& item = all[m_focus];
    const int sideways = static_cast<int>(stepOf(event.action).x);
    if (sideways != 0 && item.adjust) {
        choose(item, sideways);
    } else if (isDirection(event.action)) {
        moveFocus(all, neighbourOf(all, m_focus, event.action));
    } else if (event.action == Action::Confirm || event.action == Action::Pause) {
        choose(item, item.select ? 0 : 1);
    } else if (event.action == Action::Back) {
        m_shell.mixer.play(audio::Effect::MenuBack);
        goBack();
    }
}

bool Menu::onPointer(const PointerEvent& event) {
    const std::vector<MenuItem> all = currentItems();
    if (event.kind == PointerEvent::Kind::Wheel) {
        moveFocus(all, event.notches > 0 ? std::max<std::size_t>(m_focus, 1) - 1
                                         : std::min(m_focus + 1, all.size() - 1));
        return true;
    }
    if (event.kind != PointerEvent::Kind::Move && !event.isClick()) return false;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const MenuItem& item = all[index];
        const auto area = shownArea(item);
        if (!area || !area->contains(event.at)) continue;
        moveFocus(all, index);
        if (!event.isClick()) return true;
        const Rect value = valueAreaOf(*area);
        const bool onValue = item.adjust && event.at.x >= value.x;
        if (onValue) {
            choose(item, event.at.x < value.middle().x - value.width / 4 ? -1 : 1);
        } else {
            choose(item, item.select ? 0 : 1);
        }
        return true;
    }
    return false;
}

void Menu::moveFocus(const std::vector<MenuItem>& all, std::size_t index) {
    if (index == m_focus) return;
    m_focus = index;
    scrollTo(all[index]);
    m_shell.mixer.play(audio::Effect::MenuMove);
    onFocusMoved();
}

void Menu::choose(const MenuItem& item, int adjustment) {
    const bool possible = item.enabled && (adjustment == 0 ? item.select != nullptr : item.adjust != nullptr);
    if (!possible) {
        m_shell.mixer.play(audio::Effect::MenuDenied);
    } else if (adjustment == 0) {
        m_shell.mixer.play(audio::Effect::MenuSelect);
        item.select();
    } else {
        item.adjust(adjustment);
        m_shell.mixer.play(audio::Effect::MenuMove);
    }
}

void Menu::goBack() {
    m_shell.scenes.pop();
}

void Menu::update(float seconds) {
    m_age += seconds;
    m_slide += seconds;
}

std::vector<Hint> Menu::hints() {
    return {{std::nullopt, text("hint.move")},
            {Action::Confirm, text("hint.select")},
            {Action::Back, text("hint.back")}};
}

std::vector<Rect> Menu::keptClear() {
    std::vector<Rect> areas;
    for (const MenuItem& item : items()) {
        if (const auto area = shownArea(item)) areas.push_back(*area);
    }
    return areas;
}

void Menu::draw(Canvas& canvas) {
    drawBackground(canvas);
    const Canvas::Scope scope(canvas);
    const float shown = ramp(m_age, 0, fadeSeconds);
    canvas.fade(shown);
    canvas.translate({std::round((1 - shown) * (1 - shown) * 24), 0});

    std::vector<MenuItem> all = currentItems();
    drawContent(canvas);
    const Rect focused = shownArea(all[m_focus]).value_or(all[m_focus].area);
    m_highlight = mix(m_highlight.value_or(focused), focused, easeShare(std::exchange(m_slide, 0.F), 0.018F));
    drawFocus(canvas, *m_highlight);
    drawScrollMarks(canvas, all);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const auto area = shownArea(all[index]);
        if (!area) continue;
        all[index].area = *area;
        drawItem(canvas, all[index], index);
    }
}

void Menu::drawScrollMarks(Canvas& canvas, const std::vector<MenuItem>& all) {
    const auto isBelow = [&](const MenuItem& item) {
        return !shownArea(item) && item.area.y - m_scroll > m_viewport.y;
    };
    const float x = m_viewport.middle().x;
    if (m_scroll > 1) drawPointer(canvas, m_shell, {x, m_viewport.y - 8}, Action::Up, colors::gold);
    if (std::ranges::any_of(all, isBelow))
        drawPointer(canvas, m_shell, {x, m_viewport.bottom() + 8}, Action::Down, colors::gold);
}

void Menu::drawFocus(Canvas& canvas, const Rect& area) {
    fillSlanted(canvas, area, colors::gold);
}

void Menu::drawItem(Canvas& canvas, const MenuItem& item, std::size_t index) {
    drawRow(canvas, m_shell, item, index == m_focus);
}

void drawRow(Canvas& canvas, const Shell& shell, const MenuItem& item, bool focused) {
    const float opacity = item.enabled ? 1 : 0.45F;
    const Color main = (focused ? colors::ink : colors::paper).faded(opacity);
    const Color second = (focused ? colors::ink : colors::mist).faded(opacity);
    const Rect& area = item.area;
    const float y = area.middle().y;
    const float size = std::min(std::round(area.height * 0.66F), 31.F);
    const float valueSize = std::clamp(size - 3, 19.F, 23.F);

    const Rect value = valueAreaOf(area);
    const float labelRoom = (item.adjust ? value.x - area.x : area.width - padding) - padding;
    const float labelWidth = drawText(canvas, base::upperCase(item.label), {area.x + padding, y},
                                      {size, main, Align::Left, labelRoom});
    if (item.adjust) {
        drawPointer(canvas, shell, {value.x + 14, y}, Action::Left, second);
        drawPointer(canvas, shell, {value.right() - 16, y}, Action::Right, second);
        drawText(canvas, item.value, {value.middle().x, y},
                 {valueSize, focused ? main : colors::gold.faded(opacity), Align::Middle, value.width - 56});
    } else {
        drawText(canvas, item.value, {area.right() - padding, y + 1},
                 {valueSize - 2, second, Align::Right, std::max(labelRoom - labelWidth - 14, 20.F)});
    }
}

} // namespace pothole::ui
