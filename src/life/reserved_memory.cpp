#include "reserved_memory.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text_file.hpp"

namespace pothole::life {

ReservedMemory::ReservedMemory(std::size_t bytes)
    : m_bytes(bytes), m_start(base::os::reserveAddresses(bytes)) {
    if (!m_start)
        base::fail("the system will not set aside {} MB; choose a lower memory limit",
                   bytes / base::mebibyte);
}

ReservedMemory::~ReservedMemory() {
    base::os::releaseAddresses(m_start, m_bytes);
}

} // namespace pothole::life
