#pragma once

#include <cstddef>

namespace pothole::life {

/// A range of zeros that takes real memory only where it is touched. An array in it can grow up to the
/// memory cap without ever being copied. Throws base::Error if the system refuses.
class ReservedMemory {
public:
    explicit ReservedMemory(std::size_t bytes);
    ~ReservedMemory();
    ReservedMemory(const ReservedMemory&) = delete;
    ReservedMemory& operator=(const ReservedMemory&) = delete;

    template <class Element>
    Element* as() const {
        return static_cast<Element*>(m_start);
    }

private:
    std::size_t m_bytes;
    void* m_start;
};

} // namespace pothole::life
