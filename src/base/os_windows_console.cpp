#ifdef _WIN32

#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <future>
#include <iostream>
#include <sstream>
#include <thread>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// They rely on windows.h.
#include <mmsystem.h>
#include <shellapi.h>

namespace pothole::base::os {
namespace {

bool exists(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// Unlike _isatty(), this does not take NUL for a console.
bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// Takes what is written to a stream, for as long as it lives.
class Diversion : public std::stringbuf {
public:
    explicit Diversion(std::ostream& stream) : m_stream(stream), m_original(stream.rdbuf(this)) {}
    ~Diversion() override { m_stream.rdbuf(m_original); }
    Diversion(const Diversion&) = delete;
    Diversion& operator=(const Diversion&) = delete;

protected:
    std::wstring takeText() {
        const std::string bytes = str();
        str("");
        std::wstring text(bytes.size(), L'\0');
        const auto size = static_cast<int>(bytes.size());
        text.resize(
            static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), size, text.data(), size)));
        return text;
    }

private:
    std::ostream& m_stream;
    std::streambuf* m_original;
};

/// A console takes bytes in a code page of its own, but UTF-16 always as it is.
class ConsoleOutput final : public Diversion {
public:
    ConsoleOutput(std::ostream& stream, DWORD console)
        : Diversion(stream << std::unitbuf), m_console(GetStdHandle(console)) {}

private:
    int sync() override {
        const std::wstring text = takeText();
        DWORD written = 0;
        return text.empty() || WriteConsoleW(m_console, text.data(), static_cast<DWORD>(text.size()),
                                             &written, nullptr)
                   ? 0
                   : -1;
    }

    HANDLE m_console;
};

/// A console shows what is typed only while somebody waits for the line, so a thread does the waiting.
class ConsoleInput final : public std::streambuf {
public:
    bool isReady() {
        return gptr() != egptr() || nextLine().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

private:
    /// Empty at the end of input, which is typed as Ctrl+Z.
    static std::string readLine() {
        std::wstring line(4096, L'\0');
        DWORD length = 0;
        ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(), static_cast<DWORD>(line.size()), &length,
                     nullptr);
        line.resize(length);
        return line.starts_with(L'\x1a') ? "" : pathText(line);
    }

    std::future<std::string>& nextLine() {
        if (!m_next.valid()) {
            std::packaged_task<std::string()> reading(readLine);
            m_next = reading.get_future();
            std::thread(std::move(reading)).detach();
        }
        return m_next;
    }

    int_type underflow() override {
        m_line = nextLine().get();
        setg(m_line.data(), m_line.data(), m_line.data() + m_line.size());
        return m_line.empty() ? traits_type::eof() : traits_type::to_int_type(m_line.front());
    }

    std::string m_line;
    std::future<std::string> m_next;
};

ConsoleInput consoleInput;

/// Whoever started the game from its icon has no console, and would never learn why it did not open.
class ErrorsInMessageBox final : public Diversion {
public:
    ErrorsInMessageBox() : Diversion(std::cerr) {}
    ~ErrorsInMessageBox() override {
        const std::wstring text = takeText();
        if (!text.empty()) MessageBoxW(nullptr, text.c_str(), L"Pothole Rally", MB_ICONWARNING);
    }
};

/// Files and pipes carry the same bytes as on other systems: no line ends are changed, and Ctrl+Z ends
/// nothing.
void passBytesUnchanged(DWORD stream, std::FILE* file) {
    if (!isConsole(stream)) _setmode(_fileno(file), _O_BINARY);
}

/// main() is given its arguments in the system's code page.
std::vector<std::string> wideArguments() {
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int word = 1; word < count; ++word) arguments.push_back(pathText(words[word]));
    LocalFree(words);
    return arguments;
}

} // namespace

std::vector<std::string> startProgram(int /*argc*/, char** /*argv*/) {
    if (!exists(STD_ERROR_HANDLE)) static ErrorsInMessageBox errors;
    occupyClosedStandardStreams();
    if (isConsole(STD_OUTPUT_HANDLE)) static ConsoleOutput output(std::cout, STD_OUTPUT_HANDLE);
    if (isConsole(STD_ERROR_HANDLE)) static ConsoleOutput errors(std::cerr, STD_ERROR_HANDLE);
    if (isConsole(STD_INPUT_HANDLE)) std::cin.rdbuf(&consoleInput);
    passBytesUnchanged(STD_INPUT_HANDLE, stdin);
    passBytesUnchanged(STD_OUTPUT_HANDLE, stdout);
    passBytesUnchanged(STD_ERROR_HANDLE, stderr);
    timeBeginPeriod(1); // Otherwise a sleep lasts a multiple of 16 ms, which is longer than a tick.
    return wideArguments();
}

// A program without a console has none of them, which is no reason for it to fail.
void occupyClosedStandardStreams() {
    if (!exists(STD_INPUT_HANDLE)) std::freopen("NUL", "r", stdin);
    if (!exists(STD_OUTPUT_HANDLE)) std::freopen("NUL", "w", stdout);
    if (!exists(STD_ERROR_HANDLE)) std::freopen("NUL", "w", stderr);
}

bool standardInputIsReady() {
    if (isConsole(STD_INPUT_HANDLE)) return consoleInput.isReady();
    DWORD waiting = 0;
    return !PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), nullptr, 0, nullptr, &waiting, nullptr) ||
           waiting > 0;
}

bool standardErrorIsTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

} // namespace pothole::base::os

#endif
