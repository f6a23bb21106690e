/* Strings, and arrays of one and two levels with their sizes, for C. */

/* The copy is the solution's to change or free. */
static inline char *cb_readString(void) {
    size_t length;
    const char *text = cb_readText(&length);
    return memcpy(cb_resize(NULL, length + 1), text, length + 1);
}

static inline void cb_writeString(const char *text) {
    if (!text) cb_refuse("The result has NULL where a string is expected.");
    cb_writeText(text, strlen(text));
}

/* Makes room for the item at index count, and for a zero after it. */
static inline void *cb_grow(void *items, int count, size_t size) {
    return count & (count + 1) ? items : cb_resize(items, 2 * ((size_t)count + 1) * size);
}

/* In a checked build an array has no room to spare, so that a step past its end shows. */
static inline void *cb_fit(void *items, int count, size_t size) {
#ifdef CHALKBOARD_CHECKED
    if (count > 0) return cb_resize(items, ((size_t)count + (size == 1)) * size); /* letters keep their zero */
#endif
    return items;
}

static inline void cb_checkArray(const void *items, int count) {
    if (count < 0) cb_refuse("The result has an array of a negative size.");
    if (count > 0 && !items) cb_refuse("The result has an array that is NULL, though its size is positive.");
}

#define CB_ARRAYS(Name, T)                                                              \
    static inline T *cb_read##Name##1(int *cb_count) {                                  \
        T *cb_items = cb_grow(NULL, *cb_count = 0, sizeof(T));                          \
        for (cb_open(); cb_more();) {                                                   \
            cb_items = cb_grow(cb_items, *cb_count, sizeof(T));                         \
            cb_items[(*cb_count)++] = cb_read##Name();                                  \
        }                                                                               \
        cb_items[*cb_count] = 0;                                                        \
        return cb_fit(cb_items, *cb_count, sizeof(T));                                  \
    }                                                                                   \
    static inline T **cb_read##Name##2(int *cb_count, int **cb_sizes) {                 \
        T **cb_rows = cb_grow(NULL, *cb_count = 0, sizeof(T *));                        \
        *cb_sizes = memset(cb_grow(NULL, 0, sizeof(int)), 0, sizeof(int));              \
        for (cb_open(); cb_more(); ++*cb_count) {                                       \
            cb_rows = cb_grow(cb_rows, *cb_count, sizeof(T *));                         \
            *cb_sizes = cb_grow(*cb_sizes, *cb_count, sizeof(int));                     \
            cb_rows[*cb_count] = cb_read##Name##1(*cb_sizes + *cb_count);               \
        }                                                                               \
        return cb_fit(cb_rows, *cb_count, sizeof(T *));                                 \
    }                                                                                   \
    static inline void cb_write##Name##1(T *cb_items, int cb_count) {                   \
        cb_checkArray(cb_items, cb_count);                                              \
        cb_write("[");                                                                  \
        for (int cb_i = 0; cb_i < cb_count; cb_i++) {                                   \
            if (cb_i) cb_write(",");                                                    \
            cb_write##Name(cb_items[cb_i]);                                             \
        }                                                                               \
        cb_write("]");                                                                  \
    }                                                                                   \
    static inline void cb_write##Name##2(T **cb_rows, int cb_count, int *cb_sizes) {    \
        cb_checkArray(cb_rows, cb_count);                                               \
        if (cb_count && !cb_sizes) cb_refuse("The result's column sizes are not set."); \
        cb_write("[");                                                                  \
        for (int cb_i = 0; cb_i < cb_count; cb_i++) {                                   \
            if (cb_i) cb_write(",");                                                    \
            cb_write##Name##1(cb_rows[cb_i], cb_sizes[cb_i]);                           \
        }                                                                               \
        cb_write("]");                                                                  \
    }

CB_ARRAYS(Int, int)
CB_ARRAYS(Long, long long)
CB_ARRAYS(Uint32, uint32_t)
CB_ARRAYS(Double, double)
CB_ARRAYS(Bool, bool)
CB_ARRAYS(Char, char)
CB_ARRAYS(String, char *)
