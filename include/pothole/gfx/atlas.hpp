#pragma once

#include "pothole/gfx/page.hpp"

#include <deque>
#include <map>
#include <string>

namespace pothole::gfx {

/// Every baked sprite, by name.
class Atlas {
public:
    /// Reads the index of each page in the folder. Throws base::Error.
    explicit Atlas(const std::filesystem::path& folder);

    const Sprite* find(std::string_view name) const;

    /// Throws base::Error if there is no such sprite.
    const Sprite& operator[](std::string_view name) const;

    /// NAME_0, NAME_1 and so on, or just NAME.
    std::vector<Sprite> variants(std::string_view name) const;

private:
    std::filesystem::path m_folder;
    std::deque<Page> m_pages;
    std::map<std::string, Sprite, std::less<>> m_sprites;
};

} // namespace pothole::gfx
