#include "forked_copy.hpp"

#include <array>
#include <csignal>
#include <stdexcept>

#include <sys/wait.h>
#include <unistd.h>

namespace pothole::storage {
namespace {

[[noreturn]] void runInCopy(const std::function<void()>& job, int pipe) {
    std::string outcome = "done";
    if (write(pipe, "!", 1) != 1) _exit(1);
    try {
        job();
    } catch (const std::exception& error) {
        outcome = error.what();
    }
    // Not exit: the copy must neither report on the tests nor remove their folders.
    _exit(write(pipe, outcome.data(), outcome.size()) < 0 ? 1 : 0);
}

} // namespace

ForkedCopy::ForkedCopy(const std::function<void()>& job) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
    m_id = fork();
    if (m_id == 0) runInCopy(job, ends[1]);
    close(ends[1]);
    m_pipe = ends[0];
    char started = 0;
    if (m_id < 0 || read(m_pipe, &started, 1) != 1) throw std::runtime_error("the copy did not start");
}

ForkedCopy::~ForkedCopy() {
    kill(m_id, SIGKILL);
    waitpid(m_id, nullptr, 0);
    close(m_pipe);
}

std::string ForkedCopy::outcome() const {
    std::string text;
    for (char letter = 0; read(m_pipe, &letter, 1) == 1;) text += letter;
    return text;
}

} // namespace pothole::storage
