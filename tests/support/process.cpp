#include "support/process.hpp"

#include "support/files.hpp"

#include <stdexcept>
#include <utility>

namespace pothole::test {
namespace {

std::chrono::steady_clock::time_point deadlineIn(Process::Timeout timeout) {
    return std::chrono::steady_clock::now() + timeout;
}

} // namespace

std::filesystem::path programPath() {
    return assetFolder().parent_path() / POTHOLE_PROGRAM;
}

void Process::write(std::string_view bytes, Timeout timeout) {
    const Deadline deadline = deadlineIn(timeout);
    m_input = bytes;
    while (!m_input.empty() && m_inputPipe >= 0) pumpBefore(deadline, "room in its input");
}

void Process::closeInput() {
    closePipe(m_inputPipe);
}

void Process::closeOutput() {
    closePipe(m_outputPipe);
}

std::optional<std::string> Process::readLine(Timeout timeout) {
    const Deadline deadline = deadlineIn(timeout);
    while (m_output.find('\n') == std::string::npos && m_outputPipe >= 0) pumpBefore(deadline, "a line");
    if (m_output.empty()) return std::nullopt;
    std::string line = m_output.substr(0, m_output.find('\n'));
    m_output.erase(0, line.size() + 1);
    return line;
}

std::string Process::readLineWith(std::string_view part, Timeout timeout) {
    const Deadline deadline = deadlineIn(timeout);
    std::string skipped;
    while (const auto line = readLine(std::chrono::ceil<Timeout>(deadline - Deadline::clock::now()))) {
        if (contains(*line, part)) return *line;
        skipped += *line + '\n';
    }
    throw std::runtime_error(fmt::format("{} never printed \"{}\":\n{}{}", m_name, part, skipped, errors()));
}

std::string Process::readAll(Timeout timeout) {
    const Deadline deadline = deadlineIn(timeout);
    while (m_outputPipe >= 0) pumpBefore(deadline, "the end of its output");
    return std::exchange(m_output, {});
}

std::string Process::errors() {
    drainPipe(m_errorPipe, m_errors);
    return m_errors;
}

int Process::wait(Timeout timeout) {
    const Deadline deadline = deadlineIn(timeout);
    while (isRunning()) pumpBefore(deadline, "its exit");
    return *m_status;
}

void Process::pumpBefore(Deadline deadline, std::string_view awaited) {
    if (Deadline::clock::now() > deadline) {
        throw std::runtime_error(
            fmt::format("{}: gave up waiting for {}:\n{}{}", m_name, awaited, m_output, errors()));
    }
    pump(Timeout(5));
}

Finished runProgram(const std::vector<std::string>& arguments, std::string_view input,
                    const Process::Environment& environment) {
    Process process(programPath(), arguments, environment);
    process.write(input);
    process.closeInput();
    const int status = process.wait();
    return {status, process.readAll(), process.errors()};
}

} // namespace pothole::test
