#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace pothole::base {

/// Translates errors and warnings, which are made in English so that the terminal's never change.
///
/// A catalogue is a folder of JSON files. Each key is a message's format string without its leading "{}: ",
/// and each value its translation, with {0}, {1} and so on. A finished message is matched against the keys,
/// so the code that makes it, and whatever carries it as text, needs no part in this.
class MessageCatalogue {
public:
    MessageCatalogue() = default;

    /// A missing folder makes an empty catalogue. Throws Error for a file that cannot be read.
    explicit MessageCatalogue(const std::filesystem::path& folder);

    /// Messages within the message are translated too. Places, quotations and the unknown stay as they are.
    std::string translate(std::string_view message) const;

private:
    struct Entry {
        std::vector<std::string> pieces; ///< The fixed text around the key's slots.
        std::size_t fixedLength = 0;
        std::string translation;
    };

    std::vector<Entry> m_entries; // The most specific first.
};

} // namespace pothole::base
