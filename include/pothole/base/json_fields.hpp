#pragma once

#include "pothole/base/json_reader.hpp"
#include "pothole/base/json_writer.hpp"
#include "pothole/base/random.hpp"

#include <concepts>

/// One description of a struct serves both reading and writing, so the two cannot drift apart:
///
///     template <class Io>
///     void fields(Io& io, Section& section) {
///         io("length", section.length, 1, 5000);   // with the range that reading accepts
///         io.withDefault("terrain", section.terrain);
///     }
///
/// A field may be a number, bool, string, named enum, another such struct, or an optional, vector or EnumMap
/// of those. A vector takes a Count before the limits of its elements.
namespace pothole::base {

struct Count {
    std::size_t min;
    std::size_t max;
};

class FieldReader {
public:
    /// Reads `value`, and adds a line to `warnings` for each key that nothing asked for.
    template <class Value, class... Limits>
    static void read(const JsonValue& json, std::vector<std::string>* warnings, Value& value,
                     Limits... limits) {
        FieldReader(json, warnings, std::nullopt).take(value, limits...);
    }

    template <class Value, class... Limits>
    void operator()(std::string_view key, Value& value, Limits... limits) {
        m_keys.push_back(key);
        readPart(m_json[key], value, limits...);
    }

    template <class Value, class... Limits>
    void operator()(std::string_view key, std::optional<Value>& value, Limits... limits) {
        m_keys.push_back(key);
        if (const auto json = m_json.find(key)) readPart(*json, value.emplace(), limits...);
    }

    /// A field that keeps its value when the key is absent.
    template <class Value, class... Limits>
    void withDefault(std::string_view key, Value& value, Limits... limits) {
        m_keys.push_back(key);
        if (const auto json = m_json.find(key)) readPart(*json, value, limits...);
    }

    /// The same, but also left out of the file while it has its `usual` value. A field that is added this way
    /// changes no file, and no hash of one, that does not use it.
    template <class Value, class... Limits>
    void sparse(std::string_view key, Value& value, const std::type_identity_t<Value>& usual,
                Limits... limits) {
        value = usual;
        withDefault(key, value, limits...);
    }

    /// A key that is another reader's business. Whatever it holds, it brings no warning.
    void ignore(std::string_view key) { m_keys.push_back(key); }

    /// Comes first, so that a file from a newer release is refused for that and not for its content.
    void format(int newest) {
        m_keys.emplace_back("format");
        m_json.format(newest);
    }

    /// From here down, read the file as its `format` has it, if it names one. Keys that came later are then
    /// unknown, as they were to the release that it was written for.
    void keepToFormat(int newest) {
        if (m_json.find("format")) m_format = m_json.format(newest);
    }
    bool isOlderThan(int format) const { return m_format && *m_format < format; }

    /// For what a range cannot say.
    void require(bool holds, std::string_view cause) const {
        if (!holds) m_json.fail(cause);
    }

private:
    FieldReader(const JsonValue& json, std::vector<std::string>* warnings, std::optional<int> format)
        : m_json(json), m_warnings(warnings), m_format(format) {}

    template <class Value, class... Limits>
    void readPart(const JsonValue& json, Value& value, Limits... limits) const {
        FieldReader(json, m_warnings, m_format).take(value, limits...);
    }

    void take(bool& value) const { value = m_json.boolean(); }
    void take(int& value, int low, int high) const { value = m_json.integer(low, high); }
    void take(std::int64_t& value, std::int64_t low, std::int64_t high) const {
        value = m_json.bigInteger(low, high);
    }
    void take(Fixed& value, Fixed low, Fixed high) const { value = m_json.number(low, high); }
    void take(std::string& value, int maxBytes = 200) const {
        value = m_json.text(static_cast<std::size_t>(maxBytes));
    }
    void take(Random& value) const;

    template <class Element, class... Limits>
    void take(std::vector<Element>& list, Count count, Limits... limits) const {
        list.clear();
        for (const JsonValue& json : m_json.elements(count.min, count.max)) {
            readPart(json, list.emplace_back(), limits...);
        }
    }

    template <class Enum, class Element, class... Limits>
    void take(EnumMap<Enum, Element>& map, Limits... limits) {
        for (const Enum key : valuesOf<Enum>) {
            if constexpr (std::same_as<Element, int>) {
                withDefault(nameOf(key), map[key], limits...);
            } else {
                (*this)(nameOf(key), map[key], limits...);
            }
        }
        warnOfOtherKeys();
    }

    template <NamedEnum Enum>
    void take(Enum& value) const {
        value = m_json.choice<Enum>();
    }

    template <class Value>
        requires requires(FieldReader& io, Value& described) { fields(io, described); }
    void take(Value& value) {
        fields(*this, value);
        warnOfOtherKeys();
    }

    void warnOfOtherKeys() const;

    const JsonValue& m_json;
    std::vector<std::string>* m_warnings;
    std::optional<int> m_format;
    std::vector<std::string_view> m_keys;
};

class FieldWriter {
public:
    /// Containers nested deeper than `indentedLevels` stay on one line.
    template <class Value>
    static std::string write(Value value, int indentedLevels) {
        FieldWriter writer(indentedLevels);
        writer.put(value);
        return writer.m_json.finish();
    }

    template <class Value, class... Limits>
    void operator()(std::string_view key, Value& value, Limits... /*limits*/) {
        m_json.key(key);
        put(value);
    }

    template <class Value, class... Limits>
    void operator()(std::string_view key, std::optional<Value>& value, Limits... /*limits*/) {
        if (value) (*this)(key, *value);
    }

    template <class Value, class... Limits>
    void withDefault(std::string_view key, Value& value, Limits... /*limits*/) {
        (*this)(key, value);
    }

    template <class Value, class... Limits>
    void sparse(std::string_view key, Value& value, const std::type_identity_t<Value>& usual,
                Limits... /*limits*/) {
        if (value != usual) (*this)(key, value);
    }

    void format(int newest) { m_json.key("format").integer(newest); }
    static bool isOlderThan(int /*format*/) { return false; }
    void require(bool /*holds*/, std::string_view /*cause*/) const {}

private:
    explicit FieldWriter(int indentedLevels) : m_levelsLeft(indentedLevels) {}

    void put(bool& value) { m_json.boolean(value); }
    void put(int& value) { m_json.integer(value); }
    void put(std::int64_t& value) { m_json.integer(value); }
    void put(Fixed& value) { m_json.number(value); }
    void put(std::string& value) { m_json.text(value); }
    void put(Random& value);

    template <class Element>
    void put(std::vector<Element>& list) {
        m_json.beginArray(enter());
        for (Element& element : list) put(element);
        leave();
    }

    template <class Enum, class Element>
    void put(EnumMap<Enum, Element>& map) {
        m_json.beginObject(enter());
        for (const Enum key : valuesOf<Enum>) (*this)(nameOf(key), map[key]);
        leave();
    }

    template <class Value>
    void put(Value& value) {
        if constexpr (NamedEnum<Value>) {
            m_json.text(nameOf(value));
        } else {
            m_json.beginObject(enter());
            fields(*this, value);
            leave();
        }
    }

    JsonWriter::Layout enter();
    void leave();

    JsonWriter m_json;
    int m_levelsLeft;
};

/// True for the reader, where a description needs to tell the two apart.
template <class Io>
concept Reading = std::same_as<Io, FieldReader>;

template <class Value>
Value readFields(const JsonValue& json, std::vector<std::string>* warnings = nullptr) {
    Value value{};
    FieldReader::read(json, warnings, value);
    return value;
}

} // namespace pothole::base
