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

/// The console is shared with the shell, which gets its own code page back.
class Utf8Output {
public:
    Utf8Output() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Output() {
        std::fflush(nullptr);
        SetConsoleOutputCP(m_original);
    }
    Utf8Output(const Utf8Output&) = delete;
    Utf8Output& operator=(const Utf8Output&) = delete;

private:
    UINT m_original = GetConsoleOutputCP();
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
class ErrorsInMessageBox {
public:
    ErrorsInMessageBox() : m_original(std::cerr.rdbuf(&m_errors)) {}
    ~ErrorsInMessageBox() {
        std::cerr.rdbuf(m_original);
        if (m_errors.str().empty()) return;
        MessageBoxW(nullptr, pathFromText(m_errors.str()).c_str(), L"Pothole Rally", MB_ICONWARNING);
    }
    ErrorsInMessageBox(const ErrorsInMessageBox&) = delete;
    ErrorsInMessageBox& operator=(const ErrorsInMessageBox&) = delete;

private:
    std::stringbuf m_errors;
    std::streambuf* m_original;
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
    if (!exists(STD_ERROR_HANDLE)) static const ErrorsInMessageBox errors;
    occupyClosedStandardStreams();
    static const Utf8Output output;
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
