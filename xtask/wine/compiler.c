/* Stands in for a g++ on Windows: its output is the program that BUILT names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int count, char **words) {
    for (int at = 1; at + 1 < count; at++)
        if (strcmp(words[at], "-o") == 0) return !CopyFileA(getenv("BUILT"), words[at + 1], FALSE);
    return 0;
}
