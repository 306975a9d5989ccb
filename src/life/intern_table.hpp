#pragma once

#include "refusals.hpp"
#include "reserved_memory.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>

namespace pothole::life {

/// Asks for memory to be fetched now, because it will be read soon.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// The memory cap, shared by several tables.
struct MemoryBudget {
    std::size_t cap;
    std::size_t used = 0;
};

/// Stores each distinct key once, and numbers them from 1 in order of arrival.
///
/// The items lie in a plain array. They are found through an open-addressed table of 32-bit slots, each
/// with an item's number in its low bits and more of its hash in the rest, so that a wrong slot is
/// nearly always passed over without fetching the item.
///
/// An Item is an aggregate that starts with `key`, and has a static `hash(key)`.
template <class Item>
class InternTable {
public:
    using Key = decltype(Item::key);
    using Index = std::uint32_t;

    /// With a note, and at most four slots: the table is kept between a quarter and a half full.
    static constexpr std::size_t bytesPerItem = sizeof(Item) + 5 * sizeof(Index);

    explicit InternTable(MemoryBudget& budget)
        : m_budget(budget), m_items((budget.cap / bytesPerItem + 1) * sizeof(Item)),
          m_notes((budget.cap / bytesPerItem + 1) * sizeof(Index)),
          m_slots((budget.cap / bytesPerItem * 4 + fewestSlots) * sizeof(Index)) {
        rebuildSlots();
    }

    /// One past the highest number.
    Index end() const { return m_end; }

    Item& operator[](Index index) const { return m_items.as<Item>()[index]; }

    /// A spare word for each item, kept out of the way of the searches.
    Index& noteOn(Index index) const { return m_notes.as<Index>()[index]; }

    /// Throws OverMemoryCap.
    Index intern(const Key& key, std::uint32_t hash) {
        const Index tag = tagOf(hash);
        for (Index at = homeOf(hash);; at = (at + 1) & m_mask) {
            const Index slot = slots()[at];
            if (slot == 0) return add(key, at, tag);
            const Index index = slot ^ tag;
            if (index <= m_mask && (*this)[index].key == key) return index;
        }
    }

    void prefetchSlot(std::uint32_t hash) const { prefetch(&slots()[homeOf(hash)]); }
    void prefetchItem(std::uint32_t hash) const { prefetch(&(*this)[slots()[homeOf(hash)] & m_mask]); }

    /// Forgets the items from `end` on. Those before it may have been rewritten.
    void truncate(Index end) {
        m_budget.used -= (m_end - end) * bytesPerItem;
        m_end = end;
        rebuildSlots();
    }

private:
    static constexpr Index fewestSlots = 1024;

    Index* slots() const { return m_slots.as<Index>(); }
    Index homeOf(std::uint32_t hash) const { return hash >> (32 - m_indexBits); }
    Index tagOf(std::uint32_t hash) const { return hash << m_indexBits; }

    Index add(const Key& key, Index at, Index tag) {
        if (m_budget.used + bytesPerItem > m_budget.cap) throw OverMemoryCap(m_budget.cap);
        m_budget.used += bytesPerItem;
        const Index index = m_end++;
        std::construct_at(&(*this)[index], Item{key});
        slots()[at] = tag | index;
        if (index > m_mask / 2) rebuildSlots();
        return index;
    }

    void rebuildSlots() {
        const Index count = std::max(fewestSlots, 2 * std::bit_ceil(m_end));
        m_mask = count - 1;
        m_indexBits = static_cast<unsigned>(std::countr_zero(count));
        std::fill_n(slots(), count, 0);
        constexpr Index lookAhead = 16;
        for (Index index = 1; index < m_end; ++index) {
            if (index + lookAhead < m_end) prefetchSlot(Item::hash((*this)[index + lookAhead].key));
            const std::uint32_t hash = Item::hash((*this)[index].key);
            Index at = homeOf(hash);
            while (slots()[at] != 0) at = (at + 1) & m_mask;
            slots()[at] = tagOf(hash) | index;
        }
    }

    MemoryBudget& m_budget;
    ReservedMemory m_items;
    ReservedMemory m_notes;
    ReservedMemory m_slots;
    Index m_end = 1;
    Index m_mask = 0;
    unsigned m_indexBits = 0;
};

} // namespace pothole::life
