/* What old compilers and Visual C++ give a program unasked. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <algorithm>
#include <string>
#endif

#ifndef _WIN32
#define __int64 long long
#define _TCHAR char
#define _tmain main
#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define getch() 0
#define _getch() 0
#define clrscr()
#endif

static __inline__ char *habitual_gets(char *line) {
    if (!fgets(line, INT_MAX, stdin)) return NULL;
    line[strcspn(line, "\r\n")] = 0;
    return line;
}
#define gets habitual_gets
#define gets_s(line, ...) habitual_gets(line)
