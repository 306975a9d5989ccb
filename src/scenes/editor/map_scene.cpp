#include "map_scene.hpp"

#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes::editing {

using namespace gfx;
using platform::Key;

namespace {

const Button* buttonAt(const Buttons& buttons, Vec2 at) {
    const auto found =
        std::ranges::find_if(buttons, [at](const Button& button) { return button.area.contains(at); });
    return found == buttons.end() ? nullptr : &*found;
}

void drawCrosshair(Canvas& canvas, Vec2 at) {
    for (const auto& [width, color] : {std::pair(6.F, colors::ink), std::pair(2.5F, colors::gold)}) {
        strokeArc(canvas, at, 12, width, 0, 2 * pi, color);
        fillCircle(canvas, at, width / 2 + 0.5F, color);
    }
}

void drawMapNote(Canvas& canvas, const std::string& note) {
    const Rect strip = Rect::around({mapArea.middle().x, mapArea.bottom() - 22},
                                    std::min(textWidth(canvas, note, 19) + 36, mapArea.width - 16), 30);
    ui::drawPanel(canvas, strip);
    drawText(canvas, note, strip.middle(), {19, colors::paper, Align::Middle, strip.width - 20});
}

void drawMapFrame(Canvas& canvas) {
    const Canvas::Scope scope(canvas);
    canvas.setOpaque(true);
    const Rect& bounds = canvas.bounds();
    fillRect(canvas, {bounds.x, 0, mapArea.x - bounds.x, stage.height}, colors::ink);
    fillRect(canvas, {mapArea.right(), 0, bounds.right() - mapArea.right(), stage.height}, colors::ink);
    fillRect(canvas, {mapArea.x, 0, mapArea.width, mapArea.y}, colors::ink);
    fillRect(canvas, {mapArea.x, mapArea.bottom(), mapArea.width, stage.height - mapArea.bottom()},
             colors::ink);
}

} // namespace

bool MapScene::onRawInput(const platform::InputEvent& event) {
    const auto* key = std::get_if<platform::KeyEvent>(&event);
    if (key == nullptr || !key->down) return false;
    if (key->ctrl && key->key <= Key::Z) {
        release();
        onShortcut(base::nameOf(key->key));
    } else if (key->key == Key::Equal || key->key == Key::NumpadPlus) {
        zoom(2);
    } else if (key->key == Key::Minus || key->key == Key::NumpadMinus) {
        zoom(-2);
    } else if (key->key == Key::Home) {
        showAll();
    } else {
        return false;
    }
    return true;
}

void MapScene::onAction(const ui::ActionEvent& event) {
    if (isDirection(event.action) || event.action == ui::Action::Confirm ||
        event.action == ui::Action::Special || event.device == ui::Device::Pad)
        m_device = event.device;
    m_isPointerKnown |= m_device != ui::Device::Mouse;
    // A tap is one small step, and holding on is left to `steer`.
    if (isDirection(event.action) && m_steeredSeconds == 0) m_pointer += stepOf(event.action) * 2;
    if (event.action == ui::Action::Confirm) press(false);
}

bool MapScene::onPointer(const ui::PointerEvent& event) {
    using Kind = ui::PointerEvent::Kind;
    movePointerTo(event.at);
    m_device = ui::Device::Mouse;
    if (event.kind == Kind::Wheel) {
        zoom(static_cast<double>(event.notches));
    } else if (event.kind == Kind::Release) {
        release();
    } else if (event.isClick()) {
        press(true);
    } else if (event.isRightClick()) {
        release();
        if (!mapArea.contains(event.at)) return false;
        onRightClick();
    } else if (event.kind == Kind::Press && !m_press) {
        m_press = {m_pointer, m_view.toPlan(m_pointer), true, true};
    }
    return true;
}

void MapScene::onShow() {
    shell().mixer.playMusic(audio::Music::Calm);
}

void MapScene::update(float seconds) {
    steer(seconds);
    follow();
    if (m_press && !m_press->byMouse && !shell().controls.isHeld(ui::Action::Confirm)) release();
}

void MapScene::steer(float seconds) {
    Vec2 way;
    for (const ui::Action action : {ui::Action::Up, ui::Action::Down, ui::Action::Left, ui::Action::Right}) {
        if (shell().controls.isHeld(action)) way += stepOf(action);
    }
    // The letters that steer are also shortcuts.
    const bool steers =
        way != Vec2{} && !shell().controls.isHeld(Key::LeftCtrl) && !shell().controls.isHeld(Key::RightCtrl);
    m_steeredSeconds = steers ? m_steeredSeconds + seconds : 0;
    if (!steers) return;
    m_pointer += way * (seconds * mix(70, 620, ramp(m_steeredSeconds, 0.1F, 0.8F)));
    m_pointer = {std::clamp(m_pointer.x, 4.F, stage.width - 4),
                 std::clamp(m_pointer.y, 4.F, stage.height - 4)};
}

