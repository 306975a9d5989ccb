#include "reserved_memory.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text_file.hpp"

#include <cstdlib>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pothole::life {
namespace {

#ifdef __linux__

void* reserveAddresses(std::size_t bytes) {
    void* const start =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) return nullptr;
    // Large pages spare a hash table most of its page faults and address translations. The start keeps
    // small ones, so that a small pattern stays small.
    constexpr std::size_t smallStart = 256 * base::kibibyte;
    if (bytes > smallStart)
        madvise(static_cast<char*>(start) + smallStart, bytes - smallStart, MADV_HUGEPAGE);
    return start;
}

void releaseAddresses(void* start, std::size_t bytes) {
    munmap(start, bytes);
}

#else

void* reserveAddresses(std::size_t bytes) {
    return std::calloc(bytes, 1);
}

void releaseAddresses(void* start, std::size_t /*bytes*/) {
    std::free(start);
}

#endif

} // namespace

ReservedMemory::ReservedMemory(std::size_t bytes) : m_bytes(bytes), m_start(reserveAddresses(bytes)) {
    if (!m_start)
        base::fail("the system will not set aside {} MB; choose a lower memory limit",
                   bytes / base::mebibyte);
}

ReservedMemory::~ReservedMemory() {
    releaseAddresses(m_start, m_bytes);
}

} // namespace pothole::life
