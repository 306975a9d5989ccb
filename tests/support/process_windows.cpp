#ifdef _WIN32

#include "pothole/base/text.hpp"
#include "support/process.hpp"

#include <algorithm>
#include <array>
#include <cwchar>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace pothole::test {
namespace {

constexpr unsigned pipeBytes = 65536;

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

std::wstring wide(std::string_view text) {
    return base::pathFromText(text).native();
}

/// Returns our end, and gives the other to the child.
int openPipeTo(HANDLE& theirs, bool childReads) {
    std::array<int, 2> ends{};
    if (_pipe(ends.data(), pipeBytes, _O_BINARY | _O_NOINHERIT) != 0)
        throw std::system_error(errno, std::generic_category(), "pipe");
    if (!childReads) std::swap(ends[0], ends[1]);
    DuplicateHandle(GetCurrentProcess(), handleOf(ends[0]), GetCurrentProcess(), &theirs, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    _close(ends[0]);
    return ends[1];
}

/// Backslashes are doubled only before a quote, the closing one included.
std::wstring quoted(const std::wstring& word) {
    std::wstring result = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : word) {
        if (letter == L'"') result.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        result += letter;
    }
    return result.append(backslashes, L'\\') + L'"';
}

std::wstring environmentBlock(const Process::Environment& changes) {
    std::wstring block;
    wchar_t* const ours = GetEnvironmentStringsW();
    for (const wchar_t* entry = ours; *entry != L'\0'; entry += std::wcslen(entry) + 1) {
        const std::string text = base::pathText(entry);
        if (!changes.contains(text.substr(0, text.find('=')))) block.append(entry).push_back(L'\0');
    }
    FreeEnvironmentStringsW(ours);
    for (const auto& [name, value] : changes) {
        if (value) block.append(wide(name + '=' + *value)).push_back(L'\0');
    }
    return block;
}

} // namespace

Process::Process(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 const Environment& environment)
    : m_name(base::pathText(program.filename())) {
    STARTUPINFOW start{.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    m_inputPipe = openPipeTo(start.hStdInput, true);
    m_outputPipe = openPipeTo(start.hStdOutput, false);
    m_errorPipe = openPipeTo(start.hStdError, false);
    DWORD neverWait = PIPE_NOWAIT;
    SetNamedPipeHandleState(handleOf(m_inputPipe), &neverWait, nullptr, nullptr);

    std::wstring command = quoted(program.native());
    for (const std::string& argument : arguments) command += L' ' + quoted(wide(argument));
    PROCESS_INFORMATION child{};
    const bool started =
        CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                       environmentBlock(environment).data(), nullptr, &start, &child) != 0;
    const auto error = static_cast<int>(GetLastError());
    for (HANDLE theirs : {start.hStdInput, start.hStdOutput, start.hStdError}) CloseHandle(theirs);
    if (!started) {
        for (int* end : {&m_inputPipe, &m_outputPipe, &m_errorPipe}) closePipe(*end);
        throw std::system_error(error, std::system_category(), "cannot start " + m_name);
    }
    CloseHandle(child.hThread);
    m_handle = child.hProcess;
    m_id = static_cast<int>(child.dwProcessId);
}

Process::~Process() {
    TerminateProcess(m_handle, 1);
    WaitForSingleObject(m_handle, INFINITE);
    CloseHandle(m_handle);
    for (int* end : {&m_inputPipe, &m_outputPipe, &m_errorPipe}) closePipe(*end);
}

void Process::closePipe(int& end) {
    if (end >= 0) _close(std::exchange(end, -1));
}

void Process::drainPipe(int& end, std::string& into) {
    std::array<char, pipeBytes> piece{};
    while (end >= 0) {
        DWORD count = 0;
        if (!PeekNamedPipe(handleOf(end), nullptr, 0, nullptr, &count, nullptr)) closePipe(end);
        if (count == 0) return;
        ReadFile(handleOf(end), piece.data(), pipeBytes, &count, nullptr);
        into.append(piece.data(), count);
    }
}

bool Process::isRunning() {
    DWORD status = 0;
    if (!m_status && WaitForSingleObject(m_handle, 0) == WAIT_OBJECT_0 &&
        GetExitCodeProcess(m_handle, &status))
        m_status = static_cast<int>(status);
    return !m_status;
}

void Process::signal(int number) {
    TerminateProcess(m_handle, static_cast<UINT>(128 + number));
}

void Process::pump(Timeout atMost) {
    DWORD written = 0;
    if (!m_input.empty() && m_inputPipe >= 0) {
        const auto count = static_cast<DWORD>(std::min<std::size_t>(m_input.size(), pipeBytes / 2));
        if (!WriteFile(handleOf(m_inputPipe), m_input.data(), count, &written, nullptr)) closeInput();
        m_input.erase(0, written);
    }
    if (written == 0) Sleep(static_cast<DWORD>(atMost.count()));
    drainPipe(m_outputPipe, m_output);
    drainPipe(m_errorPipe, m_errors);
}

} // namespace pothole::test

#endif
