/* Linked in with --wrap. The kernel refuses an allocation far past the
   machine's memory, and the program then crashes on a null pointer with next to
   nothing in use. A line on stderr lets that be told from any other crash. */

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ size;

void perror(const char *);
void *__real_malloc(size), *__real_calloc(size, size), *__real_realloc(void *, size);

static void *checked(void *memory, size count, size each) {
    /* A negative length is another mistake than wanting too much. */
    if (!memory && (long)count > 0 && (long)each > 0) perror("memory allocation failed");
    return memory;
}

void *__wrap_malloc(size n) { return checked(__real_malloc(n), n, 1); }
void *__wrap_calloc(size n, size each) { return checked(__real_calloc(n, each), n, each); }
void *__wrap_realloc(void *old, size n) { return checked(__real_realloc(old, n), n, 1); }

#ifdef __cplusplus
}
#endif
