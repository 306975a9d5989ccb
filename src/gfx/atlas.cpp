#include "pothole/gfx/atlas.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/json_reader.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

namespace pothole::gfx {

Atlas::Atlas(const std::filesystem::path& folder) : m_folder(folder) {
    constexpr int longestSide = 4096;
    for (const auto& file : base::listFolder(folder, ".json")) {
        const Page& page = m_pages.emplace_back(folder / file.stem());
        for (const auto& [name, json] :
             base::JsonValue::readFile(file, base::mebibyte)["sprites"].members()) {
            const auto read = [&sprite = json](const char* key, int least) {
                return real(sprite[key].integer(least, longestSide));
            };
            m_sprites[name] = {&page,
                               {read("x", 0), read("y", 0), read("w", 1), read("h", 1)},
                               {read("anchor_x", -longestSide), read("anchor_y", -longestSide)}};
        }
    }
}

const Sprite* Atlas::find(std::string_view name) const {
    const auto found = m_sprites.find(name);
    return found == m_sprites.end() ? nullptr : &found->second;
}

const Sprite& Atlas::operator[](std::string_view name) const {
    const Sprite* sprite = find(name);
    if (!sprite) base::fail("{}: no page has the sprite \"{}\"", base::pathText(m_folder), name);
    return *sprite;
}

std::vector<Sprite> Atlas::variants(std::string_view name) const {
    std::vector<Sprite> found;
    while (const Sprite* sprite = find(fmt::format("{}_{}", name, found.size()))) found.push_back(*sprite);
    if (found.empty()) found.push_back((*this)[name]);
    return found;
}

} // namespace pothole::gfx
