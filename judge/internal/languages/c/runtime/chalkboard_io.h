/* Reads JSON from stdin and writes the answer, for C and for C++. Every name
 * has a prefix, as the solution shares this translation unit. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <unistd.h>
#else
int dup2(int, int); /* unistd.h would claim names such as link and read */
#endif

enum { CB_ANSWER_FD = 19 };

static char *cb_at, *cb_out;
static size_t cb_length, cb_room;

/* This runs before the solution's own initialisers, which may print. */
__attribute__((constructor(101))) static void cb_takeStdout(void) {
    dup2(1, CB_ANSWER_FD);
    dup2(2, 1);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); /* so that a crash keeps its prints */
}

static void *cb_resize(void *block, size_t size) {
    block = realloc(block, size);
    if (!block) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return block;
}

static void cb_start(void) {
    size_t length = 0, room = 1 << 15;
    do {
        cb_at = (char *)cb_resize(cb_at, (room *= 2) + 1);
        length += fread(cb_at + length, 1, room - length, stdin);
    } while (length == room);
    cb_at[length] = 0;
}

/* Skips separators and returns the next byte. */
static inline char cb_peek(void) {
    while (*cb_at == ',' || *cb_at == '\n' || *cb_at == '\r' || *cb_at == ' ') cb_at++;
    return *cb_at;
}

static inline void cb_open(void) { cb_at += cb_peek() != 0; }

/* Reports whether the array goes on, and otherwise steps out of it. */
static inline bool cb_more(void) {
    if (cb_peek() != ']') return *cb_at != 0;
    cb_at++;
    return false;
}

static inline bool cb_word(const char *word) {
    if (cb_peek() != *word) return false;
    cb_at += strlen(word);
    return true;
}

static inline bool cb_readBool(void) { return !cb_word("false") && cb_word("true"); }

static inline long long cb_readLong(void) {
    bool negative = cb_word("-");
    unsigned long long n = 0;
    while (*cb_at >= '0' && *cb_at <= '9') n = n * 10 + (unsigned)(*cb_at++ - '0');
    return (long long)(negative ? -n : n);
}

static inline int cb_readInt(void) { return (int)cb_readLong(); }
static inline uint32_t cb_readUint32(void) { return (uint32_t)cb_readLong(); }

static inline double cb_readDouble(void) {
    cb_peek();
    return strtod(cb_at, &cb_at);
}

static inline unsigned cb_readHex(void) {
    char digits[5] = {cb_at[0], cb_at[1], cb_at[2], cb_at[3], 0};
    cb_at += 4;
    return (unsigned)strtoul(digits, NULL, 16);
}

/* Decodes a string to UTF-8 where it lies in the input. */
static inline char *cb_readText(size_t *length) {
    cb_open();
    char *text = cb_at, *to = cb_at;
    while (*cb_at != '"') {
        char c = *cb_at++;
        if (c != '\\') {
            *to++ = c;
        } else if ((c = *cb_at++) != 'u') {
            *to++ = c == 'b' ? '\b' : c == 'f' ? '\f' : c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c;
        } else {
            unsigned code = cb_readHex();
            if ((code & 0xFC00) == 0xD800 && *cb_at == '\\') {
                cb_at += 2;
                code = 0x10000 + ((code & 0x3FF) << 10) + (cb_readHex() & 0x3FF);
            }
            int rest = (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF);
            *to++ = (char)("\x00\xC0\xE0\xF0"[rest] | code >> 6 * rest);
            while (rest--) *to++ = (char)(0x80 | (code >> 6 * rest & 0x3F));
        }
    }
    cb_at++;
    *to = 0;
    *length = (size_t)(to - text);
    return text;
}

/* A char holds a code point up to U+00FF. */
static inline char cb_readChar(void) {
    size_t length;
    const unsigned char *text = (const unsigned char *)cb_readText(&length);
    return (char)(length > 1 ? text[0] << 6 | (text[1] & 0x3F) : text[0]);
}

