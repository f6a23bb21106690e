/* Counts the basic blocks of a C or C++ solution, which the compiler reports
 * under -fsanitize-coverage=trace-pc. probe.go describes the report. */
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
#else
#error "this compiler would count the counter itself"
#endif

#ifdef __cplusplus
extern "C" {
#endif

static long long steps, charged, limit, started, heap_before, heap_peak;
static long long next_look = -1;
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

UNCOUNTED static void look(void) {
    if (steps > limit) {
        dprintf(2, "\nchalkboard-probe over\n");
        _exit(0);
    }
    long long now = heap();
    if (now > heap_peak) heap_peak = now;
    next_look = steps + 1 + steps / 32;
}

UNCOUNTED void __sanitizer_cov_trace_pc(void) {
    char *here = (char *)__builtin_frame_address(0);
    if (here < stack_low) stack_low = here;
    if (++steps == next_look) look();
}

UNCOUNTED void cb_begin(void) {
    limit = atoll(getenv("CHALKBOARD_STEPS"));
    stack_top = stack_low = (char *)__builtin_frame_address(0);
    heap_peak = heap_before = heap();
    steps = charged = 0;
    next_look = limit ? 1 : -1;
    started = cpu_time();
}

UNCOUNTED void cb_end(void) {
    long long spent = cpu_time() - started, stack = stack_top - stack_low;
    if (limit) look();
    next_look = -1;
    /* Another thread's stack lies far away, and says nothing of depth. */
    int known = heap_before >= 0 && stack < 1 << 30;
    dprintf(2, "\nchalkboard-probe %lld %lld %lld %lld\n", steps, charged, spent, known ? heap_peak - heap_before + stack : -1);
}

#ifdef CHALKBOARD_WHOLE
UNCOUNTED __attribute__((constructor(101))) static void begin_with_main(void) {
    atexit(cb_end);
    cb_begin();
}
#endif

/* The build renames these calls in C, as the library's own code is not counted. */
UNCOUNTED void *cb_memcpy(void *to, const void *from, size_t size) {
    charged += (long long)(size / sizeof(int));
    return memcpy(to, from, size);
}

UNCOUNTED void *cb_memmove(void *to, const void *from, size_t size) {
    charged += (long long)(size / sizeof(int));
    return memmove(to, from, size);
}

UNCOUNTED void *cb_memset(void *to, int byte, size_t size) {
    charged += (long long)(size / sizeof(int));
    return memset(to, byte, size);
}

UNCOUNTED size_t cb_strlen(const char *text) {
    size_t length = strlen(text);
    charged += (long long)length;
    return length;
}

#ifdef __cplusplus
}
#endif
