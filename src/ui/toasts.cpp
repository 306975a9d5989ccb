#include "pothole/ui/toasts.hpp"

#include "pothole/base/text.hpp"
#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"

#include <limits>

namespace pothole::ui {
namespace {

constexpr float toastTextSize = 20;
constexpr gfx::Vec2 toastPadding{18, 8};
constexpr float toastInset = 8; ///< From the edge of the stage.

/// The sizes that the message can be wrapped to, widest first.
std::vector<gfx::Vec2> toastSizes(gfx::Canvas& canvas, std::string_view message) {
    constexpr float widest = 1120;
    constexpr float tallest = 140;
    const float unwrapped = textWidth(canvas, message, toastTextSize) + 1;
    float longestWord = 0;
    for (const std::string_view word : base::words(message))
        longestWord = std::max(longestWord, textWidth(canvas, word, toastTextSize));
    std::vector<gfx::Vec2> sizes;
    for (const float limit : {widest, 720.F, 520.F, 320.F, 200.F}) {
        const float width = std::min(unwrapped, limit);
        const float height = paragraphHeight(canvas, message, toastTextSize, width) + 1;
        if (limit == widest || (limit < unwrapped && limit >= longestWord && height <= tallest))
            sizes.push_back(gfx::Vec2{width, std::min(height, tallest)} + toastPadding * 2);
    }
    return sizes;
}

/// From the bottom up, which in a race is behind the cars.
std::vector<gfx::Rect> toastPlaces(const std::vector<gfx::Vec2>& sizes) {
    constexpr int rowStep = 6;
    const gfx::Rect room = gfx::stage.grown(-toastInset);
    std::vector<gfx::Rect> places;
    for (int lift = 0; gfx::real(lift) < room.height; lift += rowStep) {
        for (const gfx::Vec2 size : sizes) {
            const float y = room.bottom() - gfx::real(lift) - size.y;
            if (y < room.y) continue;
            for (const float share : {0.5F, 0.75F, 1.F, 0.25F, 0.F})
                places.push_back({room.x + std::round((room.width - size.x) * share), y, size.x, size.y});
        }
    }
    return places;
}

float costOfCovering(const gfx::Rect& place, const std::vector<Obstacle>& obstacles) {
    float cost = 0;
    for (const auto& [area, weight] : obstacles) {
        const gfx::Rect covered = place.grown(4).overlap(area);
        if (!covered.isEmpty()) cost += covered.width * covered.height * weight;
    }
    return cost;
}

} // namespace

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

std::optional<gfx::Rect> Toasts::area() const {
    return m_queue.empty() ? std::nullopt : m_queue.front().area;
}

void Toasts::avoid(gfx::Canvas& canvas, const std::vector<Obstacle>& obstacles) {
    if (m_queue.empty()) return;
    Toast& toast = m_queue.front();
    // It moves only for a much better place, or a HUD's changing figures would chase it about.
    float best = toast.area ? costOfCovering(*toast.area, obstacles) / 2 : std::numeric_limits<float>::max();
    if (best == 0) return;
    for (const gfx::Rect& place : toastPlaces(toastSizes(canvas, toast.message))) {
        const float cost = costOfCovering(place, obstacles);
        if (cost >= best) continue;
        best = cost;
        toast.area = place;
        if (best == 0) return;
    }
}

void Toasts::draw(gfx::Canvas& canvas) const {
    using namespace gfx;
    if (m_queue.empty()) return;
    const Toast& toast = m_queue.front();
    const Rect box = toast.area ? *toast.area : toastPlaces(toastSizes(canvas, toast.message)).front();

    const Canvas::Scope scope(canvas);
    canvas.fade(
        std::min(ramp(toast.age, 0, 0.12F), ramp(toast.age, toast.duration(), toast.duration() - 0.25F)));
    fillRounded(canvas, box.grown(2), 10, toast.isProblem ? colors::red : colors::gold);
    fillRounded(canvas, box, 8, colors::ink);
    const Rect words =
        Rect::around(box.middle(), box.width - 2 * toastPadding.x + 0.5F, box.height - 2 * toastPadding.y);
    drawParagraph(canvas, toast.message, words, {.size = toastTextSize});
}

} // namespace pothole::ui