/* Reads the names of a class's calls, and leaves them one after another. */
static inline const char *cb_readCalls(void) {
    char *names = cb_at, *to = cb_at;
    size_t length;
    for (cb_open(); cb_more(); to += length + 1) {
        const char *name = cb_readText(&length);
        memmove(to, name, length + 1);
    }
    *to = 0;
    return names;
}

static inline bool cb_nextCall(const char **name) { return *(*name += strlen(*name) + 1) != 0; }
static inline bool cb_same(const char *a, const char *b) { return strcmp(a, b) == 0; }

static void cb_append(const char *text, size_t length) {
    if (cb_length + length >= cb_room) cb_out = (char *)cb_resize(cb_out, cb_room = 2 * (cb_length + length) + 256);
    memcpy(cb_out + cb_length, text, length);
    cb_length += length;
}

static inline void cb_write(const char *text) { cb_append(text, strlen(text)); }
static inline void cb_writeBool(bool b) { cb_write(b ? "true" : "false"); }

static inline void cb_writeLong(long long n) {
    char digits[24], *end = digits + sizeof digits, *from = end;
    unsigned long long rest = n < 0 ? -(unsigned long long)n : (unsigned long long)n;
    do *--from = (char)('0' + rest % 10);
    while (rest /= 10);
    if (n < 0) *--from = '-';
    cb_append(from, (size_t)(end - from));
}

static inline void cb_writeInt(int n) { cb_writeLong(n); }
static inline void cb_writeUint32(uint32_t n) { cb_writeLong(n); }

static inline void cb_writeDouble(double x) {
    char text[32];
    snprintf(text, sizeof text, "%.17g", x);
    cb_write(__builtin_isnan(x) ? "NaN" : !__builtin_isinf(x) ? text : x > 0 ? "Infinity" : "-Infinity");
}

static inline void cb_escape(char c) {
    const char *hex = "0123456789abcdef";
    char text[] = {'\\', 'u', '0', '0', hex[c >> 4 & 15], hex[c & 15]};
    cb_append(text, sizeof text);
}

static inline void cb_writeText(const char *text, size_t length) {
    cb_write("\"");
    for (; length--; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') cb_escape(*text);
        else cb_append(text, 1);
    }
    cb_write("\"");
}

static inline void cb_writeChar(char c) {
    if ((unsigned char)c < 0x80) {
        cb_writeText(&c, 1);
        return;
    }
    cb_write("\"");
    cb_escape(c);
    cb_write("\"");
}

/* These take a number of any type, and narrow it only where nothing is lost. */
#define cb_writeAsLong(x)                                                                     \
    ((x) >= -0x1p63 && (x) <= 0x1p63 && (x) == (long long)(x) && ((x) < 0) == ((long long)(x) < 0) \
         ? cb_writeLong((long long)(x))                                                       \
         : cb_writeDouble((double)(x)))
#define cb_writeAsInt cb_writeAsLong
#define cb_writeAsUint32(x) (sizeof(x) == 4 && (x) < 0 && (x) == (int)(x) ? cb_writeUint32((uint32_t)(int)(x)) : cb_writeAsLong(x))
#define cb_writeAsChar(x) ((x) >= -128 && (x) < 256 && (x) == (int)(x) ? cb_writeChar((char)(int)(x)) : cb_writeAsLong(x))

__attribute__((noreturn)) static void cb_finish(void) {
    FILE *answer = fdopen(CB_ANSWER_FD, "w");
    cb_write("\n\003");
    exit(!answer || fputs("\002answer\n", answer) < 0 || fwrite(cb_out, 1, cb_length, answer) != cb_length || fclose(answer) != 0);
}

/* Answers with a sentence that says why there is no answer. */
__attribute__((noreturn)) static inline void cb_refuse(const char *why) {
    cb_length = 0;
    cb_write("!");
    cb_write(why);
    cb_finish();
}
