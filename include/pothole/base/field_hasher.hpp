#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/base/random.hpp"

#include <bit>
#include <string>
#include <type_traits>
#include <vector>

namespace pothole::base {

/// A third user of the descriptions in json_fields.hpp. It folds the values into 64 bits without spelling
/// them out, and gives the same number on every machine. It guards against accidents, not against forgery.
class FieldHasher {
public:
    template <class Value>
    static std::uint64_t hash(const Value& value) {
        FieldHasher hasher;
        hasher.add(value);
        return hasher.result();
    }

    std::uint64_t result() const { return scramble(m_hash); }

    template <class Value, class... Limits>
    void operator()(std::string_view /*key*/, const Value& value, const Limits&... /*limits*/) {
        add(value);
    }

    template <class Value, class... Limits>
    void withDefault(std::string_view /*key*/, const Value& value, const Limits&... /*limits*/) {
        add(value);
    }

    template <class Value, class... Limits>
    void sparse(std::string_view /*key*/, const Value& value, const std::type_identity_t<Value>& /*usual*/,
                const Limits&... /*limits*/) {
        add(value);
    }

    void format(int /*newest*/) const {}
    static bool isOlderThan(int /*format*/) { return false; }
    void require(bool /*holds*/, std::string_view /*cause*/) const {}

private:
    /// Each step can be undone, so two values that differ in a single word never hash alike.
    void addWord(std::uint64_t word) {
        constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15U;
        m_hash = (std::rotl(m_hash, 27) ^ word) * goldenRatio;
    }

    void add(Fixed value) { add(value.raw()); }
    void add(const std::string& text) { addWord(hashBytes(text)); }

    void add(const Random& random) {
        addWord(random.state);
        addWord(random.increment);
    }

    template <class Value>
    void add(const std::optional<Value>& value) {
        add(value.has_value());
        if (value) add(*value);
    }

    template <class Element>
    void add(const std::vector<Element>& list) {
        add(list.size());
        for (const Element& element : list) add(element);
    }

    template <class Enum, class Element>
    void add(const EnumMap<Enum, Element>& map) {
        for (const Element& element : map.values) add(element);
    }

    template <class Value>
    void add(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            addWord(static_cast<std::uint64_t>(value));
        } else {
            // A description serves the reader too, and so takes its value as changeable. Only the reader
            // changes it.
            fields(*this, const_cast<Value&>(value));
        }
    }

    std::uint64_t m_hash = 1;
};

} // namespace pothole::base
