#include "pothole/base/letters.hpp"

#include "pothole/base/text.hpp"

#include <utf8proc.h>

namespace pothole::base {

bool isLetter(char32_t letter) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(letter));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

std::string_view trimAllSpaces(std::string_view text) {
    for (std::size_t before = std::string_view::npos; text.size() != before;) {
        before = text.size();
        text = trim(text);
        for (const std::string_view space : {"\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

} // namespace pothole::base
