#pragma once

#include "pothole/base/json_reader.hpp"
#include "pothole/gfx/atlas.hpp"
#include "thing.hpp"

namespace pothole::view {

/// One object of a scenery file. Its getters take the value for a key that is left out.
class Entry {
public:
    explicit Entry(base::JsonValue object) : json(std::move(object)) {}

    base::JsonValue json;

    /// Throws if it has any other: a slip of the pen would only show as something missing from the picture.
    void allowKeys(std::initializer_list<std::string_view> keys) const;

    bool flag(std::string_view key, bool otherwise = false) const;
    float number(std::string_view key, float otherwise) const;
    float share(std::string_view key, float otherwise) const;
    /// One number counts for both.
    gfx::Vec2 pair(std::string_view key, gfx::Vec2 otherwise = {}) const;
    Range range(std::string_view key, Range otherwise) const;
    std::optional<gfx::Color> color(std::string_view key) const;
    /// None if the key is left out.
    std::vector<Entry> entries(std::string_view key) const;

    template <class Enum>
    Enum choice(std::string_view key, Enum otherwise) const {
        const auto found = json.find(key);
        return found ? found->choice<Enum>() : otherwise;
    }
};

float numberOf(const base::JsonValue& json);
std::vector<float> numbersOf(const base::JsonValue& json, std::size_t count);
gfx::Color colorOf(const base::JsonValue& json);
/// A list's elements, or else the value itself.
std::vector<base::JsonValue> oneOrMore(const base::JsonValue& json, std::size_t most);

/// Looks sprites up for a scenery, and notes which pages they are on.
class SpriteShelf {
public:
    explicit SpriteShelf(const gfx::Atlas& atlas) : m_atlas(atlas) {}

    /// `where` takes the blame for a name that no page has.
    SpriteBag bag(std::string_view name, const base::JsonValue& where);
    SpriteBag bag(const base::JsonValue& name) { return bag(name.text(), name); }

    SpriteBag pages;

private:
    const gfx::Atlas& m_atlas;
};

} // namespace pothole::view
