#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pothole::test {

/// The built game. A test program that runs it must depend on the `pothole` target.
std::filesystem::path programPath();

/// A child process with its three standard streams in hand.
///
/// Timeouts only keep a broken test from hanging, so they are long, and passing one throws.
class Process {
public:
    using Timeout = std::chrono::milliseconds;
    static constexpr Timeout patience = std::chrono::seconds(60);

    /// Changes to this process's environment. A variable without a value is removed.
    using Environment = std::map<std::string, std::optional<std::string>>;

    /// A program without a folder is looked for in PATH. Throws if it cannot be started.
    Process(const std::filesystem::path& program, const std::vector<std::string>& arguments,
            const Environment& environment = {});
    /// Kills the child if it is still running.
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return m_id; }

    /// What the child no longer reads is thrown away.
    void write(std::string_view bytes, Timeout timeout = patience);
    void closeInput();
    /// Stops reading, as `head` does.
    void closeOutput();

    /// The next line of standard output without its line end, or nothing once the output has ended.
    std::optional<std::string> readLine(Timeout timeout = patience);
    /// Skips to the next line that contains `part`. Throws if the output ends first.
    std::string readLineWith(std::string_view part, Timeout timeout = patience);
    /// All the standard output not yet read, once it has ended.
    std::string readAll(Timeout timeout = patience);
    /// All of standard error so far.
    std::string errors();

    bool isRunning();
    /// Windows has no signals: there any number ends the child at once.
    void signal(int number);
    /// The exit status, or 128 plus the signal that ended the child. Output can still be read afterwards.
    int wait(Timeout timeout = patience);

private:
    using Deadline = std::chrono::steady_clock::time_point;

    static void closePipe(int& end);
    static void drainPipe(int& end, std::string& into);

    /// Moves bytes through all three pipes for a moment, so that the child never blocks on a full one.
    void pump(Timeout atMost);
    void pumpBefore(Deadline deadline, std::string_view awaited);

    std::string m_name;
    int m_id = -1;
#ifdef _WIN32
    void* m_handle = nullptr;
#endif
    std::optional<int> m_status;
    int m_inputPipe = -1;
    int m_outputPipe = -1;
    int m_errorPipe = -1;
    std::string m_input;
    std::string m_output;
    std::string m_errors;
};

struct Finished {
    int status;
    std::string out;
    std::string err;
};

/// The arguments that make `sh` run `script`, in which "$@" is the built game with these arguments. POSIX
/// only.
std::vector<std::string> shellArguments(const std::string& script, std::vector<std::string> arguments);

/// Runs the built game to its end with `input` as its standard input.
Finished runProgram(const std::vector<std::string>& arguments, std::string_view input = "",
                    const Process::Environment& environment = {});

} // namespace pothole::test
