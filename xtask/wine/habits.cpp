// A right solution of jaffar, after the fault or the habit that its argument names.
#include <cstdlib>
#include <string>
#include <windows.h>

#include "../../testdata/programs/jaffar/queue.cpp"

__attribute__((constructor)) static void before_main() {
    std::string habit = __argc > 1 ? __argv[1] : "";
    if (habit == "wrong") exit(puts("7") < 0);
    if (habit == "crash") *static_cast<volatile int *>(nullptr) = 1;
    if (habit == "spin")
        for (volatile unsigned turns = 0;;) turns = turns + 1;
    if (habit == "sleep") Sleep(INFINITE);
    if (habit == "lock") {
        HANDLE input = CreateFileA("INPUT.TXT", GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        if (input == INVALID_HANDLE_VALUE) exit(1);
        CloseHandle(input);
    }
    if (habit == "orphan") {
        // The child keeps the folder as its current one, so that it cannot be cleared.
        wchar_t own[MAX_PATH], line[] = L"habits sleep";
        GetModuleFileNameW(nullptr, own, MAX_PATH);
        STARTUPINFOW startup = {sizeof startup};
        PROCESS_INFORMATION child;
        if (!CreateProcessW(own, line, nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &child)) exit(1);
    }
}
