#include "pothole/ui/toasts.hpp"

#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"

namespace pothole::ui {

float Toasts::Toast::duration() const {
    return std::min(2.5F + gfx::real(message.size()) / 30, 9.F);
}

void Toasts::add(Toast toast) {
    constexpr std::size_t longestQueue = 8;
    // Good news gives way to whatever comes next. Problems wait their turn.
    std::erase_if(m_queue, [](const Toast& old) { return !old.isProblem; });
    const bool known = std::ranges::count(m_queue, toast.message, &Toast::message) > 0;
    if (!known && m_queue.size() < longestQueue) m_queue.push_back(std::move(toast));
}

void Toasts::update(float seconds) {
    if (m_queue.empty()) return;
    m_queue.front().age += seconds;
    if (m_queue.front().age > m_queue.front().duration()) m_queue.pop_front();
}

std::string_view Toasts::showing() const {
    return m_queue.empty() ? std::string_view() : m_queue.front().message;
}

std::vector<std::string> Toasts::unseenProblems() const {
    std::vector<std::string> messages;
    for (const Toast& toast : m_queue) {
        if (toast.isProblem && toast.age < 1) messages.push_back(toast.message);
    }
    return messages;
}

void Toasts::draw(gfx::Canvas& canvas) const {
    using namespace gfx;
    if (m_queue.empty()) return;
    const Toast& toast = m_queue.front();
    // At the very bottom, behind the cars and not on the road ahead.
    constexpr float size = 20;
    constexpr float widest = 1120;
    const float width = textWidth(canvas, toast.message, size) + 1;
    const float height = width > widest ? 86 : 32;
    const Rect words{stage.middle().x - std::min(width, widest) / 2, stage.height - 22 - height,
                     std::min(width, widest), height};

    const Canvas::Scope scope(canvas);
    canvas.fade(
        std::min(ramp(toast.age, 0, 0.12F), ramp(toast.age, toast.duration(), toast.duration() - 0.25F)));
    const Rect box{words.x - 24, words.y - 12, words.width + 48, words.height + 20};
    fillRounded(canvas, box.grown(2), 10, toast.isProblem ? colors::red : colors::gold);
    fillRounded(canvas, box, 8, colors::ink);
    drawParagraph(canvas, toast.message, words, {.size = size});
}

} // namespace pothole::ui
