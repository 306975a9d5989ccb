#include "entry.hpp"

#include "pothole/base/error.hpp"
#include "view/units.hpp"

#include <charconv>

namespace pothole::view {

float numberOf(const base::JsonValue& json) {
    return toFloat(json.number(-10'000, 10'000));
}

std::vector<float> numbersOf(const base::JsonValue& json, std::size_t count) {
    std::vector<float> numbers(count);
    std::ranges::transform(json.elements(count, count), numbers.begin(), numberOf);
    return numbers;
}

gfx::Color colorOf(const base::JsonValue& json) {
    std::string text = json.text();
    if (text.size() == 7) text += "ff";
    std::uint32_t digits = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 9 || text[0] != '#' || std::from_chars(text.data() + 1, end, digits, 16).ptr != end)
        json.fail("must be a colour such as #ffc531");
    return gfx::rgb(digits >> 8U).faded(gfx::real(digits & 0xffU) / 255);
}

std::vector<base::JsonValue> oneOrMore(const base::JsonValue& json, std::size_t most) {
    return json.isList() ? json.elements(1, most) : std::vector{json};
}

void Entry::allowKeys(std::initializer_list<std::string_view> keys) const {
    for (const auto& [key, value] : json.members()) {
        if (!base::findName(std::span(keys), key)) value.fail("unknown key");
    }
}

bool Entry::flag(std::string_view key, bool otherwise) const {
    const auto found = json.find(key);
    return found ? found->boolean() : otherwise;
}

float Entry::number(std::string_view key, float otherwise) const {
    const auto found = json.find(key);
    return found ? numberOf(*found) : otherwise;
}

float Entry::share(std::string_view key, float otherwise) const {
    const auto found = json.find(key);
    return found ? toFloat(found->number(0, 1)) : otherwise;
}

gfx::Vec2 Entry::pair(std::string_view key, gfx::Vec2 otherwise) const {
    const auto found = json.find(key);
    if (!found) return otherwise;
    const std::vector<base::JsonValue> numbers = oneOrMore(*found, 2);
    return {numberOf(numbers.front()), numberOf(numbers.back())};
}

Range Entry::range(std::string_view key, Range otherwise) const {
    const auto [first, second] = pair(key, {otherwise.least, otherwise.most});
    return {std::min(first, second), std::max(first, second)};
}

std::optional<gfx::Color> Entry::color(std::string_view key) const {
    const auto found = json.find(key);
    return found ? std::optional(colorOf(*found)) : std::nullopt;
}

std::vector<Entry> Entry::entries(std::string_view key) const {
    const auto found = json.find(key);
    const auto elements = found ? found->elements(0, 200) : std::vector<base::JsonValue>{};
    return {elements.begin(), elements.end()};
}

SpriteBag SpriteShelf::bag(std::string_view name, const base::JsonValue& where) {
    if (m_atlas.find(name) == nullptr && m_atlas.find(fmt::format("{}_0", name)) == nullptr)
        where.fail(fmt::format("there is no sprite or thing called \"{}\"", name));
    SpriteBag variants = m_atlas.variants(name);
    if (std::ranges::count(pages, variants.front().page, &gfx::Sprite::page) == 0)
        pages.push_back(variants.front());
    return variants;
}

} // namespace pothole::view
