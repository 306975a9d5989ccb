#ifndef _WIN32

#include "support/process.hpp"

#include "support/files.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef __GLIBC__
extern char** environ;
#endif

namespace pothole::test {
namespace {

struct Pipe {
    int readEnd;
    int writeEnd;
};

Pipe openPipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    // Otherwise a later child would hold this one's pipes open.
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    return {ends[0], ends[1]};
}

void closePipe(int& end) {
    if (end >= 0) ::close(std::exchange(end, -1));
}

void drainPipe(int& end, std::string& into) {
    std::array<char, 65536> piece{};
    while (end >= 0) {
        const auto count = ::read(end, piece.data(), piece.size());
        if (count < 0) return;
        if (count == 0) closePipe(end);
        into.append(piece.data(), static_cast<std::size_t>(count));
    }
}

std::vector<std::string> changedEnvironment(const Process::Environment& changes) {
    std::vector<std::string> entries;
    for (const char* const* entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        if (!changes.contains(text.substr(0, text.find('=')))) entries.push_back(text);
    }
    for (const auto& [name, value] : changes) {
        if (value) entries.push_back(name + '=' + *value);
    }
    return entries;
}

std::vector<char*> nullTerminated(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
    return pointers;
}

/// Returns 0 or an error number. `streams` become the child's descriptors 0, 1 and 2.
int spawn(pid_t& id, std::vector<std::string> command, std::vector<std::string> environment,
          const std::array<int, 3>& streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int target = 0;
    for (const int stream : streams) posix_spawn_file_actions_adddup2(&actions, stream, target++);

    // The child gets signals as it would from a shell, whatever this process ignores.
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    sigaddset(&restored, SIGINT);
    sigaddset(&restored, SIGHUP);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

    const int error = posix_spawnp(&id, command.front().c_str(), &actions, &attributes,
                                   nullTerminated(command).data(), nullTerminated(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

std::chrono::steady_clock::time_point deadlineIn(Process::Timeout timeout) {
    return std::chrono::steady_clock::now() + timeout;
}

} // namespace

std::filesystem::path programPath() {
    return assetFolder().parent_path() / "pothole";
}

Process::Process(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 const Environment& environment)
    : m_name(program.filename().string()) {
    std::signal(SIGPIPE, SIG_IGN);
    const Pipe input = openPipe();
    const Pipe output = openPipe();
    const Pipe errors = openPipe();
    const std::array theirs{input.readEnd, output.writeEnd, errors.writeEnd};
    const std::array ours{input.writeEnd, output.readEnd, errors.readEnd};

    std::vector<std::string> command{program.string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const int error = spawn(m_id, command, changedEnvironment(environment), theirs);
    for (const int end : theirs) ::close(end);
    if (error != 0) {
        for (const int end : ours) ::close(end);
        throw std::system_error(error, std::generic_category(), "cannot start " + program.string());
    }
    for (const int end : ours) ::fcntl(end, F_SETFL, O_NONBLOCK);
    m_inputPipe = input.writeEnd;
    m_outputPipe = output.readEnd;
    m_errorPipe = errors.readEnd;
}

Process::~Process() {
    if (!m_status) {
        ::kill(m_id, SIGKILL);
        ::waitpid(m_id, nullptr, 0);
    }
    for (int* end : {&m_inputPipe, &m_outputPipe, &m_errorPipe}) closePipe(*end);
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

bool Process::isRunning() {
    int status = 0;
    if (!m_status && ::waitpid(m_id, &status, WNOHANG) == m_id) {
        m_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !m_status;
}

void Process::signal(int number) {
    if (isRunning()) ::kill(m_id, number);
}

int Process::wait(Timeout timeout) {
    const Deadline deadline = deadlineIn(timeout);
    while (isRunning()) pumpBefore(deadline, "its exit");
    return *m_status;
}

void Process::pump(Timeout atMost) {
    std::array<pollfd, 3> pipes{{{m_input.empty() ? -1 : m_inputPipe, POLLOUT, 0},
                                 {m_outputPipe, POLLIN, 0},
                                 {m_errorPipe, POLLIN, 0}}};
    ::poll(pipes.data(), pipes.size(), static_cast<int>(atMost.count()));
    if (pipes[0].revents != 0) {
        const auto count = ::write(m_inputPipe, m_input.data(), m_input.size());
        if (count >= 0) m_input.erase(0, static_cast<std::size_t>(count));
        if (count < 0 && errno == EPIPE) closeInput();
    }
    drainPipe(m_outputPipe, m_output);
    drainPipe(m_errorPipe, m_errors);
}

void Process::pumpBefore(Deadline deadline, std::string_view awaited) {
    if (Deadline::clock::now() > deadline) {
        throw std::runtime_error(
            fmt::format("{}: gave up waiting for {}:\n{}{}", m_name, awaited, m_output, errors()));
    }
    pump(Timeout(5));
}

std::vector<std::string> shellArguments(const std::string& script, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"-c", script, "sh", programPath().string()});
    return arguments;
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

#endif
