#pragma once

#include <SFML/Audio/InputSoundFile.hpp>

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace pothole::platform {

/// Decodes a file round and round, and can add a mono layer of the same length and rate to it. Two streams
/// would start some milliseconds apart; one that holds both keeps them together to the sample.
class LayeredLoop {
public:
    [[nodiscard]] bool open(const std::filesystem::path& file);
    /// Fails, and leaves the loop without a layer, if the file cannot be read or does not fit.
    bool openLayer(const std::filesystem::path& file);

    const sf::InputSoundFile& file() const { return m_file; }

    /// The layer fades in or out over the next chunk. It is decoded only while it is heard. Any thread may
    /// call this.
    void setLayerOn(bool on) { m_layerWanted = on; }

    /// The next quarter of a second, or the rest of the file if that is about as long. It lasts until the
    /// next call, and is empty if the file has become unreadable.
    std::span<const std::int16_t> nextChunk();

private:
    void addLayer(bool on);

    sf::InputSoundFile m_file;
    sf::InputSoundFile m_layer;
    std::vector<std::int16_t> m_chunk;
    std::vector<std::int16_t> m_layerChunk;
    std::uint64_t m_frame = 0; ///< Where the next chunk starts.
    std::atomic<bool> m_layerWanted = false;
    bool m_layerOn = false; ///< At the end of the last chunk.
    bool m_hasLayer = false;
};

} // namespace pothole::platform
