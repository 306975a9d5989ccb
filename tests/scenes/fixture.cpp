#include "fixture.hpp"

#include "pothole/base/text.hpp"

#include <deque>

namespace pothole::test {
namespace {

/// Both in the order of Action.
constexpr std::array actionKeys{Key::Up,     Key::Down,   Key::Left, Key::Right,  Key::Enter,   Key::Escape,
                                Key::Escape, Key::Delete, Key::Tab,  Key::PageUp, Key::PageDown};
constexpr std::array actionButtons{PadControl::Up,           PadControl::Down,         PadControl::Left,
                                   PadControl::Right,        PadControl::South,        PadControl::East,
                                   PadControl::Start,        PadControl::West,         PadControl::North,
                                   PadControl::LeftShoulder, PadControl::RightShoulder};

std::optional<Key> keyThatTypes(char32_t letter) {
    if (letter == U' ') return Key::Space;
    const std::string cap = base::upperCase(base::encodeUtf8({&letter, 1}));
    const auto* const key = std::ranges::find(base::valuesOf<Key>, cap, base::nameOf<Key>);
    return key == base::valuesOf<Key>.end() ? std::nullopt : std::optional(*key);
}

/// The first step of the shortest way that changes no item's value, and leaves no row that holds the goal.
Action firstStepTowards(const std::vector<ui::MenuItem>& items, std::size_t from, std::size_t goal) {
    const bool isInRow = items[from].area.y == items[goal].area.y && !items[from].adjust;
    std::vector<std::optional<Action>> firstSteps(items.size());
    for (std::deque<std::size_t> open{from}; !open.empty(); open.pop_front()) {
        const std::size_t here = open.front();
        for (const Action direction : {Action::Down, Action::Up, Action::Right, Action::Left}) {
            if (items[here].adjust && direction >= Action::Left) continue;
            if (isInRow && direction < Action::Left) continue;
            const std::size_t next = ui::neighbourOf(items, here, direction);
            if (next == from || firstSteps[next]) continue;
            firstSteps[next] = firstSteps[here].value_or(direction);
            open.push_back(next);
        }
    }
    return firstSteps[goal].value_or(Action::Down);
}

} // namespace

scenes::Content& content() {
    static scenes::Content loaded(assetFolder());
    return loaded;
}

Fixture::Fixture(std::string language) : m_language(std::move(language)) {
    relaunch();
}

void Fixture::relaunch() {
    relaunch({.language = m_language});
}

void Fixture::relaunch(const ui::Overrides& overrides) {
    if (m_game) send(platform::CloseEvent{});
    m_game.reset();
    m_game = std::make_unique<scenes::Game>(content(), ui::Preferences(data(), overrides), window, sound);
    m_game->loopbackOnly = true;
    m_game->luck = base::Random::seeded(1);
    waitForFiles();
}

void Fixture::waitForFiles() const {
    shell().writing.wait();
    shell().reading.wait();
}

void Fixture::send(const platform::InputEvent& event) const {
    shell().handle(event);
    waitForFiles();
}

void Fixture::advance(float seconds, float framesPerSecond) const {
    const long frames = std::max(1L, std::lround(seconds * framesPerSecond));
    for (long frame = 0; frame < frames; ++frame) shell().update(seconds / gfx::real(frames));
    waitForFiles();
}

void Fixture::resize(platform::PixelSize size) {
    window.pixels = size;
    send(platform::ResizeEvent{});
}

void Fixture::press(Key key) const {
    hold(key);
    release(key);
}

void Fixture::type(std::string_view text) const {
    for (const char32_t letter : base::decodeUtf8(text)) {
        const auto key = keyThatTypes(letter);
        if (key) hold(*key);
        send(platform::TextEvent{letter});
        if (key) release(*key);
    }
}

void Fixture::compose(std::string_view text) const {
    for (const char32_t letter : base::decodeUtf8(text)) send(platform::TextEvent{letter});
}

void Fixture::hold(PadControl control, std::size_t pad) const {
    if (std::ranges::count(shell().controls.connectedPads(), pad) == 0)
        send(platform::PadPlugEvent{pad, true});
    send(platform::PadEvent{pad, control, true});
}

void Fixture::release(PadControl control, std::size_t pad) const {
    send(platform::PadEvent{pad, control, false});
}

void Fixture::press(PadControl control, std::size_t pad) const {
    hold(control, pad);
    release(control, pad);
}

platform::MouseMoveEvent Fixture::pixelOf(gfx::Vec2 at) const {
    const gfx::Vec2 origin = shell().canvas().fromWindow(0, 0);
    const gfx::Vec2 pixel = (at - origin) * (1000 / (shell().canvas().fromWindow(1000, 0).x - origin.x));
    return {static_cast<int>(std::lround(pixel.x)), static_cast<int>(std::lround(pixel.y))};
}

void Fixture::point(gfx::Vec2 at) const {
    send(pixelOf(at));
}

void Fixture::hold(MouseButton button, gfx::Vec2 at) const {
    send(platform::MouseButtonEvent{button, true, pixelOf(at).x, pixelOf(at).y});
}

void Fixture::release(MouseButton button, gfx::Vec2 at) const {
    send(platform::MouseButtonEvent{button, false, pixelOf(at).x, pixelOf(at).y});
}

void Fixture::click(gfx::Vec2 at, MouseButton button) const {
    point(at);
    hold(button, at);
    release(button, at);
}

void Fixture::act(Action action, Device device) const {
    const auto index = static_cast<std::size_t>(action);
    if (device == Device::Keyboard) {
        press(actionKeys.at(index));
    } else if (device == Device::Pad) {
        press(actionButtons.at(index));
    } else if (action == Action::Back || action == Action::Pause) {
        click({2, 2}, MouseButton::Right);
    } else {
        point({2, 2}); // The hints are laid out for the last device used.
        const std::vector<ui::Hint> hints = shell().scenes.top().hints();
        for (gfx::Vec2 at{ui::margin + 4, 682}; at.x < gfx::stage.width; at.x += 12) {
            if (ui::hintAt(shell().canvas(), shell(), hints, at) != action) continue;
            click(at + gfx::Vec2{4, 0});
            return;
        }
        base::fail("{} has no hint to click for action {}", screen(), index);
    }
}

std::string Fixture::screen() const {
    return std::string(shell().isRunning() ? shell().scenes.top().name() : "closed");
}

ui::Menu& Fixture::menu() const {
    auto* top = shell().isRunning() ? dynamic_cast<ui::Menu*>(&shell().scenes.top()) : nullptr;
    if (!top) base::fail("{} is not a menu", screen());
    return *top;
}

std::vector<std::string> Fixture::labels() const {
    std::vector<std::string> all;
    std::ranges::transform(menu().items(), std::back_inserter(all), &ui::MenuItem::label);
    return all;
}

std::size_t Fixture::indexOf(std::string_view label) const {
    const std::vector<std::string> all = labels();
    const auto found = std::ranges::find(all, shell().text(label));
    if (found == all.end()) base::fail("{} has no item \"{}\"", screen(), label);
    return static_cast<std::size_t>(found - all.begin());
}

ui::MenuItem Fixture::item(std::string_view label) const {
    return menu().items()[indexOf(label)];
}

void Fixture::moveTo(std::string_view label, Device device) const {
    moveToItem(indexOf(label), device);
}

void Fixture::choose(std::string_view label, Device device) const {
    chooseItem(indexOf(label), device);
}

gfx::Vec2 Fixture::spotOn(std::size_t index) const {
    // At the left, clear of the pointers of an adjustable item.
    const gfx::Rect area = menu().shownArea(menu().items().at(index)).value();
    return {area.x + 10, area.middle().y};
}

void Fixture::moveToItem(std::size_t index, Device device) const {
    const std::size_t count = menu().items().size();
    // A menu that has shrunk brings its focus back in when it is next drawn.
    if (menu().focus() >= count) shell().draw();
    for (std::size_t step = 0; menu().focus() != index; ++step) {
        if (step > 2 * count) base::fail("item {} of {} cannot be reached", index, screen());
        const std::vector<ui::MenuItem> items = menu().items();
        if (device != Device::Mouse) {
            // A long list may step through its rows in an order of its own.
            act(step < count ? firstStepTowards(items, menu().focus(), index) : Action::Down, device);
        } else if (menu().shownArea(items.at(index))) {
            point(spotOn(index));
        } else {
            send(platform::WheelEvent{index < menu().focus() ? 1.F : -1.F});
        }
    }
}

void Fixture::chooseItem(std::size_t index, Device device) const {
    moveToItem(index, device);
    if (device == Device::Mouse) {
        click(spotOn(index));
    } else {
        act(Action::Confirm, device);
    }
}

std::vector<gfx::TextRecord> Fixture::texts() const {
    std::vector<gfx::TextRecord> records;
    shell().canvas().onText = [&](const gfx::TextRecord& record) { records.push_back(record); };
    shell().draw();
    shell().canvas().onText = nullptr;
    return records;
}

std::string Fixture::words() const {
    std::string all;
    for (const gfx::TextRecord& record : texts()) all += record.text + ' ';
    return base::upperCase(all);
}

bool Fixture::shows(std::string_view text) const {
    return contains(words(), base::upperCase(shell().text(text)));
}

} // namespace pothole::test
