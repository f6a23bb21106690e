// Prints the 64-bit FNV-1a digest of stdin, as a JSON string.
#include <stdio.h>

int main(void) {
    unsigned long long digest = 14695981039346656037ULL;
    for (int c; (c = getchar_unlocked()) != EOF;) digest = (digest ^ c) * 1099511628211ULL;
    printf("\"%016llx\"\n", digest);
}
