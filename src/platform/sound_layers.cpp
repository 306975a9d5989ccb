#include "sound_layers.hpp"

#include "sfml_path.hpp"

#include <algorithm>
#include <cmath>

namespace pothole::platform {
namespace {

// SFML 2 queues three chunks: enough to ride out a stall, and few enough for a layer to come in promptly.
constexpr unsigned chunksPerSecond = 4;

std::uint64_t framesOf(const sf::InputSoundFile& file) {
    return file.getSampleCount() / file.getChannelCount();
}

} // namespace

bool LayeredLoop::open(const std::filesystem::path& file) {
    return m_file.openFromFile(sfmlPath(file));
}

bool LayeredLoop::openLayer(const std::filesystem::path& file) {
    m_hasLayer = m_layer.openFromFile(sfmlPath(file)) && m_layer.getSampleCount() == framesOf(m_file) &&
                 m_layer.getChannelCount() == 1 && m_layer.getSampleRate() == m_file.getSampleRate();
    return m_hasLayer;
}

std::span<const std::int16_t> LayeredLoop::nextChunk() {
    if (m_frame == framesOf(m_file)) {
        m_frame = 0;
        m_file.seek(m_frame);
    }
    const std::uint64_t usual = m_file.getSampleRate() / chunksPerSecond;
    const std::uint64_t left = framesOf(m_file) - m_frame;
    m_chunk.resize((left < 2 * usual ? left : usual) * m_file.getChannelCount());
    m_chunk.resize(m_file.read(m_chunk.data(), m_chunk.size()));

    const bool on = m_hasLayer && m_layerWanted;
    if (on || m_layerOn) addLayer(on);
    m_layerOn = on;
    m_frame += m_chunk.size() / m_file.getChannelCount();
    return m_chunk;
}

void LayeredLoop::addLayer(bool on) {
    const std::size_t channels = m_file.getChannelCount();
    if (!m_layerOn || m_frame == 0) m_layer.seek(m_frame);
    m_layerChunk.resize(m_chunk.size() / channels);
    m_layerChunk.resize(m_layer.read(m_layerChunk.data(), m_layerChunk.size()));

    const auto frames = static_cast<float>(m_layerChunk.size());
    for (std::size_t frame = 0; frame < m_layerChunk.size(); ++frame) {
        const float gain =
            std::lerp(m_layerOn ? 1.F : 0.F, on ? 1.F : 0.F, static_cast<float>(frame) / frames);
        const int added = static_cast<int>(gain * static_cast<float>(m_layerChunk[frame]));
        for (std::int16_t& sample : std::span(m_chunk).subspan(frame * channels, channels))
            sample = static_cast<std::int16_t>(std::clamp(sample + added, -32'768, 32'767));
    }
}

} // namespace pothole::platform
