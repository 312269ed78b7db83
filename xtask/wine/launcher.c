/* Runs the rest of its command line and waits, as py.exe does. Named explorer.exe, it double-clicks. */
#include <windows.h>
#include <shlwapi.h>

int main(void) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    DWORD status = 1;
    WCHAR *rest = PathGetArgsW(GetCommandLineW());
    if (CreateProcessW(NULL, rest, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return (int)status;
}
