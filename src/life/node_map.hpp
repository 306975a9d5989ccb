#pragma once

#include "node_store.hpp"

#include <utility>
#include <vector>

namespace pothole::life {

/// A value for each of some squares of one NodeStore. It finds a square's entry through a note kept in the
/// store. Stale notes give themselves away, so they are never cleared, and a walk costs only what it visits.
template <class Value>
class NodeMap {
public:
    explicit NodeMap(NodeStore& store) : m_store(&store) {}

    /// The reference lasts until another square is added.
    Value& operator[](NodeId id) {
        std::uint32_t& note = m_store->noteOn(id);
        if (note >= m_entries.size() || m_entries[note].first != id) {
            note = static_cast<std::uint32_t>(m_entries.size());
            m_entries.emplace_back(id, Value{});
        }
        return m_entries[note].second;
    }

    const std::vector<std::pair<NodeId, Value>>& entries() const { return m_entries; }
    void clear() { m_entries.clear(); }

private:
    NodeStore* m_store;
    std::vector<std::pair<NodeId, Value>> m_entries;
};

} // namespace pothole::life
