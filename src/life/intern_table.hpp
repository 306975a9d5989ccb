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
/// The items lie in a plain array, which moves as it grows. They are found through an open-addressed table of
/// 32-bit slots, each with an item's number in its low bits and more of its hash in the rest, so that a wrong
/// slot is nearly always passed over without fetching the item.
///
/// An Item is an aggregate that starts with `key`, and has a static `hash(key)`.
template <class Item>
class InternTable {
public:
    using Key = decltype(Item::key);
    using Index = std::uint32_t;

    /// With a note, and at most four slots: the table is kept between a quarter and a half full.
    static constexpr std::size_t bytesPerItem = sizeof(Item) + 5 * sizeof(Index);

    explicit InternTable(MemoryBudget& budget) : m_budget(budget) { rebuildSlots(); }

    /// One past the highest number.
    Index end() const { return m_end; }

    Item& operator[](Index index) const { return m_items.as<Item>()[index]; }

    /// A spare word for each item, kept out of the way of the searches.
    Index& noteOn(Index index) const { return m_notes.as<Index>()[index]; }

    /// Throws OverMemoryCap, or base::Error if the system has less to give.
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
    /// Some 10 MB. Moving smaller tables costs a short run a sixth of its time, in page faults.
    static constexpr Index firstCapacity = Index{1} << 18U;

    Index* slots() const { return m_slots.as<Index>(); }
    Index homeOf(std::uint32_t hash) const { return hash >> (32 - m_indexBits); }
    Index tagOf(std::uint32_t hash) const { return hash << m_indexBits; }

    /// The key is a copy, since it may be part of an item that is about to move.
    Index add(Key key, Index at, Index tag) {
        if (m_budget.used + bytesPerItem > m_budget.cap) throw OverMemoryCap(m_budget.cap);
        const bool isCrowded = m_end > m_mask / 2;
        if (isCrowded && m_end == m_capacity) doubleCapacity();
        m_budget.used += bytesPerItem;
        const Index index = m_end++;
        std::construct_at(&(*this)[index], Item{key});
        slots()[at] = tag | index;
        if (isCrowded) rebuildSlots();
        return index;
    }

    /// Leaves the slots to be rebuilt. If the system refuses, nothing has changed.
    void doubleCapacity() {
        const std::size_t capacity = std::size_t{2} * m_capacity;
        const std::size_t itemCount = std::min(capacity, m_budget.cap / bytesPerItem + 1);
        ReservedMemory items(itemCount * sizeof(Item));
        {
            // The old ones are let go before the copy, which keeps the peak down.
            ReservedMemory notes(itemCount * sizeof(Index));
            ReservedMemory slots(2 * capacity * sizeof(Index));
            m_notes.swap(notes);
            m_slots.swap(slots);
        }
        std::uninitialized_copy_n(m_items.as<Item>(), m_end, items.as<Item>());
        m_items.swap(items);
        m_capacity *= 2;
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
    Index m_capacity = firstCapacity;
    ReservedMemory m_items{firstCapacity * sizeof(Item)};
    ReservedMemory m_notes{firstCapacity * sizeof(Index)};
    ReservedMemory m_slots{2 * sizeof(Index) * firstCapacity};
    Index m_end = 1;
    Index m_mask = 0;
    unsigned m_indexBits = 0;
};

} // namespace pothole::life
