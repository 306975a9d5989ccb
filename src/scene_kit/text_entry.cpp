#include "backdrop_menu.hpp"
#include "dialogs.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/telex.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using platform::Key;

constexpr float keyStep = 66;
constexpr float keyRowStep = 56;

/// Text that comes this soon, with no key pressed for it, is an input method letting go of driving keys.
constexpr float strayTextSeconds = 0.5F;

/// On screen, a tone is the letter "a" with that tone. In the order of their Telex keys.
constexpr std::u32string_view toneCaps = U"áàảãạ";
constexpr std::u32string_view toneCapKeys = U"sfrxj";

std::vector<std::u32string_view> keyRows(TextKind kind) {
    if (kind == TextKind::Digits) return {U"1234567890"};
    if (kind == TextKind::Nickname) return {U"abcdefghijklm", U"nopqrstuvwxyz", U"1234567890_"};
    if (kind == TextKind::Plain) return {U"abcdefghijklm", U"nopqrstuvwxyz", U"1234567890_.:-"};
    return {U"abcdefghijklm", U"nopqrstuvwxyz", U"ăâđêôơưáàảãạ", U"1234567890_.-"};
}

/// One field, filled from the real keyboard or from one on screen.
class TextEntry final : public BackdropMenu {
public:
    TextEntry(SceneContext& context, TextRequest request)
        : BackdropMenu(context, Background::SceneBelow), m_request(std::move(request)),
          m_letters(base::decodeUtf8(m_request.initial)),
          m_telex(isName() && shell().text.language() == "vi") {
        for (const Key key : base::valuesOf<Key>) {
            if (key <= Key::Numpad9 || key == Key::Space) {
                if (shell().controls.isHeld(key)) m_heldFromBefore.push_back(key);
            }
        }
        focusOnDone();
    }

    std::string_view name() const override { return "text"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        float y = isName() ? 290 : 340;
        for (const std::u32string_view row : keyRows(m_request.kind)) {
            const ui::Spacing places{
                {stage.middle().x - keyStep * real(row.size()) / 2 + 3, y, keyStep - 6, keyRowStep - 6},
                {keyStep, 0}};
            for (std::size_t column = 0; column < row.size(); ++column) {
                const char32_t letter = row[column];
                all.push_back({base::encodeUtf8({&letter, 1}), places[column],
                               [this, letter] { pressOnScreen(letter); }});
                if (isTone(letter)) continue;
                if (wantsCapital()) all.back().label = base::upperCase(all.back().label);
            }
            y += keyRowStep;
        }
        const std::size_t letterKeys = all.size();
        if (m_request.kind != TextKind::Digits)
            all.push_back({text("text.shift"), {}, [this] { m_shifted = !m_shifted; }});
        if (isName()) all.push_back({text("text.space"), {}, [this] { type(U' ', false); }});
        all.push_back({text("text.erase"), {}, [this] { erase(); }});
        all.push_back(
            {.label = text("text.done"), .select = [this] { finish(); }, .enabled = !typed().empty()});
        layOutButtons(std::span(all).subspan(letterKeys), y + 18);
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = BackdropMenu::hints();
        all.push_back({ui::Action::Extra, text("text.erase")});
        if (isName())
            all.push_back({ui::Action::Special, text(m_telex ? "text.telex_on" : "text.telex_off")});
        return all;
    }

    bool onRawInput(const platform::InputEvent& event) override {
        if (const auto* letter = std::get_if<platform::TextEvent>(&event)) {
            const bool trusted = m_keyJustPressed || (age() > strayTextSeconds && m_heldFromBefore.empty());
            m_keyJustPressed = m_keyJustPressed && m_heldFromBefore.empty();
            if (trusted && type(letter->letter, m_telex)) focusOnDone();
            return true;
        }
        const auto* key = std::get_if<platform::KeyEvent>(&event);
        if (!key) return false;
        if (!key->down) std::erase(m_heldFromBefore, key->key);
        if (key->down && key->key == Key::Backspace) erase();
        // Letters type here, even those that steer a menu elsewhere.
        const bool steers = (key->key >= Key::Up && key->key <= Key::Right) ||
                            (key->key >= Key::Enter && key->key <= Key::Delete);
        if (key->down && !steers && std::ranges::count(m_heldFromBefore, key->key) == 0)
            m_keyJustPressed = true;
        return !steers;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Extra) erase();
        if (event.action == ui::Action::Special) m_telex = isName() && !m_telex;
        if (event.action == ui::Action::Pause) focusOnDone();
        BackdropMenu::onAction(event);
    }

