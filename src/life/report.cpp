#include "pothole/life/report.hpp"

#include "pothole/base/json_writer.hpp"
#include "pothole/base/text.hpp"
#include "pothole/life/render.hpp"

#include <algorithm>
#include <utility>

namespace pothole::life {
namespace {

std::optional<Generation> parseCount(std::string_view text) {
    const auto number = base::parseInteger(text);
    if (!number || *number < 0 || std::cmp_greater(*number, lastGeneration)) return std::nullopt;
    return static_cast<Generation>(*number);
}

std::optional<Generation> timesPower(Generation factor, std::optional<Generation> radix,
                                     std::optional<Generation> exponent) {
    constexpr Generation largestExponent = 64;
    if (!radix || !exponent || *exponent > largestExponent) return std::nullopt;
    for (Generation i = 0; i < *exponent; ++i) {
        if (*radix != 0 && factor > lastGeneration / *radix) return std::nullopt;
        factor *= *radix;
    }
    return factor;
}

std::optional<Generation> parseScientific(std::string digits, std::optional<Generation> exponent) {
    std::size_t decimals = 0;
    if (const auto point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        decimals = digits.size() - point;
    }
    const auto factor = parseCount(digits);
    if (!factor || !exponent || *exponent < decimals) return std::nullopt;
    return timesPower(*factor, 10, *exponent - decimals);
}

/// Commas count only between groups of three, so that "1,5" is not taken for 15.
std::optional<Generation> parseGrouped(std::string digits) {
    const auto groups = base::split(digits, ',');
    if (groups.front().empty() ||
        std::any_of(groups.begin() + 1, groups.end(), [](auto group) { return group.size() != 3; })) {
        return std::nullopt;
    }
    std::erase(digits, ',');
    return parseCount(digits);
}

} // namespace

std::string toJson(const Summary& summary) {
    base::JsonWriter json;
    json.beginObject();
    json.key("generation").text(std::to_string(summary.generation));
    json.key("population").text(summary.population.toString());
    json.key("box");
    if (const auto& box = summary.box) {
        json.beginArray()
            .integer(box->min.x)
            .integer(box->min.y)
            .integer(box->max.x)
            .integer(box->max.y)
            .end();
    } else {
        json.null();
    }
    return json.end().finish();
}

std::string drawCells(const Pattern& pattern, Box box, char live) {
    const Picture picture = render(pattern, {box.min, 0, box.width(), box.height()});
    std::string text;
    for (std::size_t i = 0; i < picture.density.size(); ++i) {
        text += picture.density[i] != 0 ? live : '.';
        if ((i + 1) % box.width() == 0) text += '\n';
    }
    return text;
}

std::optional<Generation> parseGenerations(std::string_view text) {
    const std::string spelled = base::lowerAscii(base::trim(text));
    const auto sign = spelled.find_first_of("e^");
    if (sign == std::string::npos) return parseGrouped(spelled);
    const std::string front = spelled.substr(0, sign);
    const auto exponent = parseCount(spelled.substr(sign + 1));
    return spelled[sign] == '^' ? timesPower(1, parseCount(front), exponent)
                                : parseScientific(front, exponent);
}

} // namespace pothole::life
