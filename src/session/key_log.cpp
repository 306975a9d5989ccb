#include "key_log.hpp"

namespace pothole::session {

void KeyLog::record(int afterTicks, const race::SeatCommands& keys) {
    for (std::size_t seat = 0; seat < keys.size(); ++seat) {
        auto& changes = m_scripts[seat].changes;
        if (changes.empty() || changes.back().keys != keys[seat]) changes.push_back({afterTicks, keys[seat]});
    }
}

} // namespace pothole::session
