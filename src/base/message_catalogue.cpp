#include "pothole/base/message_catalogue.hpp"

#include "pothole/base/folder.hpp"
#include "pothole/base/json_reader.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace pothole::base {
namespace {

/// "from {} to {{ }}" becomes "from " and " to { }".
std::vector<std::string> piecesAroundSlots(std::string_view format) {
    std::vector<std::string> pieces(1);
    while (!format.empty()) {
        const bool isEscaped = format.starts_with("{{") || format.starts_with("}}");
        if (const auto slotEnd = format.find('}');
            format.front() == '{' && !isEscaped && slotEnd != std::string_view::npos) {
            pieces.emplace_back();
            format.remove_prefix(slotEnd + 1);
        } else {
            pieces.back() += format.front();
            format.remove_prefix(isEscaped ? 2 : 1);
        }
    }
    return pieces;
}

/// What stands between the pieces, if they match the whole of `text`.
std::optional<std::vector<std::string>> valuesBetween(const std::vector<std::string>& pieces,
                                                      std::string_view text) {
    if (!text.starts_with(pieces.front())) return std::nullopt;
    text.remove_prefix(pieces.front().size());
    std::vector<std::string> values;
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        const auto at = i + 1 == pieces.size() ? text.rfind(pieces[i]) : text.find(pieces[i]);
        if (at == std::string_view::npos) return std::nullopt;
        values.emplace_back(text.substr(0, at));
        text.remove_prefix(at + pieces[i].size());
    }
    return text.empty() ? std::optional(std::move(values)) : std::nullopt;
}

/// A message may follow any number of places, as in "track.json: items[3].at: must be a number".
std::vector<std::size_t> possibleStarts(std::string_view message) {
    constexpr std::string_view separator = ": ";
    std::vector<std::size_t> starts{0};
    bool isQuoted = false;
    for (std::size_t at = 0; at < message.size(); ++at) {
        if (message[at] == '"') isQuoted = !isQuoted;
        if (!isQuoted && message.substr(at).starts_with(separator)) starts.push_back(at + separator.size());
    }
    return starts;
}

} // namespace

MessageCatalogue::MessageCatalogue(const std::filesystem::path& folder) {
    for (const auto& file : listFolder(folder, ".json")) {
        for (const auto& [key, json] : JsonValue::readFile(file, mebibyte).members()) {
            Entry entry{piecesAroundSlots(key), 0, json.text(kibibyte)};
            for (const std::string& piece : entry.pieces) entry.fixedLength += piece.size();
            // It would match every message, and its own value again for ever.
            if (entry.fixedLength == 0) json.fail("has no words to translate");
            m_entries.push_back(std::move(entry));
        }
    }
    std::ranges::sort(m_entries, [](const Entry& a, const Entry& b) {
        return std::tie(a.fixedLength, a.pieces) > std::tie(b.fixedLength, b.pieces);
    });
}

std::string MessageCatalogue::translate(std::string_view message) const {
    const auto starts = possibleStarts(message);
    const std::vector lastFirst(starts.rbegin(), starts.rend());
    for (const Entry& entry : m_entries) {
        // A key's leading slot would take in the places too, which will not do if the translation moves it.
        const bool movesLeadingSlot = entry.pieces.front().empty() && !entry.translation.starts_with("{0}");
        for (const std::size_t start : movesLeadingSlot ? lastFirst : starts) {
            auto values = valuesBetween(entry.pieces, message.substr(start));
            if (!values) continue;
            for (std::size_t i = 0; i < values->size(); ++i) {
                std::string& value = (*values)[i];
                const bool isQuotation =
                    (entry.pieces[i].ends_with('"') && entry.pieces[i + 1].starts_with('"')) ||
                    (value.starts_with('"') && value.ends_with('"'));
                if (!isQuotation) value = translate(value);
            }
            const std::string place = start == 0 ? "" : translate(message.substr(0, start));
            return place + fillSlots(entry.translation, *values);
        }
    }
    return std::string(message);
}

} // namespace pothole::base
