#include "pothole/base/json_reader.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace pothole::base {

using Json = nlohmann::json;

struct JsonValue::Document {
    std::string source;
    Json root;
};

namespace {

const Json& asJson(const void* node) {
    return *static_cast<const Json*>(node);
}

/// What a value is, for a message. Containers are only named: they may be huge or deep.
std::string describe(const Json& value) {
    if (value.is_array()) return "a list";
    if (value.is_object()) return "an object";
    if (value.is_string()) return fmt::format("\"{}\"", excerpt(value.get_ref<const std::string&>()));
    return value.dump();
}

/// The same, where a number or a boolean is wanted. "1" looks so much like 1 that the difference is spelled
/// out.
std::string describeForUnquoted(const Json& value) {
    const std::string content = value.is_string() ? lowerAscii(value.get_ref<const std::string&>()) : "";
    const std::string_view bare = trim(content);
    const bool looksLikeNumber = bare.find_first_of("0123456789") != std::string_view::npos &&
                                 bare.find_first_not_of("0123456789+-.,e") == std::string_view::npos;
    if (!looksLikeNumber && bare != "true" && bare != "false") return describe(value);
    return fmt::format("{}, which is in quotes; remove them", describe(value));
}

/// "[json.exception.parse_error.101] parse error at line 2, column 5: cause" becomes "line 2, column 5:
/// cause".
std::string syntaxMessage(std::string_view message) {
    message.remove_prefix(message.find(']') + 2);
    constexpr std::string_view preamble = "parse error at ";
    if (message.starts_with(preamble)) message.remove_prefix(preamble.size());
    return excerpt(message, 200);
}

} // namespace

JsonValue::JsonValue(std::shared_ptr<const Document> document, const void* node, std::string path)
    : m_document(std::move(document)), m_node(node), m_path(std::move(path)) {}

JsonValue JsonValue::parse(std::string_view text, std::string source) {
    if (trim(text).empty()) base::fail("{}: the file is empty", source);
    // Each costs some fifty times its length in memory, so a file's size limit alone is not enough.
    constexpr std::ptrdiff_t mostContainers = 500'000;
    if (std::ranges::count(text, '[') + std::ranges::count(text, '{') > mostContainers) {
        base::fail("{}: has more than {} lists and objects", source, mostContainers);
    }
    Json root;
    try {
        root = Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        base::fail("{}: not valid JSON: {}", source, syntaxMessage(error.what()));
    }
    const auto document = std::make_shared<const Document>(Document{std::move(source), std::move(root)});
    return {document, &document->root, ""};
}

JsonValue JsonValue::readFile(const std::filesystem::path& file, std::size_t sizeLimit) {
    return parse(readTextFile(file, sizeLimit), pathText(file));
}

JsonValue JsonValue::child(const void* node, std::string_view key) const {
    return {m_document, node, fmt::format("{}{}{}", m_path, m_path.empty() ? "" : ".", excerpt(key))};
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    const Json& object = asJson(m_node);
    if (!object.is_object()) fail(fmt::format("must be an object in {{ }}, not {}", describe(object)));
    auto member = object.find(std::string(key));
    if (member == object.end()) {
        member = object.begin();
        while (member != object.end() && !findName({&key, 1}, member.key())) ++member;
    }
    if (member == object.end() || member->is_null()) return std::nullopt;
    return child(&*member, key);
}

JsonValue JsonValue::operator[](std::string_view key) const {
    auto member = find(key);
    if (!member) fail(fmt::format("\"{}\" is missing", key));
    return std::move(*member);
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
    const Json& object = asJson(m_node);
    if (!object.is_object()) fail(fmt::format("must be an object in {{ }}, not {}", describe(object)));
    std::vector<std::pair<std::string, JsonValue>> result;
    for (auto member = object.begin(); member != object.end(); ++member) {
        result.emplace_back(member.key(), child(&*member, member.key()));
    }
    return result;
}

bool JsonValue::isList() const {
    return asJson(m_node).is_array();
}

std::vector<JsonValue> JsonValue::elements(std::size_t minCount, std::size_t maxCount) const {
    const Json& array = asJson(m_node);
    if (!array.is_array()) fail(fmt::format("must be a list in [ ], not {}", describe(array)));
    if (array.size() < minCount || array.size() > maxCount) {
        fail(fmt::format("must have from {} to {} entries, not {}", minCount, maxCount, array.size()));
    }
    std::vector<JsonValue> result;
    result.reserve(array.size());
    for (const Json& element : array) {
        result.push_back({m_document, &element, fmt::format("{}[{}]", m_path, result.size())});
    }
    return result;
}

bool JsonValue::boolean() const {
    const Json& value = asJson(m_node);
    if (!value.is_boolean()) fail(fmt::format("must be true or false, not {}", describeForUnquoted(value)));
    return value.get<bool>();
}

int JsonValue::integer(int low, int high) const {
    return static_cast<int>(bigInteger(low, high));
}

std::int64_t JsonValue::bigInteger(std::int64_t low, std::int64_t high) const {
    const Json& value = asJson(m_node);
    const double number = value.is_number() ? value.get<double>() : std::nan("");
    if (number != std::floor(number) || number < static_cast<double>(low) ||
        number > static_cast<double>(high)) {
        fail(fmt::format("must be a whole number from {} to {}, not {}", low, high,
                         describeForUnquoted(value)));
    }
    return static_cast<std::int64_t>(number);
}

Fixed JsonValue::number(Fixed low, Fixed high) const {
    const Json& value = asJson(m_node);
    if (!value.is_number()) fail(fmt::format("must be a number, not {}", describeForUnquoted(value)));
    const double raw = std::round(value.get<double>() * Fixed::scale);
    if (raw < static_cast<double>(low.raw()) || raw > static_cast<double>(high.raw())) {
        fail(fmt::format("must be from {} to {}, not {}", toString(low), toString(high), describe(value)));
    }
    return Fixed::fromRaw(static_cast<std::int64_t>(raw));
}

std::string JsonValue::text(std::size_t maxBytes) const {
    const Json& value = asJson(m_node);
    if (!value.is_string()) fail(fmt::format("must be text in quotes, not {}", describe(value)));
    std::string composed = composeAccents(value.get_ref<const std::string&>());
    if (composed.size() > maxBytes) fail(fmt::format("is longer than {} bytes", maxBytes));
    return composed;
}

std::size_t JsonValue::oneOf(std::span<const std::string_view> known) const {
    const Json& value = asJson(m_node);
    const auto index =
        value.is_string() ? findName(known, value.get_ref<const std::string&>()) : std::nullopt;
    if (!index) fail(fmt::format("must be {}, not {}", listOfChoices(known), describe(value)));
    return *index;
}

int JsonValue::format(int newest) const {
    const auto field = find("format");
    const int number = field ? field->integer(1, std::numeric_limits<int>::max()) : 1;
    if (number > newest) {
        fail(fmt::format("format {} comes from a newer version of the game; this one reads up to format {}",
                         number, newest));
    }
    return number;
}

std::vector<std::string> JsonValue::unknownKeys(std::span<const std::string_view> known) const {
    std::vector<std::string> messages;
    for (const auto& [key, member] : members()) {
        if (!findName(known, key)) messages.push_back(member.located("unknown key, ignored"));
    }
    return messages;
}

std::string JsonValue::located(std::string_view message) const {
    return fmt::format("{}: {}{}{}", m_document->source, m_path, m_path.empty() ? "" : ": ", message);
}

void JsonValue::fail(std::string_view cause) const {
    throw Error(located(cause));
}

} // namespace pothole::base