private:
    bool isName() const { return m_request.kind == TextKind::Name; }
    static bool isTone(char32_t cap) { return toneCaps.find(cap) != std::u32string_view::npos; }
    std::string typed() const { return std::string(base::trim(base::encodeUtf8(m_letters))); }
    void focusOnDone() { setFocus(items().size() - 1); }

    bool wantsCapital() const {
        const bool startsWord = m_suggested || m_letters.empty() || m_letters.back() == U' ';
        return (isName() && startsWord) != m_shifted;
    }

    bool allows(std::u32string_view letters) const {
        if (isName())
            return storage::isValidName(base::trim(base::encodeUtf8(letters))) && letters.front() != U' ';
        const std::u32string small = base::decodeUtf8(base::lowerAscii(base::encodeUtf8(letters)));
        const auto rows = keyRows(m_request.kind);
        return std::ranges::any_of(rows, [&](std::u32string_view row) {
            return row.find(small.back()) != std::u32string_view::npos;
        });
    }

    /// Why the field cannot hold these letters, of which the last is new. Empty if it can.
    std::string refusalOf(std::u32string_view letters) const {
        if (letters.size() > m_request.maxLetters) return text("text.too_long", m_request.maxLetters);
        if (!shell().resources().typeface.has(letters.back())) return text("text.not_in_font");
        if (allows(letters)) return "";
        return text(isName() ? "text.name_letters" : "text.only_these");
    }

    /// The first letter replaces the suggestion.
    bool type(char32_t letter, bool telex) {
        const std::u32string before = m_suggested && letter != U' ' ? U"" : m_letters;
        const std::u32string joined = telex ? ui::typeTelex(before, letter) : before + letter;
        const std::u32string after = base::decodeUtf8(base::composeAccents(base::encodeUtf8(joined)));
        if (letter < U' ') return false;
        m_refusal = refusalOf(after);
        if (!m_refusal.empty()) return false;
        m_letters = after;
        m_suggested = m_shifted = false;
        return true;
    }

    void pressOnScreen(char32_t cap) {
        if (isTone(cap)) {
            m_letters = ui::toggleTone(m_letters, toneCapKeys[toneCaps.find(cap)]);
            m_suggested = false;
        } else {
            type(wantsCapital() ? base::decodeUtf8(base::upperCase(base::encodeUtf8({&cap, 1}))).front()
                                : cap,
                 false);
        }
    }

    void erase() {
        if (!m_letters.empty()) m_letters.pop_back();
        m_refusal.clear();
        m_suggested = false;
    }

    void finish() {
        goBack();
        m_request.onDone(typed());
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, m_request.title, m_request.subtitle);
        const Rect field{290, isName() ? 156.F : 200.F, 700, 84};
        fillSlanted(canvas, field, colors::paper);
        const std::string shown = drawable(canvas.typeface(), base::encodeUtf8(m_letters));
        const float width = std::min(textWidth(canvas, shown, 46), field.width - 60);
        if (m_suggested && width > 0)
            fillSlanted(canvas, Rect::around(field.middle(), width + 20, 62), colors::gold.faded(0.6F));
        drawText(canvas, shown, field.middle(), {46, colors::ink, Align::Middle, field.width - 60});
        if (!m_suggested || width == 0)
            fillSlanted(canvas, {field.middle().x + width / 2 + 6, field.y + 18, 4, 48}, colors::red);
        const bool full = m_letters.size() >= m_request.maxLetters;
        drawText(canvas, fmt::format("{} / {}", m_letters.size(), m_request.maxLetters),
                 {field.right() + 22, field.middle().y}, {24, full ? colors::gold : colors::mist});
        const Vec2 note{stage.middle().x, field.bottom() + 24};
        if (!m_refusal.empty()) {
            drawText(canvas, m_refusal, note, {20, rgb(0xff9d94), Align::Middle});
        } else if (m_telex) {
            drawText(canvas, text("text.telex_example"), note, {20, colors::mist, Align::Middle});
        }
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (item.area.width > keyStep) {
            drawButton(canvas, item, index);
            return;
        }
        const bool tone = isTone(base::decodeUtf8(item.label).front());
        if (index != focus())
            fillSlanted(canvas, item.area, tone ? rgb(0x59452a) : colors::slate.faded(0.75F));
        drawText(canvas, item.label, item.area.middle() + Vec2{0, 2},
                 {30, index == focus() ? colors::ink : colors::paper, Align::Middle});
    }

    TextRequest m_request;
    std::u32string m_letters;
    std::string m_refusal; // Of the last letter typed.
    bool m_telex;
    bool m_suggested = true;
    bool m_shifted = false;
    bool m_keyJustPressed = false;
    std::vector<Key> m_heldFromBefore;
};

} // namespace

void openTextEntry(SceneContext& context, TextRequest request) {
    context.shell.scenes.push<TextEntry>(context, std::move(request));
}

} // namespace pothole::scenes
