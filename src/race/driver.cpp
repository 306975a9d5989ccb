#include "pothole/race/driver.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"

namespace pothole::race {

Driver parseDriver(std::string_view text) {
    if (const auto rank = base::parseEnum<BotRank>(text)) return Bot{.rank = *rank};
    if (text.find(':') == std::string_view::npos) {
        base::fail(R"(must be {}, or a key script such as "0:up 300:up+left", not "{}")",
                   base::listOfChoices(base::namesOf<BotRank>), base::excerpt(text));
    }
    return KeyScript::parse(text);
}

} // namespace pothole::race