void MapScene::zoom(double steps) {
    m_view.zoom(std::pow(1.2, steps), isPointerOnMap() ? m_pointer : mapArea.middle());
}

bool MapScene::isPointerOnMap() {
    return m_isPointerKnown && mapArea.contains(m_pointer) && buttonAt(allButtons(), m_pointer) == nullptr;
}

void MapScene::press(bool byMouse) {
    release();
    const Buttons all = allButtons();
    if (const Button* button = buttonAt(all, m_pointer)) {
        shell().mixer.play(button->press ? audio::Effect::MenuSelect : audio::Effect::MenuDenied);
        if (button->press) button->press();
    } else if (mapArea.contains(m_pointer)) {
        m_followed = m_pointer;
        m_press = {m_pointer, onGrab() ? std::nullopt : std::optional(m_view.toPlan(m_pointer)), byMouse};
    }
}

void MapScene::follow() {
    if (!m_press || std::exchange(m_followed, m_pointer) == m_pointer) return;
    // A hand moves a little as it clicks.
    m_press->wasDragged |= (m_pointer - m_press->from).length() > (m_press->byMouse ? 4.F : 0.F);
    if (!m_press->wasDragged) return;
    if (m_press->heldGround) {
        m_view.pin(*m_press->heldGround, m_pointer);
    } else {
        onDrag();
    }
}

void MapScene::release() {
    follow();
    const auto ended = std::exchange(m_press, std::nullopt);
    if (!ended) return;
    if (!ended->heldGround) {
        onDrop(ended->wasDragged);
    } else if (!ended->wasDragged) {
        onGroundClick();
    }
}

Buttons MapScene::allButtons() {
    Buttons all = buttons();
    const auto add = [&](float x, float width, std::string label, std::function<void()> act) {
        all.push_back(textButton({mapArea.right() - x, mapArea.y + 8, width, 28}, std::move(label),
                                 ButtonLook::Plain, std::move(act), text("editor.zoom.tip")));
    };
    add(164, 34, "–", [this] { zoom(-2); });
    add(126, 34, "+", [this] { zoom(2); });
    add(88, 78, text("editor.zoom.all"), [this] { showAll(); });
    return all;
}

std::vector<Rect> MapScene::keptClear() {
    return {{0, 0, mapArea.x, stage.height},
            {mapArea.right(), 0, stage.width - mapArea.right(), stage.height}};
}

void MapScene::drawPointerHints(Canvas& canvas) {
    const Rect bar = ui::hintBarArea(canvas, shell(), hints());
    const ui::Device device = m_device;
    Vec2 at{bar.right() + 14, bar.middle().y};
    const auto drawHint = [&](const ui::Cap& cap, const std::string& label) {
        if (at.x + ui::capWidth(canvas, cap) + textWidth(canvas, label, 20) > mapArea.right() - 8) return;
        at.x += ui::drawCap(canvas, shell(), cap, at) + 8;
        at.x += drawText(canvas, label, at, {20, colors::mist}) + 22;
    };
    for (const PointerHint& hint : pointerHints()) {
        ui::Cap cap = device == ui::Device::Pad ? ui::capOf(shell(), platform::PadControl::South)
                                                : ui::capOf(shell(), Key::Enter);
        if (device == ui::Device::Mouse) {
            cap.label = base::upperCase(text(hint.isDrag ? "editor.hint.drag" : "editor.hint.click"));
        } else if (hint.isDrag) {
            cap.label = base::upperCase(text("editor.hint.hold", cap.label));
        }
        drawHint(cap, hint.label);
    }
    if (device == ui::Device::Mouse) drawHint({.label = "CTRL+Z"}, text("editor.undo"));
}

void MapScene::draw(Canvas& canvas) {
    {
        const Canvas::Scope scope(canvas);
        canvas.clip(mapArea);
        drawMap({canvas, shell().atlas(), m_view});
    }
    drawMapFrame(canvas);
    if (&shell().scenes.top() != this) return;

    drawText(canvas, base::upperCase(text("editor.title")), {20, 29}, {.size = 27, .maxWidth = 172});
    drawPanels(canvas);
    const Buttons all = allButtons();
    const Button* hovered = m_press ? nullptr : buttonAt(all, m_pointer);
    for (const Button& button : all) button.draw(canvas, &button == hovered);

    // It would hide what is dragged under it.
    if (!m_press || !m_press->wasDragged)
        drawMapNote(canvas, hovered != nullptr && !hovered->tip.empty() ? hovered->tip : advice());
    drawPointerHints(canvas);
    if (m_device != ui::Device::Mouse) drawCrosshair(canvas, m_pointer);
}

} // namespace pothole::scenes::editing
