#ifndef _WIN32

#include "support/process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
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

} // namespace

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

void Process::closePipe(int& end) {
    if (end >= 0) ::close(std::exchange(end, -1));
}

void Process::drainPipe(int& end, std::string& into) {
    std::array<char, 65536> piece{};
    while (end >= 0) {
        const auto count = ::read(end, piece.data(), piece.size());
        if (count < 0) return;
        if (count == 0) closePipe(end);
        into.append(piece.data(), static_cast<std::size_t>(count));
    }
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

std::vector<std::string> shellArguments(const std::string& script, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"-c", script, "sh", programPath().string()});
    return arguments;
}

} // namespace pothole::test

#endif
