#pragma once

#include <cstddef>
#include <utility>

namespace pothole::life {

/// A range of zeros straight from the system, on large pages where it has them. Throws base::Error if the
/// system refuses.
class ReservedMemory {
public:
    explicit ReservedMemory(std::size_t bytes);
    ~ReservedMemory();
    ReservedMemory(const ReservedMemory&) = delete;
    ReservedMemory& operator=(const ReservedMemory&) = delete;

    void swap(ReservedMemory& other) noexcept {
        std::swap(m_bytes, other.m_bytes);
        std::swap(m_start, other.m_start);
    }

    template <class Element>
    Element* as() const {
        return static_cast<Element*>(m_start);
    }

private:
    std::size_t m_bytes;
    void* m_start;
};

} // namespace pothole::life
