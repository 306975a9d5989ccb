#include "pothole/plane/log.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <cerrno>
#include <system_error>

namespace pothole::plane {

std::string logEntry(const Shot& shot, const Hunt& hunt) {
    std::string entry =
        fmt::format("{}\t{}\t{}\n", shot.cell.row, shot.cell.column, shot.hit ? "hit" : "miss");
    for (const Cell cell : hunt.map().cells()) {
        entry += hunt.isIntact(cell) ? "1 " : "0 ";
        if (cell.column == hunt.map().columns() - 1) entry += '\n';
    }
    return entry;
}

LogFile::LogFile(std::filesystem::path file)
    : m_file(std::move(file)), m_stream(base::os::openFile(m_file, "wb"), std::fclose) {
    if (!m_stream) failToWrite();
}

void LogFile::record(const Shot& shot, const Hunt& hunt) {
    if (std::fputs(logEntry(shot, hunt).c_str(), m_stream.get()) < 0 || std::fflush(m_stream.get()) != 0) {
        failToWrite();
    }
}

void LogFile::failToWrite() const {
    const std::string cause = std::generic_category().message(errno);
    base::fail("{}: cannot be written: {}", base::pathText(m_file), cause);
}

} // namespace pothole::plane
