/* Counts the basic blocks of a C or C++ solution, which the compiler reports
 * under -fsanitize-coverage=trace-pc. probe/report.go describes the report. */
#undef memcpy
#undef memmove
#undef memset
#undef strlen

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <malloc/malloc.h>
#elif defined __GLIBC__
#include <malloc.h>
#endif

#ifdef __clang__
#define UNCOUNTED __attribute__((no_sanitize("coverage")))
#elif __GNUC__ >= 12
#define UNCOUNTED __attribute__((no_sanitize_coverage))
#elif defined CHALKBOARD_TALLY
#define UNCOUNTED
#else
#error "this compiler would count the counter itself"
#endif

#ifdef __cplusplus
#define BY_NAME extern "C" UNCOUNTED
#define SHARED extern "C"
#else
#define BY_NAME UNCOUNTED
#define SHARED extern
#endif

static long long moved, limit, started, heap_before, heap_peak;
#ifdef CHALKBOARD_TALLY
SHARED long long cb_steps, cb_stop_at; /* support/tally.c counts */
#else
static long long cb_steps, cb_stop_at = -1;
#endif
static char *stack_top, *stack_low;

UNCOUNTED static long long heap(void) {
#ifdef __APPLE__
    return (long long)mstats().bytes_used;
#elif defined __GLIBC__ && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
    struct mallinfo2 now = mallinfo2();
    return (long long)(now.uordblks + now.hblkhd);
#else
    return -1;
#endif
}

UNCOUNTED static long long cpu_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

BY_NAME void cb_over(void) {
    dprintf(2, "\nchalkboard-probe over\n");
    _exit(0);
}

UNCOUNTED static void look(void) {
    if (cb_steps > limit) cb_over();
    long long now = heap();
    if (now > heap_peak) heap_peak = now;
    cb_stop_at = cb_steps + 1 + cb_steps / 32;
}

#ifndef CHALKBOARD_TALLY
BY_NAME void __sanitizer_cov_trace_pc(void) {
    char *here = (char *)__builtin_frame_address(0);
    if (here < stack_low) stack_low = here;
    if (++cb_steps == cb_stop_at) look();
}
#endif

UNCOUNTED void cb_begin(void) {
    limit = atoll(getenv("CHALKBOARD_STEPS"));
    stack_top = stack_low = (char *)__builtin_frame_address(0);
    heap_peak = heap_before = heap();
    cb_steps = moved = 0;
#ifdef CHALKBOARD_TALLY
    cb_stop_at = limit;
#else
    cb_stop_at = limit ? 1 : -1;
#endif
    started = cpu_time();
}

UNCOUNTED void cb_end(void) {
    long long spent = cpu_time() - started, stack = stack_top - stack_low;
    if (limit) look();
    cb_stop_at = -1;
    /* Another thread's stack lies far away, and says nothing of depth. */
    int known = heap_before >= 0 && stack < 1 << 30;
    dprintf(2, "\nchalkboard-probe %lld 0 %lld %lld %lld\n", cb_steps, spent, known ? heap_peak - heap_before + stack : -1, moved);
}

#ifdef CHALKBOARD_WHOLE
UNCOUNTED __attribute__((constructor(101))) static void begin_with_main(void) {
    atexit(cb_end);
    cb_begin();
}
#endif

/* The build renames these calls, as the library's own code is not counted. */
BY_NAME void *cb_memcpy(void *to, const void *from, size_t size) {
    moved += (long long)size;
    return memcpy(to, from, size);
}

BY_NAME void *cb_memmove(void *to, const void *from, size_t size) {
    moved += (long long)size;
    return memmove(to, from, size);
}

BY_NAME void *cb_memset(void *to, int byte, size_t size) {
    moved += (long long)size;
    return memset(to, byte, size);
}

BY_NAME size_t cb_strlen(const char *text) {
    size_t length = strlen(text);
    moved += (long long)length;
    return length;
}

BY_NAME int cb_memcmp(const void *a, const void *b, size_t size) {
    int order = memcmp(a, b, size);
    if (!order) moved += (long long)size; /* a difference may be in the first byte */
    return order;
}

BY_NAME const void *cb_memchr(const void *from, int byte, size_t size) {
    const char *found = (const char *)memchr(from, byte, size);
    moved += found ? found - (const char *)from : (long long)size;
    return found;
}

BY_NAME const char *cb_strchr(const char *text, int letter) {
    const char *found = strchr(text, letter);
    moved += found ? found - text : (long long)strlen(text);
    return found;
}
